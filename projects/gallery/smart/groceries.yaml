attributes: {sells: jar}   # a prop of the gallery or the project, a template, or an entity to copy
spots:
  - {name: front, kind: stand, from: [0, 0, 0.5], at: [0, 0, 0.4], facing: 180}
  - {name: goods, kind: put, from: [0, 0.5, 0.15], at: [0, 0.04, 0]}
interactions:
  - name: browse
    with: ["?seconds: number = 3"]
    steps:
      - "stand_at(?it)"
      - "look_at(spot(?it, goods) + turned_by((0.5, 0, 0), facing(?it)), 0.4 * ?seconds)"
      - "look_at(spot(?it, goods) - turned_by((0.5, 0, 0), facing(?it)), 0.4 * ?seconds)"
  - name: pick
    steps:
      - "stand_at(?it)"
      - "spawn(?it.sells, spot(?it, goods))"
      - "?thing = spawned()"
      - "take(?thing)"
    finally:
      - "if near(spawned(), ?it) and is(spawned(), ?it.sells) and not holds(spawned()) { remove(spawned()) }"
