floor: [12, 12]
camera: {position: [0, 1.7, 6], target: [0, 1.2, 0], angle: 15}
entities:
  - {name: walker, character: human, position: [-2, 0, 0], facing: 90, goals: ["perform walk_to((0.9, 0.68, 0))"]}
  - {name: steps, prop: stairs, size: [1.4, 0.68, 1.2], facing: -90}
  - {name: landing, prop: floor, size: [1.4, 0.68, 1.4], position: [1.3, 0, 0]}
