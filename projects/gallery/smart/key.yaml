spots:
  - {name: bow, kind: grasp, from: [0, 0.5, -0.3]}
