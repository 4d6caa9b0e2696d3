prop: sphere
size: [1.3, 2, 1.3]
colour: "#ff7a1a"
collider: none
scripts: [flame]
goals: ["perform burn(1.6, 0.7)"]
