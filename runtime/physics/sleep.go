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
	island := s.bodies[number].island
	for i := range s.bodies {
		if b := &s.bodies[i]; b.state == asleep && b.island == island {
			b.state, b.still, s.awake = awake, 0, append(s.awake, i)
		}
	}
}

// settle puts to sleep each set of touching bodies that have all been still for a while.
func (s *Space) settle(seconds float64) {
	for _, i := range s.awake {
		b := &s.bodies[i]
		if b.still += seconds; b.Velocity.Len()+b.Spin.Len()*b.Half.Len() > drowsySpeed {
			b.still = 0
		}
		s.work[i].leader, s.work[i].restless, s.work[i].island = i, false, 0
	}
	for i := range s.contacts {
		if c := &s.contacts[i]; c.kind == betweenBodies {
			s.work[s.leader(c.body)].leader = s.leader(c.other)
		}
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
		}
	}
	if s.awake = slices.DeleteFunc(s.awake, func(i int) bool { return s.bodies[i].state != awake }); len(s.awake) == 0 {
		s.contacts = s.contacts[:0]
	}
}

// leader is the one body that stands for all those that touch.
func (s *Space) leader(i int) int {
	for s.work[i].leader != i {
		s.work[i].leader = s.work[s.work[i].leader].leader
		i = s.work[i].leader
	}
	return i
}
