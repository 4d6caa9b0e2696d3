title: Two builders who disagree
floor: [8, 6.2]
sky: {like: indoors, surface: boards}
camera: {position: [0.6, 2.4, 5], target: [-0.15, 0.9, -0.4], angle: 35}
controls:
  - {key: "n", label: One builder, do: "go_to_scene(tower)"}
entities:
  - name: ida
    character: woman
    colour: "#3f8f6f"
    position: [-1.6, 0, -1.8]
    scripts: [moves, rival]
    goals: ["perform insist(a, b, table1)"]
    attributes: {called: "Ida", towers: 0}
  - name: max
    character: human
    colour: "#8a4fb0"
    position: [1.6, 0, -1.8]
    scripts: [moves, rival]
    goals: ["perform insist(b, a, table2)"]
    attributes: {called: "Max", towers: 0}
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
  - {eventually: "ida.towers >= 1 and max.towers >= 1", within: 600}
