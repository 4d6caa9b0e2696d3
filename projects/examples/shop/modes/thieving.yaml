start: watch
modes:
  - name: watch
    priority: 1
    behaviours:
      - {do: "persist(walk_to(lookout)); face(keeper); look_at(keeper, 3)"}
  - name: sneak
    priority: 1
    behaviours:
      - {do: "take(?loot)"}
  - name: flee
    priority: 1
    behaviours:
      - {do: "run_off()"}
  - name: slink
    priority: 1
    behaviours:
      - {do: "face(keeper); play(cower)"}
  - name: doze
    priority: 1
    behaviours:
      - {do: "doze()"}
  - name: eat
    priority: 1
    behaviours:
      - {do: "eat_up()"}
  - name: sorry
    priority: 1
    behaviours:
      - {do: "face(keeper); wait 1; let_go(); play(cower)"}
edges:
  - {from: watch, to: sneak, when: "chance(?loot)"}
  - {from: sneak, to: flee, when: "holds(?loot)"}
  - {from: sneak, to: slink, when: not back_turned}
  - {from: flee, to: sorry, when: caught}
  - {from: flee, to: eat, on: success}
  - {from: eat, to: flee, when: "stop_thief and not let_off and holds(?loot)"}
  - {from: slink, to: doze, on: success}
  - {from: eat, to: doze, on: success}
  - {from: doze, to: watch, on: success}
  - {from: sorry, to: doze, on: success}
