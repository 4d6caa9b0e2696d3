floor: [16, 10]
sky: {like: day}
camera: {position: [1, 4.4, 11.5], target: [0, 1, 0], angle: 33}
entities:
  - {name: cottage, prop: cottage, position: [-3, 0, -3]}
  - {name: shed, prop: shed, position: [3.6, 0, -2.6], facing: -15}
  - {name: tree, prop: tree, position: [0.8, 0, -4]}
  - {name: fence, prop: fence, position: [5.6, 0, 0.6], facing: -70}
  - {name: bush, prop: bush, position: [-5.6, 0, 0]}
  - {name: table, prop: table, position: [-2.4, 0, 1.6]}
  - {name: gramophone, prop: gramophone, position: [-2.4, 0.75, 1.6]}
  - {name: chair, prop: chair, position: [-3.5, 0, 1.8], facing: 70}
  - {name: lamp, prop: lamp, position: [-1.1, 0, 1]}
  - {name: stand, prop: fruit_stand, position: [0.6, 0, 0]}
  - {name: barrel, prop: barrel, position: [2.2, 0, 0.6]}
  - {name: chest, prop: chest, position: [1.6, 0, 3], facing: -20}
  - {name: hay, prop: hay, position: [4.2, 0, 2.2]}
  - {name: flowers, prop: flowers, position: [-4.4, 0, 3]}
  - {name: farmer, character: farmer, position: [-0.2, 0, 2.4]}
  - {name: cow, character: cow, position: [3.2, 0, 1], facing: -40}
