package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// isDoor reports whether paths may lead through a prop, whatever its shape.
func isDoor(p *link.Percept) bool {
	return p.Kind == scene.Prop && p.Is("door") && p.Attributes.Get("open").Kind() != value.Missing
}

// Shut reports whether a door has to be opened before anybody can go through.
func Shut(door *link.Percept) bool { return !door.Attributes.Get("open").True() }

func locked(door *link.Percept) bool { return Shut(door) && door.Attributes.Get("locked").True() }

// LandingGap is how far before a lift it is waited for, in metres.
const LandingGap = 0.7

// solidOf returns a prop as paths must reckon with it.
func solidOf(e *scene.Entity, p *link.Percept) *nav.Solid {
	var d value.Digest
	s := &nav.Solid{Entity: p.Index, Outline: p.Block()}
	// A spawned entity may be something else in another run, so its name and shape count too.
	d.Int(p.Index, len(e.Solids), len(e.Triangles), int(e.Collider))
	d.Value(p.Name)
	d.Vector(p.Bounds.Min)
	d.Vector(p.Bounds.Max)
	link.DigestPose(&d, p.Pose)
	AppendSolids(&s.Ground, e, p.Pose)
	if floors := p.Attributes.Get("floors"); floors.Kind() == value.ListKind {
		for _, floor := range floors.Items() {
			s.Landings = append(s.Landings, p.ToWorld(mgl64.Vec3{(p.Bounds.Min[0] + p.Bounds.Max[0]) / 2, floor.Number(), p.Bounds.Max[2] + LandingGap}))
		}
		d.Value(floors)
	}
	if s.Key = d.Sum(); !isDoor(p) {
		return s
	}
	gap := opening(e, p)
	inside := func(point mgl64.Vec3) bool {
		return gap.Apart(point) == 0 && point[1] > gap.Bottom() && point[1] < gap.Top()
	}
	s.Threshold = &gap
	s.Blocks = slices.DeleteFunc(s.Blocks, func(b geom.Block) bool { return inside(b.Centre) })
	s.Triangles = slices.DeleteFunc(s.Triangles, func(t geom.Triangle) bool { return inside(t[0].Add(t[1]).Add(t[2]).Mul(1.0 / 3)) })
	if !locked(p) {
		return s
	}
	barred := *s
	d.Bool(true)
	barred.Key, barred.Blocks, barred.Unlocked = d.Sum(), append(slices.Clip(s.Blocks), gap), s
	return &barred
}

// opening returns the space that a door's leaves fill when it is shut: that of its parts that `open` moves, or of the
// piece in its middle, or else all of it. It is crossed along its Forward.
func opening(e *scene.Entity, p *link.Percept) geom.Block {
	box, found := p.Bounds, false
	include := func(part geom.Box) {
		if !found {
			box = part
		}
		box, found = box.Union(part), true
	}
	for _, part := range e.Moving {
		if part.By == "open" {
			include(geom.Box{Min: part.Min, Max: part.Max})
		}
	}
	middle := geom.Lerp(p.Bounds.Min, p.Bounds.Max, 0.5)
	for i := 0; i < len(e.Solids) && !found; i++ {
		piece := geom.Box{Min: scene.Widen(e.Solids[i].Min), Max: scene.Widen(e.Solids[i].Max)}
		if piece.Min[0] <= middle[0] && middle[0] <= piece.Max[0] && piece.Min[1] <= middle[1] && middle[1] <= piece.Max[1] {
			include(piece)
		}
	}
	const pad = 0.005 // metres, so that the leaf's own faces lie within it
	b := geom.BlockAt(p.Pose, box.Grown(pad), 0)
	if b.Half[0] < b.Half[2] {
		b.Half[0], b.Half[2], b.Forward = b.Half[2], b.Half[0], mgl64.Vec3{b.Forward[2], 0, -b.Forward[0]}
	}
	return b
}

// Standing returns a character or a moving thing as a solid where it is now, for a path to go round.
func Standing(p *link.Percept) *nav.Solid {
	var d value.Digest
	d.Int(p.Index)
	d.Float(p.Radius)
	link.DigestPose(&d, p.Pose)
	outline := geom.BlockAt(p.Pose, p.Bounds, p.Radius)
	return &nav.Solid{Entity: p.Index, Key: d.Sum(), Outline: outline, Ground: nav.Ground{Blocks: []geom.Block{outline}}}
}
