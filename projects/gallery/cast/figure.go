package cast

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// figure is what people and animals have in common: joints, unturned at rest, and a rig.
type figure struct {
	design
	scale   float64 // metres for each unit in which it is modelled
	names   []string
	parents []int
	places  []vec // at rest
	rig     rig.Rig

	hips, spine, chest, neck, head int
	feet                           []int
	skull                          oval
}

// signs is the sign of X on each of rig.Sides.
var signs = [2]float64{1, -1}

// sided mirrors a point or direction of the left side, for the right.
func sided(side int, v vec) vec { return vec{v[0] * signs[side], v[1], v[2]} }

func sidedName(side int, name string) string { return string(rig.Sides[side].Of(rig.Paired(name))) }

// joint adds a joint to a body part.
func (f *figure) joint(name string, parent int, at vec, part string) int {
	joint := len(f.names)
	f.names, f.parents, f.places = append(f.names, name), append(f.parents, parent), append(f.places, at)
	i := slices.IndexFunc(f.rig.Parts, func(p rig.Part) bool { return p.Name == part })
	if i < 0 {
		i, f.rig.Parts = len(f.rig.Parts), append(f.rig.Parts, rig.Part{Name: part})
	}
	f.rig.Parts[i].Joints = append(f.rig.Parts[i].Joints, joint)
	return joint
}

// limit bounds a joint by the least and greatest turns about X, Y and Z that it would have on the left side.
func (f *figure) limit(joint, side int, x0, x1, y0, y1, z0, z1 float64) {
	if f.rig.Limits == nil {
		f.rig.Limits = map[int]rig.Limit{}
	}
	if side == 1 {
		y0, y1, z0, z1 = 0-y1, 0-y0, 0-z1, 0-z0
	}
	f.rig.Limits[joint] = rig.Limit{Min: anim.Angles{x0, y0, z0}, Max: anim.Angles{x1, y1, z1}}
}

func (f *figure) chain(name string, bend vec, joints ...int) {
	f.rig.Chains = append(f.rig.Chains, rig.Chain{Name: name, Joints: joints, Bend: scene.Narrow(bend)})
}

func (f *figure) socket(name string, joint int, at vec) {
	f.rig.Sockets = append(f.rig.Sockets, rig.Socket{Name: name, Joint: joint, Offset: scene.Narrow(at.Sub(f.places[joint]).Mul(f.scale))})
}

// assemble makes the model of a finished skin, what is worn or grows on it, and a face.
func (f *figure) assemble(skin, trimmings *surface, face visage) *model.Model {
	trimmings.finish()
	paint := model.Matte("paint", mgl32.Vec3{1, 1, 1})
	paint.Roughness = 0.62
	m := &model.Model{Rig: f.rig, Materials: []model.Material{paint}, Skins: make([]model.Skin, 1)}
	m.Skeleton = anim.Skeleton{Names: f.names, Parents: f.parents, Weights: make([]float32, len(expressions))}
	for joint, at := range f.places {
		m.Skins[0].Joints = append(m.Skins[0].Joints, joint)
		m.Skins[0].InverseBind = append(m.Skins[0].InverseBind, mgl32.Translate3D(scene.Narrow(at.Mul(-f.scale)).Elem()))
		if parent := f.parents[joint]; parent >= 0 {
			at = at.Sub(f.places[parent])
		}
		rest := anim.Identity()
		rest.Translation = scene.Narrow(at.Mul(f.scale))
		m.Skeleton.Rest = append(m.Skeleton.Rest, rest)
	}
	m.Parts = []model.Part{
		{Name: "body", Meshes: []*model.Mesh{skin.mesh(f.scale)}},
		{Name: "trimmings", Meshes: []*model.Mesh{trimmings.mesh(f.scale)}},
		{Name: "face", Meshes: []*model.Mesh{face.mesh(f.scale, f.head)}},
	}
	m.Rig.Faces = faces()
	return m
}
