title: The farmyard
floor: [19, 14]
sky: {like: day, sun_direction: -25, sun_height: 48, surface: grass}
start_camera: story
ambient: {sound: birds, volume: 0.4}
scripts: [scoreboard]
avatar: sheep
controls:
  - {key: "1", button: y, label: Happy, picture: happy, colour: "#f5c93c", do: "self.mood = positive"}
  - {key: "2", button: x, label: Calm, picture: calm, colour: "#9fc6e8", do: "self.mood = neutral"}
  - {key: "3", button: b, label: Cross, picture: cross, colour: "#e2655a", do: "self.mood = negative"}
  - {key: space, button: a, label: Baa!, picture: baa, colour: "#8fd07a", do: "bleat()"}
  - {key: enter, button: right_bumper, label: Show off, picture: show_off, colour: "#8fd07a", do: "make_a_scene()"}
  - {key: "5", button: left_bumper, label: Story, picture: story, colour: "#f3ead6", do: "camera(story)"}
  - {key: "6", button: down, label: Behind, picture: behind, colour: "#f3ead6", do: "camera(behind)"}
  - {key: "7", button: left, label: Shoulder, picture: shoulder, colour: "#f3ead6", do: "camera(shoulder)"}
  - {key: "8", button: right, label: Eyes, picture: eyes, colour: "#f3ead6", do: "camera(subjective)"}
  - {key: "9", button: up, label: Fly, picture: fly, colour: "#f3ead6", do: "camera(flying)"}
entities:
  - name: farmer
    character: farmer
    position: [-0.2, 0, 0.9]
    facing: -15
    sight: {range: 14, angle: 220}
    modes: farmer
    scripts: [std/status, rivals, farmer, farmer_and_sheep]
    # patience is the number of setbacks that he takes before each step towards a fight.
    attributes: {status: low, attitude: positive, patience: 1, courage: 3, rival: cow, corner: farmers_corner}
  - name: cow
    character: cow
    position: [-3.9, 0, -2]
    facing: 35
    radius: 0.7
    sight: {range: 7, angle: 150}
    modes: cow
    scripts: [std/status, rivals, cow, cow_and_sheep]
    attributes: {status: high, attitude: positive, patience: 2, courage: 3, rival: farmer, corner: cows_corner}
  - name: sheep
    character: sheep
    position: [-1.4, 0, -2.5]
    facing: 15
    sight: {range: 20, angle: 360}
    focus: {angle: 70, range: 2.5}
    scripts: [sheep]
    attributes: {mood: neutral}

  - {name: broom, prop: broom, parent: farmer, socket: right_grip}

  - {name: Cameras}
  # The story camera follows this unseen point, which keeps between the two players.
  - {name: centre, parent: Cameras, prop: marker, position: [-1.4, 0.7, -0.4], scripts: [centre]}
  - {name: story, parent: Cameras, prop: camera, position: [-1.4, 3.1, 10], lens: {angle: 29}, follow: centre}

  - {name: Places}
  - {name: stall, parent: Places, prop: marker, position: [-4.1, 0, -2.3], facing: 35}
  - {name: home, parent: Places, prop: zone, size: [3.4, 3, 3.6], position: [-4.3, 0, -2.6], facing: 35}
  - {name: shed_door, parent: Places, prop: marker, position: [-4.8, 0, 0.5]}
  - {name: cows_corner, parent: Places, prop: marker, position: [0.9, 0, 1], facing: 55}
  - {name: farmers_corner, parent: Places, prop: marker, position: [4.1, 0, 1], facing: -55}
  - {name: flower_bed, parent: Places, prop: marker, position: [-2, 0, 1.4]}
  - {name: mid_yard, parent: Places, prop: marker, position: [0.4, 0, 0]}
  - {name: lawn, parent: Places, prop: marker, position: [2.4, 0, 1.7]}
  - {name: dance_floor, parent: Places, prop: marker, position: [4, 0, 1]}
  - {name: reading_place, parent: Places, prop: marker, position: [1, 0, -1.5]}

  - {name: Things}
  - {name: record_stand, parent: Things, prop: barrel, size: [0.8, 1.1, 0.8], position: [6, 0, 0.2]}
  - {name: gramophone, parent: Things, prop: gramophone, position: [6, 1.08, 0.2], facing: -60, scale: 1.4}
  - {name: bookshelf, parent: Things, prop: shelf, size: [1.5, 1.8, 0.36], position: [-0.2, 0, -3.9]}
  - {name: bench, parent: Things, prop: table, size: [1.3, 0.7, 0.6], position: [3.2, 0, -3], colour: "#a9805a"}
  - {name: carrot, parent: Things, prop: carrot, position: [2.8, 0.7, -2.9]}
  - {name: stick, parent: Things, prop: stick, position: [3.2, 0.7, -2.9]}
  - {name: club, parent: Things, prop: club, position: [3.6, 0.7, -2.9]}
  - {name: near_leaves, parent: Things, prop: leaves, position: [-0.4, 0.01, 1.6]}
  - {name: far_leaves, parent: Things, prop: leaves, position: [4.6, 0.01, -1.3], facing: 70}

  - {name: Set}
  - {name: yard, parent: Set, prop: cylinder, size: [11.5, 0.01, 6.6], position: [0.4, 0, -0.6], colour: "#d9bd8b", collider: none}
  - {name: shed, parent: Set, prop: shed, size: [3.8, 3.3, 3.4], position: [-4.7, 0, -3.15], facing: 35}
  - {name: cottage, parent: Set, prop: cottage, position: [4.9, 0, -5.3], facing: -8}
  - {name: trough, parent: Set, prop: trough, position: [-6.5, 0, 0.3], facing: 60}
  - {name: hay_1, parent: Set, prop: hay, position: [-2.2, 0, -5.9], facing: 10}
  - {name: hay_2, parent: Set, prop: hay, position: [-2.25, 0.5, -5.95], facing: -12}
  - {name: hay_3, parent: Set, prop: hay, position: [-7, 0, 2.3], facing: 70}
  - {name: oak, parent: Set, prop: tree, position: [0.6, 0, -5.7], scale: 1.1}
  - {name: ash, parent: Set, prop: tree, position: [-8.2, 0, -5], facing: 70, colour: "#86b04f"}
  - {name: maple, parent: Set, prop: tree, position: [8.4, 0, -1.8], facing: 200, colour: "#dd9a3c"}
  # These stand behind the story camera, for the sheep to see.
  - {name: elm, parent: Set, prop: tree, position: [-4, 0, 15], scale: 1.2}
  - {name: lime, parent: Set, prop: tree, position: [5, 0, 14], facing: 120, colour: "#86b04f"}
  - {name: far_fence, parent: Set, prop: fence, size: [12, 1.1, 0.12], position: [0.5, 0, 12.5]}
  - {name: bush, parent: Set, prop: bush, position: [7.6, 0, 1.6]}
  - {name: fence, parent: Set, prop: fence, size: [11, 1.1, 0.12], position: [-3.6, 0, -6.7]}
  - {name: poppies, parent: Set, prop: flowers, position: [-2.9, 0, 3], colour: "#e2483c"}
  - {name: daisies, parent: Set, prop: flowers, position: [3.4, 0, 3], colour: "#fbf8f1"}
  - {name: asters, parent: Set, prop: flowers, position: [-5.3, 0, 2], colour: "#a57be0"}
  - {name: pinks, parent: Set, prop: flowers, position: [6.3, 0, 1.9]}
expect:
  - {eventually: "not inside(cow, home)", within: 30}
  - {eventually: "gramophone.playing", within: 240}
  - {eventually: "farmer.status == high and farmer.attitude == positive and inside(cow, home)", within: 420}
  - {eventually: "time() > 400 and cow.status == high and cow.attitude == positive", within: 840}
  - {never: "farmer.status == low and cow.status == low"}
