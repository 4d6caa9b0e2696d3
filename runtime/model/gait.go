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
)

// MeasureGait finds the ground speed at which a clip's planted feet do not slide, and how far the clip itself
// travels, both in the model's units a second. The speed is 0 if the clip takes no steps.
//
// It knows nothing of joint names. It follows the points that are lowest at rest; at each moment the lowest of
// them is the one that bears weight, and the ground moves as that point does.
func (m *Model) MeasureGait(clip int) (speed float64, drift mgl32.Vec3) {
	if clip < 0 || clip >= len(m.Clips) || m.Clips[clip].Duration <= 0 {
		return 0, mgl32.Vec3{}
	}
	c := &m.Clips[clip]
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
	if travel.Len() > height*0.2 {
		drift = travel.Mul(1 / c.Duration)
	}
	ground := groundVelocity(paths, c.Duration/float32(steps), height*contactShare)
	found := drift.Sub(ground).Len()
	if !(found*c.Duration > height*stillShare) || math.IsInf(float64(found), 0) {
		return 0, mgl32.Vec3{}
	}
	return float64(found), drift
}

// probe is a vertex of a model or, with no mesh, a joint.
type probe struct {
	part  *Part
	mesh  *Mesh
	index int
}

func (p *posed) probe(at probe) mgl32.Vec3 {
	if at.mesh == nil {
		return p.joints[at.index].Col(3).Vec3()
	}
	return p.vertex(at.part, at.mesh, at.index)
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

// contact is the lowest point of a model during one step of a clip.
type contact struct {
	velocity       mgl32.Vec3
	height, weight float32
}

// groundVelocity is the median velocity of the lowest point, counting most the moments when it is near the ground.
// A median, because heel strikes and dragged toes are brief but very fast.
func groundVelocity(paths [][]mgl32.Vec3, seconds, reach float32) mgl32.Vec3 {
	contacts := make([]contact, len(paths[0])-1)
	for step := range contacts {
		lowest := slices.MinFunc(paths, func(a, b []mgl32.Vec3) int {
			return cmp.Compare(a[step].Y()+a[step+1].Y(), b[step].Y()+b[step+1].Y())
		})
		from, to := lowest[step], lowest[step+1]
		contacts[step] = contact{velocity: level(to.Sub(from)).Mul(1 / seconds), height: (from.Y() + to.Y()) / 2}
	}
	// Toes dip through the floor for a moment, so the ground is not the very lowest height.
	slices.SortStableFunc(contacts, func(a, b contact) int { return cmp.Compare(a.height, b.height) })
	ground := contacts[len(contacts)/5].height
	for i := range contacts {
		above := max(contacts[i].height-ground, 0) / reach
		contacts[i].weight = 1 / (1 + above*above*above*above)
	}
	return mgl32.Vec3{medianVelocity(contacts, 0), 0, medianVelocity(contacts, 2)}
}

func medianVelocity(contacts []contact, axis int) float32 {
	slices.SortStableFunc(contacts, func(a, b contact) int { return cmp.Compare(a.velocity[axis], b.velocity[axis]) })
	var left float32
	for _, c := range contacts {
		left += c.weight / 2
	}
	for _, c := range contacts {
		if left -= c.weight; left <= 0 {
			return c.velocity[axis]
		}
	}
	return 0
}
