package vrml

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// influence is the joints that move a point of a skin: the four strongest, by their places in the figure.
type influence struct {
	joints  [4]uint16
	weights mgl32.Vec4
}

// skinning is one Humanoid's seamless skin.
type skinning struct {
	points  []mgl32.Vec3
	byPlace map[mgl32.Vec3]*influence // a mesh's vertices are no longer in the order of the points
	holder  int                       // the joint of the points that no other moves
}

// weigh notes the points that the newest joint of the figure moves.
func (r *reader) weigh(joint *node) {
	s, indices, weights := r.skinning, joint.ints("skinCoordIndex"), joint.get("skinCoordWeight").numbers
	if s == nil || !r.spend(joint, len(indices)) {
		return
	}
	place := uint16(len(r.figure) - 1)
	for i, index := range indices[:min(len(indices), len(weights))] {
		if index < 0 || index >= len(s.points) {
			continue
		}
		at := s.byPlace[s.points[index]]
		if at == nil {
			at = &influence{}
			s.byPlace[s.points[index]] = at
		}
		slot := slices.Index(at.weights[:], slices.Min(at.weights[:]))
		if same := slices.Index(at.joints[:], place); same >= 0 && at.weights[same] > 0 {
			slot = same
		}
		if weight := float32(weights[i]); weight > at.weights[slot] {
			at.joints[slot], at.weights[slot] = place, weight
		}
	}
}

// humanoid walks a figure's joints, and then hangs its skin on them.
func (r *reader) humanoid(n *node, f frame) {
	outer, first := r.skinning, len(r.figure)
	s := &skinning{points: list[mgl32.Vec3](n.child("skinCoord"), "point"), byPlace: map[mgl32.Vec3]*influence{}}
	skin := n.get("skin").nodes
	if !r.spend(n, len(s.points)) {
		return
	}
	if r.skinning = s; len(skin) > 0 && len(s.points) > 0 {
		// The points are in the Humanoid's own space, so that must be a joint's.
		f = r.joint(&node{}, f, cmp.Or(n.text("name"), n.name, "humanoid"))
		s.holder, r.figure = first, append(r.figure, f.joint)
	}
	r.walk(slices.Concat(n.get("children").nodes, n.get("humanoidBody").nodes, n.get("skeleton").nodes), f)
	r.skinning = outer
	parts := len(r.model.Parts)
	f.name = "skin"
	r.walk(skin, f)
	if len(s.byPlace) == 0 {
		return
	}
	for i := parts; i < len(r.model.Parts); i++ {
		if part := &r.model.Parts[i]; part.Joint == f.joint {
			r.skinned = append(r.skinned, skinnedPart{i, s, f.matrix})
		}
	}
}

// skinnedPart is a part that is to follow a skin.
type skinnedPart struct {
	part int
	*skinning
	matrix mgl32.Mat4 // which has moved its points
}

// bind takes a part's vertices to the model's space, in which the skin is bound, and gives them their weights.
func (p skinnedPart) bind(part *model.Part, toModel mgl32.Mat4) {
	moved := map[mgl32.Vec3]*influence{}
	for _, point := range p.points {
		moved[model.Point(&p.matrix, point)] = p.byPlace[point]
	}
	part.Skin = 0
	for i, source := range part.Meshes {
		mesh := &model.Mesh{Material: source.Material}
		addMoved(mesh, source, toModel)
		for _, position := range source.Positions {
			at := influence{[4]uint16{uint16(p.holder)}, mgl32.Vec4{1}}
			if found := moved[position]; found != nil && found.weights.Len() > 0 {
				at = *found
			}
			mesh.Joints = append(mesh.Joints, at.joints)
			mesh.Weights = append(mesh.Weights, at.weights.Mul(1/at.weights.Dot(mgl32.Vec4{1, 1, 1, 1})))
		}
		part.Meshes[i] = mesh
	}
}
