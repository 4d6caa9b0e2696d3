title: The house
floor: [22, 16]
sky: {like: day, surface: grass}
ambient: {sound: birds, volume: 0.3}
camera: {position: [0, 11.2, 11.6], target: [0, 0, 0.6], angle: 38}
controls:
  - {key: "n", label: The platform, do: "go_to_scene(platform)"}
entities:
  # They know the house, and nothing of each other.
  - name: ann
    character: woman
    colour: "#c9503f"
    position: [-2.9, 0.05, -3]
    knows: scenery
    scripts: [resident]
    goals: ["perform day(study, bedroom)"]
    attributes: {called: "Ann"}
  - name: bob
    character: human
    colour: "#3f6fb5"
    position: [3.3, 0.05, -2.6]
    knows: scenery
    scripts: [resident]
    goals: ["perform day(parlour, kitchen)"]
    attributes: {called: "Bob"}

  - {name: Rooms}
  - {name: hall, parent: Rooms, prop: zone, size: [13.8, 2.5, 1.8]}
  - {name: bedroom, parent: Rooms, prop: zone, size: [6.6, 2.5, 3.3], position: [-3.5, 0, -2.75], attributes: {pastime: bed}}
  - {name: kitchen, parent: Rooms, prop: zone, size: [6.6, 2.5, 3.3], position: [3.5, 0, -2.75], attributes: {pastime: stool}}
  - {name: parlour, parent: Rooms, prop: zone, size: [6.6, 2.5, 3.3], position: [-3.5, 0, 2.75], attributes: {pastime: gramophone}}
  - {name: study, parent: Rooms, prop: zone, size: [6.6, 2.5, 3.3], position: [3.5, 0, 2.75], attributes: {pastime: computer}}

  - {name: Walls}
  - {name: boards, parent: Walls, prop: floor, size: [14.2, 0.05, 9.2]}
  - {name: north, parent: Walls, prop: wall, size: [14.2, 2.5, 0.2], position: [0, 0, -4.5]}
  - {name: south, parent: Walls, prop: wall, size: [14.2, 0.5, 0.2], position: [0, 0, 4.5]}
  - {name: west, parent: Walls, prop: wall, size: [8.8, 2.5, 0.2], position: [-7, 0, 0], facing: 90}
  - {name: east, parent: Walls, prop: wall, size: [8.8, 2.5, 0.2], position: [7, 0, 0], facing: 90}
  - {name: north_partition, parent: Walls, prop: wall, size: [3.3, 2, 0.2], position: [0, 0, -2.75], facing: 90}
  - {name: south_partition, parent: Walls, prop: wall, size: [3.3, 1.15, 0.2], position: [0, 0, 2.75], facing: 90}
  - {name: hall_north, parent: Walls, prop: wall, size: [7.2, 1.15, 0.2], position: [0, 0, -1]}
  - {name: hall_north_west, parent: Walls, prop: wall, size: [1.9, 1.15, 0.2], position: [-5.95, 0, -1]}
  - {name: hall_north_east, parent: Walls, prop: wall, size: [1.9, 1.15, 0.2], position: [5.95, 0, -1]}
  - {name: bedroom_door, parent: Walls, prop: door, size: [1.4, 2.3, 0.2], position: [-4.3, 0.05, -1]}
  - {name: kitchen_door, parent: Walls, prop: door, size: [1.4, 2.3, 0.2], position: [4.3, 0.05, -1]}
  - {name: hall_south, parent: Walls, prop: wall, size: [7.2, 0.7, 0.2], position: [0, 0, 1]}
  - {name: hall_south_west, parent: Walls, prop: wall, size: [1.9, 0.7, 0.2], position: [-5.95, 0, 1]}
  - {name: hall_south_east, parent: Walls, prop: wall, size: [1.9, 0.7, 0.2], position: [5.95, 0, 1]}

  - {name: Furniture}
  - {name: bed, parent: Furniture, prop: bed, position: [-1.6, 0.05, -3.3]}
  - {name: trunk, parent: Furniture, prop: chest, position: [-6.2, 0.05, -4]}
  - {name: night_light, parent: Furniture, prop: lamp, position: [-0.55, 0.05, -4]}
  - {name: worktop, parent: Furniture, prop: counter, position: [5.4, 0.05, -4], colour: "#7fa8a0"}
  - {name: kitchen_table, parent: Furniture, prop: table, position: [1.6, 0.05, -3.2]}
  - {name: stool, parent: Furniture, prop: chair, position: [2.65, 0.05, -3.2], facing: 270}
  - {name: milk, parent: Furniture, prop: bottle, position: [1.7, 0.8, -3.2], colour: "#f4f1e8"}
  - {name: sideboard, parent: Furniture, prop: table, size: [1, 0.75, 0.6], position: [-6.4, 0.05, 3], facing: 90}
  - {name: gramophone, parent: Furniture, prop: gramophone, position: [-6.35, 0.8, 3], facing: 90}
  - {name: sofa, parent: Furniture, prop: chair, size: [1.7, 0.9, 0.55], position: [-0.7, 0.05, 2.8], facing: 270, colour: "#5c8a5a"}
  - {name: desk, parent: Furniture, prop: desk, position: [6.4, 0.05, 3], facing: 270}
  - {name: computer, parent: Furniture, prop: computer, position: [6.35, 0.8, 3], facing: 270}
  - {name: desk_chair, parent: Furniture, prop: chair, position: [5.6, 0.05, 3], facing: 90, colour: "#4f7fc0"}
  - {name: books, parent: Furniture, prop: shelf, size: [1.4, 1.3, 0.34], position: [0.35, 0.05, 2.8], facing: 90}

  - {name: Garden}
  - {name: oak, parent: Garden, prop: tree, position: [-9, 0, -5.5]}
  - {name: birch, parent: Garden, prop: tree, position: [9.2, 0, -4], colour: "#7fae4f"}
  - {name: rose, parent: Garden, prop: bush, position: [-8.4, 0, 3.5]}
  - {name: box_tree, parent: Garden, prop: bush, position: [8.4, 0, 2]}
expect:
  - {eventually: "inside(ann, study) and inside(bob, parlour)", within: 40}
  - {never: "distance(ann, bob) < 0.54"}
