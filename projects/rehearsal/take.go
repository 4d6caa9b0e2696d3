// Package rehearsal plays a scene on many seeds, and judges each run by the scene's expectations.
package rehearsal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// Take is how one run went. It is plain data, so it can be made on one machine and summed up on another.
type Take struct {
	Seed     uint64    `json:"seed"`
	Test     string    `json:"test,omitempty"` // the name of the one whose inputs it had
	Seconds  float64   `json:"seconds"`        // that were played
	Hash     string    `json:"hash"`
	Verdicts []Verdict `json:"verdicts"` // one for each expectation
	Troubles []Trouble `json:"troubles,omitempty"`
	Ending   *Ending   `json:"ending,omitempty"`
	Fault    string    `json:"fault,omitempty"` // why a test could not be played through
	Ran      []int     `json:"ran"`             // indices among the program's Branches, in order
}

// Ending is how a run finished.
type Ending struct {
	Outcome string   `json:"outcome"`
	Score   *float64 `json:"score,omitempty"`
}

// Verdict is how an expectation fared in one run.
type Verdict struct {
	Met  bool    `json:"met"`
	Time float64 `json:"time"` // at which that was settled
	Note string  `json:"note,omitempty"`
}

// Name is "seed 3", or "test NAME".
func (t *Take) Name() string {
	if t.Test != "" {
		return "test " + t.Test
	}
	return fmt.Sprint("seed ", t.Seed)
}

// Passed reports whether it was played through, and every expectation was met.
func (t *Take) Passed() bool {
	return t.Fault == "" && !slices.ContainsFunc(t.Verdicts, func(v Verdict) bool { return !v.Met })
}

// Play plays one seed for up to so many seconds, and shows each tick's events to watch, which may be nil.
func Play(ctx context.Context, p *sim.Program, seed uint64, seconds float64, watch func(*sim.Sim, []sim.Event)) (Take, error) {
	return play(ctx, p, Branches(p), Run{Seed: seed, Ticks: script.Ticks(seconds)}, watch)
}

func play(ctx context.Context, p *sim.Program, branches []Branch, run Run, watch func(*sim.Sim, []sim.Event)) (Take, error) {
	s, take := sim.New(p, run.Seed), Take{Seed: run.Seed, Ran: []int{}}
	inputs := &sim.Recording{}
	if test := run.Test; test != nil {
		take.Test, inputs, take.Fault = test.Name, test.Inputs(), test.Fault
	}
	panel, ran := newJury(s, p), map[diag.Place]bool{}
	var troubles troubleWatch
	s.Terse, s.Leaving = true, func() {
		panel.leave()
		troubles.walkers, troubles.failing = nil, nil
	}
	for s.Tick() < run.Ticks && s.Ending() == nil && take.Fault == "" {
		if err := inputs.Feed(s); err != nil {
			take.Fault = err.Error()
			break
		}
		events := s.Step()
		if troubles.follow(s, events); watch != nil {
			watch(s, events)
		}
		noteRan(ran, events)
		panel.judge(false)
		if s.Tick()%sim.TicksPerSecond == 0 && ctx.Err() != nil {
			return take, ctx.Err()
		}
	}
	panel.judge(true)
	take.Seconds, take.Hash, take.Verdicts, take.Troubles = s.Time(), s.Hash(), panel.verdicts, troubles.found
	for i := range branches {
		if ran[diag.Place(branches[i].Place)] {
			take.Ran = append(take.Ran, i)
		}
	}
	if e := s.Ending(); e != nil {
		if take.Ending = (&Ending{Outcome: e.Outcome}); e.Scored {
			take.Ending.Score = new(e.Score)
		}
	}
	return take, nil
}

// jury judges the expectations of a run's first scene, whenever that is the one being played.
type jury struct {
	run      *sim.Sim
	scene    string // by name, since spawning gives a run a copy of its own
	expected []sim.Expectation
	verdicts []Verdict
	settled  []bool
	parting  []Verdict // what each would be, had the run ended when it last left the scene
}

func newJury(s *sim.Sim, p *sim.Program) *jury {
	n := len(p.Expectations())
	return &jury{s, p.Scene().Name, p.Expectations(), make([]Verdict, n), make([]bool, n), make([]Verdict, n)}
}

// judge settles the verdicts that this moment does.
func (j *jury) judge(last bool) {
	for i := range j.expected {
		e := &j.expected[i]
		due := e.Within > 0 && j.run.Tick() >= script.Ticks(e.Within)
		switch ended := last || due; {
		case j.settled[i], e.Demand == scene.AtEnd && !ended:
		case j.run.Scene().Name != j.scene:
			j.verdicts[i], j.settled[i] = j.parting[i], ended
		default:
			if answer := j.run.Ask(e.Query); ended || answer.Holds || answer.Fault != "" {
				j.verdicts[i], j.settled[i] = j.verdict(e, answer, "the run ended first", e.Within > 0 && !due), true
			}
		}
	}
}

// leave judges the last moment of a scene.
func (j *jury) leave() {
	if j.run.Scene().Name != j.scene {
		return
	}
	j.judge(false)
	for i := range j.expected {
		if e := &j.expected[i]; !j.settled[i] {
			j.parting[i] = j.verdict(e, j.run.Ask(e.Query), "the scene ended first", true)
		}
	}
}

// verdict is what an answer comes to, if it is the last. One that was cut short has that as its excuse.
func (j *jury) verdict(e *sim.Expectation, answer sim.Answer, excuse string, cutShort bool) Verdict {
	v := Verdict{Met: answer.Fault == "" && answer.Holds != (e.Demand == scene.Never), Time: j.run.Time(), Note: answer.Fault}
	if v.Met || v.Note != "" {
		return v
	}
	var bound []string
	for _, b := range answer.Bound {
		bound = append(bound, b.Name+" = "+b.Value)
	}
	if v.Note = strings.Join(bound, ", "); cutShort && e.Demand == scene.Eventually {
		v.Note = excuse
	}
	return v
}
