attributes: {open: false, locked: false, key: key}
spots:
  - {name: front, kind: stand, from: [0.12, 0, 0.5], at: [0, 0, 0.4], facing: 180}
  - {name: back, kind: stand, from: [0.12, 0, -0.5], at: [0, 0, -0.4]}
  - {name: front_handle, kind: grasp, from: [0.42, 0, 0], at: [-0.126, 1, 0.06], part: leaf}
  - {name: back_handle, kind: grasp, from: [0.42, 0, 0], at: [-0.126, 1, -0.06], part: leaf}
moving:
  - {name: leaf, by: open, motion: turn, amount: 100, seconds: 1.1}
