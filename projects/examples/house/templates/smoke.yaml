prop: sphere
size: [2.2, 2, 2.2]
colour: "#4a4644"
collider: none
scripts: [flame]
goals: ["perform burn(7, 4)"]
