# Select anyone during play to see what they have noticed and why they do what they do. The scene's attribute
# `people` is the size of the crowd: those placed by the fountain are copied until there are so many.
format: 1
title: Market day
about: A thousand people stroll, queue and hear buskers, until you let the bull loose.
start: square
