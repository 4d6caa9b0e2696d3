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
	Index   int // in scene order
	Name    value.Value
	Kind    scene.Kind
	Classes []value.Value
	Bounds  geom.Box     // in its own space
	Radius  float64      // a character is a cylinder, and its Bounds only a height
	Points  []mgl64.Vec3 // a route's, in its own space
	Loop    bool
	// FocusAngle is in degrees from edge to edge, and FocusRange in metres.
	FocusAngle, FocusRange float64
	scene.Smart
	scene.Matter
	Solids []model.Box // the pieces of a prop with a PartsCollider, in its own space
	Maker  int         // one more than the index of whoever spawned it; 0 for nobody
	Part   string      // for a joint, socket or spot that stands as an entity: its name. The Index is then the whole's
}

// FetchBounds asks the processor for the entity's kind and size, which will soon be read.
func (id *Identity) FetchBounds() {
	if id != nil {
		ahead.Fetch(&id.Kind)
		ahead.Fetch(&id.Radius)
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

// Cast is every entity as it is at the start. All minds share it, and keep only what they learn to be different.
type Cast struct {
	// Start is in scene order. Then comes the world, which has a name and attributes like any other, and then each
	// entity that has been spawned, as it was at its own start.
	Start  []Percept
	Names  []value.Value // of the same, side by side, for what needs no more of them
	byName value.HeadMap[int]
	later  value.HeadMap[int] // those that have been spawned
	world  int
}

// NewCast indexes entities by name.
func NewCast(start []Percept) *Cast {
	c := &Cast{Start: start, world: len(start) - 1, Names: make([]value.Value, len(start))}
	for i, p := range start {
		c.Names[i] = p.Name
		c.byName.Put(p.Name.Head(), i)
	}
	return c
}

// Find returns the index of the entity with a name.
func (c *Cast) Find(name value.Value) (index int, found bool) {
	if index, found = c.byName.Get(name.Head()); !found {
		index, found = c.later.Get(name.Head())
	}
	return index, found
}

// With returns the cast with one more entity. Roomy says that the cast has never been given one by anybody else, so
// that its spare memory can be used; and private, that nobody else has even seen it, so that its table of names can.
func (c *Cast) With(p Percept, roomy, private bool) *Cast {
	grown := *c
	if !roomy {
		grown.Start, grown.Names = slices.Clip(c.Start), slices.Clip(c.Names)
	}
	if !private {
		grown.later = c.later.Clone()
	}
	grown.Start, grown.Names = append(grown.Start, p), append(grown.Names, p.Name)
	grown.later.Put(p.Name.Head(), len(c.Start))
	return &grown
}

// World is the index of the world itself.
func (c *Cast) World() int { return c.world }

// Report is what reaches a mind at the start of a tick. The mind must not keep it past the tick, and changes only which stimuli are used.
type Report struct {
	Tick        int
	Self, World Percept
	// Seen is what has been perceived afresh, in scene order. For a mind that sees the truth, it is every entity.
	Seen []Percept
	Sensation
	Exits  []Exit
	Claims Claims // everyone's, of which a mind looks only at those that it has asked for
	// Affected are the entities on which its own effects have just ended, seen or not.
	Affected []Percept
	Anatomy  Anatomy // may be nil
	// Heard was said or sent to it in the last tick; Shared is every change to a shared fact, its own included.
	Heard, Shared []Message
	Stepwise      bool // each statement that it begins is wanted
	Relayed       bool // its body is in another process
	Retraced      bool // its reasons are wanted
	Terse         bool // nobody will read notes of beliefs and rules
}

// ByIndex orders a percept against an entity's index, for searching lists that are in scene order.
func ByIndex(p Percept, index int) int { return p.Index - index }

// Revised returns a cast with the world in the same place, of entities that an edit has described anew.
func (c *Cast) Revised(start []Percept) *Cast {
	revised := NewCast(start)
	revised.world = c.world
	return revised
}
