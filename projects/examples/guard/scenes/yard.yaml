title: Yard
floor: [26, 20]
camera: {position: [2.5, 9, 14.5], target: [0.5, 0, -0.3], angle: 38}
entities:
  - name: guard
    character: human
    colour: "#3f6fb5"
    position: [-4.5, 0, 3]
    facing: 180
    sight: {range: 9, angle: 130}
    modes: watch
    scripts: [guarding]
  - name: thief
    character: human
    class: thief
    colour: "#b5483f"
    position: [9, 0, -3]
    speed: 1.1
    sight: {range: 12, angle: 240}
    modes: steal
    attributes: {coins: 0}

  - {name: Places}
  - {name: round, parent: Places, prop: route, points: [[-4.5, 0, 3], [-4.5, 0, -1.5], [-2, 0, -2.2], [3.5, 0, -3], [3.5, 0, 3]], loop: true}
  - {name: yard, parent: Places, prop: zone, size: [14, 3, 10], position: [-0.5, 0, 0]}
  - {name: gate, parent: Places, prop: marker, position: [6.5, 0, 2]}
  - {name: hideout, parent: Places, prop: marker, position: [9, 0, -3]}

  - {name: Props}
  - {name: chest, parent: Props, prop: box, size: [0.9, 0.55, 0.6], position: [0.6, 0, 1], facing: 90, colour: "#e0a526"}
  - {name: crate_1, parent: Props, prop: box, class: crate, size: [1.2, 1.2, 1.2], position: [-0.9, 0, -0.4], colour: "#b98a55"}
  - {name: crate_2, parent: Props, prop: box, class: crate, size: [1.1, 1.1, 1.1], position: [-1, 0, 0.85], facing: 8, colour: "#a87a48"}
  - {name: crate_3, parent: Props, prop: box, class: crate, size: [1, 1, 1], position: [-0.9, 1.2, -0.3], facing: 20, colour: "#c79a63"}
  - {name: barrel_1, parent: Props, prop: cylinder, class: barrel, size: [0.7, 1, 0.7], position: [5.6, 0, -4.2], colour: "#8a5a36"}
  - {name: barrel_2, parent: Props, prop: cylinder, class: barrel, size: [0.7, 1, 0.7], position: [4.8, 0, -4.3], colour: "#7b5030"}
  - {name: hut, parent: Props, prop: box, size: [3.2, 2.4, 2], position: [-5.6, 0, -3.8], colour: "#e6d5b4"}
  - {name: hut_roof, parent: hut, prop: box, size: [3.6, 0.3, 2.4], position: [0, 2.4, 0], colour: "#b5573c"}
  - {name: hut_door, parent: hut, prop: box, size: [0.9, 1.9, 0.1], position: [0.5, 0, 1], colour: "#6e4a2c"}

  - {name: Walls}
  - {name: north_wall, parent: Walls, prop: box, class: wall, size: [14.4, 2, 0.4], position: [-0.5, 0, -5], colour: "#a5866c"}
  - {name: west_wall, parent: Walls, prop: box, class: wall, size: [0.4, 2, 10], position: [-7.5, 0, 0.2], colour: "#a5866c"}
  - {name: east_wall, parent: Walls, prop: box, class: wall, size: [0.4, 2, 5.4], position: [6.5, 0, -2.1], colour: "#a5866c"}
  - {name: south_wall, parent: Walls, prop: box, class: wall, size: [14, 0.6, 0.4], position: [-0.3, 0, 5], colour: "#a5866c"}
  - {name: gatepost, parent: Walls, prop: box, class: wall, size: [0.4, 0.6, 1.4], position: [6.5, 0, 4.1], colour: "#a5866c"}

  - {name: Trees}
  - {name: oak, parent: Trees, prop: cylinder, class: tree, size: [0.45, 2.4, 0.45], position: [10.5, 0, -5.5], colour: "#6e4a2c"}
  - {name: oak_crown, parent: oak, prop: sphere, size: [3, 2.6, 3], position: [0, 2.1, 0], colour: "#5c9648"}
  - {name: ash, parent: Trees, prop: cylinder, class: tree, size: [0.4, 2.6, 0.4], position: [1.5, 0, -7], colour: "#6e4a2c"}
  - {name: ash_crown, parent: ash, prop: sphere, size: [2.6, 2.4, 2.6], position: [0, 2.2, 0], colour: "#6fa84f"}
  - {name: bush, parent: Trees, prop: sphere, size: [1.4, 1.1, 1.4], position: [10.6, 0, -1.2], colour: "#4f8a45"}
expect:
  - {eventually: "inside(thief, yard)", within: 30}
  - {never: "not inside(guard, yard) and distance(guard, gate) > 6"}
