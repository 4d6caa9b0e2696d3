attributes: {lit: true}
spots:
  - {name: switch, kind: grasp, from: [0, 0, 0], at: [0, 1.2, 0]}
moving:
  - {name: shade, by: lit, motion: glow, seconds: 0.15}
interactions:
  - name: switch_on
    gives: "?it.lit"
    steps:
      - "operate(?it, lit, true)"
  - name: switch_off
    gives: "not ?it.lit"
    steps:
      - "operate(?it, lit, false)"
