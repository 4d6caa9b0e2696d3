title: The bar
floor: [30, 22]
sky: {like: evening, sun_direction: 25, sun_height: 38, surface: paving}
camera: {position: [0.6, 5, 11], target: [0, 0.95, -0.5], angle: 30}
ambient: {sound: murmur, volume: 0.3}
scripts: [bottles]
attributes:
  sip: 0.2   # of a bottle
  earshot: 15
  last_filled: 0
entities:
  - {name: guest, like: customer, character: woman, position: [3.6, 0, -4.4], attributes: {favourite: red wine, thirsty: true}}
  - {name: waiter, character: waiter, class: staff, position: [-2.6, 0, -2.5], scripts: [waiting], sight: {range: 12, angle: 200}}

  # Three regulars have all the tables at first.
  - name: banker
    like: customer
    character: boss
    position: [-3.5, 0, 0.6]
    seat: chair_1
    attributes: {favourite: port}
    goals: ["perform drink_up(port_bottle, table_1) priority 2"]
  - name: painter
    like: customer
    character: artist
    position: [-0.2, 0, 1]
    seat: chair_2
    attributes: {favourite: cider}
    goals: ["perform drink_up(cider_bottle, table_2) priority 2"]
  - name: grandmother
    like: customer
    character: elder
    position: [3.1, 0, 0.6]
    seat: chair_3
    speed: 1
    attributes: {favourite: sherry}
    goals: ["perform drink_up(sherry_bottle, table_3) priority 2"]
  - {name: reporter, like: customer, character: reporter, position: [-2, 0, -4.6], attributes: {favourite: stout, gesture: beckon}}

  - {name: Bottles}
  - {name: bottle, parent: Bottles, prop: bottle, position: [-1.7, 1.05, -1.7], attributes: {contents: red wine}}
  - {name: stout_bottle, parent: Bottles, prop: bottle, position: [-2.3, 1.05, -1.7], colour: "#6b4a2a", attributes: {contents: stout}}
  - {name: port_bottle, parent: Bottles, prop: bottle, position: [-3.65, 0.75, 1.15], colour: "#b06a8a", attributes: {contents: port, liquid: 1}}
  - {name: cider_bottle, parent: Bottles, prop: bottle, position: [-0.35, 0.75, 1.55], colour: "#e0c060", attributes: {contents: cider, liquid: 0.4}}
  - {name: sherry_bottle, parent: Bottles, prop: bottle, position: [2.95, 0.75, 1.15], colour: "#9ec8e0", attributes: {contents: sherry, liquid: 0.8}}

  # The tasks look for these by name or by class. Any room that has them will do.
  - {name: Places}
  - {name: room, parent: Places, prop: zone, size: [10.4, 3, 5.8], position: [0, 0, 0.1]}
  - {name: street, parent: Places, prop: marker, position: [-1.5, 0, -4.4]}
  - {name: station, parent: Places, prop: marker, position: [-2.6, 0, -2.5]}
  - {name: by_the_counter, parent: Places, prop: marker, class: nook, position: [-3.6, 0, -0.6]}
  - {name: by_the_music, parent: Places, prop: marker, class: nook, position: [1.5, 0, -1.8]}
  - {name: by_the_window, parent: Places, prop: marker, class: nook, position: [4.4, 0, -0.9]}
  - {name: between_tables, parent: Places, prop: marker, class: nook, position: [1.45, 0, 0.2]}

  - {name: Furniture}
  - {name: table_1, parent: Furniture, prop: table, size: [0.9, 0.75, 0.75], position: [-3.5, 0, 1.35], colour: "#9a6238"}
  - {name: chair_1, parent: table_1, prop: chair, position: [0, 0, -0.7], colour: "#a83a3a"}
  - {name: table_2, parent: Furniture, prop: table, size: [0.9, 0.75, 0.75], position: [-0.2, 0, 1.75], colour: "#9a6238"}
  - {name: chair_2, parent: table_2, prop: chair, position: [0, 0, -0.7], colour: "#a83a3a"}
  - {name: table_3, parent: Furniture, prop: table, size: [0.9, 0.75, 0.75], position: [3.1, 0, 1.35], colour: "#9a6238"}
  - {name: chair_3, parent: table_3, prop: chair, position: [0, 0, -0.7], colour: "#a83a3a"}
  - {name: counter, parent: Furniture, prop: counter, size: [3.2, 1.05, 0.55], position: [-2.8, 0, -1.7]}
  - {name: cask, parent: Furniture, prop: barrel, position: [-0.2, 0, -2.9]}
  - {name: second_cask, parent: Furniture, prop: barrel, position: [-4.8, 0, -2.9], colour: "#7b5030"}
  - {name: sideboard, parent: Furniture, prop: desk, size: [1.1, 0.75, 0.55], position: [1.5, 0, -3], colour: "#6b4428"}
  - {name: gramophone, parent: sideboard, prop: gramophone, position: [0, 0.75, 0], attributes: {playing: true}}
  - {name: left_lamp, parent: Furniture, prop: lamp, position: [-4.9, 0, 0]}
  - {name: right_lamp, parent: Furniture, prop: lamp, position: [4.9, 0, -2.85]}
  - {name: pot, parent: Furniture, prop: barrel, scale: 0.5, position: [4.8, 0, 2.4]}
  - {name: bay_tree, parent: pot, prop: bush, scale: 0.6, position: [0, 0.45, 0]}
  - {name: rack, parent: Furniture, prop: box, size: [3, 0.05, 0.16], position: [-2.8, 2, -3.22], colour: "#5a3820"}
  - {name: flask_1, parent: rack, prop: bottle, position: [-1.2, 0.05, 0]}
  - {name: flask_2, parent: rack, prop: bottle, position: [-0.8, 0.05, 0], colour: "#e0c060"}
  - {name: flask_3, parent: rack, prop: bottle, position: [-0.1, 0.05, 0], colour: "#9ec8e0"}
  - {name: flask_4, parent: rack, prop: bottle, position: [0.6, 0.05, 0], colour: "#b06a8a"}
  - {name: flask_5, parent: rack, prop: bottle, position: [1.1, 0.05, 0]}
  - {name: picture, parent: Furniture, prop: box, size: [1.1, 0.7, 0.04], position: [1.1, 1.7, -3.29], colour: "#d8b458"}
  - {name: canvas, parent: picture, prop: box, size: [0.96, 0.56, 0.02], position: [0, 0.07, 0.02], colour: "#4f86a8"}

  - {name: Walls}
  - {name: boards, parent: Walls, prop: floor, size: [10.8, 0.012, 6.6], position: [0, 0, -0.1], colour: "#b08050"}
  - {name: back_wall, parent: Walls, prop: wall, size: [8.1, 3, 0.2], position: [-1.45, 0, -3.4], colour: "#4f7d6b"}
  - {name: entrance, parent: Walls, prop: doorway, size: [1.9, 3, 0.2], position: [3.55, 0, -3.4], colour: "#4f7d6b"}
  - {name: corner_wall, parent: Walls, prop: wall, size: [1, 3, 0.2], position: [5, 0, -3.4], colour: "#4f7d6b"}
  - {name: left_wall, parent: Walls, prop: wall, size: [6.5, 3, 0.2], position: [-5.4, 0, -0.05], facing: 90, colour: "#4f7d6b"}
  - {name: right_wall, parent: Walls, prop: wall, size: [6.5, 1, 0.2], position: [5.4, 0, -0.05], facing: 90, colour: "#4f7d6b"}
  - {name: front_wall, parent: Walls, prop: wall, size: [11, 0.35, 0.2], position: [0, 0, 3.3], colour: "#4f7d6b"}
expect:
  - {eventually: "stance(guest, sitting)", within: 90}
  - {eventually: "holds(guest, bottle)", within: 180}
  - {eventually: "bottle.liquid == 0", within: 300}
  - {eventually: "stance(reporter, sitting)", within: 600}
  - {never: "bottle.liquid < 0 or bottle.liquid > 1"}
  - {never: "time() > world.last_filled + 300"}   # trade never stops
