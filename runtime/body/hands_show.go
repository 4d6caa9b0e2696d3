package body

import (
	"slices"
	"strings"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// showHands adds the hands to a posture that lies a fraction of the way from the tick before to the last.
func (b *Body) showHands(between float64, into *scene.Posture) {
	if h := b.hands; b.Handling() && between >= 1 {
		into.Hands = h.now
	} else if b.Handling() {
		into.Hands = h.before.Toward(&h.now, float32(between))
	}
}

// DrawHeld puts each thing that the body holds exactly in its hand, in a frame that has the body's own figure.
// Between two ticks a hand goes along a curve, which the thing's two poses alone would cut short.
func (b *Body) DrawHeld(poser *scene.Poser, w *world.World, frame *scene.Frame) {
	if !b.Handling() {
		return
	}
	figure, things := &frame.Figures[b.index], w.Things
	var felt *scene.Felt
	for i := range b.hands.hands {
		a := &b.hands.hands[i]
		if a.thing < 0 || a.helps || !things[a.thing].Held || things[a.thing].Parent.Index != b.index || b.hands.hands[i].fresh {
			continue
		}
		if felt == nil {
			felt, _ = poser.Feel(b.entity.Look, figure)
		}
		held := &frame.Figures[a.thing]
		was, is := geom.Posed(held.Position, held.Rotation), geom.Posed(figure.Position, figure.Rotation).Holding(felt.Held(&figure.Hands.Arms[i], i).Pose())
		for _, k := range w.Family(a.thing, make([]int, 0, 8)) {
			f := &frame.Figures[k]
			pose := is.Holding(was.Relative(geom.Posed(f.Position, f.Rotation)))
			f.Position, f.Rotation = pose.Position, pose.Rotation()
		}
	}
}

var armParts = [...]string{scene.LeftHand: rig.LeftArm, scene.RightHand: rig.RightArm}

// lent is how far a clip has an arm, from 0 to 1. What the hand holds goes along with it.
func (m *Mover) lent(hand int) (share float32) {
	for _, p := range [...]*playing{&m.now.clip, &m.now.lastClip} {
		if p.clip != nil && (len(p.clip.Parts) == 0 || slices.Contains(p.clip.Parts, armParts[hand])) {
			share = max(share, eased(float32(p.weight)))
		}
	}
	return share
}

// withFreeHand returns a gesture of one arm as it is, or mirrored if that hand is full and the other is free.
// A stick is a part of its arm, and is waved.
func (m *Mover) withFreeHand(clip *anim.Clip) *anim.Clip {
	const stick = 0.2 // half its length, in metres
	hand := slices.Index(armParts[:], strings.Join(clip.Parts, ""))
	if m.hands == nil || hand < 0 {
		return clip
	}
	if a := &m.hands.hands[hand]; a.thing < 0 || m.hands.hands[1-hand].thing >= 0 || a.load.Long() && a.load.Half.Len() > stick {
		return clip
	}
	return retarget.MirrorTurns(m.entity.Look.Model, clip)
}
