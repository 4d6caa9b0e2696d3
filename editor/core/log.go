package core

import (
	"slices"
	"sort"

	"troupe/runtime/sim"
)

const mostLog = 5000 // lines; the older half goes when there are twice as many

// journal is what happened in a play. The story is kept apart, so that a flood of details never pushes it out.
type journal struct {
	story, whole []sim.Event
	detailed     bool // the whole is shown
	until        int  // the tick that it has been kept up to, which lies ahead after a rewind
}

// detail reports whether an event is of a sort that can come at every tick and says only that all is going as written.
func detail(e sim.Event) bool {
	switch e.Kind {
	case sim.KindRule, sim.KindBelief, sim.KindAttribute:
		return true
	case sim.KindPlan, sim.KindAction:
		return e.Status == "completed" || e.Status == "superseded"
	}
	return false
}

// add reports whether there is anything new to show.
func (j *journal) add(events []sim.Event) (shown bool) {
	for _, e := range events {
		if !detail(e) {
			j.story, shown = append(j.story, e), true
		}
	}
	j.story, j.whole = latest(j.story), latest(append(j.whole, events...))
	return shown || j.detailed && len(events) > 0
}

func latest(events []sim.Event) []sim.Event {
	if len(events) > 2*mostLog {
		return slices.Delete(events, 0, len(events)-mostLog)
	}
	return events
}

// Log lists what happened in the last play, with or without the details.
func (c *Core) Log() []sim.Event {
	events := c.log.story
	if c.log.detailed {
		events = c.log.whole
	}
	if c.Rewound() {
		return before(events, c.Tick())
	}
	return events
}

// before returns the events that had happened when so many ticks had been played.
func before(events []sim.Event, tick int) []sim.Event {
	return events[:sort.Search(len(events), func(i int) bool { return events[i].Tick >= tick })]
}

// Detailed reports whether the log also lists rules, beliefs, attributes, and the actions and plans that did not fail.
func (c *Core) Detailed() bool { return c.log.detailed }

// SetDetailed shows or hides those, for what has already been played too.
func (c *Core) SetDetailed(on bool) {
	c.log.detailed = on
	c.notify(Logged)
}

// SourceOf finds what caused a line of the log: a piece of script, a mode, or else whoever did it.
func (c *Core) SourceOf(e sim.Event) Source {
	who, _ := c.Entity(e.Who)
	source := Source{Selection: OfEntity(e.Who)}
	if e.Place.File != "" {
		source = c.Locate(e.Place).whole()
	}
	if s := &source.Selection; s.Kind == Mode || s.Kind == Edge || s.Kind == Text {
		s.Entity = who.Name
	}
	return source
}

// Story lists the latest events up to this moment of the play, without the details.
func (c *Core) Story() []sim.Event { return before(c.log.story, c.Tick()) }

// Details lists the latest events of every kind up to this moment of the play.
func (c *Core) Details() []sim.Event { return before(c.log.whole, c.Tick()) }
