# Select the farmer or the cow and open the Modes workspace to follow the story from inside.
format: 1
title: The farm
about: A farmer loves order, and his cow loves the arts. You are the sheep, and may take sides.
start: farmyard
