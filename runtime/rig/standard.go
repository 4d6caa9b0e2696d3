package rig

import (
	"fmt"
	"strings"
)

// Bone is a joint of the standard body, through which any two-legged clip plays on any two-legged character.
// The standard body faces +Z with Y up, so its left is +X.
type Bone string

// The bones on the middle line.
const (
	Hips       Bone = "hips"
	Spine      Bone = "spine"
	Chest      Bone = "chest"
	UpperChest Bone = "upper_chest"
	Neck       Bone = "neck"
	Head       Bone = "head"
	Jaw        Bone = "jaw"
)

// Side is the left or the right. It begins the name of each bone that has a twin.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

// Sides lists both.
var Sides = [2]Side{Left, Right}

// Paired is a bone that each side has.
type Paired string

// The paired bones, besides the fingers.
const (
	Eye      Paired = "eye"
	Shoulder Paired = "shoulder"
	UpperArm Paired = "upper_arm"
	Forearm  Paired = "forearm"
	Hand     Paired = "hand"
	Thigh    Paired = "thigh"
	Shin     Paired = "shin"
	Foot     Paired = "foot"
	Toes     Paired = "toes"
)

// Fingers names the fingers. Each has three bones, as in left_index_1, counted from the hand.
var Fingers = [5]string{"thumb", "index", "middle", "ring", "little"}

// Of returns one of the side's bones.
func (s Side) Of(p Paired) Bone { return Bone(string(s) + "_" + string(p)) }

// Finger returns a bone of one of the side's Fingers; knuckle is 1, 2 or 3.
func (s Side) Finger(finger string, knuckle int) Bone {
	return s.Of(Paired(fmt.Sprint(finger, "_", knuckle)))
}

// Bones lists the standard body, parents first.
var Bones, parents = standardBody()

func standardBody() (bones []Bone, parents map[Bone]Bone) {
	parents = map[Bone]Bone{}
	chain := func(parent Bone, links ...Bone) {
		for _, bone := range links {
			bones, parents[bone], parent = append(bones, bone), parent, bone
		}
	}
	chain("", Hips, Spine, Chest, UpperChest, Neck, Head, Jaw)
	for _, s := range Sides {
		chain(Head, s.Of(Eye))
		chain(UpperChest, s.Of(Shoulder), s.Of(UpperArm), s.Of(Forearm), s.Of(Hand))
		for _, finger := range Fingers {
			chain(s.Of(Hand), s.Finger(finger, 1), s.Finger(finger, 2), s.Finger(finger, 3))
		}
		chain(Hips, s.Of(Thigh), s.Of(Shin), s.Of(Foot), s.Of(Toes))
	}
	return bones, parents
}

// Parent is the bone that it hangs from, or "" for the hips.
func (b Bone) Parent() Bone { return parents[b] }

// Split returns the side and the rest of a bone's name. A bone on the middle line has no side.
func (b Bone) Split() (Side, Paired) {
	for _, s := range Sides {
		if rest, ok := strings.CutPrefix(string(b), string(s)+"_"); ok {
			return s, Paired(rest)
		}
	}
	return "", Paired(b)
}

// Twin is the same bone on the other side; for one on the middle line, itself.
func (b Bone) Twin() Bone {
	switch side, p := b.Split(); side {
	case Left:
		return Right.Of(p)
	case Right:
		return Left.Of(p)
	}
	return b
}

// Map gives the joint that stands for each bone that a skeleton has. Go through Bones to visit it in a fixed order.
type Map map[Bone]int

// Joint returns a bone's joint, or -1.
func (m Map) Joint(b Bone) int {
	if joint, ok := m[b]; ok {
		return joint
	}
	return -1
}

// Bone returns the bone that a joint stands for, or "".
func (m Map) Bone(joint int) Bone {
	for _, b := range Bones {
		if joint >= 0 && m.Joint(b) == joint {
			return b
		}
	}
	return ""
}

// Missing lists the bones without which a body cannot take or give a two-legged clip.
func (m Map) Missing() (missing []Bone) {
	for _, b := range []Bone{Hips, Left.Of(UpperArm), Right.Of(UpperArm), Left.Of(Thigh), Right.Of(Thigh)} {
		if m.Joint(b) < 0 {
			missing = append(missing, b)
		}
	}
	return missing
}
