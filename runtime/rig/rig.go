// Package rig says what a skeleton's joints are for: the standard body, limits, chains, sockets, body parts,
// bounding cylinders and faces. It also bends a chain to reach a point.
package rig

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Rig belongs to one skeleton, and names joints by their indices. Any of it may be empty. It is read-only once built.
type Rig struct {
	Map       Map
	Limits    map[int]Limit // by joint; one that has none turns freely
	Chains    []Chain
	Sockets   []Socket
	Parts     []Part
	Cylinders []Cylinder
	Faces     []Face
}

// Limit is how far a joint may turn from rest about each of its own axes.
type Limit struct{ Min, Max anim.Angles }

// Free is the limit that allows everything.
var Free = Limit{anim.Angles{-180, -180, -180}, anim.Angles{180, 180, 180}}

// Clamp returns the nearest angles within the limit. An axis that may turn all the way round is left as it is.
func (l Limit) Clamp(a anim.Angles) anim.Angles {
	for i := range a {
		if l.Max[i]-l.Min[i] < 360 {
			a[i] = max(l.Min[i], min(a[i], l.Max[i]))
		}
	}
	return a
}

// Limit returns a joint's limit.
func (r *Rig) Limit(joint int) Limit {
	if l, ok := r.Limits[joint]; ok {
		return l
	}
	return Free
}

// Chain is joints that bend together to bring the last of them to a point.
type Chain struct {
	Name   string
	Joints []int // each hangs from the one before it; at least two
	// Bend is the way that the middle of a straight chain gives, in the model's space at rest. It may be zero.
	Bend mgl32.Vec3
}

// Socket is a place on a joint where something can be held or worn.
type Socket struct {
	Name   string
	Joint  int
	Offset mgl32.Vec3 // in the joint's own space
	Turn   anim.Angles
}

// The body parts that every character has, where it has the joints. An animal's front legs are among its Legs.
const (
	HeadPart = "head"
	Trunk    = "trunk"
	LeftArm  = "left_arm"
	RightArm = "right_arm"
	Legs     = "legs" // with the hips, since moving those moves the feet
)

// Part is a set of joints that an action can claim.
type Part struct {
	Name   string
	Joints []int
}

// Cylinder bounds the flesh that a joint moves. Its ends and radius are in the joint's own space.
type Cylinder struct {
	Joint    int
	From, To mgl32.Vec3
	Radius   float32
}

// Expressions names the faces that every gallery character has, and that are looked for among a model's morphs.
var Expressions = []string{"neutral", "happy", "sad", "angry", "afraid", "surprised", "mouth_open", "blink"}

// Face is an expression, made of morphs, of a swapped texture, or of both.
type Face struct {
	Name   string
	Morphs []Weight
	Swaps  []Swap
}

// Weight is a value for one of a pose's morph weights.
type Weight struct {
	Index int
	Value float32
}

// Swap draws the meshes of one of a model's materials with another.
type Swap struct{ Material, With int }

// Face returns the index of the face with a name, or -1.
func (r *Rig) Face(name string) int {
	return slices.IndexFunc(r.Faces, func(f Face) bool { return f.Name == name })
}

// Show moves a pose's morph weights towards the face's, by a share.
func (f *Face) Show(p *anim.Pose, share float32) {
	for _, w := range f.Morphs {
		p.Weights[w.Index] += (w.Value - p.Weights[w.Index]) * share
	}
}

// Shares returns, for each of a skeleton's joints, how much of a clip it takes in Pose.Over: 1 in the parts that the
// clip claims, and borrowed elsewhere. It reuses into.
func (r *Rig) Shares(clip *anim.Clip, joints int, borrowed float32, into []float32) []float32 {
	into = slices.Grow(into[:0], joints)[:joints]
	for i := range into {
		into[i] = borrowed
	}
	for _, part := range r.Parts {
		if slices.Contains(clip.Parts, part.Name) || len(clip.Parts) == 0 && part.Name != Legs {
			for _, joint := range part.Joints {
				into[joint] = 1
			}
		}
	}
	return into
}
