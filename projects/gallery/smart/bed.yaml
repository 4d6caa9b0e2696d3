spots:
  - {name: mattress, kind: lie, from: [0, 0.55, 0], every: 0.8}
  - {name: left_edge, kind: sit, from: [0.5, 0.55, 0], at: [-0.2, 0, 0], facing: 90}
  - {name: right_edge, kind: sit, from: [-0.5, 0.55, 0], at: [0.2, 0, 0], facing: 270}
  - {name: top, kind: put, from: [0, 0.55, 0.2]}
interactions:
  - name: sit
    shared: true   # each place is claimed by sitting or lying on it
    steps:
      - "sit(?it)"
  - name: lie
    shared: true
    gives: "stance(self, lying) and not stance(self, standing)"
    steps:
      - "lie(?it)"
  - name: sleep
    with: ["?seconds: number = 10"]
    shared: true
    steps:
      - "lie(?it)"
      - "try { express(blink) } or { }"
      - "wait ?seconds"
    finally:
      - "express()"
