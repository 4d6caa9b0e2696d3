package rigging

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// rehang keeps every part where it was on the new joints. With flat, the skinned parts and those to be bound are
// put in the model's space at rest and given one skin of all the bones, which is the form in which weights are edited.
func (s *Shaped) rehang(flat bool, bind []string) {
	s.Parts, s.Skins = slices.Clone(s.base.Parts), nil
	for _, skin := range s.base.Skins {
		moved := model.Skin{InverseBind: slices.Clone(skin.InverseBind)}
		for i, old := range skin.Joints {
			if moved.Joints = append(moved.Joints, s.heir[old]); s.after[s.heir[old]] != s.before[old] {
				moved.InverseBind[i] = s.shift(old).Mul4(skin.InverseBind[i])
			}
		}
		s.Skins = append(s.Skins, moved)
	}
	var one model.Skin
	slot := func(joint int) uint16 {
		if !slices.Contains(one.Joints, joint) {
			one.Joints, one.InverseBind = append(one.Joints, joint), append(one.InverseBind, s.after[joint].Inv())
		}
		return uint16(slices.Index(one.Joints, joint))
	}
	for joint, bone := range s.Bones {
		if bone && flat {
			slot(joint)
		}
	}
	for i := range s.Parts {
		part, old := &s.Parts[i], s.base.Parts[i]
		part.Joint, part.Meshes = s.heir[old.Joint], slices.Clone(old.Meshes)
		skin := flat && (old.Skin >= 0 || slices.Contains(bind, old.Name))
		for k, mesh := range old.Meshes {
			switch shift := s.shift(old.Joint); {
			case skin:
				part.Skin, part.Meshes[k] = 0, s.flattened(&old, mesh, slot)
			case !old.Skinned(mesh) && s.after[part.Joint] != s.before[old.Joint]:
				part.Meshes[k] = transformed(mesh, func(int) mgl32.Mat4 { return shift })
			}
		}
	}
	if flat {
		if s.Skins = nil; len(one.Joints) > 0 {
			s.Skins = []model.Skin{one}
		}
	}
}

// shift takes the space of one of the base's joints to that of its heir.
func (s *Shaped) shift(old int) mgl32.Mat4 { return s.after[s.heir[old]].Inv().Mul4(s.before[old]) }

func (s *Shaped) flattened(part *model.Part, mesh *model.Mesh, slot func(int) uint16) *model.Mesh {
	joints, weights := make([][4]uint16, len(mesh.Positions)), make([]mgl32.Vec4, len(mesh.Positions))
	matrix := func(int) mgl32.Mat4 { return s.before[part.Joint] }
	if part.Skinned(mesh) {
		skin := &s.base.Skins[part.Skin]
		palette, slots := skin.Palette(s.before, nil), make([]uint16, len(skin.Joints))
		for i, old := range skin.Joints {
			slots[i] = slot(s.heir[old])
		}
		matrix = func(v int) (sum mgl32.Mat4) {
			for k, weight := range mesh.Weights[v] {
				sum = sum.Add(palette[mesh.Joints[v][k]].Mul(weight))
			}
			return sum
		}
		for v := range joints {
			var merged influences
			for k, weight := range mesh.Weights[v] {
				merged.add(slots[mesh.Joints[v][k]], weight)
			}
			joints[v], weights[v] = merged.strongest()
		}
	} else {
		carrier := s.heir[part.Joint]
		if bone := s.Nearest(carrier); bone >= 0 {
			carrier = bone
		}
		own := slot(carrier)
		for v := range joints {
			joints[v], weights[v] = [4]uint16{own}, mgl32.Vec4{1}
		}
	}
	flat := transformed(mesh, matrix)
	flat.Joints, flat.Weights = joints, weights
	return flat
}

// Nearest returns a joint if it is a bone, or else the first bone above it, or -1.
func (s *Shaped) Nearest(joint int) int {
	for joint >= 0 && !s.Bones[joint] {
		joint = s.Skeleton.Parents[joint]
	}
	return joint
}

// transformed returns a copy of a mesh with each vertex moved by its own matrix.
func transformed(mesh *model.Mesh, matrix func(vertex int) mgl32.Mat4) *model.Mesh {
	out := *mesh
	out.Positions, out.Normals, out.Tangents, out.Morphs = slices.Clone(mesh.Positions), slices.Clone(mesh.Normals), slices.Clone(mesh.Tangents), slices.Clone(mesh.Morphs)
	for k := range out.Morphs {
		out.Morphs[k].Positions, out.Morphs[k].Normals = slices.Clone(out.Morphs[k].Positions), slices.Clone(out.Morphs[k].Normals)
	}
	for v := range out.Positions {
		m := matrix(v)
		linear := m.Mat3()
		out.Positions[v] = model.Point(&m, mesh.Positions[v])
		forNormals := linear.Inv().Transpose()
		if len(out.Normals) > 0 {
			if length := forNormals.Mul3x1(mesh.Normals[v]).Len(); length > 0 {
				forNormals = forNormals.Mul(1 / length)
				out.Normals[v] = forNormals.Mul3x1(mesh.Normals[v])
			}
		}
		if len(out.Tangents) > 0 {
			if along := linear.Mul3x1(mesh.Tangents[v].Vec3()); along.Len() > 0 {
				out.Tangents[v] = along.Normalize().Vec4(mesh.Tangents[v][3])
			}
		}
		for _, morph := range out.Morphs {
			if len(morph.Positions) > 0 {
				morph.Positions[v] = linear.Mul3x1(morph.Positions[v])
			}
			if len(morph.Normals) > 0 {
				morph.Normals[v] = forNormals.Mul3x1(morph.Normals[v])
			}
		}
	}
	if len(out.Positions) > 0 && matrix(0).Det() < 0 { // a mirror turns triangles inside out
		out.Indices = slices.Clone(mesh.Indices)
		for corners := out.Indices; len(corners) >= 3; corners = corners[3:] {
			corners[1], corners[2] = corners[2], corners[1]
		}
	}
	return &out
}
