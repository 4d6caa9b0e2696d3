package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// DefaultAmounts is a moving part's amount for each motion, unless it has its own.
var DefaultAmounts = [...]float64{scene.Turns: 90, scene.Slides: 1, scene.Spins: 360, scene.Scales: 1, scene.Glows: 1}

// DefaultSeconds is the time that a moving part takes, unless it has its own.
const DefaultSeconds = 0.8

func (b *builder) movingParts(e *scene.Entity, sources []document.MovingPart, scale float64) {
	names := map[string]bool{}
	for i := range sources {
		source := &sources[i]
		if source.Deleted || !b.named(names, "moving part", source.Name, source.Origin) {
			continue
		}
		switch {
		case e.Kind != scene.Prop:
			b.warn(source.Origin, "only a prop with a model has moving parts", "")
		case e.Look == nil: // its model has been reported
		case source.By == "":
			b.lacks(source.Origin, "by", source.Name+" follows no attribute", "name one, such as by: open")
		case len(e.Moving) == scene.MaxMovingParts:
			b.fault(source.Origin, fmt.Sprintf("a prop has at most %d moving parts", scene.MaxMovingParts), "split it into several props")
		default:
			b.movingPart(e, source, scale)
		}
	}
	// A node comes after its parent, so this puts each before those that it hangs from.
	slices.SortStableFunc(e.Moving, func(p, q scene.MovingPart) int { return q.Joints[0] - p.Joints[0] })
}

func (b *builder) movingPart(e *scene.Entity, source *document.MovingPart, scale float64) {
	m, name := e.Look.Model, cmp.Or(source.Node, source.Name)
	node := m.Skeleton.Find(name)
	if node < 0 {
		at, nodes := source.Origin.Key("name"), m.Skeleton.Names
		if source.Node != "" {
			at = source.Origin.Key("node")
		}
		b.fault(at, "the model has no node named "+name, diag.DidYouMean(name, nodes, "it has "+strings.Join(nodes[:min(len(nodes), 12)], ", ")))
		return
	}
	part := scene.MovingPart{
		Name: source.Name, By: source.By, Stops: source.Stops, Carries: source.Carries, Away: source.Away,
		Motion: scene.Motion(max(slices.Index(scene.Motions, source.Motion), 0)), Seconds: document.Or(source.Seconds, DefaultSeconds),
	}
	part.Axis[max(strings.Index("xyz", cmp.Or(source.Axis, "y")), 0)] = 1
	if part.Amount = document.Or(source.Amount, DefaultAmounts[part.Motion]); part.Motion == scene.Slides && part.Stops == "" {
		part.Amount *= scale
	}
	for joint := node; joint < len(m.Skeleton.Names); joint++ {
		if joint == node || m.Skeleton.Under(joint, node) {
			part.Joints = append(part.Joints, joint)
		}
	}
	key := nodeKey{e.Look, node}
	if _, known := b.nodes[key]; !known {
		b.nodes[key] = measureNode(e.Look, part.Joints)
	}
	shape := b.nodes[key]
	part.Pivot, part.Min, part.Max = shape.origin.Add(document.Or(source.Pivot, vec{}).Mul(scale)), shape.min, shape.max
	part.Deck = shape.deck
	if e.Collider == scene.BoxCollider && part.Motion <= scene.Slides && slices.Contains(e.Classes, "door") {
		e.Collider, e.Solids = scene.PartsCollider, framed(e.Bounds, model.Box{Min: scene.Narrow(part.Min), Max: scene.Narrow(part.Max)})
	}
	const slack = 0.02 // metres
	within := model.Box{Min: scene.Narrow(part.Min.Sub(vec{slack, slack, slack})), Max: scene.Narrow(part.Max.Add(vec{slack, slack, slack}))}
	for i, solid := range e.Solids {
		if within.Union(solid) == within {
			part.Solids = append(part.Solids, i)
		}
	}
	e.Moving = append(e.Moving, part)
}

// framed divides a door's box into its leaf, and what there is of a frame to each side and above.
func framed(whole, leaf model.Box) []model.Box {
	left, right, lintel := whole, whole, whole
	left.Max[0], right.Min[0], lintel.Min[1] = leaf.Min[0], leaf.Max[0], leaf.Max[1]
	return append(slices.DeleteFunc([]model.Box{left, right, lintel}, func(b model.Box) bool { return min(b.Size()[0], b.Size()[1]) < 0.01 }), leaf)
}

type nodeKey struct {
	look *scene.Look
	node int
}

// nodeShape is a node's origin and the box round all under it, in its prop's own space.
type nodeShape struct {
	origin, min, max vec
	deck             float64 // the height of its widest level triangle that faces up
}

func measureNode(look *scene.Look, joints []int) nodeShape {
	m := look.Model
	origin := scene.Widen(look.Fit.Mul4(anim.NewPose(&m.Skeleton).Matrices(nil)[joints[0]]).Col(3).Vec3())
	shape, hidden := nodeShape{origin, origin, origin, origin[1]}, make([]bool, len(m.Parts))
	for i, part := range m.Parts {
		hidden[i] = !slices.Contains(joints, part.Joint)
	}
	var widest float32
	for i, triangle := range m.Triangles(hidden, look.Fit) {
		if up := triangle[1].Sub(triangle[0]).Cross(triangle[2].Sub(triangle[0]))[1]; up > widest {
			widest, shape.deck = up, float64(triangle[0][1])
		}
		if i == 0 {
			shape.min, shape.max = scene.Widen(triangle[0]), scene.Widen(triangle[0])
		}
		for _, corner := range triangle {
			for axis, v := range scene.Widen(corner) {
				shape.min[axis], shape.max[axis] = min(shape.min[axis], v), max(shape.max[axis], v)
			}
		}
	}
	return shape
}
