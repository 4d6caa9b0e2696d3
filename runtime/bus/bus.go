// Package bus carries motions from the lowest motors of bodies to whatever shows them, at the beat of a clock of its own.
// Nothing in the simulation reads it.
package bus

import "github.com/go-gl/mathgl/mgl64"

// Motion is what one motor did to one entity between two ticks.
type Motion struct {
	Entity   int
	Motor    string
	From, To int        // ticks
	Move     mgl64.Vec3 // metres, in the world
	Turn     float64    // degrees about Y
	Named    string     // a clip, a face or a target, as the motor has it
}

// Shift is the Motor of a motion that no motor made: the entity was placed, pushed or carried.
const Shift = "shift"

// Bus gathers motions, and lets them out together at each beat. Those of one motor that follow on become one.
type Bus struct {
	clock    int
	pending  []Motion
	released []Motion
	latest   []int // for each entity, one more than the place of its last pending motion
	earlier  []int // for each of those, likewise for the one before
}

// New returns a bus that beats every so many ticks.
func New(clock int) *Bus { return &Bus{clock: max(clock, 1)} }

// Clock returns the ticks between beats, which is also how far a view lags.
func (b *Bus) Clock() int { return b.clock }

// Send adds a motion.
func (b *Bus) Send(m Motion) {
	for len(b.latest) <= m.Entity {
		b.latest = append(b.latest, 0)
	}
	for at := b.latest[m.Entity]; at > 0; at = b.earlier[at-1] {
		if p := &b.pending[at-1]; p.To == m.From && p.Motor == m.Motor && p.Named == m.Named {
			p.To, p.Move, p.Turn = m.To, p.Move.Add(m.Move), p.Turn+m.Turn
			return
		}
	}
	b.pending, b.earlier = append(b.pending, m), append(b.earlier, b.latest[m.Entity])
	b.latest[m.Entity] = len(b.pending)
}

// Beat returns what has been sent since the last beat, if there is one when so many ticks have been played.
// The slice is valid until the next beat.
func (b *Bus) Beat(ticks int) (motions []Motion, beat bool) {
	if ticks%b.clock != 0 {
		return nil, false
	}
	b.released, b.pending, b.earlier = b.pending, b.released[:0], b.earlier[:0]
	clear(b.latest)
	return b.released, true
}
