package body

import (
	"troupe/runtime/crowd"
	"troupe/runtime/internal/ahead"
)

// recent is the motors under its actions that a body ran in its last tick, and those whom it last walked near. It is
// no part of the state: it only lets them be fetched together, where coming on each in turn would wait for it.
type recent struct {
	motors [8]*motor
	count  int
	met    crowd.Met
}

func (r *recent) note(n *motor) {
	if r.count < len(r.motors) {
		r.motors[r.count] = n
		r.count++
	}
}

// Fetch asks for what is needed to find the body's other parts.
func (b *Body) Fetch() {
	if b != nil {
		ahead.Between(&b.agency, &b.perch.on)
	}
}

// FetchShown asks for what Posture reads of a body on two legs.
func (b *Body) FetchShown() {
	if b != nil {
		ahead.Between(&b.index, &b.flexes)
		ahead.Between(&b.before, &b.now)
		ahead.List(b.feetBefore[:2])
		ahead.List(b.feet[:2])
	}
}

// FetchParts asks for what a tick reads of the body besides itself. The body should have been fetched already.
func (b *Body) FetchParts() {
	ahead.List(b.stack)
	if b.Looks() {
		ahead.List(b.senses.view)
	}
	if b.speed > 0 && b.footed {
		b.surface.FetchTile(&b.foot)
	}
	if e := b.entity; e != nil {
		ahead.Between(&e.Look, &e.Coarse)
	}
	for i, n := range b.recent.motors[:b.recent.count] {
		if n == nil { // which it never is, but the compiler would otherwise read from it to make sure
			break
		} else if ahead.Between(&n.Degrees, &n.target.Identity); i == 0 { // which is handed its action's target
			ahead.Fetch(&n.target)
		}
	}
}

// FetchLinks asks for what those parts lead to.
func (b *Body) FetchLinks() {
	for _, n := range b.recent.motors[:b.recent.count] {
		ahead.List(n.path)
	}
	if b.speed > 0 && b.footed {
		b.recent.met.Fetch()
		b.surface.FetchPatch(&b.foot)
	}
}

// Looks reports whether the body's next tick is one in which it does.
func (b *Body) Looks() bool { return b.senses.wait == 0 }

// FetchPages asks for the two ends of the body, so that the processor looks up the pages that it lies on.
func (b *Body) FetchPages() {
	if b != nil {
		ahead.Fetch(&b.index)
		ahead.Fetch(&b.feet[1].heel)
	}
}
