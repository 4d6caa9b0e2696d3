spots:
  - {name: middle, kind: put, from: [0, 0.7, 0]}
  - {name: front, kind: put, from: [0, 0.7, 0.23]}
  - {name: back, kind: put, from: [0, 0.7, -0.23]}
