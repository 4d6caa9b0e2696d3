package bake

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// leap is the metres in one frame past which something has been put in its place, and has not moved there.
const leap = 2

// clock is the seconds of the frame that is being kept, and of the one before. At the first, both are 0.
type clock struct{ was, now float32 }

// curve is the keys of one property. It has none for the frames in which that stays the same.
type curve struct {
	times, values []float32
	at            float32 // when it was last given a value
}

// add gives the curve a value. A sudden one, or one after frames without any, is taken up between two frames and not
// blended into, so that a program with another frame rate shows no smear.
func (c *curve) add(when clock, sudden bool, value ...float32) {
	const slack, instant = 2e-5, 0.01 // of a value; and the share of a frame that a sudden change takes
	sudden, c.at = sudden || c.at != when.was, when.now
	if len(c.times) > 0 {
		last := c.values[len(c.values)-len(value):]
		if slices.EqualFunc(last, value, func(a, b float32) bool { return mgl32.Abs(a-b) <= slack*max(1, mgl32.Abs(a)/10) }) {
			return
		}
		if half := (when.was + when.now) / 2; sudden {
			c.times, c.values = append(c.times, half, half+instant*(when.now-when.was)), append(append(c.values, last...), value...)
		} else if c.times[len(c.times)-1] < when.was {
			c.times, c.values = append(c.times, when.was), append(c.values, last...)
		}
	}
	c.times, c.values = append(c.times, when.now), append(c.values, value...)
}

func (c *curve) bytes() int { return 4 * (len(c.times) + len(c.values)) }

// track adds the curve to some tracks, if it changes.
func (c *curve) track(to []anim.Track, target int, property anim.Property) []anim.Track {
	if len(c.times) < 2 {
		return to
	}
	return append(to, anim.Track{Target: target, Property: property, Times: c.times, Values: c.values})
}

// node is a joint of the file, with its motion.
type node struct {
	index                        int
	translation, rotation, scale curve
}

func (b *baker) addNode(name string, parent int) *node {
	s, n := &b.model.Skeleton, &node{index: len(b.nodes)}
	s.Names, s.Parents, b.nodes = append(s.Names, name), append(s.Parents, parent), append(b.nodes, n)
	return n
}

func (n *node) put(when clock, sudden bool, t anim.Transform) {
	turn := t.Rotation.V.Vec4(t.Rotation.W)
	// Of the two ways to write a rotation, the nearer to the last key is the one that blends the short way.
	if keys := n.rotation.values; len(keys) > 0 && turn.Dot(mgl32.Vec4(keys[len(keys)-4:])) < 0 {
		turn = turn.Mul(-1)
	}
	n.translation.add(when, sudden, t.Translation[:]...)
	n.rotation.add(when, sudden, turn[:]...)
	n.scale.add(when, sudden, t.Scale[:]...)
}

// show hides all under a node by giving it no size, the one way that every reader of glTF knows.
func (n *node) show(when clock, shown bool) {
	if len(n.scale.times) == 0 && when.now > 0 {
		n.scale.add(clock{}, true, 0, 0, 0)
	}
	size := float32(0)
	if shown {
		size = 1
	}
	n.scale.add(when, true, size, size, size)
}

// rest is the node's first place.
func (n *node) rest() anim.Transform {
	t := anim.Identity()
	copy(t.Translation[:], n.translation.values)
	copy(t.Scale[:], n.scale.values)
	if v := n.rotation.values; len(v) > 0 {
		t.Rotation = mgl32.Quat{V: mgl32.Vec3(v), W: v[3]}
	}
	return t
}

func (n *node) tracks(to []anim.Track) []anim.Track {
	to = n.translation.track(to, n.index, anim.Translation)
	to = n.rotation.track(to, n.index, anim.Rotation)
	return n.scale.track(to, n.index, anim.Scale)
}
