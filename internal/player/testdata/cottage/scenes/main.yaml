floor: [24, 24]
camera: {position: [0, 11, 13], target: [0, 0, 0]}
avatar: me
controls:
  - {key: 1, button: x, label: Happy, picture: smile, colour: "#4cb050", do: "self.mood = happy; express(happy)"}
  - {key: space, label: Wave, do: "log(waving); play(wave); believe waved; log(waved)"}
  - {button: y, colour: "#3a7bd5", do: "camera(porch)"}
entities:
  - {name: me, character: human, position: [0, 0, 4], facing: 180, focus: {angle: 60, range: 2}, scripts: [idling], goals: ["perform idle()"], attributes: {restless: false}}
  - {name: ann, character: human, colour: "#c0504d", position: [5, 0, 3], facing: 90, scripts: [chat], goals: ["perform chat(bob, 0)"]}
  - {name: bob, character: human, colour: "#4f9d55", position: [6.5, 0, 3], facing: 270, scripts: [chat], goals: ["perform chat(ann, 3)"]}
  - {name: cow, character: cow, position: [-7, 0, 7], scripts: [chat], goals: ["perform graze()"]}
  - {name: porch, prop: camera, position: [3, 2, 6], facing: 200, lens: {tilt: 10}}
  - {name: chaser, prop: camera, position: [3, 2.2, 8], follow: me}

  - {name: north, prop: wall, size: [6.2, 2.6, 0.2], position: [0, 0, -5]}
  - {name: west, prop: wall, size: [4.8, 2.6, 0.2], position: [-3, 0, -2.5], facing: 90}
  - {name: east, prop: wall, size: [4.8, 2.6, 0.2], position: [3, 0, -2.5], facing: 90}
  - {name: south_west, prop: wall, size: [2.4, 2.6, 0.2], position: [-1.9, 0, 0]}
  - {name: south_east, prop: wall, size: [2.4, 2.6, 0.2], position: [1.9, 0, 0]}
  - {name: door, prop: door, size: [1.4, 2.6, 0.2]}
  - {name: bed, prop: bed, position: [-1.8, 0, -3.6]}
  - {name: stairs, prop: stairs, size: [2, 1.2, 2.4], position: [-7, 0, 0]}
  - {name: deck, prop: box, size: [2, 1.2, 2], position: [-7, 0, -2.2]}
  - {name: table, prop: table, position: [-3, 0, 4]}
  - {name: cup, prop: box, size: [0.1, 0.1, 0.1], colour: "#e04438", mass: 0.3, position: [-2.7, 0.76, 4.1]}
  - {name: garden chair, prop: chair, position: [2.5, 0, 2]}
  - {name: tree, prop: tree, position: [8, 0, -2]}
