format: 1
title: Cottage
start: main
