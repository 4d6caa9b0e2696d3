# Select anyone and open the Plans workspace. scripts/office.act is what all six know; the other scripts are their roles.
format: 1
title: The newsroom
about: Six people talk, delegate and pass papers to get an article out.
start: office
