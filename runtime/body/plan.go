package body

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

// Distances in metres. The last two are from the body's side.
const (
	closeEnough = 0.2 // to a point
	standOff    = 0.2 // where it likes to stand by a prop
	armsReach   = 0.55
)

// foothold returns the spot where the body stands. One that was placed against a wall, or in the air, has the nearest.
func (m *Mover) foothold() (nav.Spot, bool) {
	if spot, found := m.surface.Nearest(m.self.Position, nav.Range{Across: 0.05, Down: 0.5, Up: 0.5}); found {
		return spot, true
	}
	return m.surface.Nearest(m.self.Position, nav.Range{Across: 1 + m.self.Radius, Down: math.Inf(1), Up: 0.5})
}

// plan finds the way to the motor's target, and reports whether there is one.
func (m *Mover) plan(a *motor) bool {
	from, found := m.foothold()
	if !found {
		return false
	}
	to, found := m.destination(from, &a.target)
	if !found {
		return false
	}
	m.corners = m.corners[:0]
	if geom.Apart(from.Position, m.self.Position) > 1e-6 {
		m.corners = append(m.corners, from.Position)
	}
	if m.corners, found = m.search.Path(m.surface, from, to, m.corners); found {
		a.path, a.point, a.age = slices.Clone(m.corners), a.target.Position, 0
	}
	return found
}

func (m *Mover) destination(from nav.Spot, target *link.Percept) (nav.Spot, bool) {
	// A point may float at head height, or be given at the height of the floor under a low platform.
	point, within := target.Position, nav.Range{Across: closeEnough, Down: 2, Up: 0.6}
	switch {
	case target.Identity == nil:
	case target.Kind == scene.Prop:
		return m.beside(from, target)
	case target.Kind == scene.Character:
		return m.surface.NearestReachable(from, point, nav.Range{Across: target.Radius + m.self.Radius, Down: 1, Up: 1})
	case target.Kind == scene.Route && len(target.Points) > 0:
		point = target.ToWorld(target.Points[0])
	case target.Kind == scene.Zone:
		half := target.Block().Half
		return m.surface.NearestReachable(from, point, nav.Range{Across: mgl64.Clamp(min(half[0], half[2]), closeEnough, 20), Down: 0.6, Up: 2 * half[1]})
	}
	to, found := m.surface.Nearest(point, within)
	return to, found && m.surface.Connected(from, to)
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
		spot, found := m.surface.NearestReachable(from, stand, nav.Range{Across: armsReach, Down: 1.2 * height, Up: 2*block.Half[1] + nav.Climb})
		if found && reaches(spot) {
			return spot, true
		}
	}
	return from, false
}

func pathLength(from mgl64.Vec3, path []mgl64.Vec3) (metres float64) {
	for _, corner := range path {
		metres, from = metres+geom.Apart(from, corner), corner
	}
	return metres
}
