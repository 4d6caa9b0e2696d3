spots:
  - {name: seat, kind: sit, from: [0, 0.5, 0], every: 0.6}
  - {name: top, kind: put, from: [0, 0.5, 0]}
interactions:
  - name: sit
    shared: true   # each seat is claimed by sitting on it
    gives: "stance(self, sitting) and not stance(self, standing)"
    steps:
      - "sit(?it)"
