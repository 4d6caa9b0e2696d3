floor: [12, 12]
camera: {position: [0, 1.4, 4.6], target: [0, 0.9, 0], angle: 14}
entities:
  - {name: taker, character: human, position: [0.4, 0, 0], facing: -90, goals: [perform take(loaf)]}
  - {name: loaf, prop: loaf, position: [-0.3, 0, -0.1], mass: 0.5}
