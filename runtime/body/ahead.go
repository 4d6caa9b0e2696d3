package body

import "troupe/runtime/internal/ahead"

// recent is the motors under its actions that a body ran in its last tick. It is no part of the state: it only lets
// them be fetched together, where following each to the next would wait for them one by one.
type recent struct {
	motors [8]*motor
	count  int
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
	if e := b.entity; e != nil {
		ahead.Fetch(&e.Look)
		ahead.Fetch(&e.Speed)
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
	for i := range b.stack {
		ahead.List(b.stack[i].children)
	}
	for _, n := range b.recent.motors[:b.recent.count] {
		ahead.List(n.children)
		ahead.List(n.path)
	}
}

// Looks reports whether the body's next tick is one in which it does.
func (b *Body) Looks() bool { return b.senses.wait == 0 }
