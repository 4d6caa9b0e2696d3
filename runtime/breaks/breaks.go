// Package breaks stops a run at lines, modes and conditions, and steps through it a statement at a time.
//
// A tick is never cut in two. It is played whole, and then the statements that began in it are gone through in order.
package breaks

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// Point is where a run should stop: at a File's Line, on entering a Mode, or When a condition comes to hold.
type Point struct {
	File       string
	Line       int
	Mode, When string
	Who        string // for whom it counts, or in whose mind When is tested; "" for anyone, or for the true world
}

// Stop is where a run has stopped.
type Stop struct {
	Who   string
	Place diag.Place // of the statement or the mode; none for a condition
	Text  string     // what has happened
}

// Brake watches one run. The zero value, like nil, never stops it.
type Brake struct {
	points  []Point
	watches []watch

	tick  int
	stops []candidate // all that there were in that tick
	next  int
	stop  *Stop
}

type candidate struct {
	Stop
	at     Point // the point that would be on it; none for a statement that is not its line's first
	wanted bool  // one is
}

type watch struct {
	Point
	query *sim.Query
	held  bool
}

// Set replaces the points, and returns what is wrong with each condition, or nil.
func (b *Brake) Set(s *sim.Sim, points []Point) []error {
	b.points, b.watches = slices.Clone(points), nil
	faults := make([]error, len(points))
	for i, p := range points {
		if p.When == "" {
			continue
		} else if p.Who == "" {
			p.Who = "world"
		}
		var query *sim.Query
		if query, faults[i] = s.Query(p.Who, p.When); query != nil {
			b.watches = append(b.watches, watch{p, query, s.Ask(query).Holds})
		}
	}
	for i := range b.stops {
		b.stops[i].wanted = b.has(b.stops[i].at)
	}
	s.Stepwise = b.hasLines()
	return faults
}

// has reports whether a point is on a line, a mode or a condition, for somebody.
func (b *Brake) has(at Point) bool {
	return at != Point{} && slices.ContainsFunc(b.points, func(p Point) bool {
		if p.Who == "" && (p.When == "" || at.Who == "world") {
			p.Who = at.Who
		}
		return p == at
	})
}

// Jumped is for when the run has been put at another moment. It is no longer stopped, and a condition that holds there
// has not just come to.
func (b *Brake) Jumped(s *sim.Sim) {
	if b == nil {
		return
	}
	b.stops, b.next, b.stop = b.stops[:0], 0, nil
	for i := range b.watches {
		b.watches[i].held = s.Ask(b.watches[i].query).Holds
	}
}

func (b *Brake) hasLines() bool {
	return slices.ContainsFunc(b.points, func(p Point) bool { return p.Line > 0 })
}

// Stopped returns where the run is stopped, or nil if it has moved on since.
func (b *Brake) Stopped(s *sim.Sim) *Stop {
	if b == nil || b.tick != s.Tick() {
		return nil
	}
	return b.stop
}

// After takes in a tick that has just been played, and reports whether a point stops the run there.
func (b *Brake) After(s *sim.Sim, events []sim.Event) bool {
	if b == nil {
		return false
	}
	b.gather(s, events)
	return b.Onward(s)
}

// Onward goes on to the next point in the tick where the run is stopped, and reports whether there is one.
func (b *Brake) Onward(s *sim.Sim) bool {
	return b != nil && b.advance(s, func(c *candidate) bool { return c.wanted })
}

func (b *Brake) gather(s *sim.Sim, events []sim.Event) {
	b.tick, b.stops, b.next, b.stop = s.Tick(), b.stops[:0], 0, nil
	add := func(stop Stop, at Point) { b.stops = append(b.stops, candidate{stop, at, b.has(at)}) }
	for i := 0; i < len(events) && len(b.points) > 0; i++ {
		if e := &events[i]; e.Kind == sim.KindMode && b.has(Point{Mode: e.Text, Who: e.Who}) {
			add(Stop{e.Who, e.Place, "enters " + e.Text}, Point{Mode: e.Text, Who: e.Who})
		}
	}
	var last sim.Statement
	for _, st := range s.Statements() {
		// Of several statements on one line, only the first stops there.
		fresh := st.Who != last.Who || st.Place.File != last.Place.File || st.Place.Line != last.Place.Line || st.Place.Column <= last.Place.Column
		var at Point
		if last = st; fresh && st.Place.Line > 0 {
			at = Point{File: st.Place.File, Line: st.Place.Line, Who: st.Who}
		}
		add(Stop{st.Who, st.Place, st.Words}, at)
	}
	for i := range b.watches {
		w := &b.watches[i]
		answer := s.Ask(w.query)
		if text := w.When + " has come true"; answer.Holds && !w.held {
			for _, bound := range answer.Bound {
				text += ", " + bound.Name + " = " + bound.Value
			}
			add(Stop{Who: w.Who, Text: text}, Point{When: w.When, Who: w.Who})
		}
		w.held = answer.Holds
	}
}

func (b *Brake) advance(s *sim.Sim, fits func(*candidate) bool) bool {
	for b.stop = nil; b.tick == s.Tick() && b.next < len(b.stops); {
		c := &b.stops[b.next]
		if b.next++; fits(c) {
			b.stop = new(c.Stop)
			return true
		}
	}
	return false
}

// LongestStep is the most ticks that a step to the next statement plays.
const LongestStep = 60 * sim.TicksPerSecond

// Step goes on to the next statement that an entity begins, or that anyone does if it is "", or to a point that comes
// first. It plays ticks by calling tick, and reports whether it has stopped at anything.
func (b *Brake) Step(s *sim.Sim, who string, tick func() []sim.Event) bool {
	s.Stepwise = true
	defer func() { s.Stepwise = b.hasLines() }()
	for ticks := 0; !b.advance(s, func(c *candidate) bool { return c.wanted || who == "" || c.Who == who }); ticks++ {
		if ticks == LongestStep || s.Ending() != nil {
			return false
		}
		b.gather(s, tick())
	}
	return true
}
