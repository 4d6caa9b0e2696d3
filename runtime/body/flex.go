package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// easingTicks is how long a joint takes to go back to the clips.
const easingTicks = 12

// flexes is the joints that a body's motors have turned, and that stay so until they are eased; nil if there are none.
// The list is replaced and never written to, so snapshots and postures share it.
type flexes struct{ joints *[]scene.Flex }

func (f flexes) list() []scene.Flex {
	if f.joints == nil {
		return nil
	}
	return *f.joints
}

func (f *flexes) set(list []scene.Flex) {
	if f.joints = &list; len(list) == 0 {
		f.joints = nil
	}
}

// advance begins a tick: each joint starts from where it has got to, and those that have been let go of move back.
func (f *flexes) advance() {
	if !slices.ContainsFunc(f.list(), func(flex scene.Flex) bool { return flex.Easing > 0 || flex.Was != flex.Turn }) {
		return
	}
	var next []scene.Flex
	for _, flex := range f.list() {
		if flex.Was = flex.Turn; flex.Easing == 1 {
			continue // the tick before took it all the way
		} else if flex.Easing > 1 {
			flex.Easing--
			if flex.Turn.W < 0 {
				flex.Turn = flex.Turn.Scale(-1)
			}
			flex.Turn = mgl32.QuatSlerp(flex.Turn, mgl32.QuatIdent(), 2/float32(flex.Easing+1))
		}
		next = append(next, flex)
	}
	f.set(next)
}

// turn adds to a joint's turn, in its own space, and holds it there.
func (f *flexes) turn(joint int, by mgl32.Quat) {
	list := slices.Clone(f.list())
	i := slices.IndexFunc(list, func(flex scene.Flex) bool { return flex.Joint == joint })
	if i < 0 {
		i, list = len(list), append(list, scene.Flex{Joint: joint, Was: mgl32.QuatIdent(), Turn: mgl32.QuatIdent()})
	}
	list[i].Turn, list[i].Easing = list[i].Turn.Mul(by).Normalize(), 0
	f.set(list)
}

// ease lets go of some joints, and reports whether any of them has yet to get back.
func (f *flexes) ease(joints []int) (pending bool) {
	list := slices.Clone(f.list())
	for i := range list {
		if flex := &list[i]; slices.Contains(joints, flex.Joint) {
			if flex.Easing == 0 {
				flex.Easing = easingTicks + 1
			}
			pending = true
		}
	}
	f.set(list)
	return pending
}

func (f flexes) digest(d *value.Digest) {
	for _, flex := range f.list() {
		d.Int(flex.Joint, flex.Easing)
		d.Vector(scene.Widen(flex.Turn.V))
	}
}
