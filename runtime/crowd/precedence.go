package crowd

// agreeing is the cosine of the widest angle between two courses that count as the same way.
const agreeing = -0.3

const (
	// A packed crowd cannot let anybody through, so a queue is loose, and loosens more behind one who gives way.
	queueGap  = 0.15 // metres
	looseGap  = 0.25
	looseRows = 7
	// nudge is the share of its speed at which the one in front is let by, where two who go the same way converge.
	nudge = 0.6
	// resolve is the share of a change of intent that is made in a tick. All choose at once, and would otherwise dither.
	resolve = 0.35
)

// makeWay sets a walker's intent: the velocity nearest to the wanted one that lets by all who have the right of way.
// Of two who go the same way, the one in front has it. Of others the higher rank has it, and lends it to the one who
// gives way. It reports whether anybody close ahead is going another way, or none.
func (s *Steering) makeWay(self *Member, w *Walker, wish *Wish, wanted Vec) (opposed bool) {
	wanted = s.queue(self, w, wish, wanted)
	s.limits, w.rank, w.row = s.limits[:s.walls], w.own, 0
	var aside Vec
	contested := false
	for i := range s.Near {
		n := &s.Near[i]
		together := n.goesWith(self)
		if opposed = opposed || !together && n.Towards.Dot(wish.Course) > 0.2; !n.held && !n.rank.held() {
			continue
		}
		contested = true
		pressure, gap := -n.intent.Dot(n.Towards), elbow
		switch {
		case together && !n.leads(self):
			continue
		case together && n.row > 0:
			if pressure = clamp(pressure, 0, wish.Top); n.row < looseRows {
				gap = looseGap
			}
			if pressure > 0.05 || n.Gap < gap+0.1 && n.row < looseRows {
				w.borrow(n)
			}
		case together && pressure > 0:
			pressure *= nudge
		case !together && pressure > 0.05 && n.outranks(self):
			aside = aside.Add(n.outOfLane(self))
			w.borrow(n)
		default:
			continue
		}
		s.limits = append(s.limits, limit{n.Towards, clamp((n.Gap-gap)/giving-pressure, -backing*wish.Top, wish.Top)})
	}
	if aside != (Vec{}) {
		aside = aside.Capped(1)
		wanted = wanted.Mul(1 - 0.7*aside.Len()).Add(aside.Mul(backing * wish.Top)).Capped(wish.Top)
	}
	if wanted = closest(wanted, wish.Top, s.limits); contested {
		wanted = w.intent.Add(wanted.Sub(w.intent).Mul(resolve))
	}
	w.intent = wanted
	return opposed
}

// queue slows a wanted velocity so as to stay a little behind those in front who are going the same way.
// It takes the news of headway from all in front, and the rank of one whom it follows closely, so that a file stays whole.
func (s *Steering) queue(self *Member, w *Walker, wish *Wish, wanted Vec) Vec {
	s.limits = s.limits[:s.walls]
	for i := range s.Near {
		n := &s.Near[i]
		ahead := n.Towards.Dot(wish.Course)
		if ahead <= 0 || n.Course == (Vec{}) {
			continue
		}
		if w.Stirred = max(w.Stirred, n.Stirred); !n.goesWith(self) || !n.leads(self) {
			continue
		}
		if n.rank.held() && n.row == 0 && ahead > 0.6 && n.Velocity.Dot(wish.Course) > 0.2*wish.Top && !w.own.beats(n.rank) {
			w.own, w.free = n.rank, 0
		}
		if n.held {
			s.limits = append(s.limits, limit{n.Towards, clamp((n.Gap-queueGap)/headway+n.Velocity.Dot(n.Towards), 0, wish.Top)})
		}
	}
	return closest(wanted, wish.Top, s.limits)
}

func (n *Neighbour) goesWith(self *Member) bool {
	return n.Course.Dot(self.Course) > agreeing && n.Course != Vec{} && self.Course != Vec{}
}

// leads reports whether the neighbour is in front of a body that goes the same way. Both come to the same answer.
func (n *Neighbour) leads(self *Member) bool {
	lead := n.Towards.Dot(n.Course.Add(self.Course))
	return lead > 0 || (lead == 0 && n.Entity < self.Entity)
}

func (n *Neighbour) outranks(self *Member) bool {
	return n.rank.beats(self.rank) || n.rank == self.rank && n.rank.held() && n.Entity < self.Entity
}

// borrow notes that the walker gives way to a neighbour, and takes on its rank: the best, of several. Its own does not
// count meanwhile, or it might come back to hinder the one whom it is waiting for.
func (w *Walker) borrow(n *Neighbour) {
	lent := n.rank
	if lent.lent += int32(100 * (n.Gap + 2*n.Radius)); lent.lent > maxLent {
		return
	}
	if w.row == 0 || lent.beats(w.rank) {
		w.rank, w.row = lent, min(n.row+1, looseRows)
	}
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
