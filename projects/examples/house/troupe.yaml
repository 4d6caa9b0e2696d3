# Select Ann during play to watch her walk as a tree of motors. The button, or the Scene menu, leads to the burning platform.
format: 1
title: The house and the platform
about: Two people meet in a house and step aside. Then 300 leave a burning platform.
start: house
