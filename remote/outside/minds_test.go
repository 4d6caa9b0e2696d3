package outside

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"troupe/projects"
	"troupe/runtime/sim"
)

func TestMonzaniABodyTakesCommandsAndGivesPerceptsSpeechAndStatuses(t *testing.T) {
	p := start(t, build(t, quiet), Options{LockStep: true}, nil)
	v := p.visit(annsMind)
	if gate := slices.IndexFunc(v.last.Things, func(t Thing) bool { return t.Name == "gate" }); gate < 0 || v.last.Things[gate].Kind != "marker" || v.last.Things[gate].Position != [3]float64{2, 0, 1} {
		t.Errorf("she knows %+v", v.last.Things)
	}
	if m := v.order(""); !slices.Contains(m.InView, "bob") {
		t.Errorf("she sees %v", m.InView)
	}
	for _, step := range [][2]string{
		{`{"type": "run", "id": 1, "text": "greet()"}`, `{"id":1,"status":"completed"}`},
		{``, `"heard":[{"from":"bob","value":{"relation":"well","args":["bob",{"vector":[1,2,3]}]},"spoken":true}]`},
		{`{"type": "do", "id": 2, "name": "walk_to", "args": ["gate"]}`, `{"id":2,"status":"completed"}`},
		{`{"type": "do", "id": 3, "name": "walk_to", "args": [{"vector": [90, 0, 0]}]}`, `{"id":3,"status":"unreachable"}`},
		{`{"type": "do", "id": 4, "name": "use", "args": ["lamp", "switch_off"]}`, `{"id":4,"status":"completed"}`},
		{`{"type": "do", "id": 5, "name": "follow", "args": ["bob", 1]}, {"type": "cancel", "id": 5}`, `{"id":5,"status":"superseded"}`},
		{`{"type": "do", "id": 6, "name": "say", "args": ["\"); finish(x) # {?y}"]}`, `{"id":6,"status":"completed"}`},
		{`{"type": "set", "name": "calm", "value": 0.5}`, `"attributes":{"calm":0.5}`},
		{`{"type": "share", "value": {"relation": "raining"}}`, `"shared":[{"from":"ann"`},
		{`{"type": "claim", "args": ["lamp"]}`, `"claims":{"lamp":"ann"}`},
		{`{"type": "offer", "id": 7, "args": [null, "Yes."]}`, `{"id":7,"status":"1"}`},
		{`{"type": "do", "id": 8, "name": "spawn", "args": ["crate", {"vector": [1, 0, -2]}]}`, `"like":"crate","maker":"ann"`},
		{`{"type": "run", "id": 9, "text": "fail tired"}`, `{"id":9,"status":"tired"}`},
		{`{"type": "do", "id": 10, "name": "walk_too", "args": ["gate"]}`, `"status":"refused","text":"there is no action \"walk_too\"; did you mean walk_to?`},
		{`{"type": "do", "id": 11, "name": "walk_to", "args": [true]}`, `of walk_to should be an entity or a vector, and is true`},
		{`{"type": "do", "id": 12, "name": "walk_to", "args": ["gate", -1]}`, `{"id":12,"status":"fault"}`},
		{`{"type": "do", "id": 13, "name": "restart"}`, `"type":"welcome"`},
		{`{"type": "do", "id": 14, "name": "turn_to", "args": [90]}`, `{"id":14,"status":"completed"}`},
	} {
		v.until(step[0], step[1])
	}
	if p.end(); p.texts(sim.KindLog) != "bob: wet" || !strings.Contains(p.texts(sim.KindSay), `ann: "); finish(x) # {?y}`) {
		t.Errorf("the log is %s, and the talk %s", p.texts(sim.KindLog), p.texts(sim.KindSay))
	}

	// The inputs play it again with no client, through a snapshot at every second.
	var log bytes.Buffer
	if err := p.run.WriteInputs(&log); err != nil {
		t.Fatal(err)
	}
	recording, err := sim.ReadRecording("log", log.Bytes())
	again := sim.New(build(t, quiet), 1)
	for ; err == nil; again.Step() {
		if err = recording.Feed(again); again.Tick()%30 == 0 {
			again.Restore(again.Snapshot())
		}
		if again.Tick() == p.run.Tick() {
			break
		}
	}
	if err != nil || again.Hash() != p.run.Hash() {
		t.Errorf("played back, it ends as %s and not %s: %v", again.Hash(), p.run.Hash(), err)
	}
}

// apart plays a program in lock-step with the project's own minds outside.
func apart(t *testing.T, program *sim.Program, remote []string, until func(*play) bool) *play {
	p := start(t, program, Options{LockStep: true, Remote: remote}, until)
	var minds sync.WaitGroup
	for _, who := range RemoteIn(program.Scene(), remote) {
		minds.Go(func() {
			c, err := Dial(t.Context(), p.Address, Request{Token: token, Role: RoleMind, Who: who}, time.Second)
			if err == nil {
				defer func() { _ = c.Close() }()
				err = Think(c, who, func(string) (*sim.Program, error) { return program, nil }, func(fault string) { t.Error(who, fault) })
			}
			if err != nil {
				t.Error(who, err)
			}
		})
	}
	minds.Wait()
	p.over.Wait()
	return p
}

func TestAProjectsOwnMindDoesOutsideWhatItDoesInside(t *testing.T) {
	program := build(t, `
rule answered when well(?who, ?where) { log(?who, ?where, teller(well(?who, ?where))); post perform aside() priority 9 }
task aside() { turn_to(270); log(aside) }
task main() {
  self.count = 1; wait 0.01; self.count += 1; wait 0.01; log(self.count)
  say(bob, hello(self), "Hello.")
  walk_to((3, 0, -3)); log(distance(self, (3, 0, -3)) < 0.3)
  try { walk_to((90, 0, 0)) } or { log(status()) }
  use(lamp, switch_off); log(lamp.lit)
  spawn(crate, (0, 0, -1)); take(spawned()); log(holds(crate_1))
  believe raining; wait 0.2
  start wander(); wait 1; stop()
  ask { "No." when false { log(no) } or "Yes." { log(last_reply()) } }
  finish(done)
}`)
	finished := func(p *play) bool { return p.run.Ending() != nil || p.run.Time() > 90 }
	inside := &play{run: sim.New(program, 1)}
	for !finished(inside) {
		inside.events = append(inside.events, inside.run.Step()...)
	}
	first, second := apart(t, program, []string{Everybody}, finished), apart(t, program, []string{Everybody}, finished)
	if got, want := first.texts(sim.KindLog), inside.texts(sim.KindLog); got != want || first.run.Ending() == nil || strings.Count(want, "|") != 8 {
		t.Errorf("outside, the log is\n%s\nand inside\n%s", got, want)
	}
	// The minds connect in any order, so their first inputs may too; what happens is the same.
	if fmt.Sprint(first.events) != fmt.Sprint(second.events) || first.run.Hash() != second.run.Hash() {
		t.Errorf("two runs in lock-step end as %s and %s", first.run.Hash(), second.run.Hash())
	}
}

func TestTheNewsroomPublishesWithAllSixMindsOutside(t *testing.T) {
	program, err := projects.Load("example:newsroom", "")
	if err != nil {
		t.Fatal(err)
	}
	published, read := false, 0
	p := apart(t, program, []string{Everybody}, func(p *play) bool {
		for ; read < len(p.events); read++ {
			published = published || p.events[read].Kind == sim.KindAttribute && p.events[read].Name == "published"
		}
		return published || p.run.Time() > 300
	})
	if !published || len(p.remote) != 6 || p.texts(sim.KindWarning) != "" {
		t.Errorf("after %.0f s with %v outside, published is %v; warnings: %s", p.run.Time(), p.remote, published, p.texts(sim.KindWarning))
	}
}
