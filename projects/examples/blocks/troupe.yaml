# Nobody has written down the moves. Drag a block somewhere else during play, and the builder works out new ones.
format: 1
title: Blocks, by hand
about: A builder looks at three blocks, plans how to restack them, and plans again if you move one.
start: tower
