package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
)

// errand is a line that takes no time, kept for as long as something that it started goes on.
type errand struct {
	owner   link.Owner
	process *script.Process
}

// Detach gives the actions that follow an owner of their own, and returns the one before.
func (t *Thinker) Detach() (outer link.Owner) {
	outer, t.owner = t.owner, t.newOwner()
	return outer
}

// Rejoin goes back to the owner before, and keeps a process that has started chains.
func (t *Thinker) Rejoin(outer link.Owner, goingOn *script.Process) {
	if goingOn != nil {
		t.errands = append(t.errands, errand{t.owner, goingOn})
	}
	t.owner = outer
}

// runErrands advances the first so many, which were there at the start of the tick. Past the limit, the oldest end.
func (t *Thinker) runErrands(count int) {
	for i := range count {
		e := t.errands[i]
		if t.owner = e.owner; count-i > script.MaxStarted {
			t.machine.Abandon(e.process)
			t.command(link.Abandon, e.owner)
		} else if outcome, status := t.machine.Run(e.process); outcome == script.Running || outcome == script.Yielded {
			continue
		} else {
			t.outside.errandEnded(e.owner, status)
		}
		t.errands[i].process = nil
	}
	t.errands = slices.DeleteFunc(t.errands, func(e errand) bool { return e.process == nil })
}

// dropErrand stops one, if it is going.
func (t *Thinker) dropErrand(owner link.Owner) {
	if i := slices.IndexFunc(t.errands, func(e errand) bool { return e.owner == owner }); i >= 0 {
		was := t.errands[i]
		t.errands, t.owner = slices.Delete(t.errands, i, i+1), was.owner
		t.command(link.Abandon, was.owner)
		t.machine.Abandon(was.process)
	}
}
