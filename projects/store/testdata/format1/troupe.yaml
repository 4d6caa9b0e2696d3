format: 1
title: Format 1
start: yard
