# This project uses the keys of format 1, and must open in every later release. Do not change it.
title: The yard
floor: [30, 20]
camera: {position: [0, 8, 12], target: [0, 0, 0], angle: 40}
attributes: {hour: 9}
entities:
  - name: guard
    like: sentry
    class: watchman
    position: [0, 0, 0]
    facing: 90
    colour: "#c04030"
    knows: [gate, round]
    beliefs: ["post_at(gate)"]
    goals: ["perform report() priority 1"]
  - {name: scenery}
  - {name: wall, prop: box, parent: scenery, size: [6, 2.5, 0.3], position: [0, 0, 3], collider: box}
  - {name: sign, prop: flag, parent: scenery, position: [5, 0, 3], scale: 1.5, collider: none}
  - {name: gate, prop: marker, position: [0, 0, 6]}
  - {name: round, prop: route, points: [[0, 0, 0], [5, 0, 0]], loop: true}
  - {name: porch, prop: zone, size: [2, 2, 2], position: [0, 0, 6]}
expect:
  - {eventually: "near(guard, gate)", within: 20}
  - {never: "guard.calm < 0"}
