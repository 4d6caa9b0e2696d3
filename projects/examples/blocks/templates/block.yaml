prop: box
class: block
size: [0.18, 0.18, 0.18]
mass: 0.5
