package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Shown reports whether a part is visible. A hidden list may be nil or short.
func Shown(hidden []bool, part int) bool { return part >= len(hidden) || !hidden[part] }

// Palette returns the matrices that move a skin's vertices, given its model's joint matrices. It reuses into.
func (s *Skin) Palette(joints, into []mgl32.Mat4) []mgl32.Mat4 {
	into = into[:0]
	for i, joint := range s.Joints {
		into = append(into, joints[joint].Mul4(s.InverseBind[i]))
	}
	return into
}

// Point applies an affine matrix to a point.
func Point(m *mgl32.Mat4, p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{
		m[0]*p[0] + m[4]*p[1] + m[8]*p[2] + m[12],
		m[1]*p[0] + m[5]*p[1] + m[9]*p[2] + m[13],
		m[2]*p[0] + m[6]*p[1] + m[10]*p[2] + m[14],
	}
}

// posed places a model's vertices in one pose, as the renderer's shader does.
type posed struct {
	model    *Model
	weights  []float32
	joints   []mgl32.Mat4
	palettes [][]mgl32.Mat4
	upright  mgl32.Quat
}

func (m *Model) posed(pose *anim.Pose) *posed {
	if pose == nil {
		pose = anim.NewPose(&m.Skeleton)
	}
	p := &posed{model: m, palettes: make([][]mgl32.Mat4, len(m.Skins)), upright: m.Upright()}
	p.set(pose)
	return p
}

func (p *posed) set(pose *anim.Pose) {
	p.weights, p.joints = pose.Weights, pose.Matrices(p.joints)
	for i := range p.palettes {
		p.palettes[i] = p.model.Skins[i].Palette(p.joints, p.palettes[i])
	}
}

func (p *posed) vertex(part *Part, mesh *Mesh, i int) mgl32.Vec3 {
	v := mesh.Positions[i]
	for k := range mesh.Morphs {
		if weight, offsets := p.weights[part.FirstWeight+k], mesh.Morphs[k].Positions; weight != 0 && len(offsets) > 0 {
			v = v.Add(offsets[i].Mul(weight))
		}
	}
	if !part.Skinned(mesh) {
		return Point(&p.joints[part.Joint], v)
	}
	var sum mgl32.Vec3
	for k, weight := range mesh.Weights[i] {
		if weight != 0 {
			sum = sum.Add(Point(&p.palettes[part.Skin][mesh.Joints[i][k]], v).Mul(weight))
		}
	}
	return sum
}

// Skinned reports whether a mesh of the part follows the part's skin, and not its joint.
func (p *Part) Skinned(mesh *Mesh) bool { return p.Skin >= 0 && len(mesh.Weights) > 0 }

// Bounds is the box of every vertex of the shown parts, after morphs and skinning. A nil pose is the rest pose.
func (m *Model) Bounds(pose *anim.Pose, hidden []bool) Box {
	box, p := EmptyBox(), m.posed(pose)
	for i := range m.Parts {
		if !Shown(hidden, i) {
			continue
		}
		for _, mesh := range m.Parts[i].Meshes {
			for v := range mesh.Positions {
				box = box.Add(p.vertex(&m.Parts[i], mesh, v))
			}
		}
	}
	return box
}

// Triangles returns the shown parts at rest, moved by fit. They are counter-clockwise from outside, even if mirrored.
func (m *Model) Triangles(hidden []bool, fit mgl32.Mat4) [][3]mgl32.Vec3 {
	return m.PosedTriangles(nil, hidden, fit)
}

// PosedTriangles is Triangles in any pose.
func (m *Model) PosedTriangles(pose *anim.Pose, hidden []bool, fit mgl32.Mat4) [][3]mgl32.Vec3 {
	var triangles [][3]mgl32.Vec3
	var points []mgl32.Vec3
	p := m.posed(pose)
	for i := range m.Parts {
		if !Shown(hidden, i) {
			continue
		}
		part := &m.Parts[i]
		for _, mesh := range part.Meshes {
			points = points[:0]
			for v := range mesh.Positions {
				points = append(points, Point(&fit, p.vertex(part, mesh, v)))
			}
			second, third := 1, 2
			if (fit.Det() < 0) != (!part.Skinned(mesh) && p.joints[part.Joint].Det() < 0) {
				second, third = 2, 1
			}
			triangles = slices.Grow(triangles, len(mesh.Indices)/3)
			for corners := mesh.Indices; len(corners) >= 3; corners = corners[3:] {
				triangles = append(triangles, [3]mgl32.Vec3{points[corners[0]], points[corners[second]], points[corners[third]]})
			}
		}
	}
	return triangles
}

// JointPositions gives, by name, where the joints of all skins are; in a model with no skin, every joint that a
// clip animates. A nil pose is the rest pose.
func (m *Model) JointPositions(pose *anim.Pose) map[string]mgl32.Vec3 {
	matrices, positions := m.posed(pose).joints, map[string]mgl32.Vec3{}
	for _, joint := range m.RiggedJoints() {
		positions[m.Skeleton.Names[joint]] = matrices[joint].Col(3).Vec3()
	}
	return positions
}

// RiggedJoints lists, in order, the joints that JointPositions reports.
func (m *Model) RiggedJoints() []int {
	var joints []int
	for _, skin := range m.Skins {
		joints = append(joints, skin.Joints...)
	}
	if len(m.Skins) == 0 {
		joints = m.animatedJoints()
	}
	slices.Sort(joints)
	return slices.Compact(joints)
}

func (m *Model) animatedJoints() []int {
	var joints []int
	morphed := map[int]bool{}
	for _, clip := range m.Clips {
		for _, track := range clip.Tracks {
			if track.Property == anim.Weights {
				morphed[track.Target] = true
			} else {
				joints = append(joints, track.Target)
			}
		}
	}
	for _, part := range m.Parts {
		if morphed[part.FirstWeight] && slices.ContainsFunc(part.Meshes, func(mesh *Mesh) bool { return len(mesh.Morphs) > 0 }) {
			joints = append(joints, part.Joint)
		}
	}
	return joints
}
