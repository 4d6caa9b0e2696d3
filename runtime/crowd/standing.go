package crowd

import (
	"math"
	"slices"
)

// Pressed reports whether somebody who is held up is trying to get to where a standing body is.
func (s *Steering) Pressed(c *Crowd, self *Member) bool {
	s.Near = c.Around(self, near, s.Near[:0])
	for i := range s.Near {
		if n := &s.Near[i]; n.rank.beats(self.rank) && -n.intent.Dot(n.Towards) > max(0.05, (n.Gap-elbow)/giving/2) {
			return true
		}
	}
	return false
}

// Vacant reports whether there would be room for a body, with nobody walking close by.
func (s *Steering) Vacant(c *Crowd, self *Member) bool {
	s.Near = c.Around(self, near, s.Near[:0])
	return !slices.ContainsFunc(s.Near, func(n Neighbour) bool { return n.Gap < elbow || n.Course != Vec{} })
}

// Gathered reports whether the body that was last steered, so many metres from its goal, has come up against others who
// are there for the same. A gathering is only as wide as they need, or it would spread back along the queue for it.
func (s *Steering) Gathered(c *Crowd, w *Walker, left, radius float64) bool {
	const samePlace = 0.2 // metres
	same := func(other *Member) bool {
		apart := other.Goal.Sub(w.Goal)
		return (other.Arrived || other.Course != Vec{}) && apart.Dot(apart) < samePlace*samePlace
	}
	beside, settled := 0, left < 2.5*radius
	for _, n := range s.Near {
		if same(n.Member) {
			beside, settled = beside+1, settled || n.Arrived
		}
	}
	if beside < 2 || !settled {
		return false
	}
	nearer := 0.0
	for i := range c.Members {
		if other := &c.Members[i]; same(other) && other.At.Sub(w.Goal).Len() < left {
			nearer++
		}
	}
	return left < radius*(2.5+2.4*math.Sqrt(nearer))
}
