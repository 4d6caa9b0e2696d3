title: Yard
floor: [26, 20]
ambient: {sound: birds, volume: 0.4}
camera: {position: [4.2, 11, 13.6], target: [1.5, 0, 0.2], angle: 36}
entities:
  - name: guard
    character: watchman
    colour: "#3f6fb5"
    position: [-4.5, 0, 3]
    facing: 180
    sight: {range: 9, angle: 130}
    modes: watch
    scripts: [guarding]
  - name: thief
    character: burglar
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
  - {name: chest, parent: Props, prop: chest, position: [0.6, 0, 1], facing: 90}
  - {name: crate_1, parent: Props, prop: crate, size: [1.2, 1.2, 1.2], position: [-0.9, 0, -0.4], colour: "#b98a55"}
  - {name: crate_2, parent: Props, prop: crate, size: [1.1, 1.1, 1.1], position: [-1, 0, 0.85], facing: 8, colour: "#a87a48"}
  - {name: crate_3, parent: Props, prop: crate, size: [1, 1, 1], position: [-0.9, 1.2, -0.3], facing: 20, colour: "#c79a63"}
  - {name: barrel_1, parent: Props, prop: barrel, position: [5.6, 0, -4.2], colour: "#8a5a36"}
  - {name: barrel_2, parent: Props, prop: barrel, position: [4.8, 0, -4.3], colour: "#7b5030"}
  - {name: hut, parent: Props, prop: shed, size: [3.2, 3, 2], position: [-5.6, 0, -3.8], collider: box}
  - {name: bottle, parent: Props, prop: bottle, position: [4.8, 0.98, -4.3]}

  - {name: Walls}
  - {name: north_wall, parent: Walls, prop: wall, size: [14.4, 2, 0.4], position: [-0.5, 0, -5], colour: "#c4a283"}
  - {name: west_wall, parent: Walls, prop: wall, size: [10, 2, 0.4], position: [-7.5, 0, 0.2], facing: 90, colour: "#c4a283"}
  - {name: east_wall, parent: Walls, prop: wall, size: [5.4, 2, 0.4], position: [6.5, 0, -2.1], facing: 90, colour: "#c4a283"}
  - {name: south_wall, parent: Walls, prop: wall, size: [14, 0.6, 0.4], position: [-0.3, 0, 5], colour: "#c4a283"}
  - {name: gatepost, parent: Walls, prop: wall, size: [1.4, 0.6, 0.4], position: [6.5, 0, 4.1], facing: 90, colour: "#c4a283"}

  - {name: Trees}
  - {name: oak, parent: Trees, prop: tree, position: [10.5, 0, -5.5]}
  - {name: ash, parent: Trees, prop: tree, position: [1.5, 0, -7], facing: 70, colour: "#7fae4f"}
  - {name: bush, parent: Trees, prop: bush, size: [2.2, 1.4, 1], position: [7.8, 0, -1.7]}
  - {name: fence, parent: Trees, prop: fence, size: [25, 1.1, 0.12], position: [0, 0, -9.5]}
expect:
  - {eventually: "inside(thief, yard)", within: 120}
  - {never: "not inside(guard, yard) and distance(guard, gate) > 6"}
