format: 1
title: Stages for the manual's pictures
start: props
