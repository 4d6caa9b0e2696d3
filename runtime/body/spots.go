package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

func init() {
	kinds[link.StandAt] = kind{name: "stand at", channels: walking, activation: reactivated, run: (*Mover).standAt}
}

// spotPose is where a prop's spot is in the world. One that stays put on a lift is on the floor where the body is.
func (m *Mover) spotPose(p *link.Percept, spot int, moved scene.Moved) geom.Pose {
	at := p.SpotAt(spot, &moved)
	if p.Spots[spot].Part < 0 {
		_, height := p.Storey(m.self.Position)
		at[1] += height
	}
	return geom.Pose{Position: p.ToWorld(at), Facing: geom.Wrap(p.Facing + p.Spots[spot].Facing)}
}

// nearestSpot returns the spot with a name, or else the nearest of a kind that is not in a set; or -1.
func (m *Mover) nearestSpot(p *link.Percept, name string, of scene.SpotKind, moved scene.Moved, but int) (nearest int, apart float64) {
	nearest, apart = -1, math.Inf(1)
	for i, spot := range p.Spots {
		if but>>i&1 == 0 && (spot.Name == name || name == "" && spot.Kind == of) {
			if d := geom.Apart(m.spotPose(p, i, moved).Position, m.self.Position); d < apart {
				nearest, apart = i, d
			}
		}
	}
	return nearest, apart
}

// standAt goes to a prop's Spot, or to the nearest of its standing spots that can be reached, and faces as that does.
// Its age is the set of those that could not, and its amount the one that it is on.
func (m *Mover) standAt(n *motor) link.Status {
	const (
		choosing = iota
		going
		turning
	)
	const handy = 1.2 // metres within which another spot is taken in passing
	// Each is judged by its place at rest, so that a door is shut from the side that the body is on.
	moved := m.world.Moved(n.target.Index, 1)
	spot, apart := m.nearestSpot(&n.target, n.Spot, scene.StandSpot, scene.Moved{}, n.age)
	switch {
	case spot < 0 && n.age != 0:
		return link.Unreachable
	case spot < 0 && n.phase < turning:
		if status := m.run(n.towards(link.GoTo, &n.target)); status != link.Completed {
			return status
		}
		n.enter(turning)
		return ""
	case spot < 0:
		return m.run(n.towards(link.Face, &n.target))
	case n.phase == choosing, n.phase == going && apart < handy && spot != int(n.amount) && moved == scene.Moved{}:
		n.amount, n.phase = float64(spot), going
		n.point = m.footing(m.spotPose(&n.target, spot, moved).Position)
	}
	if n.phase == going {
		to, rounding := m.roundPart(&n.target, n.target.Spots[int(n.amount)].Part, &moved, n.point)
		walk := n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: to}})
		walk.passing = rounding
		status := m.run(walk)
		if status == link.Completed && rounding && n.seconds() < 20 {
			return ""
		} else if status == link.Unreachable {
			n.age |= 1 << int(n.amount)
			n.enter(choosing)
			return ""
		} else if status == link.Completed && !m.found(n) {
			return link.Vanished
		}
		return n.then(status)
	}
	turn := n.child(link.Turn)
	at := &n.target.Spots[int(n.amount)]
	if turn.Degrees = geom.Wrap(n.target.Facing + at.Facing); at.Part >= 0 && moved[at.Part] != 0 {
		turn.Degrees = geom.Heading(m.self.Position, m.handle(&n.target, ""))
	}
	return m.run(turn)
}

// roundPart returns a point past the edge of a door's open leaf, which paths know nothing of, if that lies between the
// body and somewhere. Otherwise it returns that place.
func (m *Mover) roundPart(p *link.Percept, part int, moved *scene.Moved, to mgl64.Vec3) (mgl64.Vec3, bool) {
	if part < 0 || moved[part] == 0 || p.Moving[part].Motion != scene.Turns || p.Moving[part].Axis[1] == 0 {
		return to, false
	}
	leaf := &p.Moving[part]
	swing := leaf.Matrix(float64(moved[part]))
	out := geom.Pose{Position: leaf.Pivot, Facing: geom.Heading(leaf.Pivot, geom.Lerp(leaf.Min, leaf.Max, 0.5))}
	along := func(at mgl64.Vec3) mgl64.Vec3 {
		return out.ToLocal(mgl64.TransformCoordinate(p.ToLocal(at), swing.Inv()))
	}
	a, b, edge := along(m.self.Position), along(to), 2*geom.Apart(leaf.Pivot, geom.Lerp(leaf.Min, leaf.Max, 0.5))
	if a[0]*b[0] >= 0 {
		return to, false
	} else if crossing := geom.Lerp(a, b, a[0]/(a[0]-b[0]))[2]; crossing < 0 || crossing > edge+m.self.Radius/2 {
		return to, false
	}
	// First out along its own side, if it is not clear of the edge yet, and then across.
	past := mgl64.Vec3{math.Copysign(m.self.Radius, b[0]), 0, edge + m.self.Radius + 0.1}
	if a[2] < edge {
		past[0] = -past[0]
	}
	past = p.ToWorld(mgl64.TransformCoordinate(out.ToWorld(past), swing))
	past[1] = to[1]
	return m.footing(past), true
}

// footing is the ground nearest to a spot, which may be over a table's edge or too close to the prop for this body.
func (m *Mover) footing(at mgl64.Vec3) mgl64.Vec3 {
	const knee = 0.45 // metres; the top of a table is ground too, so what lies well below comes first
	across := 0.6 + m.self.Radius
	if ground, found := m.surface.Nearest(at.Sub(mgl64.Vec3{0, knee, 0}), nav.Range{Across: across, Down: 1}); found {
		return ground.Position
	} else if ground, found = m.surface.Nearest(at, nav.Range{Across: across, Down: knee, Up: knee}); found {
		return ground.Position
	}
	return at
}

// handle is where a hand works a prop now: at a named spot, at the nearest for grasping, or else at its nearest side.
func (m *Mover) handle(p *link.Percept, name string) mgl64.Vec3 {
	if spot, _ := m.nearestSpot(p, name, scene.GraspSpot, m.world.Moved(p.Index, 1), 0); spot >= 0 {
		return m.spotPose(p, spot, m.world.Moved(p.Index, 1)).Position
	}
	return p.Block().Nearest(m.self.Position.Add(mgl64.Vec3{0, 0.6 * m.self.Height(), 0}))
}
