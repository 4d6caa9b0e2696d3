start: mind
modes:
  - name: mind
    priority: 1
    behaviours:
      - {do: "take_post(); look_around(4)"}
  - name: serve
    priority: 1
    behaviours:
      - {do: "serve(?who)"}
  - name: tidy
    priority: 1
    behaviours:
      - {do: "tidy_up()"}
  - name: shoo
    priority: 1
    behaviours:
      - {do: "shoo_dog()"}
  - name: chase
    priority: 1
    behaviours:
      - {do: "chase_dog()"}
  - name: restock
    priority: 1
    behaviours:
      - {do: "restock()"}
edges:
  - {from: mind, to: chase, when: robbed}
  - {from: mind, to: shoo, when: "sees(dog) and inside(dog, shop_floor)"}
  - {from: mind, to: restock, when: basket_empty}
  - {from: mind, to: serve, when: "at_counter(?who)"}
  - {from: mind, to: tidy, after: 7}
  - {from: serve, to: tidy, when: "random() < 0.6", on: success}
  - {from: serve, to: mind, on: success}
  - {from: tidy, to: mind, when: robbed}
  - {from: tidy, to: mind, on: success}
  - {from: shoo, to: mind, on: success}
  - {from: chase, to: mind, on: success}
  - {from: restock, to: mind, on: success}
