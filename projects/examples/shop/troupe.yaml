format: 1
title: The corner shop
about: Customers choose, queue and pay. When the keeper turns his back, the dog strikes.
start: shop
