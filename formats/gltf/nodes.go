package gltf

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// readSkeleton makes a joint of every node, parents first.
func (r *reader) readSkeleton() error {
	parents, err := r.parents()
	if err != nil {
		return err
	}
	r.joints = slices.Repeat([]int{-1}, len(parents))
	var waiting []int
	for i, parent := range slices.Backward(parents) {
		if parent < 0 {
			waiting = append(waiting, i)
		}
	}
	skeleton := &r.model.Skeleton
	for len(waiting) > 0 {
		i := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		rest, err := r.transform(i)
		if err != nil {
			return err
		}
		parent := -1
		if parents[i] >= 0 {
			parent = r.joints[parents[i]]
		}
		r.joints[i], r.nodes = len(r.nodes), append(r.nodes, i)
		skeleton.Parents, skeleton.Rest = append(skeleton.Parents, parent), append(skeleton.Rest, rest)
		for _, child := range slices.Backward(r.doc.Nodes[i].Children) {
			waiting = append(waiting, child)
		}
	}
	if i := slices.Index(r.joints, -1); i >= 0 {
		return r.fault(element("nodes", i), "its line of parents runs in a circle")
	}
	return nil
}

func (r *reader) parents() ([]int, error) {
	parents := slices.Repeat([]int{-1}, len(r.doc.Nodes))
	for i, n := range r.doc.Nodes {
		for _, child := range n.Children {
			where := element("nodes", i) + ".children"
			parent, err := item(r, where, "nodes", parents, child)
			if err != nil {
				return nil, err
			}
			if *parent >= 0 {
				return nil, r.fault(where, "nodes[%d] is already a child of nodes[%d]", child, *parent)
			}
			*parent = i
		}
	}
	return parents, nil
}

func (r *reader) transform(index int) (anim.Transform, error) {
	n, t, where := &r.doc.Nodes[index], anim.Identity(), element("nodes", index)
	var matrix mgl32.Mat4
	rotation := [4]float32{3: 1}
	for _, err := range []error{
		r.fixed(where+".matrix", matrix[:], n.Matrix),
		r.fixed(where+".translation", t.Translation[:], n.Translation),
		r.fixed(where+".rotation", rotation[:], n.Rotation),
		r.fixed(where+".scale", t.Scale[:], n.Scale),
	} {
		if err != nil {
			return t, err
		}
	}
	// Some exporters write an identity matrix beside the real translation, rotation and scale.
	if n.Matrix != nil && matrix != mgl32.Ident4() {
		return anim.Decompose(matrix), nil
	}
	unitRotation(rotation[:])
	t.Rotation = mgl32.Quat{V: mgl32.Vec3(rotation[:3]), W: rotation[3]}
	return t, nil
}

// fixed copies a list of the file over its default, if it is there and has the right length.
func (r *reader) fixed(where string, into, from []float32) error {
	if from != nil && len(from) != len(into) {
		fault := r.fault(where, "it has %d numbers, and should have %d", len(from), len(into))
		if len(from) > len(into) {
			fault = fault.Suggest("if it was typed with decimal commas, write points; otherwise " + exportAgain)
		}
		return fault
	}
	copy(into, from)
	return nil
}

// unitRotation scales x, y, z and w to unit length. Four zeros become no rotation.
func unitRotation(q []float32) {
	unit := mgl32.Vec4{3: 1}
	if length := mgl32.Vec4(q).Len(); length > 1e-12 && length < 1e12 {
		unit = mgl32.Vec4(q).Mul(1 / length)
	}
	copy(q, unit[:])
}

// nameJoints comes last, so that where a mesh's node and a joint of the rig share a name, the joint keeps it.
func (r *reader) nameJoints() {
	names, taken := make([]string, len(r.nodes)), reading.Names{}
	for _, joint := range slices.Concat(r.model.RiggedJoints(), r.joints) {
		if node := r.nodes[joint]; names[joint] == "" {
			names[joint] = taken.Claim(r.doc.Nodes[node].Name, "node", node)
		}
	}
	r.model.Skeleton.Names = names
}

// inScene says, for each joint, whether it belongs to the default scene. In a file with no scene, all do.
func (r *reader) inScene() ([]bool, error) {
	if len(r.doc.Scenes) == 0 {
		return slices.Repeat([]bool{true}, len(r.nodes)), nil
	}
	index := or(r.doc.Scene, 0)
	scene, err := item(r, "scene", "scenes", r.doc.Scenes, index)
	if err != nil {
		return nil, err
	}
	if len(r.doc.Scenes) > 1 {
		r.warn("scenes", "", "only scenes[%d] of the %d is shown", index, len(r.doc.Scenes))
	}
	within := make([]bool, len(r.nodes))
	for _, root := range scene.Nodes {
		joint, err := item(r, element("scenes", index)+".nodes", "nodes", r.joints, root)
		if err != nil {
			return nil, err
		}
		within[*joint] = true
	}
	for joint, parent := range r.model.Skeleton.Parents {
		within[joint] = within[joint] || (parent >= 0 && within[parent])
	}
	return within, nil
}

func (r *reader) readSkins() error {
	for i, s := range r.doc.Skins {
		where := element("skins", i)
		if len(s.Joints) == 0 || len(s.Joints) > limit.SkinJoints {
			return r.fault(where, "it has %d joints, and must have from 1 to %d", len(s.Joints), limit.SkinJoints)
		}
		if err := r.spend(where, 18*len(s.Joints)); err != nil { // a matrix and an index for each
			return err
		}
		var out model.Skin
		for _, node := range s.Joints {
			joint, err := item(r, where+".joints", "nodes", r.joints, node)
			if err != nil {
				return err
			}
			out.Joints, out.InverseBind = append(out.Joints, *joint), append(out.InverseBind, mgl32.Ident4())
		}
		if s.InverseBindMatrices != nil {
			where += ".inverseBindMatrices"
			numbers, err := r.floats(where, *s.InverseBindMatrices, "MAT4")
			if err != nil {
				return err
			}
			if len(numbers) < 16*len(s.Joints) {
				return r.fault(where, "it has %d matrices for %d joints", len(numbers)/16, len(s.Joints))
			}
			for k := range out.InverseBind {
				out.InverseBind[k] = mgl32.Mat4(numbers[16*k:])
			}
		}
		r.model.Skins = append(r.model.Skins, out)
	}
	return nil
}
