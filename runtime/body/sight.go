package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// eyeLevel is a fraction of a character's height.
const eyeLevel = 0.9

// Sense takes up a body for one tick, and returns what it sees, in scene order. That is valid until the next Sense.
func (m *Mover) Sense(b *Body, w *world.World, neighbours *world.Neighbours) []link.Percept {
	m.Body, m.world, m.self = b, w, w.Things[b.index]
	sight := b.entity.Sight
	v := view{eye: m.eye(m.self.Position), forward: m.self.Forward(), reach: sight.Range, cosine: math.Cos(mgl64.DegToRad(min(sight.Angle, 360) / 2))}
	m.nearby, m.seen = neighbours.Around(v.eye, sight.Range, m.nearby), m.seen[:0]
	for _, i := range m.nearby {
		if p := &w.Things[i]; i != b.index && v.sees(w, p) {
			m.seen = append(m.seen, *p)
		}
	}
	return m.seen
}

func (m *Mover) eye(feet mgl64.Vec3) mgl64.Vec3 {
	return feet.Add(mgl64.Vec3{0, eyeLevel * m.self.Bounds.Max[1], 0})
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
func (v *view) sees(w *world.World, p *link.Percept) bool {
	shows := func(point mgl64.Vec3) bool { return v.holds(point) && w.Clear(v.eye, point, p.Index) }
	if p.Kind == scene.Character {
		height := p.Bounds.Max[1]
		return shows(p.Position.Add(mgl64.Vec3{0, eyeLevel * height, 0})) || shows(p.Position.Add(mgl64.Vec3{0, height / 2, 0}))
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

// track keeps a motor's target up to date while it is in view.
func (m *Mover) track(n *motor) {
	if n.target.Identity != nil && m.inView(n.target.Index) {
		n.target = m.world.Things[n.target.Index]
	}
}

// inView reports whether the body sees an entity.
func (m *Mover) inView(entity int) bool {
	_, found := slices.BinarySearchFunc(m.seen, entity, link.ByIndex)
	return found
}
