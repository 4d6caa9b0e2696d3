package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

const (
	gaitRate     = 90   // samples a second
	maxProbes    = 600  // points of the feet that are followed
	footShare    = 0.15 // of the model's height: what lies lower at rest may be a foot
	contactShare = 0.02 // of its height: a foot this far above the ground counts for little
	stillShare   = 0.03 // of its height: less movement than this is none
	strideShare  = 0.15 // of its height: a clip that covers less ground takes no steps
)

// MeasureGait finds the ground speed at which a clip's planted feet do not slide, and how far the clip itself
// travels, both in the model's units a second. The speed is 0 if the clip takes no steps.
//
// It knows nothing of joint names. It follows the points that are lowest at rest; at each moment the lowest of
// them is the one that bears weight, and the ground moves as that point does.
func (m *Model) MeasureGait(c *anim.Clip) (speed float64, drift mgl32.Vec3) {
	if c == nil || c.Duration <= 0 {
		return 0, mgl32.Vec3{}
	}
	speed, drift = m.measureUpright(c)
	return speed, m.Upright().Conjugate().Rotate(drift)
}

func (m *Model) measureUpright(c *anim.Clip) (speed float64, drift mgl32.Vec3) {
	feet, height := m.feet()
	if len(feet) == 0 || !(height > 0) {
		return 0, mgl32.Vec3{}
	}
	steps := int(mgl32.Clamp(c.Duration*gaitRate, 48, 600))
	paths := m.follow(feet, c, steps)
	paths = slices.DeleteFunc(paths, func(path []mgl32.Vec3) bool { return !moves(path, height*stillShare) })
	if len(paths) == 0 {
		return 0, mgl32.Vec3{}
	}

	var travel mgl32.Vec3
	for _, path := range paths {
		travel = travel.Add(level(path[steps].Sub(path[0])).Mul(1 / float32(len(paths))))
	}
	// A cycle that is not quite closed ends a little way from its start, but nothing like a stride away.
	if travel.Len() > height*strideShare {
		drift = travel.Mul(1 / c.Duration)
	}
	for _, path := range paths {
		for step := range path {
			path[step] = path[step].Sub(drift.Mul(c.Duration * float32(step) / float32(steps)))
		}
	}
	cycle := groundStep(contacts(paths, heading(paths), height*contactShare)) * float32(steps)
	if !(cycle > height*strideShare) || math.IsInf(float64(cycle), 0) {
		return float64(drift.Len()), drift
	}
	return float64(cycle / c.Duration), drift
}

// probe is a vertex of a model or, with no mesh, a joint.
type probe struct {
	part  *Part
	mesh  *Mesh
	index int
}

// probe returns where a probe is once the model is stood upright.
func (p *posed) probe(at probe) mgl32.Vec3 {
	if at.mesh == nil {
		return p.upright.Rotate(p.joints[at.index].Col(3).Vec3())
	}
	return p.upright.Rotate(p.vertex(at.part, at.mesh, at.index))
}

// eachProbe visits the vertices, or the joints of a model that is only a skeleton.
func (m *Model) eachProbe(visit func(probe)) {
	for i := range m.Parts {
		for _, mesh := range m.Parts[i].Meshes {
			for v := range mesh.Positions {
				visit(probe{&m.Parts[i], mesh, v})
			}
		}
	}
	if len(m.Parts) == 0 {
		for joint := range m.Skeleton.Parents {
			visit(probe{index: joint})
		}
	}
}

// feet returns an even choice of the points that are low at rest, and the model's height.
func (m *Model) feet() (feet []probe, height float32) {
	rest, box := m.posed(nil), EmptyBox()
	m.eachProbe(func(at probe) { box = box.Add(rest.probe(at)) })
	height = box.Size().Y()
	m.eachProbe(func(at probe) {
		if rest.probe(at).Y() <= box.Min.Y()+height*footShare {
			feet = append(feet, at)
		}
	})
	if all := len(feet); all > maxProbes {
		for i := range maxProbes {
			feet[i] = feet[i*all/maxProbes]
		}
		feet = feet[:maxProbes]
	}
	return feet, height
}

// follow returns each probe's positions at steps+1 even moments of a clip.
func (m *Model) follow(probes []probe, clip *anim.Clip, steps int) [][]mgl32.Vec3 {
	pose := anim.NewPose(&m.Skeleton)
	p, paths := m.posed(pose), make([][]mgl32.Vec3, len(probes))
	for i := range paths {
		paths[i] = make([]mgl32.Vec3, steps+1)
	}
	for step := range steps + 1 {
		pose.Sample(clip, clip.Duration*float32(step)/float32(steps))
		p.set(pose)
		for i, at := range probes {
			paths[i][step] = p.probe(at)
		}
	}
	return paths
}

func moves(path []mgl32.Vec3, by float32) bool {
	return slices.ContainsFunc(path, func(p mgl32.Vec3) bool { return p.Sub(path[0]).Len() > by })
}

func level(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0], 0, v[2]} }

// heading is the level direction in which feet that step on the spot are walking: they swing along it, and are
// higher on the way forward than on the way back.
func heading(paths [][]mgl32.Vec3) mgl32.Vec3 {
	var xx, xz, zz float64
	var lifted mgl32.Vec3
	for _, path := range paths {
		for step, to := range path[1:] {
			move := to.Sub(path[step])
			xx, xz, zz = xx+float64(move[0]*move[0]), xz+float64(move[0]*move[2]), zz+float64(move[2]*move[2])
			lifted = lifted.Add(move.Mul((to.Y()+path[step].Y())/2 - path[0].Y()))
		}
	}
	sin, cos := math.Sincos(math.Atan2(2*xz, zz-xx) / 2)
	axis := mgl32.Vec3{float32(sin), 0, float32(cos)}
	if axis.Dot(lifted) < 0 {
		return axis.Mul(-1)
	}
	return axis
}

// contact is the lowest point of a model during one step of a clip.
type contact struct {
	back   float32 // how far it moves against the heading
	height float32
	weight float32 // 1 on the ground, falling to 0 in the air
}

func contacts(paths [][]mgl32.Vec3, heading mgl32.Vec3, reach float32) []contact {
	found := make([]contact, len(paths[0])-1)
	for step := range found {
		lowest := slices.MinFunc(paths, func(a, b []mgl32.Vec3) int {
			return cmp.Compare(a[step].Y()+a[step+1].Y(), b[step].Y()+b[step+1].Y())
		})
		from, to := lowest[step], lowest[step+1]
		found[step] = contact{back: from.Sub(to).Dot(heading), height: (from.Y() + to.Y()) / 2}
	}
	// Toes dip through the floor for a moment, so the ground is not the very lowest height.
	slices.SortStableFunc(found, func(a, b contact) int { return cmp.Compare(a.height, b.height) })
	ground := found[len(found)/5].height
	for i := range found {
		above := max(found[i].height-ground, 0) / reach
		found[i].weight = 1 / (1 + above*above*above*above)
	}
	return found
}

// groundStep is how far the ground moves in one step: the median of the contacts that move back. Those that move
// forward are feet dragged through the floor, and a mean would be swayed by heel strikes, which are brief but fast.
func groundStep(contacts []contact) float32 {
	slices.SortStableFunc(contacts, func(a, b contact) int { return cmp.Compare(b.back, a.back) })
	var all, backward float32
	for _, c := range contacts {
		if all += c.weight; c.back > 0 {
			backward += c.weight
		}
	}
	if backward < all/3 {
		return 0
	}
	left := backward / 2
	for _, c := range contacts {
		if left -= c.weight; left <= 0 {
			return c.back
		}
	}
	return 0
}
