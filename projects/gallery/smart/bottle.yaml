attributes: {liquid: 1}
spots:
  - {name: middle, kind: grasp, from: [0, 0.37, 0]}
moving:
  - {name: liquid, by: liquid, motion: scale, seconds: 3}
