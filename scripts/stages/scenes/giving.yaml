floor: [12, 12]
camera: {position: [0, 1.4, 4.6], target: [0, 0.9, 0], angle: 14}
entities:
  - {name: waiter, character: waiter, position: [-0.5, 0, 0], facing: 90, goals: ["perform give(bottle, guest)"]}
  - {name: guest, character: woman, position: [0.5, 0, 0], facing: -90}
  - {name: bottle, prop: bottle, parent: waiter, socket: right_grip, mass: 0.5}
