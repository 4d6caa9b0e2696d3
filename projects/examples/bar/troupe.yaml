# scripts/visit.tdl is the whole visit, in the task definition language. Both scenes use it as it stands.
format: 1
title: The bar
about: A guest waits for a table, calls the waiter and drinks. Then a cow does the same.
start: bar
