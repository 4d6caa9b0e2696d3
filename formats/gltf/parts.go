package gltf

import (
	"cmp"

	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/model"
)

// weightRange is where a node's morph weights lie in a pose.
type weightRange struct{ first, count int }

// shape is a mesh of the file, read once however many nodes place it.
type shape struct {
	meshes    []*model.Mesh
	morphs    int // the most of any mesh
	lastJoint int // the highest index into a skin that bears weight
	size      int // vertices and triangles, and a little for each mesh and morph
}

// readParts makes a part of each node of the default scene that has a mesh.
func (r *reader) readParts() error {
	within, err := r.inScene()
	if err != nil {
		return err
	}
	r.morphs = map[int]weightRange{}
	shapes, names := map[int]*shape{}, reading.Names{}
	for joint, index := range r.nodes {
		n, where := &r.doc.Nodes[index], element("nodes", index)
		if n.Mesh == nil || !within[joint] {
			continue
		}
		source, err := item(r, where+".mesh", "meshes", r.doc.Meshes, *n.Mesh)
		if err != nil {
			return err
		}
		if shapes[*n.Mesh] == nil {
			if shapes[*n.Mesh], err = r.readShape(*n.Mesh); err != nil {
				return err
			}
		}
		s := shapes[*n.Mesh]
		if r.placed += s.size; r.placed > limit.Placed {
			return r.fault(where, "the model has more than %d million vertices and triangles", limit.Placed/1_000_000).Suggest("simplify it")
		}
		if n.Skin != nil {
			skin, err := item(r, where+".skin", "skins", r.model.Skins, *n.Skin)
			if err != nil {
				return err
			}
			if s.lastJoint >= len(skin.Joints) {
				return r.fault(where, "meshes[%d] follows joint %d, but skins[%d] has only %d", *n.Mesh, s.lastJoint, *n.Skin, len(skin.Joints))
			}
		}

		weights := make([]float32, s.morphs)
		copy(weights, source.Weights)
		copy(weights, n.Weights)
		first := len(r.model.Skeleton.Weights)
		r.morphs[index] = weightRange{first, s.morphs}
		r.model.Skeleton.Weights = append(r.model.Skeleton.Weights, weights...)
		r.model.Parts = append(r.model.Parts, model.Part{
			Name: names.Claim(cmp.Or(n.Name, source.Name), "node", index), Joint: joint, Skin: or(n.Skin, -1), FirstWeight: first, Meshes: s.meshes,
		})
	}
	return nil
}

func (r *reader) readShape(index int) (*shape, error) {
	source, s := &r.doc.Meshes[index], &shape{}
	names := morphNames(source)
	for i := range source.Primitives {
		m, err := r.readMesh(element(element("meshes", index)+".primitives", i), &source.Primitives[i], names)
		if err != nil {
			return nil, err
		}
		if m == nil {
			continue
		}
		s.meshes, s.morphs = append(s.meshes, m), max(s.morphs, len(m.Morphs))
		s.size += len(m.Positions) + len(m.Indices)/3 + 16*(1+len(m.Morphs))
		for _, joints := range m.Joints {
			s.lastJoint = max(s.lastJoint, int(max(joints[0], joints[1], joints[2], joints[3])))
		}
	}
	return s, nil
}
