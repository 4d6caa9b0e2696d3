start: chores
notes:
  - {text: "He sweeps until he sees the cow out of her shed.\nHow he fetches her depends on his status and attitude.", at: [40, -90]}
any_at: [60, 420]
modes:
  - name: chores
    priority: 1
    at: [60, 170]
    enter: 'think("I want a tidy yard, with everything in its place.")'
    behaviours:
      - {do: "sweep_the_yard()"}
  - name: fetch
    priority: 3
    at: [380, 170]
    enter: 'think("The cow is out. I must get her back to her shed.")'
    exit: "send(cow, never_mind)"
    behaviours:
      - {do: "go_after_cow()"}
  - name: grumble
    priority: 2
    at: [700, 30]
    enter: 'forget too_late; think("She has had her way. I will not stand for much more.")'
    behaviours:
      - {do: "put_up_with_it()"}
  - name: lead_home
    priority: 4
    at: [700, 300]
    enter: 'forget gives_up; think("She has given in. I shall lead her home.")'
    behaviours:
      - {do: "lead_cow_home()"}
  - name: dance
    priority: 4
    at: [1000, 300]
    enter: 'think("Order at last! This calls for a dance.")'
    behaviours:
      - {do: "dance_for_joy()"}
  - name: fight
    priority: 6
    at: [380, 420]
    enter: "begin_fight()"
    exit: "end_fight()"
    behaviours:
      - {do: "fight()"}
  - name: sheep
    priority: 8
    interrupt: true
    at: [60, 600]
    behaviours:
      - {do: "react_to_sheep()"}
edges:
  - {from: any, to: sheep, when: "sheep_wants(?_, ?_)"}
  - {from: any, to: fight, when: "challenged(?_)"}
  - {from: any, to: lead_home, when: "gives_up"}
  - {from: any, to: grumble, when: "too_late"}
  - {from: chores, to: fetch, when: "cow_is_out and sees(cow) and not inside(cow, home)", for: 1}
  - {from: grumble, to: fight, on: success, when: "challenging"}
  - {from: grumble, to: fetch, on: success}
  - {from: lead_home, to: dance, on: success}
  - {from: dance, to: chores, on: success}
  - {from: fight, to: lead_home, on: success, when: "self.status == high"}
  - {from: fight, to: chores, on: success}
