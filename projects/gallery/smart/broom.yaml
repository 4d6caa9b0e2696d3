spots:
  - {name: handle, kind: grasp, from: [0, 0.75, 0]}
