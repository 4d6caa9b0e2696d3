start: default
notes:
  - {text: "She slips out when she cannot see the farmer.\nReaching the gramophone or the books is a success; being led home is a failure.", at: [40, -90]}
  - {text: "These two interrupt whatever she is doing.\nThe fight lowers the priority of sheep, so that she ignores it.", at: [40, 560]}
any_at: [60, 420]
modes:
  - name: default
    priority: 1
    at: [60, 170]
    enter: 'think("I shall stay in my shed, for as long as he is looking.")'
    behaviours:
      - {do: "go_to_stall()", once: true, when: "not inside(self, home)"}
      - {do: "look_around(2.5)", when: "inside(self, home)"}
      - {do: "mope()", when: "inside(self, home) and self.status == low", once: true, weight: 100}
      - {do: "play(graze)", when: "inside(self, home) and time() > 20"}
  - name: project
    priority: 2
    at: [380, 170]
    enter: "choose_pastime()"
    behaviours:
      - {do: "stroll_out()", when: "self.status == high"}
      - {do: "sneak_out()", when: "self.status == low"}
  - name: success
    priority: 3
    at: [700, 30]
    enter: "send(farmer, too_late)"
    behaviours:
      - {do: "listen_to_music()", when: "self.pastime == gramophone"}
      - {do: "recite_a_poem()", when: "self.pastime == bookshelf"}
  - name: failure
    priority: 4
    at: [700, 300]
    enter: 'forget beaten; think("I am beaten. Home, then.")'
    behaviours:
      - {do: "trudge_home()"}
  - name: fight
    priority: 6
    at: [380, 420]
    enter: "begin_fight()"
    exit: "end_fight()"
    behaviours:
      - {do: "fight()"}
  - name: answer
    priority: 5
    interrupt: true
    at: [60, 660]
    behaviours:
      - {do: "hear_him_out()"}
  - name: sheep
    priority: 8
    interrupt: true
    at: [380, 660]
    behaviours:
      - {do: "react_to_sheep()"}
edges:
  - {from: any, to: sheep, when: "sheep_wants(?_, ?_)"}
  - {from: any, to: answer, when: "stopped"}
  - {from: default, to: fight, when: "challenging", after: 8}
  - {from: default, to: project, when: "self.status == high and coast_is_clear", for: 1, after: 4}
  - {from: default, to: project, when: "self.status == low and coast_is_clear", for: 3, after: 16}
  - {from: project, to: failure, when: "beaten"}
  - {from: project, to: success, on: success}
  - {from: success, to: project, on: success}
  - {from: failure, to: default, on: success}
  - {from: any, to: fight, when: "challenged(?_)"}
  - {from: fight, to: failure, on: success, when: "self.status == low"}
  - {from: fight, to: default, on: success}
