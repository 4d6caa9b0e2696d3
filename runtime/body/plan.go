package body

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/crowd"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// Distances in metres. The last two are from the body's side.
const (
	closeEnough = 0.2 // to a point
	standOff    = 0.2 // where it likes to stand by a prop
	armsReach   = 0.55
)

// plan gives a path to the motor's target, by what the body believes, and reports whether there is one.
// A door that it believes to be locked is the last resort.
func (m *Mover) plan(n, follow *motor) bool {
	t, chart := &m.trip, m.chart.With(m.trip.shunned)
	t.charted, t.hoping, m.walker.Goal = m.chart.Edition, false, crowd.Over(n.target.Position)
	found := m.route(chart, &n.target, (*Mover).destination)
	if !found {
		unlocked := chart.Unlocked()
		found = !unlocked.Is(chart.Edition) && m.route(unlocked, &n.target, (*Mover).destination)
		if found && m.barred(chart, &n.target) {
			return false
		}
	}
	if knows := &m.entity.Knows; !found && !knows.All && !knows.Scenery && !m.chart.Is(m.surveyed) && len(t.shunned) == 0 {
		found, t.hoping = m.route(chart, &n.target, (*Mover).towardsUnknown), true
	}
	if found {
		follow.path, n.point, n.age = slices.Clone(m.corners), n.target.Position, 0
	}
	return found
}

// route finds the corners of a way over a chart, to the spot that is chosen for a target.
func (m *Mover) route(chart *world.Chart, target *link.Percept, choose func(*Mover, nav.Spot, *link.Percept) (nav.Spot, bool)) bool {
	surface := m.known(chart)
	from, found := m.plannedFoothold()
	if !found {
		return false
	}
	to, found := choose(m, from, target)
	if found {
		m.corners, m.trip.ride, found = m.search.Route(surface, from, to, m.corners[:0])
	}
	return found
}

// towardsUnknown is as near as the body can get to a target that is on no ground that it knows. It may see more on the way.
func (m *Mover) towardsUnknown(from nav.Spot, target *link.Percept) (nav.Spot, bool) {
	const far = 30 // metres
	if _, known := m.planned.Nearest(target.Position, nav.Range{Across: 1, Down: 2, Up: 0.6}); known {
		return from, false
	}
	return m.planned.NearestReachable(from, target.Position, nav.Range{Across: far, Down: far, Up: far})
}

func (m *Mover) destination(from nav.Spot, target *link.Percept) (nav.Spot, bool) {
	// A point may float at head height, or be given at the height of the floor under a low platform.
	point, within := target.Position, nav.Range{Across: closeEnough, Down: 2, Up: 0.6}
	switch {
	case target.Identity == nil:
	case target.Kind == scene.Prop:
		return m.beside(from, target)
	case target.Kind == scene.Character:
		across := target.Radius + m.self.Radius
		if target.Stance >= scene.Sitting { // its seat or bed may keep a walker further off than its body does
			across += armsReach
		}
		return m.planned.NearestReachable(from, point, nav.Range{Across: across, Down: 1, Up: 1})
	case target.Kind == scene.Route && len(target.Points) > 0:
		point = target.ToWorld(target.Points[0])
	case target.Kind == scene.Zone:
		half := target.Block().Half
		return m.planned.NearestReachable(from, point, nav.Range{Across: mgl64.Clamp(min(half[0], half[2]), closeEnough, 20), Down: 0.6, Up: 2 * half[1]})
	}
	to, found := m.planned.Nearest(point, within)
	return to, found && m.planned.Connected(from, to)
}

// beside returns the closest spot that can be walked to and from which a prop is within reach.
func (m *Mover) beside(from nav.Spot, prop *link.Percept) (nav.Spot, bool) {
	block, height := prop.Block(), m.self.Bounds.Max[1]
	reaches := func(spot nav.Spot) bool {
		feet := spot.Position
		return block.Apart(feet) <= m.self.Radius+armsReach && block.Bottom() <= feet[1]+1.2*height && block.Top() >= feet[1]-nav.Climb &&
			m.world.Clear(m.eye(feet), geom.Lerp(block.Nearest(m.eye(feet)), block.Centre, 0.02), prop.Index)
	}
	if reaches(from) {
		return from, true
	}
	const perSide = 8
	wide := block
	wide.Half = block.Half.Add(mgl64.Vec3{1, 0, 1}.Mul(m.self.Radius + standOff))
	m.stands = append(m.stands[:0], wide.Nearest(from.Position))
	for i := range perSide {
		t := 2*float64(i)/perSide - 1
		m.stands = append(m.stands, wide.At(t, 0, 1), wide.At(1, 0, -t), wide.At(-t, 0, -1), wide.At(-1, 0, t))
	}
	slices.SortStableFunc(m.stands, func(a, b mgl64.Vec3) int {
		return cmp.Compare(geom.Apart(a, from.Position), geom.Apart(b, from.Position))
	})
	for _, stand := range m.stands {
		stand[1] = block.Bottom()
		spot, found := m.planned.NearestReachable(from, stand, nav.Range{Across: armsReach, Down: 1.2 * height, Up: 2*block.Half[1] + nav.Climb})
		if found && reaches(spot) {
			return spot, true
		}
	}
	return from, false
}
