package gallery

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// Prop is a design made at a size. All of it is in metres, in its own space.
type Prop struct {
	// Model's first node is the prop. Each of the others is a part that can move, with its origin at its pivot.
	Model  *model.Model
	Solids []model.Box // what is in the way; with none, its whole size is
	Sloped bool        // boxes cannot stand for it, so its triangles are what is in the way

	// Each of these is zero where it has none.
	Seat   float32    // the height at which one sits
	Top    float32    // the height of what things are put on, or stand on
	Handle mgl32.Vec3 // where a hand takes or works it
	Bulb   mgl32.Vec3 // where it shines from
}

var identity = mgl32.Ident4()

func translation(by vec) mgl32.Mat4 { return mgl32.Translate3D(by.Elem()) }
func stretching(by vec) mgl32.Mat4  { return mgl32.Scale3D(by.Elem()) }

// Make builds a design at a size, with its main part of a linear colour, and then scales all of it.
// It returns nil for a design that is not put together from parts.
func (d Design) Make(size mgl32.Vec3, scale float32, colour mgl32.Vec3) *Prop {
	if d.build == nil {
		return nil
	}
	// Below about half its usual size its boards would not fit, so a small one is a larger one shrunk.
	var built, stretch vec
	for axis, usual := range d.Size {
		if built[axis] = float32(usual); d.repeats[axis] {
			built[axis] = max(size[axis], min(built[axis]/2, 0.6))
		}
		stretch[axis] = scale * size[axis] / built[axis]
	}
	k := &kit{w: built[0], h: built[1], d: built[2], x: built[0] / 2, z: built[2] / 2, main: paint{colour: colour}, place: identity}
	k.Model = &model.Model{Materials: materials()}
	k.node(d.Name, vec{})
	d.build(k)
	k.finish(stretch)
	return &k.Prop
}

// finish stretches the prop, and puts each node's vertices about its pivot.
func (p *Prop) finish(by vec) {
	stretched := func(v vec) vec { return vec{v[0] * by[0], v[1] * by[1], v[2] * by[2]} }
	most := max(by[0], by[1], by[2])
	for _, part := range p.Model.Parts {
		pivot := &p.Model.Skeleton.Rest[part.Joint].Translation
		*pivot = stretched(*pivot)
		for _, mesh := range part.Meshes {
			for i, n := range mesh.Normals {
				mesh.Positions[i] = stretched(mesh.Positions[i]).Sub(*pivot)
				mesh.Normals[i] = vec{n[0] * most / by[0], n[1] * most / by[1], n[2] * most / by[2]}.Normalize()
			}
		}
	}
	for i, box := range p.Solids {
		p.Solids[i] = model.Box{Min: stretched(box.Min), Max: stretched(box.Max)}
	}
	p.Seat, p.Top, p.Handle, p.Bulb = p.Seat*by[1], p.Top*by[1], stretched(p.Handle), stretched(p.Bulb)
}
