title: Market day
floor: [70, 44]
sky: {like: day, sun_direction: -35, sun_height: 46, floor_colour: "#cdbfa6"}
camera: {position: [3, 21, 45], target: [0, 2.2, 0], angle: 38}
ambient: {sound: murmur, volume: 0.6}
controls:
  - {key: space, button: a, label: Loose the bull, colour: "#e2655a", do: "world.loose = true"}
  - {key: "1", label: Square, do: "camera(opening)"}
  - {key: "2", label: Busker, do: "camera(at_the_busker)"}
  - {key: "3", label: Stalls, do: "camera(at_the_stalls)"}
attributes: {people: 1000, present: 0, loose: false, sales: 0, greetings: 0, frights: 0, obstacles: []}
scripts: [market]
goals: [perform fill_square()]
entities:
  # The crowd is made of copies of these. Change one, and fifty people change.
  - {name: ada, like: visitor, character: woman, colour: "#c8453a", position: [0.82, 0, 5.84], facing: 278}
  - {name: ben, like: visitor, character: human, colour: "#2f6fb0", position: [2.99, 0, 5.08], facing: 120}
  - {name: cleo, like: visitor, character: artist, colour: "#e0a030", position: [4.71, 0, 3.55], facing: 323}
  - {name: dev, like: visitor, character: clerk, colour: "#4f8f5a", position: [5.71, 0, 1.48], facing: 165}
  - {name: edith, like: visitor, character: elder, colour: "#7a5aa0", position: [5.84, 0, -0.82], facing: 8}
  - {name: finn, like: visitor, character: child, colour: "#f0c83a", position: [5.08, 0, -2.99], facing: 210}
  - {name: gus, like: visitor, character: boss, colour: "#3a4258", position: [3.55, 0, -4.71], facing: 53}
  - {name: hana, like: visitor, character: woman, colour: "#3aa0a0", position: [1.48, 0, -5.71], facing: 255}
  - {name: ivo, like: visitor, character: runner, colour: "#e8702a", position: [-0.82, 0, -5.84], facing: 98}
  - {name: june, like: visitor, character: reporter, colour: "#d06a90", position: [-2.99, 0, -5.08], facing: 300}
  - {name: karl, like: visitor, character: farmer, colour: "#5a7a3a", position: [-4.71, 0, -3.55], facing: 143}
  - {name: lena, like: visitor, character: doctor, colour: "#ece8dc", position: [-5.71, 0, -1.48], facing: 345}
  - {name: milo, like: visitor, character: child, colour: "#4a9ae0", position: [-5.84, 0, 0.82], facing: 188}
  - {name: nora, like: visitor, character: woman, colour: "#f0e0a0", position: [-5.08, 0, 2.99], facing: 30}
  - {name: omar, like: visitor, character: human, colour: "#a03a4a", position: [-3.55, 0, 4.71], facing: 233}
  - {name: pia, like: visitor, character: artist, colour: "#3a5ac0", position: [-1.48, 0, 5.71], facing: 75}

  - {name: fiddler, like: busker, character: artist, colour: "#e0a030", position: [-14, 0.7, 7], facing: 20, scale: 1.1, attributes: {coins: 0, room: 5}}
  - {name: piper, like: busker, character: runner, colour: "#e8702a", position: [17, 0.7, 3], facing: -20, scale: 1.1, attributes: {coins: 0, room: 5}}
  - {name: fiddlers_stage, prop: cylinder, size: [4.4, 0.7, 4.4], position: [-14, 0, 7], colour: "#a8322d"}
  - {name: fiddlers_box, prop: crate, size: [0.6, 0.6, 0.6], position: [-15.2, 0.7, 6.2]}
  - {name: fiddlers_horn, prop: gramophone, position: [-15.2, 1.3, 6.2], scale: 1.3}
  - {name: pipers_stage, prop: cylinder, size: [4.4, 0.7, 4.4], position: [17, 0, 3], colour: "#2f5f9a"}
  - {name: pipers_box, prop: crate, size: [0.6, 0.6, 0.6], position: [15.8, 0.7, 2.2]}
  - {name: pipers_horn, prop: gramophone, position: [15.8, 1.3, 2.2], scale: 1.3}

  - {name: bull, character: cow, colour: "#4a3228", scale: 1.35, position: [32, 0, 12], facing: -90, scripts: [bull], goals: [perform graze()]}
  - {name: pen, prop: marker, position: [32, 0, 12]}
  - {name: rampage, prop: route, points: [[22, 0, 12], [4, 0, 12], [-7, 0, 7], [-9, 0, -5], [4, 0, -8], [11, 0, 2], [14, 0, 11], [30, 0, 12]]}
  - {name: pen_back, prop: fence, size: [5, 1.1, 0.12], position: [32.3, 0, 9.3]}
  - {name: pen_front, prop: fence, size: [5, 1.1, 0.12], position: [32.3, 0, 14.7]}
  - {name: pen_end, prop: fence, size: [5.4, 1.1, 0.12], position: [34.8, 0, 12], facing: 90}
  - {name: hay, prop: hay, position: [34, 0, 10]}

  # A queue runs from its trader along `outlook`.
  - {name: apples_seller, like: trader, character: farmer, colour: "#5a7a3a", position: [-25, 0, -18.6], attributes: {outlook: 0, cry: "Apples, crisp apples!"}}
  - {name: bread_seller, like: trader, character: woman, colour: "#c8453a", position: [-16, 0, -18.6], attributes: {outlook: 0, cry: "Bread, still warm!"}}
  - {name: cabbages_seller, like: trader, character: farmer, colour: "#5a7a3a", position: [-7, 0, -18.6], attributes: {outlook: 0, cry: "Cabbages, two a penny!"}}
  - {name: plums_seller, like: trader, character: woman, colour: "#c8453a", position: [7, 0, -18.6], attributes: {outlook: 0, cry: "Sweet plums!"}}
  - {name: oranges_seller, like: trader, character: farmer, colour: "#5a7a3a", position: [16, 0, -18.6], attributes: {outlook: 0, cry: "Oranges, full of sun!"}}
  - {name: cheese_seller, like: trader, character: woman, colour: "#c8453a", position: [25, 0, -18.6], attributes: {outlook: 0, cry: "Try my cheese!"}}

  - {name: apples_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [-25, 0, -17.7], attributes: {room: 3}}
  - {name: apples_awning, parent: apples_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#c8453a", collider: none}
  - {name: apples_left_stripe, parent: apples_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: apples_left_post, parent: apples_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: apples_left_heap, parent: apples_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#d23c2c", collider: none}
  - {name: apples_right_stripe, parent: apples_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: apples_right_post, parent: apples_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: apples_right_heap, parent: apples_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#d23c2c", collider: none}
  - {name: apples_barrel, parent: apples_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: bread_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [-16, 0, -17.7], attributes: {room: 3}}
  - {name: bread_awning, parent: bread_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#e0a030", collider: none}
  - {name: bread_left_stripe, parent: bread_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: bread_left_post, parent: bread_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: bread_left_heap, parent: bread_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#c99658", collider: none}
  - {name: bread_right_stripe, parent: bread_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: bread_right_post, parent: bread_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: bread_right_heap, parent: bread_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#c99658", collider: none}
  - {name: bread_barrel, parent: bread_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: cabbages_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [-7, 0, -17.7], attributes: {room: 3}}
  - {name: cabbages_awning, parent: cabbages_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#4f8f5a", collider: none}
  - {name: cabbages_left_stripe, parent: cabbages_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: cabbages_left_post, parent: cabbages_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: cabbages_left_heap, parent: cabbages_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#7ab648", collider: none}
  - {name: cabbages_right_stripe, parent: cabbages_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: cabbages_right_post, parent: cabbages_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: cabbages_right_heap, parent: cabbages_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#7ab648", collider: none}
  - {name: cabbages_barrel, parent: cabbages_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: plums_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [7, 0, -17.7], attributes: {room: 3}}
  - {name: plums_awning, parent: plums_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#7a5aa0", collider: none}
  - {name: plums_left_stripe, parent: plums_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: plums_left_post, parent: plums_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: plums_left_heap, parent: plums_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#5c2d70", collider: none}
  - {name: plums_right_stripe, parent: plums_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: plums_right_post, parent: plums_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: plums_right_heap, parent: plums_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#5c2d70", collider: none}
  - {name: plums_barrel, parent: plums_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: oranges_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [16, 0, -17.7], attributes: {room: 3}}
  - {name: oranges_awning, parent: oranges_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#e8702a", collider: none}
  - {name: oranges_left_stripe, parent: oranges_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: oranges_left_post, parent: oranges_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: oranges_left_heap, parent: oranges_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#f59420", collider: none}
  - {name: oranges_right_stripe, parent: oranges_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: oranges_right_post, parent: oranges_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: oranges_right_heap, parent: oranges_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#f59420", collider: none}
  - {name: oranges_barrel, parent: oranges_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: cheese_stall, prop: counter, size: [3.6, 0.9, 0.8], position: [25, 0, -17.7], attributes: {room: 3}}
  - {name: cheese_awning, parent: cheese_stall, prop: box, size: [4.2, 0.14, 2.4], position: [0, 2.75, -0.8], colour: "#2f6fb0", collider: none}
  - {name: cheese_left_stripe, parent: cheese_stall, prop: box, size: [0.7, 0.18, 2.44], position: [-0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: cheese_left_post, parent: cheese_stall, prop: box, size: [0.1, 2.75, 0.1], position: [-1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: cheese_left_heap, parent: cheese_stall, prop: sphere, size: [1, 0.45, 0.6], position: [-1.05, 0.75, 0], colour: "#f3d45a", collider: none}
  - {name: cheese_right_stripe, parent: cheese_stall, prop: box, size: [0.7, 0.18, 2.44], position: [0.84, 2.73, -0.8], colour: "#f6f0e2", collider: none}
  - {name: cheese_right_post, parent: cheese_stall, prop: box, size: [0.1, 2.75, 0.1], position: [1.94, 0, 0.2], colour: "#6b4a30", collider: none}
  - {name: cheese_right_heap, parent: cheese_stall, prop: sphere, size: [1, 0.45, 0.6], position: [1.05, 0.75, 0], colour: "#f3d45a", collider: none}
  - {name: cheese_barrel, parent: cheese_stall, prop: barrel, position: [2.6, 0, -1]}

  - {name: Fountain}
  - {name: apron, parent: Fountain, prop: cylinder, size: [14, 0.01, 14], colour: "#b98f72", collider: none}
  - {name: fountain, parent: Fountain, prop: cylinder, size: [7, 0.6, 7], colour: "#cfc6b4", attributes: {room: 5.8}}
  - {name: pool, parent: Fountain, prop: cylinder, size: [6.3, 0.05, 6.3], position: [0, 0.58, 0], colour: "#5db0d8", collider: none}
  - {name: stem, parent: Fountain, prop: cylinder, size: [0.9, 1.6, 0.9], position: [0, 0.6, 0], colour: "#cfc6b4", collider: none}
  - {name: bowl, parent: Fountain, prop: cylinder, size: [3.2, 0.3, 3.2], position: [0, 2.1, 0], colour: "#cfc6b4", collider: none}
  - {name: upper_pool, parent: Fountain, prop: cylinder, size: [2.8, 0.05, 2.8], position: [0, 2.38, 0], colour: "#5db0d8", collider: none}
  - {name: spout, parent: Fountain, prop: cylinder, size: [0.4, 1.3, 0.4], position: [0, 2.4, 0], colour: "#cfc6b4", collider: none}
  - {name: orb, parent: Fountain, prop: sphere, size: [0.9, 0.9, 0.9], position: [0, 3.6, 0], colour: "#e2b53c", collider: none}

  - {name: Trees}
  - {name: tree_1, parent: Trees, prop: tree, position: [-24, 0, -5], facing: 0, scale: 1.5, colour: "#5f9a48", attributes: {room: 3.2}}
  - {name: tree_2, parent: Trees, prop: tree, position: [24, 0, -6], facing: 70, scale: 1.5, colour: "#86b04f", attributes: {room: 3.2}}
  - {name: tree_3, parent: Trees, prop: tree, position: [-26, 0, 13], facing: 140, scale: 1.5, colour: "#dd9a3c", attributes: {room: 3.2}}
  - {name: tree_4, parent: Trees, prop: tree, position: [-31.5, 0, -17], facing: 210, scale: 1.5, colour: "#5f9a48"}
  - {name: tree_5, parent: Trees, prop: tree, position: [31.5, 0, -17], facing: 280, scale: 1.5, colour: "#86b04f"}
  - {name: tree_6, parent: Trees, prop: tree, position: [-32, 0, -6], facing: 350, scale: 1.5, colour: "#dd9a3c"}
  - {name: tree_7, parent: Trees, prop: tree, position: [-32, 0, 5], facing: 60, scale: 1.5, colour: "#5f9a48"}
  - {name: tree_8, parent: Trees, prop: tree, position: [32, 0, -5], facing: 130, scale: 1.5, colour: "#86b04f"}
  - {name: tree_9, parent: Trees, prop: tree, position: [32, 0, 4], facing: 200, scale: 1.5, colour: "#dd9a3c"}
  - {name: bush_1, parent: Trees, prop: bush, position: [-20.5, 0, -20.5], scale: 1.4}
  - {name: bush_2, parent: Trees, prop: bush, position: [-11.5, 0, -20.5], scale: 1.4}
  - {name: bush_3, parent: Trees, prop: bush, position: [11.5, 0, -20.5], scale: 1.4}
  - {name: bush_4, parent: Trees, prop: bush, position: [20.5, 0, -20.5], scale: 1.4}

  # They stand outside the floor, where nobody walks.
  - {name: Houses}
  - {name: house_1, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [-33.5, 0, -25], facing: 0, colour: "#c9d3ae", collider: none}
  - {name: house_2, parent: Houses, prop: cottage, size: [9, 8.5, 7], position: [-25, 0, -25], facing: 0, colour: "#e6c062", collider: none}
  - {name: house_3, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [-16.5, 0, -25], facing: 0, colour: "#a9c4cf", collider: none}
  - {name: house_4, parent: Houses, prop: cottage, size: [9, 9.5, 7], position: [-8, 0, -25], facing: 0, colour: "#f1e6cf", collider: none}
  - {name: house_5, parent: Houses, prop: cottage, size: [9, 8.5, 7], position: [8, 0, -25], facing: 0, colour: "#d98f78", collider: none}
  - {name: house_6, parent: Houses, prop: cottage, size: [9, 8.5, 7], position: [16.5, 0, -25], facing: 0, colour: "#e9c9a0", collider: none}
  - {name: house_7, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [25, 0, -25], facing: 0, colour: "#c9d3ae", collider: none}
  - {name: house_8, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [33.5, 0, -25], facing: 0, colour: "#e6c062", collider: none}
  - {name: house_9, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [-38.5, 0, -16], facing: 90, colour: "#a9c4cf", collider: none}
  - {name: house_10, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [38.5, 0, -16], facing: -90, colour: "#f1e6cf", collider: none}
  - {name: house_11, parent: Houses, prop: cottage, size: [9, 8.5, 7], position: [-38.5, 0, -7.5], facing: 90, colour: "#d98f78", collider: none}
  - {name: house_12, parent: Houses, prop: cottage, size: [9, 9.5, 7], position: [38.5, 0, -7.5], facing: -90, colour: "#e9c9a0", collider: none}
  - {name: house_13, parent: Houses, prop: cottage, size: [9, 8.5, 7], position: [-38.5, 0, 1], facing: 90, colour: "#c9d3ae", collider: none}
  - {name: house_14, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [38.5, 0, 1], facing: -90, colour: "#e6c062", collider: none}
  - {name: house_15, parent: Houses, prop: cottage, size: [9, 7.5, 7], position: [-38.5, 0, 9.5], facing: 90, colour: "#a9c4cf", collider: none}
  - {name: house_16, parent: Houses, prop: cottage, size: [9, 9.5, 7], position: [38.5, 0, 9.5], facing: -90, colour: "#f1e6cf", collider: none}
  - {name: tower, parent: Houses, collider: none, prop: box, size: [6, 12, 6], position: [0, 0, -25], colour: "#d8c8a8"}
  - {name: tower_ledge, parent: Houses, collider: none, prop: box, size: [6.8, 0.5, 6.8], position: [0, 12, -25], colour: "#a8624a"}
  - {name: dome, parent: Houses, collider: none, prop: sphere, size: [5.2, 5.6, 5.2], position: [0, 9.9, -25], colour: "#5fa08f"}
  - {name: tower_door, parent: Houses, collider: none, prop: box, size: [2.2, 3.6, 0.2], position: [0, 0, -22], colour: "#5a3a28"}
  - {name: clock_face, parent: Houses, collider: none, prop: sphere, size: [3.2, 3.2, 0.3], position: [0, 7.6, -22], colour: "#faf6ea"}
  - {name: long_hand, parent: Houses, collider: none, prop: box, size: [0.16, 1.3, 0.1], position: [0, 9.15, -21.8], colour: "#2a2a30"}
  - {name: short_hand, parent: Houses, collider: none, prop: box, size: [0.9, 0.18, 0.1], position: [0.4, 9.1, -21.8], colour: "#2a2a30"}

  - {name: Cameras}
  - {name: at_the_busker, parent: Cameras, prop: camera, position: [-10, 6, 20], facing: 197, lens: {angle: 40, tilt: 18}}
  - {name: at_the_stalls, parent: Cameras, prop: camera, position: [2, 6, -3], facing: 140, lens: {angle: 42, tilt: 17}}
expect:
  - {eventually: "world.present == world.people", within: 5}
  - {eventually: "world.greetings >= 10", within: 15}
  - {eventually: "world.sales >= 6", within: 40}
  - {eventually: "fiddler.coins > 0 and piper.coins > 0", within: 60}
