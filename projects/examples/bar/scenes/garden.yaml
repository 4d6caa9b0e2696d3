# Another body in another place, with the same scripts and the same graph.
# The cow has no hand to wave, so her gesture is another; she holds the bottle in her mouth.
title: The garden
floor: [30, 24]
sky: {like: day, sun_direction: 30, surface: grass}
camera: {position: [0.5, 6, 12], target: [0, 0.7, -0.5], angle: 31}
ambient: {sound: birds, volume: 0.5}
scripts: [bottles]
attributes:
  sip: 0.25
  earshot: 15
  last_filled: 0
entities:
  - {name: guest, like: customer, character: cow, position: [6.5, 0, -2], facing: 270, attributes: {favourite: lemonade, gesture: nod, thirsty: true}}
  - {name: waiter, character: farmer, class: staff, position: [-3.5, 0, -2.6], scripts: [waiting], sight: {range: 12, angle: 200}}
  - name: boy
    like: customer
    character: child
    position: [-2.2, 0, 1]
    seat: bench_1
    attributes: {favourite: apple juice}
    goals: ["perform drink_up(juice_bottle, table_1) priority 2"]
  - name: runner
    like: customer
    character: runner
    position: [2.2, 0, 1]
    seat: bench_2
    attributes: {favourite: water}
    goals: ["perform drink_up(water_bottle, table_2) priority 2"]

  - {name: Bottles}
  - {name: bottle, parent: Bottles, prop: bottle, position: [-3, 1.05, -1.8], colour: "#f0e070", attributes: {contents: lemonade}}
  - {name: juice_bottle, parent: Bottles, prop: bottle, position: [-2.3, 0.65, 1.55], colour: "#e0a040", attributes: {contents: apple juice, liquid: 1}}
  - {name: water_bottle, parent: Bottles, prop: bottle, position: [2.05, 0.65, 1.55], colour: "#9ec8e0", attributes: {contents: water, liquid: 0.5}}

  - {name: Places}
  - {name: room, parent: Places, prop: zone, size: [11, 3, 7], position: [0, 0, 0]}
  - {name: street, parent: Places, prop: marker, position: [12, 0, -2]}
  - {name: station, parent: Places, prop: marker, position: [-3.5, 0, -2.6]}
  - {name: under_the_tree, parent: Places, prop: marker, class: nook, position: [1, 0, -2]}
  - {name: by_the_gate, parent: Places, prop: marker, class: nook, position: [4, 0, -1]}
  - {name: on_the_lawn, parent: Places, prop: marker, class: nook, position: [-0.6, 0, -0.6]}

  - {name: Furniture}
  - {name: table_1, parent: Furniture, prop: table, size: [1.2, 0.65, 0.75], position: [-2.2, 0, 1.75], colour: "#e9e4d4"}
  - {name: bench_1, parent: table_1, prop: chair, position: [0, 0, -0.7], colour: "#4f86a8"}
  - {name: table_2, parent: Furniture, prop: table, size: [1.2, 0.65, 0.75], position: [2.2, 0, 1.75], colour: "#e9e4d4"}
  - {name: bench_2, parent: table_2, prop: chair, position: [0, 0, -0.7], colour: "#4f86a8"}
  - {name: counter, parent: Furniture, prop: counter, size: [2.4, 1.05, 0.55], position: [-3.5, 0, -1.8], colour: "#6f9a5a"}
  - {name: cask, parent: Furniture, prop: barrel, position: [-1.3, 0, -3.2]}
  - {name: kiosk, parent: Furniture, prop: shed, size: [3.6, 3, 2], position: [-3.7, 0, -4.5], collider: box}

  - {name: Garden}
  - {name: apple_tree, parent: Garden, prop: tree, position: [1.6, 0, -4.6]}
  - {name: pear_tree, parent: Garden, prop: tree, position: [-8, 0, -3], facing: 70, colour: "#7fae4f"}
  - {name: back_fence, parent: Garden, prop: fence, size: [18, 1.1, 0.12], position: [0, 0, -6]}
  - {name: rose_bush, parent: Garden, prop: bush, position: [4.6, 0, -4.8]}
  - {name: hedge, parent: Garden, prop: bush, position: [-6, 0, 1]}
  - {name: trough, parent: Garden, prop: trough, position: [5.6, 0, 1.8], facing: 90}
expect:
  - {eventually: "holds(guest, bottle)", within: 180}
  - {eventually: "bottle.liquid == 0", within: 300}
  - {never: "time() > world.last_filled + 300"}   # trade never stops
