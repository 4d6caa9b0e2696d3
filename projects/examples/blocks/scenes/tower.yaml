title: One builder
floor: [8, 6.2]
sky: {like: indoors, surface: boards}
camera: {position: [0.6, 2.4, 5], target: [-0.15, 0.9, -0.4], angle: 35}
controls:
  - {key: "n", label: Two rivals, do: "go_to_scene(rivals)"}
entities:
  - name: builder
    character: human
    colour: "#3f8f6f"
    position: [0, 0, -2]
    knows: [table1, table2, back_wall, side_wall, shelf, lamp, crate, chest, plant]   # the blocks have to be seen
    scripts: [moves, builder]
    goals: [perform work()]
    attributes: {towers: 0}
  - {name: table1, prop: table, size: [1.2, 0.8, 0.55], position: [-1.2, 0, 0]}
  - {name: table2, prop: table, size: [1.2, 0.8, 0.55], position: [1.2, 0, 0], colour: "#e2c9a0"}
  - {name: a, like: block, position: [-1.5, 0.8, 0], colour: "#d9483b", attributes: {colour: red}}
  - {name: b, like: block, position: [-0.9, 0.8, 0], colour: "#f2c230", attributes: {colour: yellow}}
  - {name: c, like: block, position: [-1.5, 0.98, 0], colour: "#3b7dd9", attributes: {colour: blue}}

  - {name: Room}
  - {name: back_wall, parent: Room, prop: wall, size: [8, 2.8, 0.2], position: [0, 0, -3], colour: "#cfdcd6"}
  - {name: side_wall, parent: Room, prop: wall, size: [6, 2.8, 0.2], position: [-3.9, 0, 0.1], facing: 90, colour: "#cfdcd6"}
  - {name: shelf, parent: Room, prop: shelf, position: [-3.15, 0, -2.7]}
  - {name: lamp, parent: Room, prop: lamp, position: [3.3, 0, -2.5]}
  - {name: crate, parent: Room, prop: crate, position: [-3.3, 0, -0.3], facing: 12}
  - {name: chest, parent: Room, prop: chest, position: [2.1, 0, -2.55]}
  - {name: plant, parent: Room, prop: bush, size: [0.7, 0.9, 0.7], position: [-3.35, 0, -1.3]}
expect:
  - {eventually: "on(c, table2) and on(b, c) and on(a, b)", within: 90}
  - {eventually: "builder.towers >= 2", within: 300}
