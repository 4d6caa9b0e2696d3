package crowd

import (
	"math"
	"slices"
)

// Wish is how a body would move if it were alone.
type Wish struct {
	Course Vec     // a unit vector; zero for a body that would stand
	Speed  float64 // m/s, in this tick
	Top    float64 // m/s, at most
	Room   float64 // metres to where it will stop
	Brisk  float64 // m/s² at which it speeds up; it slows down and swerves at twice that
}

// Distances are in metres between bodies' sides, and times in seconds.
const (
	near     = 0.7  // within which neighbours limit a body's velocity
	far      = 3.0  // within which it leans aside
	horizon  = 2.5  // how far ahead it looks for that
	berth    = 0.2  // that it likes to pass at
	keepTo   = 0.08 // by which a meeting must lie to its right before it passes on the left
	elbow    = 0.03 // that it keeps when standing in a queue
	squeeze  = 0.01 // the most that two ever overlap
	headway  = 0.35
	giving   = 0.45 // in which it opens the way for someone
	wallTime = 0.15 // in which it closes on a wall

	backing = 0.7 // the share of its top speed at which it gives way
	easing  = 0.3 // the share of a change that it makes in a tick, among others
	glance  = 3   // ticks between looks into the distance
)

// Steering is the scratch space for steering. One can serve any number of bodies, in turn.
type Steering struct {
	// Near is the neighbours of the body that was last steered.
	Near     []Neighbour
	limits   []limit
	walls    int     // how many of the limits are
	barriers []limit // on the step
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

// Steer sets a walker's velocity for this tick, and returns the step that it may take.
func (s *Steering) Steer(c *Crowd, self *Member, w *Walker, wish *Wish) Vec {
	gap, looks := near+2*tick*wish.Top, wish.Speed > 0 && (c.tick+self.Entity)%glance == 0
	if looks && gap < far && !w.HeldUp() {
		gap = far
	}
	s.Near = c.Around(self, gap, s.Near[:0])
	if w.Course = wish.Course; looks {
		w.lean = w.lean.Add(s.lean(self, wish).Sub(w.lean).Mul(0.6))
		s.keepWithin(near + 2*tick*wish.Top)
	}
	wanted := wish.Course.Mul(wish.Speed).Add(w.lean.Capped(0.8 * wish.Speed)).Capped(wish.Speed)
	w.rank = rank{since: w.since, entity: int32(self.Entity)}
	crowded := s.makeWay(self, w, wish, wanted)
	target := s.keepHeadway(w.intent, wish.Top)
	w.reckon(c.tick, target.Dot(wish.Course) < 0.5*wish.Speed, crowded)

	change := target.Sub(w.Velocity)
	if crowded || w.rank.held() {
		change = change.Mul(easing)
	}
	before := w.Velocity.Len()
	w.Velocity = w.Velocity.Add(change.Capped(2 * wish.Brisk * tick)).Capped(before + wish.Brisk*tick)
	w.Velocity = s.safe(w.Velocity)
	return w.Velocity.Mul(tick)
}

func (s *Steering) keepWithin(gap float64) {
	kept := s.Near[:0]
	for _, n := range s.Near {
		if n.Gap <= gap {
			kept = append(kept, n)
		}
	}
	s.Near = kept
}

// lean returns the velocity to add so as to miss everybody, if they all keep on as they are.
// Two who meet work out the same miss, so they never both dodge to the same side.
func (s *Steering) lean(self *Member, wish *Wish) (sum Vec) {
	wanted, until := wish.Course.Mul(wish.Speed), clamp(wish.Room/wish.Speed, 0, horizon)
	for i := range s.Near {
		n := &s.Near[i]
		closing, radii := wanted.Sub(n.Velocity), self.Radius+n.Radius
		offset := n.Towards.Mul(n.Gap + radii)
		squared, ahead := closing.Dot(closing), offset.Dot(closing)
		if ahead <= 0 || ahead >= until*squared || squared < 0.01 || n.Towards.Dot(wish.Course) < -0.2 {
			continue
		}
		seconds, side := ahead/squared, closing.right().Mul(1/math.Sqrt(squared))
		miss := offset.Dot(side)
		if miss > keepTo {
			side, miss = side.Mul(-1), -miss
		}
		if short := radii + berth + miss; short > 0 {
			weight := clamp(2*(horizon-seconds), 0, 1) * clamp(far-n.Gap, 0, 1)
			if n.rank.held() && n.Course.Dot(wish.Course) > agreeing {
				weight *= 0.3 // it is a queue, which there is no getting round
			}
			sum = sum.Add(side.Mul(weight * short / clamp(seconds-radii/wish.Top, 0.5, horizon)))
		}
	}
	return sum
}

// agreeing is the cosine of the widest angle between two courses that count as the same way.
const agreeing = 0.1

// makeWay sets a walker's intent: the velocity nearest to the wanted one that lets by all who have the right of way.
// Of two who go the same way, the one in front has it, and takes on the rank of the one behind; of others, the higher
// rank has it. It reports whether anybody is close ahead.
func (s *Steering) makeWay(self *Member, w *Walker, wish *Wish, wanted Vec) (crowded bool) {
	s.limits = s.limits[:s.walls]
	var aside Vec
	for i := range s.Near {
		n := &s.Near[i]
		if n.Towards.Dot(wish.Course) > 0 {
			if crowded = true; n.Course != (Vec{}) {
				w.Stirred = max(w.Stirred, n.Stirred)
			}
		}
		if !n.rank.held() {
			continue
		}
		pressure, together := -n.intent.Dot(n.Towards), n.Course.Dot(self.Course) > agreeing
		yields := n.rank.beats(self.rank)
		if together {
			lead := n.Towards.Dot(n.Course.Add(self.Course))
			yields = lead > 0 || (lead == 0 && n.Entity < self.Entity)
			pressure *= 0.6
		}
		if handed := (rank{n.rank.since, n.rank.entity, n.rank.hops + 1}); pressure > 0.05 && handed.hops <= maxHops && handed.beats(w.rank) && yields != together {
			w.rank = handed
		}
		if !yields || pressure <= 0 {
			continue
		}
		s.limits = append(s.limits, limit{n.Towards, clamp((n.Gap-elbow)/giving-pressure, -backing*wish.Top, wish.Top)})
		if !together {
			aside = aside.Add(n.outOfLane(self))
		}
	}
	if aside != (Vec{}) {
		aside = aside.Capped(1)
		wanted = wanted.Mul(1 - 0.7*aside.Len()).Add(aside.Mul(backing * wish.Top)).Capped(wish.Top)
	}
	w.intent = closest(wanted, wish.Top, s.limits)
	return crowded
}

// outOfLane returns the way, up to a unit long, for a body to get out from in front of the neighbour.
func (n *Neighbour) outOfLane(self *Member) Vec {
	radii, side := self.Radius+n.Radius, n.intent.right().Mul(1/n.intent.Len())
	off := -n.Towards.Dot(side) * (n.Gap + radii)
	if off < keepTo {
		side, off = side.Mul(-1), -off
	}
	return side.Mul(clamp((radii+berth-off)/0.3, 0, 1) * clamp((near-n.Gap)/0.3, 0, 1))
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
