package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Search is the scratch space for finding paths. What it finds does not depend on what it was used for before.
type Search struct {
	visits   []visit // for each portal
	round    uint32
	open     []candidate // a binary heap
	corridor []*portal
	corners  []Spot
	legs     []mgl64.Vec3
	stops    []stop
	leads    []lead // the most promising last
}

// flat is a point over the floor: X and Z.
type flat [2]float64

func flatten(p mgl64.Vec3) flat { return flat{p[0], p[2]} }

func (a flat) distance(b flat) float64 {
	return math.Sqrt((a[0]-b[0])*(a[0]-b[0]) + (a[1]-b[1])*(a[1]-b[1]))
}

// visit is the best way found so far through a portal.
type visit struct {
	round          uint32
	state          visitState
	before         int32 // the portal before, or -1
	gap            *portal
	cost, estimate float64 // metres so far, and in all
	point          flat
}

type visitState uint8

const (
	reached visitState = iota
	putOff             // only the straight way on from it has been tried
	closed
)

type candidate struct {
	estimate float64
	portal   int32
}

// greed weighs what is left above what is done. On open ground very many corridors are equally good,
// and it settles for one of them at the price of a path that may be this much longer.
const greed = 1.1

// Path appends the corners of a walk from one spot to another, ending with the second. It reports whether there is one.
func (q *Search) Path(s *Surface, from, to Spot, into []mgl64.Vec3) ([]mgl64.Vec3, bool) {
	if s.island(from.place) != s.island(to.place) {
		return into, false
	}
	if s.Straight(from, to.Position) {
		return append(into, to.Position), true
	}
	if !q.findCorridor(s, from, to) {
		return into, false
	}
	q.tighten(s, from, to)
	// The corridor can hold the string where nothing real does, at the corner of a patch in the open.
	for i := 0; i < len(q.corners); i++ {
		for cut := false; i+1 < len(q.corners) && (cut || !s.holds(q.corners[i])) && s.Straight(from, q.corners[i+1].Position); cut = true {
			i++
		}
		if i+1 < len(q.corners) {
			q.corners[i] = s.ease(from, q.corners[i], q.corners[i+1].Position)
		}
		from = q.corners[i]
		into = append(into, from.Position)
	}
	return into, true
}

// findCorridor is A* over portals, each crossed where the straight way to the goal would cross it.
func (q *Search) findCorridor(s *Surface, from, to Spot) bool {
	portals := int(s.firstPortal[len(s.tiles)])
	if q.round++; len(q.visits) < portals || q.round == 0 {
		q.visits, q.round = make([]visit, portals+portals/8), 1
	}
	goal := flatten(to.Position)
	q.open, q.corridor = q.open[:0], q.corridor[:0]
	q.expand(s, from.place, -1, &visit{point: flatten(from.Position)}, goal)
	for len(q.open) > 0 {
		i := q.pop()
		for q.visits[i].gap.to != to.place {
			v := &q.visits[i]
			if v.state == reached {
				if next := q.carryOn(s, i, goal); next >= 0 {
					i = next
					continue
				}
			}
			if v.state != closed {
				v.state = closed
				q.expand(s, v.gap.to, i, v, goal)
			}
			break
		}
		if q.visits[i].gap.to == to.place {
			for ; i >= 0; i = q.visits[i].before {
				q.corridor = append(q.corridor, q.visits[i].gap)
			}
			slices.Reverse(q.corridor)
			return true
		}
	}
	return false
}

// carryOn visits only the portal, if any, by which the straight way from another to the goal leaves its patch, and
// returns it or -1. No other can be better, so the rest are put off, and on open ground never looked at.
func (q *Search) carryOn(s *Surface, through int32, goal flat) int32 {
	from := &q.visits[through]
	at, span := from.gap.to, flat{goal[0] - from.point[0], goal[1] - from.point[1]}
	t := s.tiles[at.tile]
	i, share, _ := t.leave(&t.patches[at.patch], from.point, span)
	if i < 0 || share <= 0 || q.visits[s.firstPortal[at.tile]+i].round == q.round {
		return -1
	}
	next, left := s.firstPortal[at.tile]+i, (from.estimate-from.cost)/greed
	cost := from.cost + share*left
	estimate := cost + greed*(1-share)*left
	q.visits[next] = visit{
		round: q.round, before: through, gap: &t.portals[i], cost: cost, estimate: estimate,
		point: flat{from.point[0] + share*span[0], from.point[1] + share*span[1]},
	}
	from.state = putOff
	q.push(candidate{from.estimate, through})
	return next
}

func (q *Search) expand(s *Surface, at place, through int32, from *visit, goal flat) {
	t, first := s.tiles[at.tile], s.firstPortal[at.tile]
	p := &t.patches[at.patch]
	for i := p.sides[0]; i < p.sides[4]; i++ {
		gap, v := &t.portals[i], &q.visits[first+i]
		seen := v.round == q.round
		if (seen && v.state != reached) || (through >= 0 && gap.reverses(from.gap)) {
			continue
		}
		point := gap.crossing(from.point, goal)
		cost, left := from.cost+from.point.distance(point), greed*point.distance(goal)
		if !seen || cost+left < v.estimate {
			*v = visit{round: q.round, before: through, gap: gap, cost: cost, estimate: cost + left, point: point}
			q.push(candidate{cost + left, first + i})
		}
	}
}

func (p *portal) reverses(other *portal) bool {
	return p.axis == other.axis && p.at == other.at && p.low == other.low
}

// inset keeps a path off the very ends of a portal, where it would be in several patches at once.
const inset = 0.01

func (p *portal) point(along float64) (point flat) {
	point[p.axis], point[1-p.axis] = p.at, mgl64.Clamp(along, p.low+inset, p.high-inset)
	return point
}

// crossing returns the point of the portal that makes the way from one point to another shortest.
func (p *portal) crossing(from, to flat) flat {
	before, after, along := math.Abs(p.at-from[p.axis]), math.Abs(to[p.axis]-p.at), 1-p.axis
	if before == 0 {
		return p.point(from[along])
	}
	return p.point(from[along] + (to[along]-from[along])*before/(before+after))
}

func (q *Search) push(c candidate) {
	q.open = append(q.open, c)
	i := len(q.open) - 1
	for ; i > 0 && q.open[(i-1)/2].estimate > c.estimate; i = (i - 1) / 2 {
		q.open[i] = q.open[(i-1)/2]
	}
	q.open[i] = c
}

// pop is written out, as push is, because container/heap would allocate for every candidate.
func (q *Search) pop() int32 {
	best, last := q.open[0], q.open[len(q.open)-1]
	count, i := len(q.open)-1, 0
	for child := 1; child < count; i, child = child, 2*child+1 {
		if child+1 < count && q.open[child+1].estimate < q.open[child].estimate {
			child++
		}
		if q.open[child].estimate >= last.estimate {
			break
		}
		q.open[i] = q.open[child]
	}
	q.open[i] = last
	q.open = q.open[:count]
	return best.portal
}
