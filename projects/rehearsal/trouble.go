package rehearsal

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/sim"
)

// Kind is a sort of trouble.
type Kind string

// The kinds of trouble.
const (
	Stuck    Kind = "stuck"    // a character gets nowhere
	Embedded Kind = "embedded" // it is inside something solid
	Faulty   Kind = "fault"    // in a script
)

// Trouble is something that went wrong in a run, though nobody expected otherwise. Only the first of a kind is kept for each entity.
type Trouble struct {
	Kind Kind    `json:"kind"`
	Who  string  `json:"who"`
	Time float64 `json:"time"` // at which it began
	Text string  `json:"text"`
}

const (
	// A character is stuck if it has been walking for so many seconds within so many metres,
	treadingFor, treadingWithin = 30, 0.5
	// or if so many of its actions in a row have failed, over at least so many seconds, and it has stayed as close.
	failures, failingFor = 5, 60
)

// troubleWatch finds the troubles of one run.
type troubleWatch struct {
	found   []Trouble
	walkers []spell           // for each entity
	failing map[string]*spell // by name
}

// spell is a time spent in one place.
type spell struct {
	since float64
	at    mgl64.Vec3
	count int
	last  string
}

func (w *troubleWatch) note(t Trouble) {
	if !slices.ContainsFunc(w.found, func(other Trouble) bool { return other.Kind == t.Kind && other.Who == t.Who }) {
		w.found = append(w.found, t)
	}
}

func (w *troubleWatch) follow(s *sim.Sim, events []sim.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == sim.KindWarning:
			w.note(Trouble{Faulty, e.Who, e.Time, e.Place.Base() + fmt.Sprintf(":%d: ", e.Place.Line) + e.Text})
		case e.Kind == sim.KindAction && (e.Status == string(link.Blocked) || e.Status == string(link.Unreachable)):
			if w.failing == nil {
				w.failing = map[string]*spell{}
			}
			if w.failing[e.Who] == nil {
				w.failing[e.Who] = &spell{since: -1}
			}
			w.failing[e.Who].count++
			w.failing[e.Who].last = e.Text + " ends " + e.Status
		}
	}
	const every = sim.TicksPerSecond / 3
	if s.Tick()%every != 0 {
		return
	}
	for i, e := range s.Entities() {
		if i == len(w.walkers) {
			w.walkers = append(w.walkers, spell{})
		}
		if walker := &w.walkers[i]; !s.Walking(i) || walker.at.Sub(e.Position).Len() > treadingWithin {
			*walker = spell{since: s.Time(), at: e.Position}
		} else if s.Time()-walker.since > treadingFor {
			w.note(Trouble{Stuck, e.Name, walker.since, fmt.Sprintf("it tries to walk for %d s, and gets nowhere", treadingFor)})
		}
		if solid := s.Embedded(i); solid != "" {
			w.note(Trouble{Embedded, e.Name, s.Time(), "it is inside " + solid})
		}
		w.followFailures(&e, s.Time())
	}
}

func (w *troubleWatch) followFailures(e *sim.Placement, now float64) {
	switch f := w.failing[e.Name]; {
	case f == nil:
	case f.since < 0:
		f.since, f.at = now, e.Position
	case f.at.Sub(e.Position).Len() > treadingWithin:
		delete(w.failing, e.Name)
	case f.count >= failures && now-f.since > failingFor:
		w.note(Trouble{Stuck, e.Name, f.since, f.last + ", again and again"})
	}
}
