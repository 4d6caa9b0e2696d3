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

// FetchParts asks for what a tick reads of the body besides itself. The body should have been fetched already.
func (b *Body) FetchParts() {
	ahead.List(b.stack)
	ahead.List(b.senses.view)
	if e := b.entity; e != nil {
		ahead.Fetch(&e.Look)
		ahead.Fetch(&e.Speed)
	}
	for _, n := range b.recent.motors[:b.recent.count] {
		ahead.Fetch(n)
	}
}

// FetchLinks asks for what those parts lead to; and again for the most of the body, since a busy processor drops such requests.
func (b *Body) FetchLinks() {
	ahead.Fetch(&b.now)
	ahead.Fetch(&b.before)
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

// FetchOutline asks for what Member, Bearing and Exits read.
func (b *Body) FetchOutline() {
	if b != nil {
		ahead.Fetch(&b.index)
		ahead.Fetch(&b.walker.Signals)
		ahead.Fetch(&b.exits)
		ahead.Fetch(&b.now.bearing)
	}
}
