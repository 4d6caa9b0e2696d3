start: at_home
any_at: [-44, 41]
modes:
  - name: at_home
    priority: 1
    at: [88, 27]
    behaviours:
      - {do: "wait random_between(10, 60)"}
  - name: choose
    priority: 1
    at: [468, 47]
    behaviours:
      - {do: "choose_goods()"}
  - name: queue
    priority: 1
    at: [468, 187]
    behaviours:
      - {do: "queue_for(counter, check_out())"}
  - name: leave
    priority: 1
    at: [88, 187]
    behaviours:
      - {do: "go_home()"}
edges:
  - {from: at_home, to: choose, when: "inside(self, shop_floor)"}
  - {from: at_home, to: choose, on: success}
  - {from: choose, to: queue, on: success}
  - {from: queue, to: leave, on: success}
  - {from: leave, to: at_home, on: success}
