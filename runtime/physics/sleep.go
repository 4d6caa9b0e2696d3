package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	drowsySpeed = 0.02 // m/s, of a body's fastest point
	drowsyTime  = 0.4  // seconds
)

// wake wakes a sleeping body, with all that fell asleep with it.
func (s *Space) wake(number int) {
	if s.bodies[number].state != asleep {
		return
	}
	first := len(s.awake)
	for i := number; s.bodies[i].state == asleep; i = s.bodies[i].fellow {
		s.bodies[i].state, s.bodies[i].still, s.awake = awake, 0, append(s.awake, i)
	}
	slices.Sort(s.awake[first:])
	s.number(first)
}

// settle puts to sleep each set of touching bodies that have all been still for a while. Their leaders are the last solving's.
func (s *Space) settle(seconds float64) {
	for _, i := range s.awake {
		b := &s.bodies[i]
		if b.still += seconds; b.Velocity.Len()+b.Spin.Len()*b.Half.Len() > drowsySpeed {
			b.still = 0
		}
		s.work[i].restless, s.work[i].island, b.fellow = false, 0, i
	}
	for _, i := range s.awake {
		if s.bodies[i].still < drowsyTime {
			s.work[s.leader(i)].restless = true
		}
	}
	for _, i := range s.awake {
		if leader, b := &s.work[s.leader(i)], &s.bodies[i]; !leader.restless {
			if leader.island == 0 {
				s.islands++
				leader.island = s.islands
			}
			b.state, b.island, b.Velocity, b.Spin = asleep, leader.island, mgl64.Vec3{}, mgl64.Vec3{}
			ring := &s.bodies[s.leader(i)]
			b.fellow, ring.fellow = ring.fellow, b.fellow
		}
	}
	if s.awake = slices.DeleteFunc(s.awake, func(i int) bool { return s.bodies[i].state != awake }); len(s.awake) == 0 {
		s.contacts = s.contacts[:0]
	}
	s.number(0)
}
