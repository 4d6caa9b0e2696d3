attributes: {playing: false, winding: false}
spots:
  - {name: front, kind: stand, from: [0.3, 0, 0.5], at: [0, 0, 0.35], facing: 180}
  - {name: handle, kind: grasp, from: [0.5, 0.07, 0], part: crank}
  - {name: switch, kind: grasp, from: [0.3, 0.24, 0.4]}
moving:
  - {name: record, by: playing, motion: spin, amount: -468, seconds: 0.8}   # 78 turns a minute
  - {name: crank, by: winding, motion: spin, axis: x, amount: 500, seconds: 1.2}
sounds:
  - {name: tune, by: playing, when: while}
interactions:
  - name: play
    gives: "?it.playing"
    steps:
      - "operate(?it, winding, true, handle)"
      - "?it.winding = false"
      - "operate(?it, playing, true, switch)"
    finally:
      - "?it.winding = false"
  - name: stop
    gives: "not ?it.playing"
    steps:
      - "operate(?it, playing, false, switch)"
