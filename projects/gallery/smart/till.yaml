attributes: {open: false, takings: 0}
spots:
  - {name: front, kind: stand, from: [0, 0, 0.5], at: [0, 0, 0.45], facing: 180}
  - {name: keys, kind: grasp, from: [0, 0.58, 0.15]}
moving:
  - {name: drawer, by: open, motion: slide, axis: z, amount: 0.15, seconds: 0.3}
sounds:
  - {name: till, by: open, when: on}
interactions:
  - name: ring_up
    with: ["?amount: number = 1"]
    steps:
      - "try { stand_at(?it) } or { }"
      - "operate(?it, open, true, keys)"
      - "?it.takings += ?amount"
      - "wait 0.6"
    finally:
      - "?it.open = false"
