package stage

import (
	"time"

	"troupe/runtime/breaks"
	"troupe/runtime/history"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// longestGap is the most wall time that one Advance makes up for. After a stall, or on a machine that cannot keep
// up, the play runs slow; it does not leap ahead or fall ever further behind.
const longestGap = 250 * time.Millisecond

// fastest is the most times real time at which a play goes.
const fastest = 16

// Playback keeps a simulation in step with the clock. It reads no clock itself: its owner says how much time passed.
type Playback struct {
	Sim    *sim.Sim
	Paused bool
	Speed  float64 // 1 is real time; no more than fastest counts
	// Unattended leaves replies to the seed, and lets cards go by themselves.
	Unattended bool
	// Inputs, if set, are played back. At the first that the run refuses, that ends, and Refused says why.
	Inputs  *sim.Recording
	Refused error
	// History, if set, is the Sim's own, and keeps its past.
	History *history.History

	// Outside, if set, lets other programs take part in each tick that is played for the first time.
	Outside Outside

	// Brake, if set, pauses the play at its breakpoints.
	Brake *breaks.Brake

	between float64 // where the picture is, from 0 at the tick before to 1 at the latest
	events  []sim.Event
}

// Outside is other programs' part in a play. Neither call waits for them.
type Outside interface {
	Heed(*sim.Sim)
	Tell(*sim.Sim, []sim.Event)
}

// NewPlayback starts playing a simulation at its own speed.
func NewPlayback(s *sim.Sim) *Playback { return &Playback{Sim: s, Speed: 1, between: 1} }

// Advance runs the ticks that are due after some wall time, and returns their events, which are valid until the
// next Advance or Step.
func (p *Playback) Advance(passed time.Duration) []sim.Event {
	p.events = p.events[:0]
	if p.Paused || passed <= 0 || !(p.Speed > 0) {
		return p.events
	}
	if p.Paused = p.Brake.Onward(p.Sim); p.Paused {
		return p.events
	}
	p.between += min(passed, longestGap).Seconds() * p.Pace() * sim.TicksPerSecond
	for ; p.between > 1+1e-6; p.between-- {
		from := len(p.events)
		if p.step(); p.Sim.Ending() == nil && p.Brake.After(p.Sim, p.events[from:]) {
			p.Paused, p.between = true, 1
			break
		}
	}
	return p.events
}

// Step pauses, runs one tick and shows its end. It returns the tick's events.
func (p *Playback) Step() []sim.Event {
	p.Paused, p.between = true, 1
	p.events = p.events[:0]
	p.step()
	p.Brake.After(p.Sim, p.events)
	return p.events
}

// StepStatement pauses, and goes on to the next statement that an entity begins; with "", that anyone does.
func (p *Playback) StepStatement(who string) []sim.Event {
	p.Paused, p.between, p.events = true, 1, p.events[:0]
	if p.Brake == nil {
		p.Brake = &breaks.Brake{}
	}
	p.Brake.Step(p.Sim, who, func() []sim.Event {
		from := len(p.events)
		p.step()
		return p.events[from:]
	})
	return p.events
}

// Seek pauses at a tick of the History.
func (p *Playback) Seek(tick int) {
	p.Paused, p.between = true, 1
	p.History.Seek(tick)
}

// step runs a tick, unless the play has finished. The run is told of its user only when that first matters, so a play
// that asks nothing has no such input.
func (p *Playback) step() {
	if p.Sim.Ending() != nil {
		return
	}
	if p.History != nil && p.History.Behind() { // the inputs are those that it had before
		p.events = append(p.events, p.History.Step()...)
		return
	}
	if p.Inputs != nil {
		if p.Refused = p.Inputs.Feed(p.Sim); p.Refused != nil || p.Inputs.Done() {
			p.Inputs = nil
		}
	}
	// Inputs that are being played back have the orders that were given then.
	outside, from := p.Outside != nil && p.Inputs == nil, len(p.events)
	if outside {
		p.Outside.Heed(p.Sim)
	}
	if p.History != nil {
		p.events = append(p.events, p.History.Step()...)
	} else {
		p.events = append(p.events, p.Sim.Step()...)
	}
	if outside {
		p.Outside.Tell(p.Sim, p.events[from:])
	}
	if p.Inputs != nil { // they say themselves when a user was there
		return
	}
	if shown := p.Sim.Screen(); (shown.Card != nil || shown.Replies != nil) && p.Sim.Attended() == p.Unattended {
		input := sim.Input{Kind: sim.InputJoin}
		if p.Unattended {
			input.Kind = sim.InputLeave
		}
		_ = p.Sim.Give(input) // neither is ever refused
	}
}

// Between is where the picture is, from 0 at the tick before to 1 at the latest.
func (p *Playback) Between() float64 { return min(p.between, 1) }

// Frame fills in the moment to be shown, which may lie between two ticks.
func (p *Playback) Frame(into *scene.Frame) { p.Sim.Frame(p.Between(), into) }

// Pace is how many seconds of play are passing in one of the clock: 0 in a pause.
func (p *Playback) Pace() float64 {
	if p.Paused {
		return 0
	}
	return max(0, min(p.Speed, fastest))
}
