# Select anyone and open the Plans workspace. scripts/office.act is what all six know; the other scripts are their roles.
format: 1
title: The newsroom
about: Six people make a newspaper. They greet, ask, hand papers over, and put a job aside when the editor wants something.
start: office
