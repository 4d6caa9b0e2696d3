// Package rehearsal plays a scene on many seeds, and judges each run by the scene's expectations.
package rehearsal

import (
	"context"

	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// Take is how one seed went.
type Take struct {
	Seed     uint64    `json:"seed"`
	Seconds  float64   `json:"seconds"` // that were played
	Hash     string    `json:"hash"`
	Verdicts []Verdict `json:"verdicts"` // one for each expectation
	Troubles []Trouble `json:"troubles,omitempty"`
}

// Verdict is how an expectation fared in one run.
type Verdict struct {
	Met  bool    `json:"met"`
	Time float64 `json:"time"` // at which that was settled
	Note string  `json:"note,omitempty"`

	settled bool
}

// Passed reports whether every expectation was met.
func (t *Take) Passed() bool {
	for _, v := range t.Verdicts {
		if !v.Met {
			return false
		}
	}
	return true
}

// Play plays one seed for up to so many seconds, and shows each tick's events to watch, which may be nil.
func Play(ctx context.Context, p *sim.Program, seed uint64, seconds float64, watch func(*sim.Sim, []sim.Event)) (Take, error) {
	s, expected := sim.New(p, seed), p.Expectations()
	s.Terse = true
	take := Take{Seed: seed, Verdicts: make([]Verdict, len(expected))}
	var troubles troubleWatch
	for last := script.Ticks(seconds); s.Tick() < last && s.Ending() == nil; {
		events := s.Step()
		if troubles.follow(s, events); watch != nil {
			watch(s, events)
		}
		for i := range expected {
			take.Verdicts[i].judge(s, &expected[i], false)
		}
		if s.Tick()%sim.TicksPerSecond == 0 && ctx.Err() != nil {
			return take, ctx.Err()
		}
	}
	for i := range expected {
		take.Verdicts[i].judge(s, &expected[i], true)
	}
	take.Seconds, take.Hash, take.Troubles = s.Time(), s.Hash(), troubles.found
	return take, nil
}

// judge settles a verdict if this moment does.
func (v *Verdict) judge(s *sim.Sim, e *sim.Expectation, ended bool) {
	ended = ended || e.Within > 0 && s.Tick() >= script.Ticks(e.Within)
	if v.settled || e.Demand == scene.AtEnd && !ended {
		return
	}
	answer := s.Ask(e.Query)
	if !answer.Holds && answer.Fault == "" && !ended {
		return
	}
	*v = Verdict{Met: answer.Fault == "" && answer.Holds != (e.Demand == scene.Never), Time: s.Time(), Note: answer.Fault, settled: true}
	for i := 0; i < len(answer.Bound) && !v.Met; i++ {
		if i > 0 {
			v.Note += ", "
		}
		v.Note += answer.Bound[i].Name + " = " + answer.Bound[i].Value
	}
}
