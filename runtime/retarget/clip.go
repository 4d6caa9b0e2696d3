package retarget

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

const (
	leastRate  = 30      // samples a second
	mostFrames = 100_000 // so that a clip that claims to last for years costs no more than one of an hour
)

// link is a bone of the target, and the bone of the source that it follows.
type link struct {
	to, from *bone
	turns    *anim.Track // nil if the clip leaves the bone alone
	moves    *anim.Track // of the hips, and of a tied bone
}

// transfer is the carrying of one clip.
type transfer struct {
	from, to *Body
	clip     *anim.Clip
	times    []float32
	links    []link

	axes   mgl32.Quat // from the source's space to the standard one, in which the clip starts on the origin facing +Z
	origin mgl32.Vec3 // in that space: where the pelvis starts, at the height of the floor
	scale  float32
	spread float32 // radians

	source, target *anim.Pose
	seen           []mgl32.Mat4 // the source's matrices
	made           []mgl32.Mat4 // the target's, of the joints that have been worked out for this frame
	footing        footing
}

// Clip carries a clip from one body to another. Limbs point the same way in both; the hips travel in proportion to
// the legs, at the height that keeps the feet on the floor. Joints that the standard body lacks stay as they rest,
// and so does whatever hangs from them. A hanging arm is held further out by spread, in degrees, to clear a stout body.
func Clip(clip *anim.Clip, from, to *Body, spread float64) *anim.Clip {
	t := &transfer{spread: mgl32.DegToRad(float32(spread)), from: from, to: to, clip: clip, times: sampleTimes(clip), axes: from.Axes, scale: to.leg / max(from.leg, 1e-9),
		source: anim.NewPose(&from.Model.Skeleton), target: anim.NewPose(&to.Model.Skeleton)}
	t.made = t.target.Matrices(nil)
	if t.origin = (mgl32.Vec3{from.pelvis[0], from.floor, from.pelvis[2]}); len(from.Model.Parts) == 0 {
		t.findStage()
	}
	t.link()
	for _, time := range t.times {
		t.frame(time)
	}
	out := header(clip)
	for _, l := range t.links {
		for _, track := range []*anim.Track{l.turns, l.moves} {
			if track != nil {
				out.Tracks = append(out.Tracks, *track)
			}
		}
	}
	out.Tracks = append(out.Tracks, morphTracks(clip, from.Model, to.Model)...)
	out.Root = carryRoot(clip.Root, to.Axes.Conjugate().Mul(from.Axes), t.scale)
	return out
}

func header(c *anim.Clip) *anim.Clip {
	return &anim.Clip{Name: c.Name, Duration: c.Duration, Loops: c.Loops, Parts: c.Parts, Events: c.Events}
}

func carryRoot(root anim.Track, turn mgl32.Quat, scale float32) anim.Track {
	root.Values = slices.Clone(root.Values)
	for v := root.Values; len(v) >= 3; v = v[3:] {
		v[0], v[1], v[2] = turn.Rotate(mgl32.Vec3(v)).Mul(scale).Elem()
	}
	return root
}

// sampleTimes returns a capture's own frames, or else even ones.
func sampleTimes(clip *anim.Clip) []float32 {
	steps := int(min(math.Ceil(float64(clip.Duration)*leastRate-0.01), mostFrames))
	var times []float32
	for i := range clip.Tracks {
		if own := clip.Tracks[i].Times; len(own) > max(len(times), 3*steps/2) && own[0] <= 0 && own[len(own)-1] >= clip.Duration {
			times = own
		}
	}
	if times != nil {
		return times
	}
	for i := range steps + 1 {
		times = append(times, clip.Duration*float32(i)/float32(max(steps, 1)))
	}
	return times
}

func (t *transfer) see(time float32) {
	t.source.Sample(t.clip, time)
	t.seen = t.source.Matrices(t.seen)
}

// findStage works out where a capture was made: which way was up, where the floor was, and where the actor began.
func (t *transfer) findStage() {
	const looks = 120
	var trunk mgl32.Vec3
	for i := range looks {
		t.see(t.clip.Duration * float32(i) / looks)
		trunk = trunk.Add(t.from.trunk(t.seen).Mul(1.0 / looks))
	}
	// The root's channels may stand the figure up along another axis than that of its offsets. But an actor who only
	// lies down also has a level trunk, and is told apart by hips that stay close to the floor.
	up := t.from.Axes.Conjugate().Rotate(yAxis)
	pelvis, _ := t.from.across(t.seen, rig.Thigh)
	if other := snap(trunk); other.Dot(up) < 0.95 && (snap(up) != up || math.Abs(float64(pelvis.Dot(other)/t.from.leg-1)) < 0.4) {
		up = other
	}
	// The first frame is often a T pose that faces anywhere.
	t.see(min(0.1, t.clip.Duration/2))
	pelvis, left := t.from.across(t.seen, rig.Thigh)
	t.axes = axesOf(up, left)
	t.origin = t.axes.Rotate(pelvis)
	heights := make([]float32, looks)
	for i := range heights {
		t.see(t.clip.Duration * float32(i) / looks)
		heights[i] = t.from.lowest(t.seen, t.axes)
	}
	slices.Sort(heights)
	t.origin[1] = heights[looks/6]
}

var spine = []rig.Bone{rig.Spine, rig.Chest, rig.UpperChest}

func (b *Body) spine() (bones []*bone) {
	for _, name := range spine {
		if k := b.bone(name); k != nil {
			bones = append(bones, k)
		}
	}
	return bones
}

// leader is the source's bone that one of the target's follows. Backs of different lengths are matched end to end.
func (t *transfer) leader(k *bone) *bone {
	own, theirs := t.to.spine(), t.from.spine()
	if i := slices.Index(own, k); i >= 0 && len(theirs) > 0 {
		return theirs[((i+1)*len(theirs)+len(own)-1)/len(own)-1]
	}
	return t.from.bone(k.Bone)
}

func (t *transfer) link() {
	skeleton := &t.from.Model.Skeleton
	tracked := make([]bool, len(skeleton.Names))
	for i := range t.clip.Tracks {
		if track := &t.clip.Tracks[i]; track.Property != anim.Weights {
			tracked[track.Target] = true
		}
	}
	// moved reports whether the clip turns a joint against the nearest one above it that the target follows too.
	followed := map[int]bool{}
	moved := func(joint int) bool {
		for !tracked[joint] {
			if joint = skeleton.Parents[joint]; joint < 0 || followed[joint] {
				return false
			}
		}
		return true
	}
	for i := range t.to.bones {
		if leader := t.leader(&t.to.bones[i]); leader != nil {
			t.links, followed[leader.joint] = append(t.links, link{to: &t.to.bones[i], from: leader}), true
		}
	}
	// A gesture must leave alone what it does not key, so that it can be played over a walk.
	legs := moved(t.from.Map[rig.Hips]) || moved(t.from.Map[rig.Left.Of(rig.Thigh)]) || moved(t.from.Map[rig.Right.Of(rig.Thigh)])
	whole := legs && len(t.clip.Parts) == 0
	for i := range t.links {
		l := &t.links[i]
		if whole || moved(l.from.joint) {
			l.turns = &anim.Track{Target: l.to.joint, Property: anim.Rotation, Times: t.times}
		}
		if legs && (l.to.Bone == rig.Hips || l.to.tiedTo >= 0) {
			l.moves = &anim.Track{Target: l.to.joint, Property: anim.Translation, Times: t.times}
		}
	}
}

// update works out the matrices of a joint of the target and of all above it.
func (t *transfer) update(joint int) {
	t.made[joint] = t.target.Joints[joint].Matrix()
	if parent := t.target.Skeleton.Parents[joint]; parent >= 0 {
		t.update(parent)
		t.made[joint] = t.made[parent].Mul4(t.made[joint])
	}
}

// shift moves a joint of the target by a distance in the model's space.
func (t *transfer) shift(joint int, by mgl32.Vec3) {
	if parent := t.target.Skeleton.Parents[joint]; parent >= 0 {
		by = t.made[parent].Mat3().Inv().Mul3x1(by)
	}
	t.target.Joints[joint].Translation = t.target.Joints[joint].Translation.Add(by)
}

func (t *transfer) frame(time float32) {
	t.see(time)
	t.target.Reset()
	back := t.to.Axes.Conjugate()
	for _, l := range t.links {
		joint, carry := l.to.joint, back.Mul(t.axes).Mul(t.held(l.to))
		t.update(joint)
		wanted := carry.Mul(rotation(t.seen[l.from.joint])).Mul(l.from.t.Conjugate()).Mul(l.to.t)
		by := wanted.Mul(rotation(t.made[joint]).Conjugate())
		if l.to.limb { // which also allows for a source whose joints slide
			by = rig.Arc(by.Rotate(t.made[joint].Mat3().Mul3x1(l.to.along)), carry.Rotate(t.limbOf(l))).Mul(by)
		}
		rig.Turn(t.target, t.made, joint, by)
	}
	t.tie()
	theirs, _ := t.from.across(t.seen, rig.Thigh)
	own, _ := t.to.across(t.made, rig.Thigh)
	by := t.axes.Rotate(theirs).Sub(t.origin).Mul(t.scale).Add(t.to.pelvis).Sub(t.to.Axes.Rotate(own))
	by[1] = (t.from.lowest(t.seen, t.axes)-t.origin[1])*t.scale + t.to.floor - t.to.lowest(t.made, t.to.Axes)
	if len(t.from.Model.Parts) == 0 && !t.clip.Loops {
		by = by.Add(t.plant(time, by))
	}
	t.shift(t.to.Map[rig.Hips], back.Rotate(by))
	t.tie()
	for _, l := range t.links {
		l.record(t.target.Joints[l.to.joint])
	}
}

// held is the turn, in the source's space, that holds out the arm of which a bone is part; for any other bone, none.
func (t *transfer) held(k *bone) mgl32.Quat {
	side, _ := k.Split()
	if t.spread == 0 || side == "" || !t.to.Model.Skeleton.Under(k.joint, t.to.Map[side.Of(rig.UpperArm)]) {
		return mgl32.QuatIdent()
	}
	up := t.from.trunk(t.seen)
	_, out := t.from.across(t.seen, rig.UpperArm)
	if side == rig.Right {
		out = out.Mul(-1)
	}
	hanging := max(0, -unit(t.from.bone(side.Of(rig.UpperArm)).points(t.seen)).Dot(up))
	return mgl32.QuatRotate(t.spread*hanging, unit(out.Cross(up)))
}

// limbOf is the way that a limb's bone should point. A limb of one piece points from end to end of its source.
func (t *transfer) limbOf(l link) mgl32.Vec3 {
	way := l.from.points(t.seen)
	if lower := t.from.bone(follower(l.to.Bone)); lower != nil && lower.limb && t.to.bone(lower.Bone) == nil {
		way = way.Add(lower.points(t.seen))
	}
	return way
}

// tie puts each tied bone back on the end of its limb, and brings all the target's matrices up to date.
func (t *transfer) tie() {
	t.made = t.target.Matrices(t.made)
	for _, l := range t.links {
		if k := l.to; k.tiedTo >= 0 {
			t.shift(k.joint, model.Point(&t.made[k.tiedTo], k.tie).Sub(place(t.made, k.joint)))
			t.made = t.target.Matrices(t.made)
		}
	}
}

func (l link) record(now anim.Transform) {
	if track := l.turns; track != nil {
		q := now.Rotation.V.Vec4(now.Rotation.W)
		if n := len(track.Values); n > 0 && q.Dot(mgl32.Vec4(track.Values[n-4:])) < 0 {
			q = q.Mul(-1)
		}
		track.Values = append(track.Values, q[:]...)
	}
	if l.moves != nil {
		l.moves.Values = append(l.moves.Values, now.Translation[:]...)
	}
}
