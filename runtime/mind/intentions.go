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

// intention is a goal, or the current mode's behaviour, being carried out.
type intention struct {
	script.Goal // a behaviour has only the Process
	owner       link.Owner
	standing    float64 // its priority, unless the goal has an expression for one
	dropped     bool    // it goes as soon as the running process pauses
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
		t.intentions = slices.DeleteFunc(t.intentions, t.abandonIfDropped)
		in := t.best()
		if in == nil {
			return
		}
		if in.owner != t.running {
			if t.intention(t.running) != nil {
				t.command(link.Suspend, t.running)
			}
			t.running = in.owner
			t.command(link.Resume, in.owner)
		}
		t.owner = in.owner
		outcome, status := t.machine.Run(in.Process)
		behaviour := in.owner == t.modes.owner
		if outcome == script.Succeeded || outcome == script.Failed {
			t.conclude(in, outcome, status)
		}
		// A mode picks again next tick, and nothing less important should slip in before that.
		if outcome == script.Running || (behaviour && in.dropped) || t.machine.Spent() {
			t.intentions = slices.DeleteFunc(t.intentions, t.abandonIfDropped)
			return
		}
	}
}

func (t *Thinker) abandonIfDropped(in *intention) bool {
	if in.dropped {
		t.command(link.Abandon, in.owner)
	}
	return in.dropped
}

func (t *Thinker) conclude(in *intention, outcome script.Outcome, status value.Value) {
	if in.owner == t.modes.owner {
		t.modes.owner, t.modes.outcome = 0, outcome
	} else if !in.dropped {
		t.Note(link.Note{Topic: link.Goal, Text: in.Relation, Status: status.String(), Place: in.Place})
	}
	in.dropped = true
}

// best returns the intention with the highest priority. On a tie the running one stays, and then the oldest.
func (t *Thinker) best() (best *intention) {
	if running := t.intention(t.running); running != nil && running.Process.Atomic() {
		return running
	}
	var highest float64
	for _, in := range t.intentions {
		priority, given := t.machine.Priority(&in.Goal)
		if !given {
			priority = in.standing
		}
		if best == nil || priority > highest || (priority == highest && in.owner == t.running) {
			best, highest = in, priority
		}
	}
	return best
}

func (t *Thinker) command(verb link.Verb, owner link.Owner) {
	t.orders.Commands = append(t.orders.Commands, link.Command{Verb: verb, Action: link.Action{Owner: owner}})
}

// Post adds a goal. One that the mind already has goes on where it was, with the new priority.
func (t *Thinker) Post(goal script.Goal) error {
	standing := 0.0
	if graph := t.role.Graph; graph != nil {
		mode := t.modes.current
		if mode < 0 {
			mode = graph.Start
		}
		standing = graph.Modes[mode].Priority + 1
	}
	for _, in := range t.intentions {
		if !in.dropped && in.Relation.Equal(goal.Relation) {
			goal.Process = in.Process
			in.Goal, in.standing = goal, standing
			return nil
		}
	}
	if len(t.intentions) >= MaxGoals {
		return fmt.Errorf("a mind has at most %d goals; drop some", MaxGoals)
	}
	t.intentions = append(t.intentions, &intention{Goal: goal, owner: t.newOwner(), standing: standing})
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
