start: out
any_at: [0, 0]
modes:
  - name: out
    priority: 1
    at: [80, 120]
    behaviours:
      - {do: "walk_to(gate)", once: true}
      - {do: "wander()", when: "self.calm > 0.5", weight: 2}
  - {name: rest, enter: 'log("here")', exit: 'log("off")', behaviours: [{do: "wait 100"}]}
edges:
  - {from: out, to: rest, on: success}
  - {from: any, to: out, when: "self.calm > 0", for: 1, after: 2}
