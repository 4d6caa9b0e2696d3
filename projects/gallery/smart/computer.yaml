attributes: {on: false}
spots:
  - {name: front, kind: stand, from: [-0.09, 0, 0.5], at: [0, 0, 0.35], facing: 180}
  - {name: keys, kind: grasp, from: [0.1, 0.09, 0.31]}
  - {name: left_keys, kind: grasp, from: [-0.28, 0.09, 0.31]}
moving:
  - {name: screen, by: on, motion: glow, seconds: 0.4}
interactions:
  - name: type
    with: ["?seconds: number = 6"]
    steps:
      - "try { sit(nearest(?chair, is(?chair, chair) and near(?chair, ?it) and not in_use(?chair))) } or { stand_at(?it) }"
      - "operate(?it, on, true, keys)"
      - "work_on(?it, ?seconds)"
  - name: switch_on
    gives: "?it.on"
    steps:
      - "operate(?it, on, true, keys)"
  - name: switch_off
    gives: "not ?it.on"
    steps:
      - "operate(?it, on, false, keys)"
