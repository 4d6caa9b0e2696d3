package crowd

import "math"

// Distances are in metres between bodies' sides.
const (
	far     = 3.0  // within which a body looks out for others
	berth   = 0.2  // that it likes to pass at
	keepTo  = 0.08 // by which a meeting must lie to its right before it passes on the left
	horizon = 2.5  // seconds ahead that it looks
	glance  = 3    // ticks between looks
	veering = 0.3  // the least veer that others notice
)

// look finds a body's neighbours, and bends its course round a throng. Now and then it looks further, to see who is coming.
func (s *Steering) look(c *Crowd, self *Member, w *Walker, wish *Wish) {
	close := near + 2*tick*wish.Top
	gap, looks := close, wish.Speed > 0 && (c.tick+self.Entity)%glance == 0
	if looks && (w.held || w.veer > veering) {
		gap = max(close, far/2)
	} else if looks {
		gap = max(close, far)
	}
	if s.Near = c.Around(self, gap, s.Near[:0]); looks {
		w.veer += 0.15 * (s.veer(w, wish, gap) - w.veer)
	}
	if w.veer > 0.01 {
		wish.Course = wish.Course.Add(wish.Course.right().Mul(w.veer)).Mul(1 / math.Sqrt(1+w.veer*w.veer))
	}
	if w.Course, s.looked = wish.Course, looks; !looks {
		return
	}
	s.met.note(s.Near)
	w.lean = w.lean.Add(s.lean(self, wish).Sub(w.lean).Mul(0.6))
	kept := s.Near[:0]
	for _, n := range s.Near {
		if n.Gap <= close {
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
			if n.held && n.Course.Dot(wish.Course) > 0 {
				weight *= 0.3 // it is a queue, which there is no getting round
			}
			sum = sum.Add(side.Mul(weight * short / clamp(seconds-radii/wish.Top, 0.5, horizon)))
		}
	}
	return sum
}

// veer returns how far to the right, for each metre onward, a body bears so as to go round a throng in the open.
// When all do so, a crowd that would lock solid turns like a roundabout. A mere queue is not gone round.
func (s *Steering) veer(w *Walker, wish *Wish, gap float64) float64 {
	const throng, from, gain, most = 5, 0.08, 12, 3
	const open = 2 // metres: nearer to a corner than this, it may be a doorway, and must be kept to
	if len(s.Near) < throng {
		return 0
	}
	hindrance, crossed := 0.0, false
	for i := range s.Near {
		if n := &s.Near[i]; n.Course != (Vec{}) && n.Towards.Dot(wish.Course) > 0 {
			hindrance += n.Radius * n.Radius * clamp(1-n.Velocity.Dot(wish.Course)/wish.Top, 0, 1)
			crossed = crossed || (n.veer > veering || n.Course.Dot(wish.Course) < 0) && n.Goal != w.Goal
		}
	}
	if !crossed {
		return 0
	}
	// It is as a share of the ground ahead.
	hindrance *= 2 / ((gap + 0.6) * (gap + 0.6))
	return clamp((hindrance-from)*gain, 0, most) * clamp(wish.Open/open-1, 0, 1)
}
