package sim_test

import (
	"bytes"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// crowd is a scene that keeps every kind of state busy.
func crowd(count int) *scene.Scene {
	mind := scripted(`
		share crowded(?who)
		sentence hello(?who) = "Hello from " + ?who
		post maintain rested priority 3
		plan nap for achieve rested while not crowded(self) { wait random() } finally { self.naps += 1 }
		plan greet for perform greet(?who) utility random() { ?who.greeted += 1; face(?who); believe met(?who); say(?who, hello(self)) } on suspend { think("Oh") }
		rule reply when hello(?who) and not met(?who) for 0.2 { forget hello(?who); forget rested; believe crowded(?who); start { wait 1; forget crowded(?who) } }
		rule glance every 0.7 when met(?who) and sees(?who) { send(?who, hello(self)) }
		task main() {
			start { while true { wait random(); self.breaths += 1 } }
			while true {
				choose { wander() } or { par { wait random() } and { for met(?x) { wait 0.1; forget met(?x) } } }
				if sees(?who) and is(?who, human) { post perform greet(?who) priority 2 + random() }
			}
		}`)
	near := edge("a", "b", "sees(?x) and distance(self, ?x) < 2")
	near.For = 0.3
	busy := mode("b", "try { follow(?x, 1) } or { wait 1 }")
	busy.Priority, busy.Enter = 9, text("start { wait 0.5; world.meetings += 1 }")
	away := edge("b", "a", "")
	away.After = 1
	startled := mode("c", "forget hello(?_); wait 0.3")
	startled.Priority, startled.Interrupt = 20, true
	busy.Graph = &scene.Graph{Modes: []scene.Mode{mode("in", "wait 0.2"), mode("out")}, Edges: []scene.Edge{edge("in", "out", "random() < 0.2")}}
	mind.Graph = &scene.Graph{Modes: []scene.Mode{mode("a"), busy, startled}, Edges: []scene.Edge{near, away, edge("any", "c", "hello(?_) and random() < 0.1")}}
	s := sceneOf(box("wall", size{6, 2, 0.3}, vec{0, 0, -1}))
	for i := range count {
		person := human(fmt.Sprint("p", i), vec{float64(i%10*3 - 14), 0, float64(i / 10 * 3)}, "")
		person.Mind, person.Knows.All = mind, i%2 == 0
		s.Entities = append(s.Entities, person)
	}
	return s
}

func trace(t *testing.T, run *sim.Sim, until int) string {
	t.Helper()
	var out bytes.Buffer
	w := sim.NewTrace(&out, 0)
	for run.Tick() < until {
		if err := w.Record(run, run.Step()); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.End(run); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheSeedAloneDecidesTheRun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := compile(t, crowd(50))
	one, other := trace(t, sim.New(p, 7), 300), trace(t, sim.New(p, 8), 300)
	runtime.GOMAXPROCS(4)
	if four := trace(t, sim.New(compile(t, crowd(50)), 7), 300); one != four || one == other || strings.Contains(one, `"warning"`) {
		t.Errorf("same on four threads: %v; same with another seed: %v", one == four, one == other)
	}
}

func TestASnapshotAtAnyTickGoesOnAsTheRunDid(t *testing.T) {
	const ticks = 240
	p := compile(t, crowd(8))
	run := sim.New(p, 1)
	var snapshots []*sim.Snapshot
	var events [][]sim.Event
	for run.Tick() < ticks {
		snapshots = append(snapshots, run.Snapshot())
		events = append(events, append([]sim.Event{}, run.Step()...))
	}
	again := sim.New(compile(t, sceneOf()), 2)
	for from := ticks - 1; from >= 0; from-- {
		for range 1 + from%3/2 { // a second time shows that playing on left the snapshot alone
			for again.Restore(snapshots[from]); again.Tick() < ticks; {
				if got := append([]sim.Event{}, again.Step()...); !reflect.DeepEqual(got, events[again.Tick()-1]) {
					t.Fatalf("from tick %d, tick %d gave %v", from, again.Tick()-1, got)
				}
			}
			if again.Hash() != run.Hash() {
				t.Fatalf("from tick %d, the hash differs", from)
			}
		}
	}
}

func TestChangesToOthersLandAtTheEndOfTheTickAndAddUp(t *testing.T) {
	jar := box("jar", size{1, 1, 1}, vec{0, 0, -5}) // behind them
	jar.Attributes, jar.Mind = number("coins", 10), scripted("wait 1; log(self.coins, distance(a, b))")
	s := sceneOf(human("a", vec{}, "jar.coins += 1; log(jar.coins); wait 0.1; log(jar.coins)"), human("b", vec{2, 0, 0}, "jar.coins -= 4; world.open = true"), jar)
	s.Mind = scripted("wait until self.open; log(self, jar.coins); wander()")
	play(t, s, 2).expect(t, "10|world 7|folder/test.act:1:59 wander needs a body, and world is no character|11|7 2")
}

func TestTraceLines(t *testing.T) {
	run := sim.New(compile(t, sceneOf(human("a", vec{}, `self.on = false; self.on = false; log(""); turn_to(0); log(1 / self.on)`))), 1)
	var out bytes.Buffer
	w := sim.NewTrace(&out, 15)
	errors := []error{w.Record(run, nil), w.Record(run, run.Step()), w.Record(run, run.Step()), w.End(run)}
	const entities = `"entities":{"a":{"position":[0,0,0],"facing":0}}`
	want := `{"tick":0,"time":0,"kind":"state",` + entities + `}
{"tick":0,"time":0,"kind":"goal","who":"a","text":"main","status":"posted"}
{"tick":0,"time":0,"kind":"log","who":"a","text":""}
{"tick":0,"time":0,"kind":"attribute","who":"a","name":"on","value":false}
{"tick":0,"time":0,"kind":"action","who":"a","text":"turn_to","status":"completed"}
{"tick":1,"time":0.03333333333333333,"kind":"warning","who":"a","text":"test.act:1:74: 1 / false cannot be worked out"}
{"tick":1,"time":0.03333333333333333,"kind":"goal","who":"a","text":"main","status":"fault"}
{"tick":2,"time":0.06666666666666667,"kind":"state",` + entities + `}
{"tick":2,"time":0.06666666666666667,"kind":"end",` + entities + `,"hash":"` + run.Hash() + "\"}\n"
	if out.String() != want || !reflect.DeepEqual(errors, make([]error, 4)) {
		t.Errorf("got %v and:\n%s", errors, &out)
	}
}

func TestWalkingWatchingAndWaitingAllocateNothing(t *testing.T) {
	s := graphScene([]scene.Mode{mode("a", "walk_to(gate, 0.5)"), mode("b")}, edge("a", "b", "sees(?x) and is(?x, cow) or distance(self, gate) > 99"))
	s.Entities = append(s.Entities, human("other", vec{1, 0, 9}, "while true { wait 0.1; wait until time() > 0 }"))
	run := sim.New(compile(t, s), 1)
	for range 10 {
		run.Step()
	}
	if allocations := testing.AllocsPerRun(100, func() { run.Step() }); allocations > 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, count := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(count, " wanderers"), func(b *testing.B) {
			s, mind := sceneOf(), scripted("while true { wander() }")
			s.Floor = [2]float64{100, 100}
			for i := range count {
				s.Entities = append(s.Entities, human(fmt.Sprint("p", i), vec{float64(i%32*3 - 47), 0, float64(i/32*3 - 47)}, ""))
				s.Entities[i].Mind = mind
			}
			for run := sim.New(compile(b, s), 1); b.Loop(); {
				run.Step()
			}
		})
	}
}
