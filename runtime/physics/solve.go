package physics

import (
	"math"
	"slices"

	"troupe/runtime/geom"
)

const (
	substeps    = 8
	stiffness   = 0.12 // a contact's frequency, as a share of the substeps'; any stiffer, and stacks never stop swaying
	damping     = 1.5  // as a share of what just stops it ringing
	pushOut     = 1.5  // m/s at which things that overlap part, at most
	softestBlow = 0.6  // m/s; a slower one does not bounce
	topSpin     = 100  // radians a second
	rollingDrag = 0.04 // the slope on which a round thing just stays put

	limbForce        = 3000 // newtons
	limbAcceleration = 1000 // m/s²
)

// row is a contact's point, made ready for solving.
type row struct {
	normal   axis
	tangents [2]axis
	approach float64 // the speed of parting before the step, so below 0 for a blow
	struck   bool
}

// spring is the terms of a soft constraint for one length of substep, after Erin Catto's "Soft Constraints" (2011).
type spring struct{ rate, massShare, impulseShare float64 }

func springFor(substep float64) spring {
	omega := 2 * math.Pi * stiffness / substep
	resist := 2*damping + substep*omega
	give := 1 / (1 + substep*omega*resist)
	return spring{omega / resist, 1 - give, give}
}

// pass is one sweep over the contacts.
type pass uint8

const (
	recalling pass = iota // applies the impulses of the substep before
	pushing               // stops approach, and pushes apart what overlaps
	relaxing              // takes back the speed that pushing apart has added
	bouncing
)

// solve works out the motion of each of a batch's bodies over a step.
func (s *Space) solve(b batch, seconds, gravity float64) {
	s.rows = s.rows[:0]
	for _, c := range b.contacts {
		s.prepareRows(c)
	}
	substep := seconds / substeps
	soft := springFor(substep)
	for n := range substeps {
		for _, i := range b.bodies {
			m := &s.work[i].motion
			m.velocity.y -= gravity * substep
			m.velocity, m.spin = m.velocity.limited(TopSpeed), m.spin.limited(topSpin)
		}
		s.sweep(b.contacts, recalling, soft, substep, 0)
		s.sweep(b.contacts, pushing, soft, substep, float64(n)*substep)
		for _, i := range b.bodies {
			m := &s.work[i].motion
			m.travel, m.turn = m.travel.plus(substep, m.velocity), m.turn.plus(substep, m.spin)
		}
		s.sweep(b.contacts, relaxing, soft, substep, float64(n+1)*substep)
	}
	for range 4 { // the corners of a box that lands flat must agree
		s.sweep(b.contacts, bouncing, soft, substep, seconds)
	}
	for _, c := range b.contacts {
		if c.kind == withLimb { // it will be somewhere else
			c.points = [mostPoints]point{}
		}
	}
}

// motions returns those of a contact's two sides. An obstacle's is made in spare, as it is so long into the step.
func (s *Space) motions(c *contact, spare *motion, elapsed float64) (a, b *motion) {
	if c.kind == betweenBodies {
		return &s.work[c.body].motion, &s.work[c.other].motion
	}
	spare.velocity, spare.spin = c.obstacleVelocity, c.obstacleSpin
	spare.travel, spare.turn = spare.velocity.times(elapsed), spare.spin.times(elapsed)
	return &s.work[c.body].motion, spare
}

func (s *Space) prepareRows(c *contact) {
	a, b := s.motions(c, &motion{}, 0)
	normal, across := vecOf(c.normal), vecOf(geom.Perpendicular(c.normal))
	s.rows = slices.Grow(s.rows, c.count)[:len(s.rows)+c.count]
	for i := range c.count {
		r, onA, onB := &s.rows[len(s.rows)-c.count+i], vecOf(c.points[i].onA), vecOf(c.points[i].onB)
		r.normal.set(a, b, onA, onB, normal)
		r.tangents[0].set(a, b, onA, onB, across)
		r.tangents[1].set(a, b, onA, onB, normal.cross(across))
		r.approach, r.struck = r.normal.speed(a, b), false
	}
}

func (s *Space) sweep(contacts []*contact, p pass, soft spring, substep, elapsed float64) {
	var spare motion
	rows := s.rows
	for _, c := range contacts {
		a, b := s.motions(c, &spare, elapsed)
		own := rows[:c.count]
		switch rows = rows[c.count:]; p {
		case recalling:
			c.recall(a, b, own)
		case bouncing:
			c.bounce(a, b, own)
		default:
			c.push(a, b, own, soft, substep, p == pushing)
			if p == relaxing {
				c.drag(a, b, own)
			}
		}
	}
}

func (c *contact) recall(a, b *motion, rows []row) {
	for i := range rows {
		if r, p := &rows[i], &c.points[i]; p.push > 0 {
			r.normal.apply(a, b, p.push)
			r.tangents[0].apply(a, b, p.drag[0])
			r.tangents[1].apply(a, b, p.drag[1])
		}
	}
	if c.radius > 0 {
		twist(a, b, c.roll)
	}
}

func twist(a, b *motion, impulse vec) {
	a.spin, b.spin = a.spin.minus(a.spinFrom(impulse)), b.spin.plus(1, b.spinFrom(impulse))
}

func (c *contact) push(a, b *motion, rows []row, soft spring, substep float64, apart bool) {
	strongest := math.Inf(1)
	if c.kind == withLimb {
		strongest = min(limbForce, limbAcceleration/a.lightness) * substep / float64(len(rows))
	}
	for i := range rows {
		r, p := &rows[i], &c.points[i]
		speed := r.normal.speed(a, b)
		impulse := -r.normal.mass * speed
		if gap := p.gap + r.normal.parted(a, b); gap > 0 {
			impulse -= r.normal.mass * gap / substep // it may close the gap, and no more
		} else if apart {
			impulse = -r.normal.mass*soft.massShare*(speed+max(soft.rate*gap, -pushOut)) - soft.impulseShare*p.push
		}
		if total := min(max(p.push+impulse, 0), strongest); total != p.push {
			r.normal.apply(a, b, total-p.push)
			p.push, r.struck = total, true
		}
	}
}

// drag resists sliding and rolling, as far as the push allows.
func (c *contact) drag(a, b *motion, rows []row) {
	var load float64
	for i := range rows {
		r, p := &rows[i], &c.points[i]
		if load += p.push; p.push == 0 && p.drag == [2]float64{} {
			continue
		}
		// One mass for both directions, or what slides would veer towards the easier.
		u, v := &r.tangents[0], &r.tangents[1]
		mass := min(u.mass, v.mass)
		total := vec{p.drag[0] - mass*u.speed(a, b), p.drag[1] - mass*v.speed(a, b), 0}.limited(c.Friction * p.push)
		u.apply(a, b, total.x-p.drag[0])
		v.apply(a, b, total.y-p.drag[1])
		p.drag = [2]float64{total.x, total.y}
	}
	if c.radius > 0 {
		ease := max(a.agility[0].x, a.agility[1].y, a.agility[2].z) + max(b.agility[0].x, b.agility[1].y, b.agility[2].z)
		total := c.roll.plus(-0.5/ease, b.spin.minus(a.spin)).limited(rollingDrag * min(c.Friction*2, 1) * c.radius * load)
		twist(a, b, total.minus(c.roll))
		c.roll = total
	}
}

func (c *contact) bounce(a, b *motion, rows []row) {
	for i := 0; c.Bounce > 0 && i < len(rows); i++ {
		if r, p := &rows[i], &c.points[i]; r.struck && r.approach < -softestBlow {
			total := max(p.push-r.normal.mass*(r.normal.speed(a, b)+c.Bounce*r.approach), 0)
			r.normal.apply(a, b, total-p.push)
			p.push = total
		}
	}
}
