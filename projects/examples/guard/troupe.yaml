# Select the guard or the thief and open the Modes workspace to see what they are doing, and what would change it.
format: 1
title: The guard and the thief
about: A guard walks his round, and a thief tries for the chest behind his back.
start: yard
