package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/crowd"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// footing is what a body keeps for walking. All that it points to is read-only, so a copy shares nothing that can change.
type footing struct {
	walker crowd.Walker
	fixed  bool // it will not make way

	surface  *nav.Surface   // the true one
	surveyed *world.Edition // of its chart
	foot     nav.Spot       // on that
	footed   bool           // whether foot is

	chart     *world.Chart   // what it believes
	corrected []int          // the props that it has charted away from their first places; copies share the list
	planned   *nav.Surface   // on which it last planned
	plannedOn *world.Edition // of that one's chart

	trip trip
	post post
}

func (f *footing) digestFooting(d *value.Digest) {
	f.walker.Digest(d)
	d.Bool(f.fixed)
	f.chart.Digest(d)
	f.plannedOn.Digest(d)
	f.trip.digest(d)
	d.Vector(f.post.at)
	d.Int(f.post.calm)
}

// treading is a Mover's scratch space for it.
type treading struct {
	search          nav.Search
	steering        crowd.Steering
	corners, stands []mgl64.Vec3
	revisions       []world.Revision // what the body has just learnt
	doubted         []int

	// For the current tick only.
	crowd   *crowd.Crowd
	strode  bool // it has had its step
	engaged bool // a door or a lift has it
}

// Among gives the mover the crowd for a tick.
func (m *Mover) Among(c *crowd.Crowd) { m.crowd = c }

// Presence is what those who walk near a body can tell of it, besides where it is. A new body's is zero.
type Presence struct {
	signals crowd.Signals
	fixed   bool
}

// Presence returns the body's. Only a tick changes it.
func (b *Body) Presence() Presence { return Presence{b.walker.Signals, b.fixed} }

// Member describes a body, which is as perceived, to those who walk near it.
func (from *Presence) Member(p *link.Percept, into *crowd.Member) {
	into.At, into.Radius, into.Base, into.Top = crowd.Over(p.Position), p.Radius, p.Position[1], p.Position[1]+p.Bounds.Max[1]
	into.Entity, into.Fixed, into.Signals = p.Index, from.fixed, from.signals
}

// member describes the body that is being moved.
func (m *Mover) member(into *crowd.Member) {
	presence := m.Presence()
	presence.Member(&m.self, into)
}

// footholdOn returns the spot where the body stands. One that was placed against a wall, or in the air, has the nearest.
func (m *Mover) footholdOn(s *nav.Surface) (nav.Spot, bool) {
	if spot, found := s.Nearest(m.self.Position, nav.Range{Across: 0.05, Down: 0.5, Up: 0.5}); found {
		return spot, true
	}
	return s.Nearest(m.self.Position, nav.Range{Across: 1 + m.self.Radius, Down: math.Inf(1), Up: 0.5})
}

// foothold is that on the true surface.
func (m *Mover) foothold() (nav.Spot, bool) {
	at, foot := &m.self.Position, &m.foot.Position
	if !m.footed || at[0] != foot[0] || at[2] != foot[2] || math.Abs(at[1]-foot[1]) > 2*nav.Climb {
		m.foot, m.footed = m.footholdOn(m.surface)
	}
	return m.foot, m.footed
}

const (
	// wallGap is the metres that a body likes to leave beside it, so that it clears the steps in the surface's edge.
	wallGap = 0.06
	// settling is the m/s at which the body rises or sinks to the ground, so that a stair is no jolt.
	settling = 2.5
)

// stride returns where one tick takes the body, as near to its wish as the ground and other people let it.
func (m *Mover) stride(wish *crowd.Wish) mgl64.Vec3 {
	here := m.self.Position
	foot, standing := m.foothold()
	if m.strode || !standing {
		return here
	}
	if m.strode = true; m.speed == 0 {
		m.walker.Velocity = crowd.Vec{}
	}
	astray := crowd.Over(foot.Position).Sub(crowd.Over(here))
	off := astray.Dot(astray) > 1e-4
	if m.steering.Begin(); off {
		wish.Course = astray.Mul(1 / astray.Len())
	} else if wish.Room > 0.3 {
		m.mindWall(foot, wish.Course)
	}
	m.mindBarriers(wish.Top)
	var self crowd.Member
	m.member(&self)
	last := wish.Course.Mul(wish.Room)
	step := m.steering.Steer(m.crowd, &self, &m.walker, wish)
	m.steering.Recall(&m.recent.met)
	if wish.Room*wish.Room <= step.Dot(step) && m.steering.Allows(last) {
		step = last
	}
	there := mgl64.Vec3{here[0] + step.X, foot.Position[1], here[2] + step.Z}
	if !off || astray.Len() <= step.Len() && m.steering.Allows(astray) {
		if there = foot.Position; !off {
			there = m.slide(step)
		}
	}
	step = crowd.Over(there).Sub(self.At)
	m.walker.Velocity, m.speed = step.Mul(1/tick), step.Len()/tick
	if limit := (settling + m.speed) * tick; math.Abs(there[1]-here[1]) > limit {
		there[1] = here[1] + math.Copysign(limit, there[1]-here[1])
	}
	return there
}

// mindWall tells the steering of the nearest wall, unless the body's course leads into it over open ground: on steep or
// winding stairs, the wall is the step after next.
func (m *Mover) mindWall(foot nav.Spot, course crowd.Vec) {
	const ahead = 2 * nav.Cell
	direction, room, near := m.surface.Wall(foot)
	away := crowd.Vec{X: direction[0], Z: direction[1]}
	if near && room < ahead && away.Dot(course) < -0.5 {
		step := course.Mul(ahead)
		reached := m.surface.Slide(foot, [2]float64{step.X, step.Z}).Position
		near = crowd.Over(reached.Sub(foot.Position)).Dot(course) < 0.99*ahead
	}
	if near {
		m.steering.Wall(away, room-wallGap)
	}
}

// slide moves the body's foot over the true surface. A step that an edge turns into somebody is shortened.
func (m *Mover) slide(step crowd.Vec) mgl64.Vec3 {
	for range 3 {
		spot := m.surface.Slide(m.foot, [2]float64{step.X, step.Z})
		if m.steering.Allows(crowd.Over(spot.Position).Sub(crowd.Over(m.foot.Position))) {
			m.foot = spot
			break
		}
		step = step.Mul(0.4)
	}
	return m.foot.Position
}

// mindBarriers tells the steering of the shut doors and moving things that are close to a body at a speed.
func (m *Mover) mindBarriers(speed float64) {
	feet, reach, barriers := m.self.Position, m.self.Radius+0.3+speed*tick, m.world.Barriers()
	m.hurdles = m.world.BarriersNear(feet, reach, m.hurdles)
	for _, i := range m.hurdles {
		b := &barriers[i]
		if most := b.Half[0] + b.Half[2] + reach; math.Abs(b.Centre[0]-feet[0]) > most || math.Abs(b.Centre[2]-feet[2]) > most ||
			b.Top() <= feet[1]+nav.Climb || b.Bottom() >= feet[1]+m.self.Bounds.Max[1] {
			continue
		}
		if away := crowd.Over(feet.Sub(b.Nearest(feet))); away.Len() > 1e-6 && away.Len() < reach {
			m.steering.Barrier(away.Mul(1/away.Len()), away.Len()-m.self.Radius)
		}
	}
}

// post is where a body stood before it made way.
type post struct {
	at   mgl64.Vec3
	calm int // one more than the ticks since it last did; 0 if it has no post to go back to
}

// standBy ends a tick for the legs. A body that is standing idle makes way for whoever it holds up, and goes back afterwards.
func (m *Mover) standBy(before mgl64.Vec3) {
	occupied := m.engaged || m.used&handling != 0 || m.perch.on || m.self.Parent != nil || m.self.Position != before
	if m.fixed = occupied && !m.strode; m.fixed || m.strode {
		m.post.calm = 0
	} else if m.post.calm > 0 || m.crowd.Pressing() {
		m.makeWay()
	}
	if !m.strode {
		m.walker.Rest()
		m.speed = 0
	}
	m.strode, m.engaged = false, false
}

func (m *Mover) makeWay() {
	const pause, forget = 45, 600 // ticks
	const shuffle = 2             // metres that it will go without turning, and so go back
	var self crowd.Member
	m.member(&self)
	here, pressed := m.self.Position, m.steering.Pressed(m.crowd, &self)
	if !pressed && m.post.calm == 0 {
		return
	}
	foot, standing := m.foothold()
	if !standing || geom.Apart(foot.Position, here) > m.self.Radius || math.Abs(foot.Position[1]-here[1]) > 2*nav.Climb {
		m.post.calm = 0
		return
	}
	if m.post.calm == 0 {
		m.post.at = here
	}
	wish := crowd.Wish{Top: m.entity.Speed, Room: math.Inf(1), Brisk: acceleration}
	back := crowd.Over(m.post.at).Sub(self.At)
	if m.post.calm++; pressed {
		m.post.calm = 1
	} else if self.At = crowd.Over(m.post.at); m.post.calm > forget || m.walker.HeldUp() || m.speed < 0.05 && back.Len() < 0.02 {
		m.post.calm = 0
		return
	} else if m.post.calm > pause && back.Len() > 0.02 && back.Len() < shuffle && m.steering.Vacant(m.crowd, &self) {
		wish.Course, wish.Room = back.Mul(1/back.Len()), back.Len()
		wish.Speed = min(wish.Top/2, brakingFrom(wish.Room, wish.Brisk))
	} else if m.speed < 0.02 {
		return
	}
	m.self.Position = m.stride(&wish)
	if v := m.walker.Velocity; back.Len() > shuffle && m.speed > 0.3 && m.used&walking == 0 {
		m.turn(bearingOf(v), 0)
	}
}
