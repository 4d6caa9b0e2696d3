package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/internal/ahead"
	"troupe/runtime/link"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// senses is what a body found at its last glance, in scene order.
type senses struct {
	view, touching []int32
	wait           int // ticks until the next
	turn           int // which fixtures it looks for
	begun          bool
}

func (s senses) clone() senses {
	s.view, s.touching = slices.Clone(s.view), slices.Clone(s.touching)
	return s
}

func (s *senses) digest(d *value.Digest) {
	d.Int(s.wait, s.turn, len(s.view), len(s.touching))
	for _, entity := range slices.Concat(s.view, s.touching) {
		d.Int(int(entity))
	}
}

// sensing is a Mover's scratch space for it.
type sensing struct {
	neighbours    *world.Neighbours
	rays          world.Outlook
	nearby        []int
	seen          []link.Percept // what was perceived afresh in this tick, in scene order
	sighted, felt []int32
	came, went    []int32
	stimuli       []link.Stimulus
}

const (
	// In a crowd, characters take turns to look: every tick up to so many, every other up to twice as many, and so on.
	lookersATick = 100
	longestWait  = 10 // ticks
	// In a set with more than so many props, each fixture is looked for only once in so many ticks.
	// Rays to the furniture would otherwise be most of a tick's cost.
	fewProps, fixtureTicks = 24, 8
	// touchGap is the metres within which two things touch.
	touchGap = 0.06
)

// Sense takes up a body for one tick, and returns what it has perceived afresh, in scene order. That is valid until the next Sense.
func (m *Mover) Sense(b *Body, w *world.World, neighbours *world.Neighbours) []link.Percept {
	m.Body, m.world, m.neighbours, m.self = b, w, neighbours, w.Things[b.index]
	m.seen, m.came, m.went, m.stimuli = m.seen[:0], m.came[:0], m.went[:0], m.stimuli[:0]
	s := &b.senses
	if s.wait > 0 {
		s.wait--
		return nil
	}
	period := min(1+(neighbours.Characters()-1)/lookersATick, longestWait)
	if s.wait = max(period-1, 0); !s.begun && period > 1 {
		s.wait = b.index % period
	}
	turns := 1
	if s.begun && neighbours.Props() > fewProps {
		turns = max(fixtureTicks/period, 1)
	}
	s.begun, s.turn = true, (s.turn+1)%turns
	m.glance(turns, period == 1 && w.Before[b.index] == m.self.Pose)
	m.miss(neighbours)
	m.came, m.went = difference(m.came, m.sighted, s.view), difference(m.went, s.view, m.sighted)
	for _, entity := range m.felt {
		if !slices.Contains(s.touching, entity) {
			m.stimuli = append(m.stimuli, link.Stimulus{Sense: link.Touch, Entity: int(entity)})
		}
	}
	for _, entity := range m.came {
		m.stimuli = append(m.stimuli, link.Stimulus{Sense: link.Sight, Entity: int(entity)})
	}
	s.view, s.touching = append(s.view[:0], m.sighted...), append(s.touching[:0], m.felt...)
	return m.seen
}

// glance finds what is in view and what is touched. Fixtures take so many turns, and between those each stays in view
// or out of it; and, if the body is still, touched or not.
func (m *Mover) glance(turns int, still bool) {
	v, things := m.outlook(), m.world.Things
	m.nearby = m.neighbours.Before(v.eye, v.forward, v.cosine, v.reach, m.self.Radius+m.self.Bounds.Max.Sub(m.self.Bounds.Min).Len(), m.nearby)
	m.rays.From(m.world, v.eye, v.reach, len(m.nearby))
	m.sighted, m.felt = m.sighted[:0], m.felt[:0]
	for _, i := range m.nearby {
		ahead.Fetch(&things[i])
	}
	for _, i := range m.nearby {
		things[i].FetchBounds()
	}
	for _, i := range m.nearby {
		if i == m.index {
			continue
		}
		p := &things[i]
		var sees, feels bool
		if turns > 1 && i%turns != m.senses.turn && m.world.Fixture(i) {
			sees, feels = m.inView(i), still && m.bumped(i) || !still && m.feels(p) || m.handsOn(p)
		} else {
			sees, feels = v.sees(&m.rays, p), m.feels(p) || m.handsOn(p)
		}
		if sees {
			m.sighted = append(m.sighted, int32(i))
		}
		if feels {
			m.felt = append(m.felt, int32(i))
		}
		if sees || feels {
			m.seen = append(m.seen, *p)
		}
	}
}

func (m *Mover) feels(p *link.Percept) bool {
	// Most things are ruled out by how far they could reach at any tilt.
	spread := func(p *link.Percept) float64 {
		if p.Radius > 0 {
			return p.Radius
		}
		b := &p.Bounds
		return mgl64.Vec3{max(-b.Min[0], b.Max[0]), max(-b.Min[1], b.Max[1]), max(-b.Min[2], b.Max[2])}.Len()
	}
	if geom.Apart(p.Position, m.self.Position) > spread(p)+spread(&m.self)+touchGap {
		return false
	}
	return m.self.Block().Gap(p.Block()) <= touchGap
}

// difference appends those of a that are not in b. Both are in order.
func difference(into, a, b []int32) []int32 {
	for _, entity := range a {
		for len(b) > 0 && b[0] < entity {
			b = b[1:]
		}
		if len(b) == 0 || b[0] != entity {
			into = append(into, entity)
		}
	}
	return into
}

// Hear adds the noises that have just reached the body to what Sense has found. A voice tells where its speaker is.
func (m *Mover) Hear(noises []link.Noise, now int) []link.Percept {
	for i := range noises {
		if noises[i].Tick != now || noises[i].Renewed {
			continue
		}
		from := noises[i].From
		m.stimuli = append(m.stimuli, link.Stimulus{Sense: link.Hearing, Entity: from})
		if at, found := slices.BinarySearchFunc(m.seen, from, link.ByIndex); !found && noises[i].Range == 0 && m.world.Things[from].Tangible() {
			m.seen = slices.Insert(m.seen, at, m.world.Things[from])
		}
	}
	return m.seen
}

// Sensation fills in what Sense has found, for the mind.
func (m *Mover) Sensation(into *link.Sensation) {
	s := &m.senses
	into.Limited, into.InView, into.Touching, into.Steady = true, s.view, s.touching, s.wait
	into.Came, into.Went, into.Stimuli = m.came, m.went, m.stimuli
}

// offerStimuli passes those that the mind has not used down each running action's motors, the newest action first.
func (m *Mover) offerStimuli() {
	for k := range m.stimuli {
		s := &m.stimuli[k]
		for i := len(m.stack) - 1; i >= 0 && !s.Used; i-- {
			if m.acting = &m.stack[i]; !m.acting.covered {
				s.Used = m.offer(&m.acting.motor, s)
			}
		}
	}
	m.acting = nil
}

func (m *Mover) offer(n *motor, s *link.Stimulus) (used bool) {
	if sense := kinds[n.Motor].sense; sense != nil && sense(m, n, *s) {
		return true
	}
	for c := n.first; c != nil; c = c.next {
		if c.state != spare && m.offer(c, s) {
			return true
		}
	}
	return false
}

// track keeps a motor's target up to date while it is perceived.
func (m *Mover) track(n *motor) {
	if n.target.Identity != nil && (m.inView(n.target.Index) || m.bumped(n.target.Index)) {
		n.target = m.world.Things[n.target.Index]
	}
}

// inView reports whether the body sees an entity.
func (m *Mover) inView(entity int) bool {
	_, found := slices.BinarySearch(m.senses.view, int32(entity))
	return found
}

// bumped reports whether the body touches an entity.
func (m *Mover) bumped(entity int) bool { return slices.Contains(m.senses.touching, int32(entity)) }
