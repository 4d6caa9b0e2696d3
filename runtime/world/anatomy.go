package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Limb is the capsule round one joint's flesh.
type Limb struct {
	Shape     geom.Convex
	Joint     int
	Arm, Head bool
}

// Anatomy is the scratch space for finding where joints and limbs are. It is a link.Anatomy once it is given a world.
type Anatomy struct {
	World *World
	// Figures is each character as the last tick left it, by entity. Where it has none, one is taken to be at rest.
	Figures []scene.Figure

	poser  scene.Poser
	found  []Limb
	figure scene.Figure
}

// posed returns an entity's present posture, at the place where it is remembered.
func (a *Anatomy) posed(p *link.Percept) *scene.Figure {
	if a.figure = (scene.Figure{}); p.Index < len(a.Figures) && p.Kind == scene.Character {
		a.figure = a.Figures[p.Index]
	}
	a.figure.Position, a.figure.Rotation = p.Position, p.Rotation()
	return &a.figure
}

var partClasses = []value.Value{value.Text("part")}

// Part returns a joint, socket or spot of an entity as an entity of its own, or nil.
func (a *Anatomy) Part(of *link.Percept, name string) *link.Percept {
	if of.Index >= len(a.World.Scene.Entities) {
		return nil
	}
	e := &a.World.Scene.Entities[of.Index]
	part := e.FindPart(name)
	if !part.Set {
		return nil
	}
	var joints []mgl32.Mat4
	if part.Spot == nil {
		joints = a.poser.Joints(e.Look, a.posed(of))
	}
	id := &link.Identity{Index: of.Index, Name: link.PartName(of.Name, name), Kind: scene.Marker, Classes: partClasses, Part: name}
	return &link.Percept{Identity: id, Pose: part.Pose(e, of.Pose, joints), Attributes: value.Table(), Parent: of.Identity}
}

// Shapes appends what an entity is made of: a character's limbs, the flesh of a joint, or else its one shape.
func (a *Anatomy) Shapes(p *link.Percept, into []geom.Convex) []geom.Convex {
	owner, before := p, len(into)
	if p.Identity != nil && p.Part != "" {
		owner = &a.World.Things[p.Index]
	}
	if p.Identity != nil && owner.Kind == scene.Character {
		e := &a.World.Scene.Entities[p.Index]
		part := e.FindPart(p.Part)
		for _, limb := range a.limbs(e, owner, a.posed(owner)) {
			if p.Part == "" || limb.Joint == part.Joint {
				into = append(into, limb.Shape)
			}
		}
	}
	if len(into) == before {
		into = append(into, p.Shape())
	}
	return into
}

// limbs poses a character, and returns its capsules, which are valid until the next call. One that is coarse, or has no cylinders, is a
// single capsule.
func (a *Anatomy) limbs(e *scene.Entity, p *link.Percept, figure *scene.Figure) []Limb {
	a.found = a.found[:0]
	if e.Coarse || e.Look == nil || e.Look.Model == nil || len(e.Look.Model.Rig.Cylinders) == 0 {
		top := figure.Position.Add(mgl64.Vec3{0, max(p.Height()-p.Radius, p.Radius/2), 0})
		a.found = append(a.found, Limb{Shape: geom.CapsuleOn(figure.Position, top, p.Radius), Joint: -1})
		return a.found
	}
	r, joints := &e.Look.Model.Rig, a.poser.Joints(e.Look, figure)
	for _, c := range r.Cylinders {
		m := &joints[c.Joint]
		from, to, radius := scene.Widen(model.Point(m, c.From)), scene.Widen(model.Point(m, c.To)), float64(c.Radius*m.Col(0).Vec3().Len())
		// The round ends take the place of the cylinder's own.
		inset := min(radius/max(to.Sub(from).Len(), 1e-9), 0.49)
		limb := Limb{Shape: geom.CapsuleOn(geom.Lerp(from, to, inset), geom.Lerp(to, from, inset), radius), Joint: c.Joint}
		for _, part := range r.Parts {
			if slices.Contains(part.Joints, c.Joint) {
				limb.Arm = limb.Arm || part.Name == rig.LeftArm || part.Name == rig.RightArm
				limb.Head = limb.Head || part.Name == rig.HeadPart
			}
		}
		a.found = append(a.found, limb)
	}
	return a.found
}
