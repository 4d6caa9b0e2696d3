# scripts/visit.tdl is the whole visit, in the task definition language. Both scenes use it as it stands.
format: 1
title: The bar
about: A guest walks about until a table is free, sits, calls the waiter, orders and drinks. In the second scene a cow does the same.
start: bar
