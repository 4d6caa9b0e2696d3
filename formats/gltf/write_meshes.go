package gltf

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// writeParts gives a part's skinned and rigid meshes a node each, as glTF does not mix them.
func (w *writer) writeParts() {
	names := w.model.MorphNames()
	for i := range w.model.Parts {
		part := &w.model.Parts[i]
		for _, skinned := range []bool{true, false} {
			meshes := slices.DeleteFunc(slices.Clone(part.Meshes), func(m *model.Mesh) bool {
				return len(m.Indices) < 3 || part.Skinned(m) != skinned
			})
			if len(meshes) == 0 {
				continue
			}
			node := w.nodeFor(part, skinned)
			out, morphs := writtenMesh{Name: part.Name}, 0
			for _, m := range meshes {
				morphs = max(morphs, len(m.Morphs))
			}
			for _, m := range meshes {
				out.Primitives = append(out.Primitives, w.primitive(m, skinned, morphs))
			}
			if morphs > 0 {
				out.Weights, out.Extras.TargetNames = w.model.Skeleton.Weights[part.FirstWeight:][:morphs], names[part.FirstWeight:][:morphs]
				w.morphed = append(w.morphed, morphedNode{node, weightRange{part.FirstWeight, morphs}})
			}
			if w.doc.Nodes[node].Mesh = new(len(w.doc.Meshes)); skinned {
				w.doc.Nodes[node].Skin = &w.skins[part.Skin]
			}
			w.doc.Meshes = append(w.doc.Meshes, out)
		}
	}
}

// nodeFor returns a node with a part's name, by which it is known when it is read.
func (w *writer) nodeFor(part *model.Part, skinned bool) int {
	if j := part.Joint; j >= 0 && j < len(w.model.Skeleton.Names) && w.doc.Nodes[j].Mesh == nil && w.doc.Nodes[j].Name == part.Name {
		return j
	}
	parent := part.Joint
	if skinned {
		parent = -1
	}
	node := w.addNode(part.Name, parent, anim.Identity())
	w.doc.Nodes[node].Name = part.Name // even if a joint has it too
	return node
}

// vectors stores an array of a mesh, with each element put right by mend if that is not nil.
func vectors[V mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4](w *writer, from []V, bounded bool, mend func(V) V) int {
	width := len(from[0])
	numbers := make([]float32, 0, width*len(from))
	for _, v := range from {
		if mend != nil {
			v = mend(v)
		}
		for k := range width {
			numbers = append(numbers, v[k])
		}
	}
	return w.floats(numbers, fmt.Sprint("VEC", width), vertexTarget, bounded)
}

func unit(v mgl32.Vec3) mgl32.Vec3 {
	if length := v.Len(); length > 1e-12 && length < 1e12 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{0, 1, 0}
}

func share(v float32) float32 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}

func shares(v mgl32.Vec4) mgl32.Vec4 {
	return mgl32.Vec4{share(v[0]), share(v[1]), share(v[2]), share(v[3])}
}

func (w *writer) primitive(m *model.Mesh, skinned bool, morphs int) writtenPrimitive {
	a := map[string]int{"POSITION": vectors(w, m.Positions, true, nil)}
	p := writtenPrimitive{Attributes: a, Indices: w.indices(m), Material: w.materialOf(m)}
	if len(m.Normals) > 0 {
		if a["NORMAL"] = vectors(w, m.Normals, false, unit); len(m.Tangents) > 0 {
			a["TANGENT"] = vectors(w, m.Tangents, false, func(t mgl32.Vec4) mgl32.Vec4 {
				return unit(t.Vec3()).Vec4(float32(math.Copysign(1, float64(t[3]))))
			})
		}
	}
	for set := range w.uvSets(m) {
		uvs := m.UVs[set]
		if len(uvs) == 0 {
			uvs = make([]mgl32.Vec2, len(m.Positions))
		}
		a[fmt.Sprint("TEXCOORD_", set)] = vectors(w, uvs, false, nil)
	}
	if len(m.Colours) > 0 {
		a["COLOR_0"] = vectors(w, m.Colours, false, shares)
	}
	if skinned {
		a["JOINTS_0"], a["WEIGHTS_0"] = w.influences(m)
	}
	// Every primitive of a mesh must have the same targets.
	for k := range morphs {
		var morph model.Morph
		if k < len(m.Morphs) {
			morph = m.Morphs[k]
		}
		if len(morph.Positions) == 0 {
			morph.Positions = make([]mgl32.Vec3, len(m.Positions))
		}
		target := map[string]int{"POSITION": vectors(w, morph.Positions, true, nil)}
		if len(morph.Normals) > 0 && len(m.Normals) > 0 {
			target["NORMAL"] = vectors(w, morph.Normals, false, nil)
		}
		p.Targets = append(p.Targets, target)
	}
	return p
}

// uvSets counts the sets that a mesh has, or that its material reads.
func (w *writer) uvSets(m *model.Mesh) (sets int) {
	for set, uvs := range m.UVs {
		if len(uvs) > 0 {
			sets = set + 1
		}
	}
	if m.Material >= 0 {
		for _, t := range texturesOf(&w.model.Materials[m.Material]) {
			if *t != nil {
				sets = max(sets, (*t).UVSet+1)
			}
		}
	}
	return sets
}

func (w *writer) indices(m *model.Mesh) int {
	a := writtenAccessor{ComponentType: unsignedInt, Type: "SCALAR"}
	if len(m.Positions) < math.MaxUint16 { // which itself would mean a restart
		a.ComponentType = unsignedShort
	}
	var data []byte
	for _, index := range m.Indices[:len(m.Indices)/3*3] {
		if a.ComponentType == unsignedShort {
			data = binary.LittleEndian.AppendUint16(data, uint16(index))
		} else {
			data = binary.LittleEndian.AppendUint32(data, index)
		}
	}
	return w.store(data, a, indexTarget)
}

// influences names each joint of a vertex once, with weights that add up to 1.
func (w *writer) influences(m *model.Mesh) (joints, weights int) {
	var data []byte
	mended := make([]mgl32.Vec4, len(m.Weights))
	for i, by := range m.Weights {
		of := m.Joints[i]
		for k := range of {
			if first := slices.Index(of[:], of[k]); first < k {
				by[first], by[k] = by[first]+by[k], 0
			}
		}
		normaliseInfluences(&of, &by)
		mended[i] = by
		for _, joint := range of {
			data = binary.LittleEndian.AppendUint16(data, joint)
		}
	}
	return w.store(data, writtenAccessor{ComponentType: unsignedShort, Type: "VEC4"}, vertexTarget), vectors(w, mended, false, nil)
}
