package crowd

import "math"

// Wish is how a body would move if it were alone.
type Wish struct {
	Course Vec     // a unit vector; zero for a body that would stand
	Speed  float64 // m/s, in this tick
	Top    float64 // m/s, at most
	Room   float64 // metres to where it will stop
	Open   float64 // metres for which its way runs straight on
	Brisk  float64 // m/s² at which it speeds up; it slows down and swerves at twice that
}

// Distances are in metres between bodies' sides, and times in seconds.
const (
	near     = 0.7  // within which neighbours limit a body's velocity
	elbow    = 0.03 // that it keeps when standing in a queue
	squeeze  = 0.01 // the most that two ever overlap
	headway  = 0.35 // that it keeps to whoever is in front
	giving   = 0.45 // in which it opens the way for someone
	wallTime = 0.15 // in which it closes on a wall

	backing = 0.7 // the share of its top speed at which it gives way
	easing  = 0.4 // the share of a change that it makes in a tick, among others
)

// Steering is the scratch space for steering. One can serve any number of bodies, in turn.
type Steering struct {
	// Near is the neighbours of the body that was last steered.
	Near     []Neighbour
	limits   []limit
	walls    int     // how many of the limits are
	barriers []limit // on the step
	met      Met     // if it has looked far
	looked   bool
}

// Begin starts on a body.
func (s *Steering) Begin() { s.limits, s.walls, s.barriers = s.limits[:0], 0, s.barriers[:0] }

// Wall tells of something that will not move, with the unit vector away from it and the room that is left to it.
func (s *Steering) Wall(away Vec, room float64) {
	s.limits = append(s.limits, limit{away.Mul(-1), clamp(room, 0, math.Inf(1)) / wallTime})
	s.walls++
}

// Barrier is Wall for something that the caller will not keep the body out of by other means.
func (s *Steering) Barrier(away Vec, room float64) {
	s.Wall(away, room-elbow)
	s.barriers = append(s.barriers, limit{away.Mul(-1), clamp(room, 0, math.Inf(1))})
}

// Steer sets a walker's velocity for this tick, and returns the step that it may take. It may bend the wish.
func (s *Steering) Steer(c *Crowd, self *Member, w *Walker, wish *Wish) Vec {
	s.look(c, self, w, wish)
	wanted := wish.Course.Mul(wish.Speed).Add(w.lean.Capped(0.8 * wish.Speed)).Capped(wish.Speed)
	opposed := s.makeWay(self, w, wish, wanted)
	target := s.keepHeadway(w.intent, wish.Top)
	w.reckon(c.tick, self.Entity, target.Dot(wish.Course) < 0.5*wish.Speed, opposed)

	change := target.Sub(w.Velocity)
	if len(s.Near) > 0 {
		change = change.Mul(easing)
	}
	before := w.Velocity.Len()
	w.Velocity = w.Velocity.Add(change.Capped(2 * wish.Brisk * tick)).Capped(before + wish.Brisk*tick)
	w.Velocity = s.safe(w.Velocity)
	return w.Velocity.Mul(tick)
}

// keepHeadway returns the velocity nearest to an intended one that closes on nobody too fast.
func (s *Steering) keepHeadway(intent Vec, top float64) Vec {
	s.limits = s.limits[:s.walls]
	for i := range s.Near {
		n := &s.Near[i]
		if most := (n.Gap-elbow)/headway + 0.6*n.Velocity.Dot(n.Towards); most < top {
			s.limits = append(s.limits, limit{n.Towards, clamp(most, 0, top)})
		}
	}
	return closest(intent, top, s.limits)
}

// share is how far a body may go towards the neighbour in one tick, which may come as far towards it.
func (n *Neighbour) share() float64 { return clamp(n.Gap+squeeze, 0, math.Inf(1)) / 2 }

// safe returns the velocity nearest to one that keeps within the body's share of every gap.
func (s *Steering) safe(v Vec) Vec {
	if s.Allows(v.Mul(tick)) {
		return v
	}
	s.limits = s.limits[:0]
	for _, b := range s.barriers {
		s.limits = append(s.limits, limit{b.along, b.most / tick})
	}
	for i := range s.Near {
		s.limits = append(s.limits, limit{s.Near[i].Towards, s.Near[i].share() / tick})
	}
	return closest(v, v.Len(), s.limits)
}

// Allows reports whether the body that was last steered can take a step without any risk of walking into somebody.
func (s *Steering) Allows(step Vec) bool {
	for _, b := range s.barriers {
		if step.Dot(b.along) > b.most+1e-6 {
			return false
		}
	}
	for i := range s.Near {
		if step.Dot(s.Near[i].Towards) > s.Near[i].share()+1e-6 {
			return false
		}
	}
	return true
}
