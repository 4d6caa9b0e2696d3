package core

import (
	"slices"
	"sort"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// mostMarks is how many the timeline keeps in all its lanes. Past that, the oldest of the fullest go.
const mostMarks = 100_000

// Lane is what one entity has done in the play, and will do if that has been rewound. Each list is in order of time.
type Lane struct {
	Name                    string
	Modes, Speech, Failures []Mark
}

// Mark is something that happened in a tick. For a mode, it lasts until the next; one with no Text is no mode.
type Mark struct {
	Tick int
	Text string
}

type lanes struct {
	all    []*Lane
	byName map[string]*Lane
	count  int
}

func (l *lanes) of(name string) *Lane {
	if l.byName == nil {
		l.byName = map[string]*Lane{}
	}
	if l.byName[name] == nil {
		l.byName[name] = &Lane{Name: name}
		l.all = append(l.all, l.byName[name])
	}
	return l.byName[name]
}

func failure(e *sim.Event) bool {
	switch e.Status {
	case "completed", "superseded", "posted", "dropped", "chosen", "":
		return e.Kind == sim.KindWarning
	}
	return e.Kind == sim.KindAction || e.Kind == sim.KindGoal
}

func (l *lanes) add(events []sim.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == sim.KindMode || e.Kind == sim.KindResume:
			l.mark(&l.of(e.Who).Modes, e.Tick, e.Text)
		case e.Kind == sim.KindSay:
			l.mark(&l.of(e.Who).Speech, e.Tick, e.Text)
		case e.Kind == sim.KindRemove && l.byName[e.Who] != nil:
			l.mark(&l.of(e.Who).Modes, e.Tick, "")
		case e.Kind == sim.KindScene:
			for _, lane := range l.all {
				l.mark(&lane.Modes, e.Tick, "")
			}
		case failure(e):
			text, marks := e.Text, &l.of(e.Who).Failures
			if e.Status != "" {
				text += " failed: " + e.Status
			}
			// One that is stuck may fail in every tick.
			if last := len(*marks) - 1; last < 0 || (*marks)[last].Text != text || e.Tick >= (*marks)[last].Tick+sim.TicksPerSecond {
				l.mark(marks, e.Tick, text)
			}
		}
	}
}

func (l *lanes) mark(into *[]Mark, tick int, text string) {
	*into = append(*into, Mark{tick, text})
	if l.count++; l.count <= mostMarks {
		return
	}
	fair := mostMarks / (6 * len(l.all))
	l.each(func(marks []Mark) []Mark { return slices.Clone(marks[max(len(marks)-max(fair, 1), 0):]) })
}

func (l *lanes) each(change func([]Mark) []Mark) {
	l.count = 0
	for _, lane := range l.all {
		lane.Modes, lane.Speech, lane.Failures = change(lane.Modes), change(lane.Speech), change(lane.Failures)
		l.count += len(lane.Modes) + len(lane.Speech) + len(lane.Failures)
	}
}

// MarksBefore counts those of a list that come before a tick.
func MarksBefore(marks []Mark, tick int) int {
	return sort.Search(len(marks), func(i int) bool { return marks[i].Tick >= tick })
}

// Lanes lists one for each character of the play, and then one for anything else that has had a mode, spoken or failed.
func (c *Core) Lanes() (lanes []*Lane) {
	if !c.Playing() {
		return nil
	}
	listed := map[*Lane]bool{}
	for i, entities := 0, c.playback.Sim.Scene().Entities; i < len(entities); i++ {
		if e := &entities[i]; e.Kind == scene.Character && !c.frame.Figures[i].Unseen {
			lanes, listed[c.lanes.of(e.Name)] = append(lanes, c.lanes.of(e.Name)), true
		}
	}
	for _, lane := range c.lanes.all {
		if !listed[lane] {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

// Edits lists the ticks at which the play took up a change to the project.
func (c *Core) Edits() (ticks []int) {
	if !c.Playing() {
		return nil
	}
	for _, input := range c.playback.History.Inputs() {
		if input.Kind == sim.InputEdit {
			ticks = append(ticks, input.Tick)
		}
	}
	return ticks
}
