spots:
  - {name: edge, kind: grasp, from: [0, 0.5, 0.4]}
