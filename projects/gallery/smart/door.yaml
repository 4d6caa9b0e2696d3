attributes: {open: false, locked: false, key: key}   # key is the name or class of what fits the lock
spots:
  - {name: front, kind: stand, from: [0, 0, 0.5], at: [0, 0, 0.35], facing: 180, part: leaf}
  - {name: back, kind: stand, from: [0, 0, -0.5], at: [0, 0, -0.35], part: leaf}
  - {name: front_handle, kind: grasp, from: [0.42, 0, 0], at: [-0.126, 1, 0.09], part: leaf}
  - {name: back_handle, kind: grasp, from: [0.42, 0, 0], at: [-0.126, 1, -0.09], part: leaf}
moving:
  - {name: leaf, by: open, motion: turn, amount: 95, seconds: 1.4, away: true}
sounds:
  - {name: door, by: open, when: change}
interactions:
  - name: open
    needs: "not ?it.locked"
    gives: "?it.open"
    steps:
      - "stand_at(?it)"
      - "if ?it.locked { fail unmet }"
      - "operate(?it, open, true)"
  - name: close
    gives: "not ?it.open"
    steps:
      - "operate(?it, open, false)"
  - name: unlock
    needs: "holds(?key) and (?key == ?it.key or is(?key, ?it.key))"
    gives: "not ?it.locked"
    steps:
      - "stand_at(?it)"
      - "try { reach(?key, spot(?it, grasp), 0.5) } or { require status() == unreachable; wait 1 }"   # a dog is too short
      - "?it.locked = false"
  - name: lock
    needs: "holds(?key) and (?key == ?it.key or is(?key, ?it.key))"
    gives: "?it.locked and not ?it.open"
    steps:
      - "use(?it, close)"
      - "try { reach(?key, spot(?it, grasp), 0.5) } or { require status() == unreachable; wait 1 }"   # a dog is too short
      - "?it.locked = true"
