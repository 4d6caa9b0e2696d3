start: patrol
modes:
  - name: patrol
    priority: 1
    at: [60, 170]
    behaviours:
      - {do: "walk_path(round)"}
  - name: chase
    priority: 5
    at: [380, 30]
    enter: 'think("An intruder!"); say("Stop, thief!")'
    behaviours:
      - {do: "follow(?who, 1.5, 3)"}
  - name: search
    priority: 3
    at: [700, 170]
    enter: 'say("Where did they go?")'
    behaviours:
      - {do: "search_for(?who)"}
edges:
  # ?who is bound here, and travels on with the edges as far as patrol.
  - {from: any, to: chase, when: "spots(?who)"}
  - {from: chase, to: search, when: "not spots(?who)", for: 1}
  - {from: search, to: patrol, on: success}
