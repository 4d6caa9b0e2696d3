package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// eyeLevel is a fraction of a character's height.
const eyeLevel = 0.9

// outlook is the body's cone of sight, which turns with its head.
func (m *Mover) outlook() view {
	sight := m.entity.Sight
	return view{
		eye: m.eye(m.self.Position), forward: geom.Pose{Facing: m.self.GazeHeading()}.Forward(),
		reach: sight.Range, cosine: math.Cos(mgl64.DegToRad(min(sight.Angle, 360) / 2)),
	}
}

func (m *Mover) eye(feet mgl64.Vec3) mgl64.Vec3 {
	return feet.Add(mgl64.Vec3{0, eyeLevel * m.self.Height(), 0})
}

// view is a cone of sight. It is a wedge in truth: eyes rove up and down freely.
type view struct {
	eye, forward  mgl64.Vec3
	reach, cosine float64
}

func (v *view) holds(point mgl64.Vec3) bool {
	offset := point.Sub(v.eye)
	apart := geom.Apart(point, v.eye)
	return apart <= v.reach && math.Abs(offset[1]) <= v.reach && offset.Dot(v.forward) >= v.cosine*apart-1e-9
}

// sees tries a character's head and middle, and a prop's middle, top, nearest point and corners.
func (v *view) sees(rays *world.Outlook, p *link.Percept) bool {
	shows := func(point mgl64.Vec3) bool { return v.holds(point) && rays.Clear(point, p.Index) }
	if p.Hidden {
		return false
	} else if p.Kind == scene.Character {
		height := p.Height()
		head := p.Position.Add(mgl64.Vec3{0, eyeLevel * height, 0})
		return v.holds(head) && (rays.Clear(head, p.Index) || rays.Clear(p.Position.Add(mgl64.Vec3{0, height / 2, 0}), p.Index))
	}
	const in = 0.98 // just inside, so that a neighbour which touches it does not count as in the way
	block := p.Block()
	if block.Apart(v.eye) > v.reach {
		return false
	}
	if shows(block.Centre) || shows(block.At(0, in, 0)) || shows(geom.Lerp(block.Centre, block.Nearest(v.eye), in)) {
		return true
	}
	return shows(block.At(in, 0, in)) || shows(block.At(-in, 0, in)) || shows(block.At(in, 0, -in)) || shows(block.At(-in, 0, -in))
}
