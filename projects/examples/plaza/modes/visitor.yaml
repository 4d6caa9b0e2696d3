start: arrive
modes:
  - {name: arrive, priority: 1, at: [40, 220], behaviours: [{do: "make_up_mind()"}]}
  - name: stroll
    priority: 1
    at: [320, 220]
    behaviours:
      - {do: "fancy(); stroll()", weight: 5}
      - {do: "wait 2 + 4 * random()"}
  - {name: listen, priority: 2, at: [640, 40], behaviours: [{do: "listen_to(?busker)"}], exit: "forget wants(music)"}
  - {name: queue, priority: 2, at: [640, 220], behaviours: [{do: "queue_at(?trader)"}], exit: "forget wants(food)"}
  - {name: greet, priority: 3, at: [640, 400], behaviours: [{do: "greet(?friend)"}], exit: "forget hello(?_); forget wants(company)"}
  - {name: flee, priority: 9, at: [320, 480], behaviours: [{do: "flee_from(?danger)"}]}
edges:
  - {from: any, to: flee, when: "world.loose and alarmed(?danger)"}
  - {from: arrive, to: stroll, on: success}
  - {from: stroll, to: greet, when: "hello(?friend)"}
  - {from: stroll, to: greet, when: "wants(company) and notices(sight, ?friend) and ?friend.street == self.street"}
  - {from: stroll, to: listen, when: "wants(music) and hears(tune, ?where, ?busker) and distance(self, ?where) < 12"}
  - {from: stroll, to: queue, when: "wants(food) and notices(sight, ?trader) and is(?trader, trader)"}
  - {from: listen, to: stroll, on: success}
  - {from: queue, to: stroll, on: success}
  - {from: greet, to: stroll, on: success}
  - {from: flee, to: arrive, on: success}
notes:
  - {text: "Nobody is told where to go. Every edge out of stroll is something that this one person wants, and sees or hears.", at: [40, 40]}
