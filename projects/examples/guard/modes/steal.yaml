start: hide
modes:
  - name: hide
    priority: 1
    at: [60, 170]
    behaviours:
      - {do: "face(gate); crouch(); wait 7 + 4 * random(); stand()"}
  - name: sneak
    priority: 2
    at: [380, 30]
    enter: 'say("Now, while his back is turned.")'
    behaviours:
      - {do: "walk_to(chest); face(chest); work_on(chest, 4); self.coins += 1"}
  - name: flee
    priority: 5
    at: [700, 170]
    enter: 'say("Time to go!")'
    behaviours:
      - {do: "walk_to(hideout, 4)"}
edges:
  - {from: hide, to: sneak, on: success}
  - {from: sneak, to: flee, when: "sees(guard) and distance(self, guard) < 5"}
  - {from: sneak, to: flee, on: success}
  - {from: flee, to: hide, on: success}
