package body

import (
	"math"

	"troupe/runtime/geom"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// attention is whom a body looks at during talk, while it has nothing else to look at.
type attention struct {
	entity, left int  // left is in ticks
	addressed    bool // the talk is between the two, and is not just overheard
	looking      bool // the gaze is there for this reason alone
}

// Attend has the body look at someone for the ticks of a line, and a moment more. Talk that it only overhears does not
// draw it from talk of its own.
func (b *Body) Attend(entity, ticks int, addressed bool) {
	const after = 0.8 // seconds
	a := &b.attention
	if a.left == 0 || addressed || !a.addressed {
		a.entity, a.addressed = entity, addressed
	}
	a.left = ticks + script.Ticks(after)
}

// attend turns only the head and the trunk: nobody swings round for talk, or takes their eyes far from where they walk.
func (m *Mover) attend() {
	a, g := &m.attention, &m.now.gaze
	if a.left == 0 {
		a.looking = false
		return
	}
	const slack = 10 // degrees, so that someone at the edge is not looked at by fits and starts
	reach, other := 60.0, &m.world.Things[a.entity]
	if a.addressed && m.speed == 0 {
		reach = neckRange + trunkRange
	}
	if a.looking && g.left > 0 {
		reach += slack
	}
	if a.left--; (g.left == 0 || a.looking) && !other.Gone && math.Abs(geom.Swing(m.self.Facing, geom.Heading(m.self.Position, other.Position))) < reach {
		g.point, g.left, a.looking = sightOf(other), 2, true
	}
}

func (a *attention) digest(d *value.Digest) {
	if a.left > 0 {
		d.Int(a.entity, a.left)
		d.Bool(a.addressed, a.looking)
	}
}
