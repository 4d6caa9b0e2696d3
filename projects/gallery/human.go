package gallery

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// The human's joints: the trunk's, and then one side's, which is repeated for the other.
const (
	hips = iota
	spine
	chest
	neck
	head
	upperArm
	lowerArm
	hand
	upperLeg
	lowerLeg
	foot
	jointsASide = foot + 1 - upperArm
	jointCount  = upperArm + 2*jointsASide
)

// Heights at rest, in metres.
const (
	hipHeight   = 0.86
	kneeHeight  = 0.47
	ankleHeight = 0.10
)

// The shoe rolls on two balls, at these distances ahead of the ankle.
const (
	soleRadius = 0.055
	heelAhead  = -0.025
	toeAhead   = 0.125
)

type vec = mgl32.Vec3

// plan gives each joint's name, parent and place at rest; those of the left side, which is +X.
var plan = [...]struct {
	name   string
	parent int
	at     vec
}{
	hips:     {"hips", -1, vec{0, hipHeight, 0}},
	spine:    {"spine", hips, vec{0, 0.96, 0}},
	chest:    {"chest", spine, vec{0, 1.12, 0}},
	neck:     {"neck", chest, vec{0, 1.37, 0}},
	head:     {"head", neck, vec{0, 1.44, 0}},
	upperArm: {"upper_arm", chest, vec{0.19, 1.275, 0}},
	lowerArm: {"lower_arm", upperArm, vec{0.252, 1.05, 0}},
	hand:     {"hand", lowerArm, vec{0.272, 0.84, 0}},
	upperLeg: {"upper_leg", hips, vec{0.09, hipHeight, 0}},
	lowerLeg: {"lower_leg", upperLeg, vec{0.09, kneeHeight, 0}},
	foot:     {"foot", lowerLeg, vec{0.09, ankleHeight, 0}},
}

// sided returns the index of a joint on the left (0) or right (1).
func sided(joint, side int) int {
	if joint < upperArm {
		return joint
	}
	return joint + side*jointsASide
}

// mirrored takes a point of the left side to a side.
func mirrored(p vec, side int) vec { return vec{p[0] * float32(1-2*side), p[1], p[2]} }

// The human's materials, each with one mesh.
const (
	clothes = iota
	trousers
	skin
	hair
	dark
	white
	materialCount
)

// NewHuman returns a figure 1.8 m tall, in clothes of a linear colour. All of them share their meshes and clips.
func NewHuman(colour mgl32.Vec3) *model.Model {
	m := *undyed()
	m.Materials = []model.Material{
		clothes:  model.Matte("clothes", colour),
		trousers: model.Matte("trousers", colour.Mul(0.16).Add(vec{0.03, 0.033, 0.045})),
		skin:     model.Matte("skin", vec{0.80, 0.47, 0.31}),
		hair:     model.Matte("hair", vec{0.13, 0.055, 0.025}),
		dark:     model.Matte("eyes", vec{0.015, 0.012, 0.012}),
		white:    model.Matte("shoes", vec{0.82, 0.80, 0.76}),
	}
	m.Materials[dark].Roughness = 0.25
	return &m
}

var undyed = sync.OnceValue(func() *model.Model {
	skeleton := anim.Skeleton{Names: make([]string, jointCount), Parents: make([]int, jointCount), Rest: make([]anim.Transform, jointCount)}
	binding := model.Skin{Joints: make([]int, jointCount), InverseBind: make([]mgl32.Mat4, jointCount)}
	for side, prefix := range []string{"left_", "right_"} {
		for joint, p := range plan {
			i, at := sided(joint, side), mirrored(p.at, side)
			skeleton.Names[i], skeleton.Parents[i], skeleton.Rest[i] = p.name, sided(p.parent, side), anim.Identity()
			if joint >= upperArm {
				skeleton.Names[i] = prefix + p.name
			}
			if skeleton.Rest[i].Translation = mirrored(p.at, side); p.parent >= 0 {
				skeleton.Rest[i].Translation = mirrored(p.at.Sub(plan[p.parent].at), side)
			}
			binding.Joints[i], binding.InverseBind[i] = i, mgl32.Translate3D(at.Mul(-1).Elem())
		}
	}
	var b body
	for i := range b.meshes {
		b.meshes[i] = &model.Mesh{Material: i}
	}
	b.trunk()
	for b.side = range 2 {
		b.limbs()
		b.face()
	}
	return &model.Model{
		Skeleton: skeleton,
		Skins:    []model.Skin{binding},
		Parts:    []model.Part{{Name: "body", Meshes: b.meshes[:]}},
		Clips:    []anim.Clip{idleClip(), walking.clip(), running.clip()},
	}
})

// body gathers rounded pieces, each carried by one joint.
type body struct {
	meshes [materialCount]*model.Mesh
	side   int
}

func (b *body) trunk() {
	b.capsule(trousers, hips, vec{0, 0.845, -0.004}, vec{0, 0.92, 0}, 0.072, 0.1, 1.6)
	b.lathe(clothes, chest, slices.Concat(
		[]profilePoint{{0, 0.86, 0, -1}}, arc(0.112, 0.885, 0.025, -90, 0, 3), arc(0.025, 1.26, 0.115, 0, 90, 6), []profilePoint{{0, 1.375, 0, 1}},
	), 20, mgl32.Scale3D(1.42, 1, 1))
	b.capsule(skin, neck, vec{0, 1.36, 0}, vec{0, 1.46, 0}, 0.055, 0.055, 1)
	b.ball(white, chest, vec{0, 1.372, 0.003}, vec{0.088, 0.028, 0.08}, 0) // the collar
	b.ball(skin, head, vec{0, 1.585, 0.01}, vec{0.172, 0.175, 0.168}, 0)
	b.ball(skin, head, vec{0, 1.555, 0.175}, vec{0.024, 0.02, 0.022}, 0)
	// The hair is a cap with a rolled edge, tipped back.
	b.lathe(hair, head, append(arc(0.161, 0, 0.028, -150, 0, 4), arc(0, 0, 0.189, 12, 90, 7)...), 24,
		mgl32.Translate3D(0, 1.603, 0).Mul4(mgl32.HomogRotate3DX(mgl32.DegToRad(-31))))
	b.ball(hair, head, vec{0.02, 1.728, 0.085}, vec{0.13, 0.068, 0.1}, -10) // the fringe
}

func (b *body) face() {
	b.ball(dark, head, vec{0.064, 1.598, 0.16}, vec{0.018, 0.027, 0.013}, 0)
	b.ball(white, head, vec{0.067, 1.609, 0.170}, vec{0.005, 0.006, 0.004}, 0)
	b.ball(skin, head, vec{0.172, 1.57, 0.01}, vec{0.022, 0.038, 0.028}, 0)
	b.capsule(hair, head, vec{0, 1.503, 0.156}, vec{0.022, 1.506, 0.156}, 0.006, 0.006, 1) // the smile
	b.capsule(hair, head, vec{0.022, 1.506, 0.156}, vec{0.041, 1.516, 0.156}, 0.006, 0.005, 1)
}

func (b *body) limbs() {
	b.capsule(clothes, upperArm, plan[lowerArm].at, plan[upperArm].at, 0.056, 0.068, 1)
	b.capsule(clothes, lowerArm, plan[hand].at.Add(vec{0, 0.035, 0}), plan[lowerArm].at, 0.05, 0.056, 1)
	b.ball(skin, hand, vec{0.276, 0.785, 0.004}, vec{0.04, 0.066, 0.053}, 0)
	b.capsule(skin, hand, vec{0.258, 0.785, 0.062}, vec{0.268, 0.812, 0.03}, 0.018, 0.022, 1)
	b.capsule(trousers, upperLeg, plan[lowerLeg].at, plan[upperLeg].at, 0.07, 0.086, 1)
	b.capsule(trousers, lowerLeg, plan[foot].at.Add(vec{0, 0.03, 0}), plan[lowerLeg].at, 0.058, 0.07, 1)
	x := plan[foot].at[0]
	b.capsule(white, foot, vec{x, soleRadius, heelAhead}, vec{x, soleRadius, toeAhead}, soleRadius, soleRadius, 1.25)
}

// ball adds an ellipsoid, tilted by degrees about Z.
func (b *body) ball(material, joint int, centre, radii vec, tilt float32) {
	place := mgl32.Translate3D(mirrored(centre, b.side).Elem()).Mul4(mgl32.HomogRotate3DZ(mgl32.DegToRad(tilt))).Mul4(mgl32.Scale3D(radii.Elem()))
	sides := roundness(radii[0])
	b.lathe(material, joint, arc(0, 0, 1, -90, 90, sides/2+1), sides, place)
}

// capsule adds a tapering rod with round ends, widened along X by a factor.
func (b *body) capsule(material, joint int, from, to vec, fromRadius, toRadius, widen float32) {
	from, to = mirrored(from, b.side), mirrored(to, b.side)
	along, sides := to.Sub(from), roundness(toRadius)
	place := mgl32.Translate3D(from.Elem()).Mul4(mgl32.QuatBetweenVectors(vec{0, 1, 0}, along).Mat4()).Mul4(mgl32.Scale3D(widen, 1, 1))
	b.lathe(material, joint, append(arc(0, 0, fromRadius, -90, 0, sides/4), arc(0, along.Len(), toRadius, 0, 90, sides/4)...), sides, place)
}

// roundness is how many sides a piece of a radius needs. A crowd multiplies every one.
func roundness(radius float32) int { return 2 * int(3.5+radius*52) }

func (b *body) lathe(material, joint int, profile []profilePoint, sides int, place mgl32.Mat4) {
	mesh := b.meshes[material]
	addLathe(mesh, profile, sides, place)
	for len(mesh.Joints) < len(mesh.Positions) {
		mesh.Joints, mesh.Weights = append(mesh.Joints, [4]uint16{uint16(sided(joint, b.side))}), append(mesh.Weights, mgl32.Vec4{1})
	}
}
