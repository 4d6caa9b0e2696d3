package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

var gallerySmart = sync.OnceValue(func() map[string]document.Smart {
	all := map[string]document.Smart{}
	for _, prop := range gallery.Props() {
		if data := gallery.Settings(prop); data != nil {
			settings, _ := document.ReadSettings(scene.GalleryFolder+prop+".yaml", data) // a test reads each for its faults
			all[prop] = settings.Smart()
		}
	}
	return all
})

// GallerySmart is what the gallery gives a prop. It gives nothing to a project's own model of the same name.
func GallerySmart(s *document.Snapshot, prop string) document.Smart {
	if s.Path(document.ModelFile, prop) != "" {
		return document.Smart{}
	}
	return gallerySmart()[prop]
}

// SharedSmart is what all props of one model have.
func SharedSmart(s *document.Snapshot, prop string) (document.Smart, diag.List) {
	settings, problems := s.Settings(prop)
	return settings.Smart().Over(GallerySmart(s, prop)), problems
}

// smarten gives an entity its spots, moving parts and interactions, and the attributes that its model has for it.
func (b *builder) smarten(e *scene.Entity, source *document.Entity) {
	shared, problems := SharedSmart(b.project, cmp.Or(source.Character, source.Prop))
	b.problems.Add(problems...)
	all := source.Smart().Over(shared)
	e.Attributes = all.Attributes
	scale := document.Or(source.Scale, 1)
	b.movingParts(e, all.Moving, scale)
	b.cues(e, all.Sounds)
	names := map[string]bool{}
	for i := range all.Spots {
		if spot := &all.Spots[i]; !spot.Deleted && b.named(names, "spot", spot.Name, spot.Origin) {
			b.spot(e, spot, scale)
		}
	}
	clear(names)
	for i := range all.Interactions {
		if in := &all.Interactions[i]; !in.Deleted && b.named(names, "interaction", in.Name, in.Origin) {
			e.Interactions = append(e.Interactions, b.interaction(in))
		}
	}
}

// named reports whether something has a name that none of its fellows has, and notes it.
func (b *builder) named(taken map[string]bool, what, name string, at document.Origin) bool {
	switch {
	case name == "":
		b.lacks(at, "name", "the "+what+" has no name", "give it one")
	case taken[name]:
		b.fault(at.Key("name"), fmt.Sprintf("there is already a %s named %s", what, name), "choose another name")
	default:
		taken[name] = true
		return true
	}
	return false
}

func widen(v mgl32.Vec3) vec { return vec{float64(v[0]), float64(v[1]), float64(v[2])} }

// SpotBase is the point from which a spot's at is measured.
func SpotBase(e *scene.Entity, spot *document.Spot) vec {
	size, from := widen(e.Bounds.Size()), document.Or(spot.From, vec{})
	return vec{from[0] * size[0], from[1] * size[1], from[2] * size[2]}
}

func (b *builder) spot(e *scene.Entity, source *document.Spot, scale float64) {
	spot := scene.Spot{
		Name: source.Name, Kind: scene.SpotKind(max(slices.Index(scene.SpotKinds, source.Kind), 0)), Facing: source.Facing,
		At:   SpotBase(e, source).Add(document.Or(source.At, vec{}).Mul(scale)),
		Part: slices.IndexFunc(e.Moving, func(p scene.MovingPart) bool { return p.Name == source.Part }),
	}
	if source.Part != "" && spot.Part < 0 && e.Look != nil {
		b.warn(source.Origin.Key("part"), "there is no moving part named "+source.Part+", so the spot stays where it is", "add one under moving")
	}
	count, width := 1, float64(e.Bounds.Size()[0])
	if source.Every != nil {
		count = max(1, min(int(width / *source.Every), scene.MaxSpots/2))
	}
	if len(e.Spots)+count > scene.MaxSpots {
		b.fault(source.Origin, fmt.Sprintf("a prop has at most %d spots", scene.MaxSpots), "split it into several props")
		return
	}
	for i := range count {
		each := spot
		if each.At[0] += width * ((float64(i)+0.5)/float64(count) - 0.5); i > 0 {
			each.Name = fmt.Sprintf("%s_%d", spot.Name, i+1)
		}
		e.Spots = append(e.Spots, each)
	}
}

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
		e.Collider, e.Solids = scene.PartsCollider, framed(e.Bounds, model.Box{Min: narrow(part.Min), Max: narrow(part.Max)})
	}
	const slack = 0.02 // metres
	within := model.Box{Min: narrow(part.Min.Sub(vec{slack, slack, slack})), Max: narrow(part.Max.Add(vec{slack, slack, slack}))}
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
	origin := widen(look.Fit.Mul4(anim.NewPose(&m.Skeleton).Matrices(nil)[joints[0]]).Col(3).Vec3())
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
			shape.min, shape.max = widen(triangle[0]), widen(triangle[0])
		}
		for _, corner := range triangle {
			for axis, v := range widen(corner) {
				shape.min[axis], shape.max[axis] = min(shape.min[axis], v), max(shape.max[axis], v)
			}
		}
	}
	return shape
}

// interaction returns its index among the scene's. Props that take one from the same place share it.
func (b *builder) interaction(source *document.Interaction) int {
	at := source.Origin
	if known := slices.IndexFunc(b.interactions, func(in scene.Interaction) bool { return in.Place == at.Key("name").Place() }); known >= 0 {
		return known
	}
	b.interactions = append(b.interactions, scene.Interaction{
		Name: source.Name, Place: at.Key("name").Place(), With: lines(at, "with", source.With), Shared: source.Shared,
		Needs: at.Key("needs").Text(source.Needs), Gives: at.Key("gives").Text(source.Gives), Cost: at.Key("cost").Text(source.Cost),
		Steps: lines(at, "steps", source.Steps), Finally: lines(at, "finally", source.Finally),
	})
	return len(b.interactions) - 1
}
