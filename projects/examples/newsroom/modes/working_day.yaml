start: at_desk
parameters: [desk, computer, tray, callers]
modes:
  - name: at_desk
    priority: 1
    at: [80, 170]
    enter: "self.restless_at = time() + random_between(60, 400)"
    behaviours:
      - {do: "sit_down(); wait random_between(3, 8)"}
      - {do: "sit_down(); look_around()"}
      - {do: "attend_to(?who)", when: "conversing(?who)", weight: 100}
  - name: reading_up
    priority: 1
    at: [480, 170]
    enter: 'think("Nothing to do. I shall look something up.")'
    behaviours:
      - {do: "require ?it in shuffled(all(?s, is(?s, shelf) and on_my_floor(?s))); use(?it, browse, 5)"}
edges:
  - {from: at_desk, to: reading_up, when: "time() > self.restless_at and not has_work and not conversing(?_)", for: 10}
  - {from: reading_up, to: at_desk, on: success}
  - {from: reading_up, to: at_desk, on: failure}
notes:
  - text: "This is only the time between jobs. A job is a goal with a priority of 10 or more (see std/jobs), so it suspends either mode."
    at: [80, 20]
