spots:
  - {name: seat, kind: sit, from: [0, 0.5, 0], every: 0.6}
  - {name: top, kind: put, from: [0, 0.5, 0]}
