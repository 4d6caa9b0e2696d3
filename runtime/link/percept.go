// Package link is all that passes between a mind and the rest of the simulation:
// percepts and exit statuses on the way in, and commands, changes and notes on the way out.
package link

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/internal/ahead"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Identity is what never changes about an entity.
type Identity struct {
	Index  int // in scene order
	Name   value.Value
	Kind   scene.Kind
	Bounds geom.Box // in its own space
	Radius float64  // a character is a cylinder, and its Bounds only a height
	scene.Matter
	Classes []value.Value
	Points  []mgl64.Vec3 // a route's, in its own space
	Loop    bool
	// FocusAngle is in degrees from edge to edge, and FocusRange in metres.
	FocusAngle, FocusRange float64
	scene.Smart
	Solids []model.Box // the pieces of a prop with a PartsCollider, in its own space
	Maker  int         // one more than the index of whoever spawned it; 0 for nobody
	Part   string      // for a joint, socket or spot that stands as an entity: its name. The Index is then the whole's
}

// FetchBounds asks the processor for the entity's kind, size and mass, which will soon be read.
func (id *Identity) FetchBounds() {
	if id != nil {
		ahead.Between(&id.Index, &id.Mass)
	}
}

// Tangible reports whether the entity has a shape that can be seen. The rest are names for places, known to everyone.
func (id *Identity) Tangible() bool { return id.Kind == scene.Character || id.Kind == scene.Prop }

// Is reports whether the entity has a class.
func (id *Identity) Is(class string) bool {
	return slices.ContainsFunc(id.Classes, func(c value.Value) bool { return c.Text() == class })
}

// Percept is an entity at one moment. With no Identity, it is a bare point.
type Percept struct {
	*Identity
	geom.Pose
	Attributes value.Value // a table
	UsedBy     int         // 1 + the index of someone who has claimed it or one of its spots; 0 if it is free
	Bearing
	Parent   *Identity  // what it hangs from or is held by; nil for nothing
	Held     bool       // in its Parent's hands
	Gone     bool       // it has been removed, from this place
	Hidden   bool       // nobody can see it
	Velocity [3]float32 // m/s
}

// Block is the space that the entity takes up.
func (p *Percept) Block() geom.Block {
	if p.Identity == nil {
		return geom.BlockAt(p.Pose, geom.Box{}, 0)
	}
	bounds := p.Bounds
	bounds.Max[1] = p.Height()
	return geom.BlockAt(p.Pose, bounds, p.Radius)
}

// Shape is the space that the entity takes up, tilted as it is. It is a box, but for a character or a round prop.
func (p *Percept) Shape() geom.Convex {
	switch {
	case p.Identity == nil:
		return geom.ConvexAt(geom.Cuboid, p.Pose, geom.Box{})
	case p.Kind == scene.Character:
		return geom.ConvexAt(geom.Cylinder, p.Pose, geom.Box{Min: mgl64.Vec3{-p.Radius, 0, -p.Radius}, Max: mgl64.Vec3{p.Radius, p.Height(), p.Radius}})
	}
	return geom.ConvexAt(p.Form, p.Pose, p.Bounds)
}

// DigestPose adds a pose.
func DigestPose(d *value.Digest, pose geom.Pose) {
	d.Vector(pose.Position)
	d.Float(pose.Facing, pose.Tilt[0], pose.Tilt[1])
}

// Digest adds the percept.
func (p *Percept) Digest(d *value.Digest) {
	if p.Identity != nil {
		d.Int(p.Index)
	}
	if p.Parent != nil {
		d.Int(p.Parent.Index)
	}
	DigestPose(d, p.Pose)
	d.Bool(p.Held, p.Gone, p.Hidden)
	d.Float(float64(p.Velocity[0]), float64(p.Velocity[1]), float64(p.Velocity[2]))
	d.Value(p.Attributes)
	d.Int(p.UsedBy)
	p.digest(d)
}

// ByIndex orders a percept against an entity's index, for searching lists that are in scene order.
func ByIndex(p Percept, index int) int { return p.Index - index }
