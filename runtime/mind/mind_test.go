package mind_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// standIn is a body with no world: each action takes ten ticks, and fails if it is a walk to the moon.
type standIn struct {
	mind   *mind.Mind
	cast   *link.Cast
	tick   int
	due    map[int][]link.Exit
	random value.Random
	story  []string
}

func newStandIn(t *testing.T, source string) *standIn {
	var things []link.Percept
	for i, name := range []string{"actor", "gate", "moon", "world"} {
		kind := map[bool]scene.Kind{true: scene.Character, false: scene.Marker}[i == 0]
		things = append(things, link.Percept{Identity: &link.Identity{Index: i, Name: value.Text(name), Kind: kind}, Attributes: value.Table()})
	}
	file, problems := syntax.ParseFile(source, diag.Place{File: "test.act"})
	setting := script.Setting{Builtins: builtins.Signatures, Believed: map[script.Key]diag.Place{}}
	for _, b := range script.Blocks(file) {
		script.NoteBelieved(setting.Believed, b)
	}
	role := &mind.Role{Cast: link.NewCast(things), Unit: script.NewUnit(setting, []*syntax.File{file})}
	role.Opening = []*script.Body{role.Unit.InstantLine(file.Opening, nil)}
	if problems.Add(role.Unit.Finish()...); len(problems) > 0 {
		t.Fatal(problems)
	}
	return &standIn{mind: mind.New(role), cast: role.Cast, due: map[int][]link.Exit{}}
}

// run plays some ticks. With nudge, the mind is given a reason to think in each.
func (s *standIn) run(ticks int, nudge bool) {
	var thinker mind.Thinker
	for end := s.tick + ticks; s.tick < end; s.tick++ {
		report, orders := link.Report{Tick: s.tick, Self: s.cast.Start[0], World: s.cast.Start[3], Exits: s.due[s.tick]}, link.Orders{}
		if nudge {
			report.Exits = append(report.Exits, link.Exit{})
		}
		thinker.Think(s.mind, &report, &s.random, &orders)
		for _, c := range orders.Commands {
			if c.Verb == link.Begin || c.Verb == link.Start {
				exit := link.Exit{Action: c.Action, Status: link.Completed}
				if len(c.Motion.Targets) > 0 && c.Motion.Targets[0].Name.Text() == "moon" {
					exit.Status = link.Unreachable
				}
				s.due[s.tick+10], s.story = append(s.due[s.tick+10], exit), append(s.story, fmt.Sprint(c.Name, "@", s.tick))
			}
		}
		for _, note := range orders.Notes {
			if note.Topic == link.Log || note.Topic == link.Warning {
				s.story = append(s.story, fmt.Sprint(note.Text, "@", s.tick))
			}
		}
	}
}

func TestAMindRunsAgainstAStandInBody(t *testing.T) {
	s := newStandIn(t, `post achieve out
		plan fly for achieve out utility 2 { walk_to(moon) } on fail { log(status()) }
		plan walk for achieve out { walk_to(gate) }
		rule glad when out { say("At last.") }`)
	if s.run(40, false); strings.Join(s.story, " ") != "walk_to@0 walk_to@10 unreachable@10 say@21" {
		t.Error(s.story)
	}
}

const sleeper = `post perform main()
	post maintain tidy priority 2
	plan p for achieve tidy { wait 0.7; choose { log("swept") } or { fail } }
	rule beat every 1.3 when tidy for 0.4 { log("beat"); start { wait 2; forget tidy } }
	task main() {
		while true {
			par { wait 1.1; believe go } and { wait until go; walk_to(gate); forget go }
			do { wait 0.9; log("pass") } until not tidy every 0.4
		}
	}`

func TestAMindThatSleepsDoesJustWhatOneThatNeverDoesWould(t *testing.T) {
	dozing, woken := newStandIn(t, sleeper), newStandIn(t, sleeper)
	asleep := 0
	for range 1500 {
		if dozing.mind.Wake() > dozing.tick {
			asleep++
		}
		dozing.run(1, false)
	}
	if woken.run(1500, true); !reflect.DeepEqual(dozing.story, woken.story) || len(woken.story) < 40 || asleep < 1000 {
		t.Errorf("it slept for %d ticks\n%v\n%v", asleep, dozing.story, woken.story)
	}
}
