floor: [12, 12]
camera: {position: [0.3, 1.3, 4], target: [0.15, 0.7, 0], angle: 14}
entities:
  - {name: sitter, character: child, position: [1.2, 0, 0], facing: -90, goals: [perform sit(seat)]}
  - {name: seat, prop: chair, facing: 70}
