// Package retarget maps skeletons to the standard body, and carries clips from one skeleton to another.
package retarget

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// tree is the joints of a skeleton that may be part of a body.
type tree struct {
	*anim.Skeleton
	labels   []label
	at       []mgl32.Vec3 // at rest
	children [][]int      // but for controls, and nodes that only carry a mesh
	member   []bool
	found    rig.Map
}

func newTree(m *model.Model) *tree {
	n := len(m.Skeleton.Names)
	t := &tree{Skeleton: &m.Skeleton, children: make([][]int, n), member: make([]bool, n), found: rig.Map{}}
	for joint, matrix := range anim.NewPose(t.Skeleton).Matrices(nil) {
		t.labels, t.at = append(t.labels, read(t.Names[joint])), append(t.at, matrix.Col(3).Vec3())
		t.member[joint] = true
	}
	if len(m.Skins) > 0 {
		for _, part := range m.Parts {
			t.member[part.Joint] = false
		}
		rigged := m.RiggedJoints()
		for joint, parent := range t.Parents {
			_, inSkin := slices.BinarySearch(rigged, joint)
			t.member[joint] = inSkin || t.member[joint] && parent >= 0 && t.member[parent]
		}
	}
	for joint, parent := range slices.Backward(t.Parents) {
		t.member[joint] = t.member[joint] && !t.labels[joint].has(controlWords) || len(t.children[joint]) > 0
		if t.member[joint] && parent >= 0 {
			t.children[parent] = slices.Insert(t.children[parent], 0, joint)
		}
	}
	return t
}

// Guess maps a model's joints to the standard body: as its maker says, or else by their names, or else by the
// skeleton's shape. It is empty for a body that does not stand on two legs.
func Guess(m *model.Model) rig.Map {
	if len(m.Rig.Map) > 0 {
		return maps.Clone(m.Rig.Map)
	}
	t := newTree(m)
	for _, side := range rig.Sides {
		t.limbByName(side, arm)
		t.limbByName(side, leg)
	}
	if !t.hasLimbs() {
		t.limbsByShape(m)
	}
	if !t.hasLimbs() {
		return rig.Map{}
	}
	t.trunk()
	for _, side := range rig.Sides {
		t.extremities(side)
	}
	if b := NewBody(m, t.found); b == nil || !b.upright {
		return rig.Map{}
	}
	return t.found
}

func (t *tree) hasLimbs() bool {
	return !slices.ContainsFunc(t.found.Missing(), func(b rig.Bone) bool { return b != rig.Hips })
}

func (t *tree) set(bone rig.Bone, joint int) {
	if joint >= 0 && t.found.Bone(joint) == "" {
		t.found[bone] = joint
	}
}

// named returns the first joint under another, or with -1 anywhere, whose name has one of some words and, if given, a side.
func (t *tree) named(under int, side rig.Side, words string) int {
	for joint, l := range t.labels {
		if t.member[joint] && l.has(words) && !l.has(controlWords+" "+tipWords+" "+twistWords) && (side == "" || l.side == side) &&
			(under < 0 || joint != under && t.Under(joint, under)) {
			return joint
		}
	}
	return -1
}

// limb is the bones of an arm or leg, and the words that name each.
type limb struct {
	bones              [3]rig.Paired
	upper, middle, end string
	whole              string // names the upper bone in some rigs and the middle one in others
}

var (
	arm = limb{[3]rig.Paired{rig.UpperArm, rig.Forearm, rig.Hand},
		"upperarm uparm humerus", "forearm lowerarm lowarm armlower elbow radius", "hand wrist", "arm"}
	leg = limb{[3]rig.Paired{rig.Thigh, rig.Shin, rig.Foot},
		"thigh upleg upperleg legupper femur", "shin calf lowerleg lowleg leglower knee tibia", "foot ankle", "leg"}
)

func (t *tree) limbByName(side rig.Side, l limb) {
	upper, middle := t.named(-1, side, l.upper), t.named(-1, side, l.middle)
	if middle < 0 && upper >= 0 {
		middle = t.named(upper, side, l.whole)
	}
	if middle < 0 {
		// A toy's limb may be all one piece.
		if whole := max(upper, t.named(-1, side, l.whole)); whole >= 0 && len(t.path(whole)) <= 2 {
			t.set(side.Of(l.bones[0]), whole)
		}
		return
	}
	if upper < 0 || !t.Under(middle, upper) {
		for upper = t.Parents[middle]; upper >= 0 && t.labels[upper].has(twistWords); {
			upper = t.Parents[upper]
		}
	}
	if upper < 0 {
		return
	}
	end := t.named(middle, "", l.end)
	if end < 0 {
		end = t.named(-1, side, l.end) // a foot that hangs from the root, for the sake of IK
	}
	if end < 0 && len(t.children[middle]) == 1 && !t.labels[t.children[middle][0]].has(tipWords) {
		end = t.children[middle][0]
	}
	for i, joint := range []int{upper, middle, end} {
		t.set(side.Of(l.bones[i]), joint)
	}
}

// common returns the lowest joint from which all of some others hang, or -1.
func (t *tree) common(joints ...int) int {
	top := joints[0]
	for top >= 0 && slices.ContainsFunc(joints, func(joint int) bool { return !t.Under(joint, top) }) {
		top = t.Parents[top]
	}
	return top
}

// between lists the joints that lead from one, which is left out, down to another.
func (t *tree) between(top, bottom int) (joints []int) {
	for ; bottom != top && bottom >= 0; bottom = t.Parents[bottom] {
		joints = append(joints, bottom)
	}
	slices.Reverse(joints)
	return joints
}

func (t *tree) trunk() {
	left, right := t.found[rig.Left.Of(rig.UpperArm)], t.found[rig.Right.Of(rig.UpperArm)]
	shoulders := t.common(left, right)
	hips := t.common(left, right, t.found[rig.Left.Of(rig.Thigh)], t.found[rig.Right.Of(rig.Thigh)])
	if hips < 0 {
		return
	}
	t.set(rig.Hips, hips)
	for side, upper := range []int{left, right} {
		if collar := t.between(shoulders, upper); len(collar) > 1 {
			t.set(rig.Sides[side].Of(rig.Shoulder), collar[0])
		}
	}
	if shoulders != hips && t.labels[shoulders].has("neck") { // some rigs hang the arms from the neck
		shoulders = t.Parents[shoulders]
	}
	switch spine := t.between(hips, shoulders); len(spine) {
	case 0:
	case 1, 2:
		t.set(rig.Chest, spine[len(spine)-1])
		t.set(rig.Spine, spine[0])
	default:
		t.set(rig.Spine, spine[0])
		t.set(rig.Chest, spine[len(spine)/2])
		t.set(rig.UpperChest, spine[len(spine)-1])
	}
	head := t.named(shoulders, "", "head")
	if head < 0 {
		head = t.headByShape(shoulders, left, right)
	}
	if head < 0 {
		return
	}
	t.set(rig.Head, head)
	t.set(rig.Neck, t.between(shoulders, head)[0])
	t.set(rig.Jaw, t.named(head, "", "jaw"))
}

func (t *tree) extremities(side rig.Side) {
	if head := t.found.Joint(rig.Head); head >= 0 {
		t.set(side.Of(rig.Eye), t.named(head, side, "eye"))
	}
	if foot := t.found.Joint(side.Of(rig.Foot)); foot >= 0 {
		toes := t.named(foot, "", "toe toes ball")
		if path := t.path(foot); toes < 0 && len(path) > 1 && !t.labels[path[1]].has(tipWords) {
			toes = path[1]
		}
		t.set(side.Of(rig.Toes), toes)
	}
	forearm := t.found.Joint(side.Of(rig.Forearm))
	for i, words := range fingerWords {
		first := t.named(forearm, "", words)
		if forearm < 0 || first < 0 {
			continue
		}
		knuckles := slices.DeleteFunc(t.path(first), func(joint int) bool { return t.labels[joint].has(tipWords) })
		if len(knuckles) > 3 && t.labels[first].has("metacarpal meta palm carpal") {
			knuckles = knuckles[1:]
		}
		// A capture with one joint to a finger did not record the fingers, and has only noise there.
		for k := 0; k < min(len(knuckles), 3) && len(knuckles) > 1; k++ {
			t.set(side.Finger(rig.Fingers[i], k+1), knuckles[k])
		}
	}
}
