package outside

import (
	"cmp"
	"errors"
	"fmt"

	"troupe/runtime/sim"
)

const (
	mostSteps  = 3600 * sim.TicksPerSecond
	mostEvents = 10_000 // in the answer to a step; it has the latest
)

// control does what a controller asks, and answers unless there is an error.
func (h *Host) control(s *sim.Sim, g *guest, r *Request) (err error) {
	answer, who := &Message{Type: "ok", ID: r.ID, Tick: s.Tick(), Time: s.Time()}, cmp.Or(r.Who, "world")
	switch r.Type {
	case "run":
		err = s.Give(sim.Input{Kind: sim.InputRun, Who: who, Text: r.Text})
	case "ask":
		if answer.Answers, err = sim.Inquire(s, who, r.Text); err == nil && answer.Answers == nil {
			err = errors.New("that is a statement, and has no answer; send it as a run")
		}
	case "input":
		if err = errors.New(`it needs an input, such as {"kind": "put", "who": "ann", "position": [0, 0, 2]}`); r.Input != nil {
			err = s.Give(*r.Input)
		}
	case "state":
		answer.Hash, answer.Scene = s.Hash(), s.Scene().Name
		for i, things := 0, sim.Truth(s).Things; i < len(things); i++ {
			answer.Things = append(answer.Things, describe(s, &things[i], true))
		}
	case "step", "pause", "play", "quit":
		if err = h.setPace(g, r, answer); g.stepping != nil {
			return nil
		}
	default:
		err = fmt.Errorf("%q is nothing that a controller can ask; it can run, ask, input, state, step, pause, play and quit", r.Type)
	}
	if err == nil {
		g.send(answer)
	}
	return err
}

func (h *Host) setPace(g *guest, r *Request, answer *Message) error {
	switch {
	case !h.paced:
		return errors.New("the editor has the controls of this play; use studio run --listen to step one")
	case r.Ticks < 0 || r.Ticks > mostSteps:
		return fmt.Errorf("a step is from 1 to %d ticks", mostSteps)
	case r.Type == "step":
		g.stepping, g.steps = answer, max(r.Ticks, 1)
	}
	h.held, h.quit = r.Type != "play", r.Type == "quit"
	return nil
}

func (h *Host) noteStep(s *sim.Sim, g *guest, events []sim.Event) {
	m := g.stepping
	if m.Events = append(m.Events, events...); len(m.Events) > 2*mostEvents {
		m.Events = append(m.Events[:0], m.Events[len(m.Events)-mostEvents:]...)
	}
	if g.steps--; g.steps == 0 {
		g.finishSteps(s.Tick())
		h.comeBack() // for what it has sent meanwhile
	}
}

func (g *guest) finishSteps(tick int) {
	if m := g.stepping; m != nil {
		m.Tick, m.Time, m.Events, g.stepping = tick, seconds(tick), m.Events[max(len(m.Events)-mostEvents, 0):], nil
		g.send(m)
	}
}
