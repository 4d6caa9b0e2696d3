start: away
parameters: [favourite, gesture]
modes:
  - name: away
    priority: 1
    at: [80, 170]
    behaviours:
      - {do: "go_home()"}
  - name: visiting
    priority: 1
    at: [480, 170]
    enter: "self.thirsty = false"
    behaviours:
      - {do: "visit_bar()"}
edges:
  - {from: away, to: visiting, when: "self.thirsty"}
  - {from: visiting, to: away, on: success}
notes:
  - text: "visit_bar() is in visit.tdl. If it fails, as when another gets to the table first, no edge is taken, and so it begins again."
    at: [80, 20]
