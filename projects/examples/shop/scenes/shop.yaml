title: The corner shop
floor: [30, 22]
camera: {position: [0.85, 6.3, 13.4], target: [0.85, 1.3, -0.3], angle: 33}
sky: {sun_direction: 28, sun_height: 50}
ambient: {sound: birds}
attributes: {last_sale: 0}
entities:
  - name: counter
    prop: counter
    size: [2.4, 0.95, 0.6]
    position: [-3.9, 0, -0.4]
    facing: 90
  - name: till
    prop: till
    position: [-3.95, 0.95, 0.5]
    facing: -90
  - name: walls
    position: [0, 0, 0]
    facing: 0
  - name: left_wall
    prop: wall
    parent: walls
    size: [5.5, 2.9, 0.2]
    position: [-5.7, 0, -0.25]
    facing: 90
    colour: "#e9d3a1"
  - name: back_wall
    prop: wall
    parent: walls
    size: [6.5, 2.9, 0.2]
    position: [-2.55, 0, -3.1]
    facing: 0
    colour: "#e9d3a1"
  - name: window
    prop: window
    size: [2.1, 2.9, 0.2]
    position: [1.75, 0, -3.1]
    facing: 0
    colour: "#e9d3a1"
  - name: side_wall
    prop: wall
    size: [2.8, 1, 0.2]
    position: [2.7, 0, -1.6]
    facing: 90
    colour: "#e9d3a1"
  - name: front_wall
    prop: wall
    size: [8.6, 0.3, 0.2]
    position: [-1.5, 0, 2.6]
    colour: "#e9d3a1"
  - name: boards
    prop: floor
    size: [8.4, 0.012, 5.6]
    position: [-1.5, 0, -0.25]
    colour: "#b98a58"
  - name: stock_shelf
    prop: groceries
    size: [2.2, 2.1, 0.34]
    position: [-5.42, 0, -0.6]
    facing: 90
    attributes: {sells: sausages}
  - name: jam_shelf
    prop: groceries
    size: [1.6, 1.8, 0.34]
    position: [-3.6, 0, -2.82]
  - name: bread_stand
    prop: bread_stand
    position: [-1.6, 0, -2.62]
  - name: fruit_stand
    prop: fruit_stand
    position: [0.2, 0, -2.62]
  - name: awning
    prop: awning
    size: [3.3, 0.5, 0.8]
    position: [-0.8, 2.1, -2.6]
  - name: basket
    prop: basket
    position: [-0.4, 0, 1.7]
  - name: sausages
    prop: sausages
    position: [-0.4, 0.21, 1.7]
    facing: 20
  - name: barrel
    prop: barrel
    size: [0.6, 0.8, 0.6]
    position: [1.9, 0, -2.5]
  - name: flowers
    prop: flowers
    position: [1.9, 0.78, -2.5]
  - name: crate
    prop: crate
    size: [0.7, 0.7, 0.7]
    position: [-5.15, 0, -2.55]
    facing: 8
  - name: kennel
    prop: kennel
    position: [6, 0, -1.9]
    facing: -20
  - name: tree
    prop: tree
    position: [6.2, 0, -4.6]
  - name: bush
    prop: bush
    size: [0.8, 0.55, 0.75]
    position: [5.1, 0, 1.05]
  - name: fence
    prop: fence
    size: [9, 1.1, 0.12]
    position: [7.6, 0, -1]
    facing: 90
  - name: keeper
    character: waiter
    position: [-4.65, 0, -0.4]
    facing: 90
    modes: shopkeeping
    scripts: [keeper, trying]
  - name: dog
    character: dog
    position: [5.6, 0, -0.6]
    facing: -40
    speed: 1.7
    modes: thieving
    scripts: [dog, trying]
  - name: rose
    like: customer
    position: [-1.3, 0, -1.2]
    facing: 200
  - name: post
    prop: marker
    position: [-4.62, 0, -0.4]
    facing: 90
  - name: lookout
    prop: marker
    position: [3, 0, 2]
    facing: -90
  - name: den
    prop: marker
    position: [5.6, 0, -0.85]
    facing: -70
  - name: street
    prop: marker
    position: [-1.5, 0, -4.6]
  - name: shop_floor
    prop: zone
    size: [8.2, 2, 5.6]
    position: [-1.5, 0, -0.25]
  - name: getaway
    prop: route
    position: [5, 0, 1.5]
    points: [[-1, 0, 0.7], [1.1, 0, 0.5], [1.3, 0, -1.5], [-1, 0, -1.6]]
    loop: true
  - name: doormat
    prop: marker
    position: [1.9, 0, 0.4]
  - name: mabel
    like: customer
    character: elder
    position: [0.6, 0, -1.3]
    facing: 170
  - name: arthur
    like: customer
    character: boss
    position: [-3, 0, -1.9]
    facing: 190
  - name: otto
    like: customer
    character: farmer
    position: [-3, 0, -4.6]
    facing: 90
  - name: pia
    like: customer
    character: artist
    position: [0.4, 0, -4.6]
    facing: 90
  - name: cottage
    prop: cottage
    position: [-4.2, 0, -8.6]
  - name: second_cottage
    prop: cottage
    position: [2.2, 0, -8.8]
    colour: "#e8c4b0"
  - name: third_cottage
    prop: cottage
    position: [9.4, 0, -8.6]
    colour: "#cfdde6"
  - name: second_tree
    prop: tree
    position: [-8.4, 0, -4.5]
  - name: daisies
    prop: flowers
    position: [6.9, 0, -2.9]
    colour: "#f4d35e"
expect:
  - {eventually: "till.takings > 0", within: 120}
  - {eventually: "count(in_queue(?_, counter)) >= 3", who: rose, within: 120}
  - {eventually: "holds(dog, ?_)", within: 300}
  - {eventually: "in_mode(chase)", who: keeper, within: 600}
  - {never: "count(is(?_, sausages)) > 2"}
  - {never: "time() > world.last_sale + 150"}
