package mind

import (
	"fmt"
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// MaxGoals is how many goals of its own one mind can have.
const MaxGoals = 1_000

// intention is a goal, or a mode's behaviour, being carried out.
type intention struct {
	script.Goal                 // empty for a behaviour
	process     *script.Process // nil while a maintained goal has nothing to do
	owner       link.Owner
	standing    float64 // its priority, unless the goal has an expression for one
	retry       int     // the tick before which a maintained goal that has failed does not try again

	held      bool // its mode lies under an interrupting one
	suspended bool // it has run, and has given way to another
	dropped   bool // it goes as soon as the running process pauses
}

func (in *intention) ready() bool { return in.process != nil && !in.held && !in.dropped }

func (in *intention) digest(d *value.Digest) {
	d.Int(int(in.owner), in.retry)
	d.Float(in.standing)
	d.Bool(in.held, in.suspended)
	if in.Digest(d); in.process != nil {
		in.process.Digest(d)
	}
}

func (m *Mind) intention(owner link.Owner) *intention {
	for _, in := range m.intentions {
		if in.owner == owner {
			return in
		}
	}
	return nil
}

// pursue runs the best intention, and when that one ends or changes the goals, whichever is best then.
func (t *Thinker) pursue() {
	for {
		t.sweep()
		t.rouse()
		in := t.best()
		if t.role.Avatar && t.driven() && in != nil && in.standing != requested && (in.owner != t.running || !in.process.Atomic()) {
			in = nil
		}
		if t.giveBodyTo(in); in == nil {
			return
		}
		if in.dropped { // by a handler
			continue
		}
		t.owner = in.owner
		outcome, status := t.machine.Run(in.process)
		behaviour := !in.Relation.Bound()
		if outcome == script.Succeeded || outcome == script.Failed {
			t.conclude(in, outcome, status)
		}
		// A mode picks again next tick, and nothing less important should slip in before that.
		if outcome == script.Running || (behaviour && in.dropped) || t.machine.Spent() {
			t.sweep()
			return
		}
	}
}

// sweep gives up the intentions that have been dropped. Their clean-up may drop or post others.
func (t *Thinker) sweep() {
	for {
		i := slices.IndexFunc(t.intentions, func(in *intention) bool { return in.dropped })
		if i < 0 {
			return
		}
		in := t.intentions[i]
		t.intentions = slices.Delete(t.intentions, i, i+1)
		t.release(in)
	}
}

// release stops an intention's process, and all that it has set the body doing.
func (t *Thinker) release(in *intention) {
	t.machine.Stir()
	if p := in.process; p != nil {
		in.process, t.owner = nil, in.owner
		t.command(link.Abandon, in.owner)
		t.machine.Abandon(p)
	}
	if in.suspended = false; t.running == in.owner {
		t.running = 0
	}
}

// rouse begins each maintained goal whose condition has stopped holding.
func (t *Thinker) rouse() {
	for _, in := range t.intentions {
		switch {
		case !in.Maintained || in.process != nil:
		case t.report.Tick < in.retry:
			t.machine.WakeAt(in.retry)
		case !t.machine.Holds(&in.Goal):
			in.process = in.Begin()
		}
	}
}

// giveBodyTo suspends the intention that was running, if it is another, and resumes this one, which may be nil.
func (t *Thinker) giveBodyTo(in *intention) {
	if in != nil && in.owner == t.running {
		return
	}
	if was := t.intention(t.running); was != nil {
		was.suspended = true
		t.command(link.Suspend, was.owner)
		t.machine.Suspend(was.process)
	}
	if t.running = 0; in == nil {
		return
	}
	if t.running = in.owner; in.suspended {
		in.suspended = false
		t.command(link.Resume, in.owner)
		t.machine.Resume(in.process)
	}
}

func (t *Thinker) conclude(in *intention, outcome script.Outcome, status value.Value) {
	switch {
	case !in.Relation.Bound():
		t.modes.ended(in.owner, outcome)
	case !in.dropped:
		t.Note(link.Note{Topic: link.Goal, Text: in.Relation, Status: status.String(), Place: in.Place})
	}
	if !in.Maintained {
		in.dropped = true
		return
	}
	// A plan may succeed and leave the condition false; even then, the rest of the mind gets its turn.
	if t.release(in); outcome == script.Failed || !t.machine.Holds(&in.Goal) {
		in.retry = t.report.Tick + script.TicksPerSecond
	}
}

// best returns the intention with the highest priority and utility. On a tie the running one stays, and then the oldest.
func (t *Thinker) best() (best *intention) {
	ready := 0
	for _, in := range t.intentions {
		if in.ready() {
			if best, ready = in, ready+1; in.owner == t.running && in.process.Atomic() {
				return in
			}
		}
	}
	if ready < 2 {
		return best
	}
	best = nil
	var highest float64
	for _, in := range t.intentions {
		if !in.ready() {
			continue
		}
		if worth := t.worth(in); best == nil || worth > highest || (worth == highest && in.owner == t.running) {
			best, highest = in, worth
		}
	}
	return best
}

func (t *Thinker) worth(in *intention) float64 {
	if !in.Relation.Bound() {
		return in.standing
	}
	priority, given := t.machine.Priority(&in.Goal)
	if !given {
		priority = in.standing
	}
	return priority + t.machine.Utility(&in.Goal, in.process)
}

func (t *Thinker) command(verb link.Verb, owner link.Owner) {
	t.orders.Commands = append(t.orders.Commands, link.Command{Verb: verb, Action: link.Action{Owner: owner}})
}

// Post adds a goal. One that the mind already has goes on where it was, with the new priority.
func (t *Thinker) Post(goal script.Goal) error {
	standing := 0.0
	if graph := t.role.Graph; t.modes != nil {
		standing = t.standing(t.modes) + 1
	} else if graph != nil {
		standing = t.priorityOf(&graph.Modes[graph.Start]) + 1
	}
	for _, in := range t.intentions {
		if !in.dropped && in.Relation.Equal(goal.Relation) && in.SameKind(&goal) {
			in.Goal, in.standing = goal, standing
			return nil
		}
	}
	if len(t.intentions) >= MaxGoals {
		return fmt.Errorf("a mind has at most %d goals; drop some", MaxGoals)
	}
	in := &intention{Goal: goal, owner: t.newOwner(), standing: standing}
	if t.intentions = append(t.intentions, in); !goal.Maintained {
		in.process = goal.Begin()
	}
	t.Note(link.Note{Topic: link.Goal, Text: goal.Relation, Status: "posted", Place: goal.Place})
	return nil
}

// Goals appends the mind's own goals.
func (t *Thinker) Goals(into []value.Value) []value.Value {
	for _, in := range t.intentions {
		if in.Relation.Bound() && !in.dropped {
			into = append(into, in.Relation)
		}
	}
	return into
}

// Drop gives up a goal.
func (t *Thinker) Drop(goal value.Value) {
	for _, in := range t.intentions {
		if !in.dropped && in.Relation.Equal(goal) {
			in.dropped = true
			t.Note(link.Note{Topic: link.Goal, Text: goal, Status: "dropped", Place: in.Place})
		}
	}
}
