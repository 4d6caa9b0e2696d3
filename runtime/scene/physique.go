package scene

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// What a character can hold things with. The hands are in the order of rig.Sides.
const (
	LeftHand = iota
	RightHand
	Mouth
	Holders // how many there are
)

// HolderSockets names the socket of each.
var HolderSockets = [Holders]string{"left_grip", "right_grip", "mouth"}

var leftward, upward, onward = mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}

// Physique is the measures by which a character handles things, in metres in its own space. It is read-only once made.
type Physique struct {
	Holders [Holders]Holder
	Animal  bool    // its back is level, and it holds things in its mouth
	Front   float32 // how far its trunk stands out before it
	Skull   float32 // the radius of its head
	Leg     float32 // the length of its legs; 0 if it cannot bend them

	hips, head  int   // or -1
	back        []int // from the hips up
	legs        []rig.Limb
	lips, brain mgl32.Vec3 // in the head's own space
	headward    mgl32.Vec3 // likewise: the way that it faces at rest
	crownward   mgl32.Vec3
	rest        []mgl32.Mat4
	height      float32
}

// Holder is an arm with its hand, or a neck with its mouth. Its grip faces along the fingers, with the thumb up.
type Holder struct {
	Exists      bool
	Least, Most float32 // how near to the shoulder, and how far from it, the grip can be
	Shoulder    mgl32.Vec3

	jointed        bool // without joints, what it holds moves by itself
	limb           rig.Limb
	grip           mgl32.Vec3 // in the space of the limb's end, as are the next two
	forward, thumb mgl32.Vec3
	fingers        [][]knuckle
}

// Measure works out a character's physique from its rig, and from the shape of its skeleton where the rig is silent.
func Measure(e *Entity) *Physique {
	p := &Physique{hips: -1, head: -1, Front: float32(e.Radius), height: max(e.Bounds.Max[1], 0.1)}
	if e.Look != nil && e.Look.Model != nil {
		var f rig.Figure
		f.Set(anim.NewPose(&e.Look.Model.Skeleton), &e.Look.Model.Rig, e.Look.Fit)
		p.measure(&f, e.Look)
	}
	if !slices.ContainsFunc(p.Holders[:], func(h Holder) bool { return h.Exists }) {
		p.Holders[RightHand] = Holder{Exists: true, Most: p.Front + 0.6*p.height, Shoulder: mgl32.Vec3{0, 0.5 * p.height, 0}}
	}
	return p
}

func (p *Physique) measure(f *rig.Figure, look *Look) {
	r, s := f.Rig, f.Pose.Skeleton
	named := func(bone rig.Bone, word string) int {
		if joint := r.Map.Joint(bone); joint >= 0 {
			return joint
		}
		for joint, name := range s.Names {
			if strings.Contains(model.Loose(name), word) && len(f.Rig.Cylinders) > 0 && fleshUnder(f, joint) {
				return joint
			}
		}
		return -1
	}
	p.rest, p.head, p.hips = f.Matrices, named(rig.Head, "head"), max(named(rig.Hips, "hip"), named(rig.Hips, "pelvis"))
	if p.hips >= 0 && p.head >= 0 {
		way := f.At(p.head).Sub(f.At(p.hips))
		p.Animal = way[2] > way[1]
	}
	if p.head >= 0 {
		p.measureHead(f, look)
	}
	for side := 0; side < len(rig.Sides) && !p.Animal; side++ {
		p.measureArm(f, side)
	}
	if !p.Holders[LeftHand].Exists && !p.Holders[RightHand].Exists && p.head >= 0 && s.Parents[p.head] >= 0 {
		p.measureNeck(f, named(rig.Neck, "neck"))
	}
	if p.hips >= 0 {
		p.measureTrunk(f)
	}
}

// fleshUnder tells a bone from a mesh's node of a like name.
func fleshUnder(f *rig.Figure, joint int) bool {
	return slices.ContainsFunc(f.Rig.Cylinders, func(c rig.Cylinder) bool { return f.Pose.Skeleton.Under(c.Joint, joint) })
}

// flesh is the box round a joint's cylinder. It is empty if there is none.
func flesh(f *rig.Figure, joint int) model.Box {
	box := model.EmptyBox()
	for _, c := range f.Rig.Cylinders {
		if c.Joint == joint && c.From != c.To {
			from, to, radius := f.Point(joint, c.From), f.Point(joint, c.To), f.Way(joint, leftward).Len()*c.Radius
			var out mgl32.Vec3
			for i, axis := range [...]mgl32.Vec3{leftward, upward, onward} {
				out[i] = radius * to.Sub(from).Normalize().Cross(axis).Len()
			}
			box = box.Add(from.Add(out)).Add(from.Sub(out)).Add(to.Add(out)).Add(to.Sub(out))
		}
	}
	return box
}

func socket(r *rig.Rig, holder int) (rig.Socket, bool) {
	if i := slices.IndexFunc(r.Sockets, func(s rig.Socket) bool { return s.Name == HolderSockets[holder] }); i >= 0 {
		return r.Sockets[i], true
	}
	return rig.Socket{}, false
}

func (p *Physique) measureHead(f *rig.Figure, look *Look) {
	at, box := f.At(p.head), flesh(f, p.head)
	if box.Empty() {
		size := 0.07 * p.height
		box = box.Add(at.Add(mgl32.Vec3{-size, 0, -size})).Add(at.Add(mgl32.Vec3{size, 2 * size, size}))
	}
	var lips mgl32.Vec3
	if s, has := socket(f.Rig, Mouth); has {
		lips = f.Point(s.Joint, s.Offset)
	} else {
		lips = p.findLips(look, box)
	}
	p.lips, p.brain, p.Skull = f.Own(p.head, lips.Sub(at)), f.Own(p.head, box.Centre().Sub(at)), box.Size()[2]/2
	p.headward, p.crownward = f.Own(p.head, onward), f.Own(p.head, upward)
}

// findLips guesses them from the box round the head: just behind an animal's nose, or low on the front of a face.
func (p *Physique) findLips(look *Look, head model.Box) mgl32.Vec3 {
	size := head.Size()
	guess := mgl32.Vec3{head.Centre()[0], head.Min[1] + 0.27*size[1], head.Max[2]}
	front := mgl32.Vec3{0, 0, head.Min[2]}
	for _, triangle := range look.Model.Triangles(look.Hidden, look.Fit) {
		for _, v := range triangle {
			level := mgl32.Abs(v[1]-guess[1]) < 0.08*size[1] || p.Animal && v[1] > head.Min[1] && v[1] < head.Max[1]
			if level && mgl32.Abs(v[0]-guess[0]) < 0.2*size[0] && v[2] > front[2] && v[2] < head.Max[2]+0.2*size[2] {
				front = v
			}
		}
	}
	switch {
	case front[2] <= head.Centre()[2]:
		return guess
	case p.Animal:
		return mgl32.Vec3{guess[0], front[1], front[2] - 0.1*size[2]}
	}
	return mgl32.Vec3{guess[0], guess[1], front[2]}
}

func (p *Physique) measureArm(f *rig.Figure, side int) {
	name, r := rig.Sides[side], f.Rig
	joints := []int{r.Map.Joint(name.Of(rig.UpperArm)), r.Map.Joint(name.Of(rig.Forearm)), r.Map.Joint(name.Of(rig.Hand))}
	bend := onward.Mul(-1)
	for _, chain := range r.Chains {
		if n := len(chain.Joints); chain.Name == string(name)+"_arm" && n >= 3 && slices.Min(joints) < 0 {
			joints = []int{chain.Joints[0], chain.Joints[n/2], chain.Joints[n-1]}
		}
	}
	if s := f.Pose.Skeleton; slices.Min(joints) < 0 || !s.Under(joints[1], joints[0]) || !s.Under(joints[2], joints[1]) {
		return
	}
	shoulder, elbow, hand := f.At(joints[0]), f.At(joints[1]), joints[2]
	wrist := f.At(hand)
	if wrist == elbow || elbow == shoulder {
		return
	}
	grip, turn := wrist.Add(wrist.Sub(elbow).Mul(0.3)), mgl32.QuatIdent()
	if s, has := socket(r, side); has {
		grip, turn = f.Point(s.Joint, s.Offset), s.Turn.Quat()
	}
	// At rest, arms hang or stand out with the thumbs forward.
	rest := rig.Facing(wrist.Sub(elbow), onward)
	length := elbow.Sub(shoulder).Len() + wrist.Sub(elbow).Len()
	p.Holders[side] = Holder{
		Exists: true, Least: 0.45 * length, Most: length + 0.75*grip.Sub(wrist).Len(), Shoulder: shoulder,
		jointed: true, limb: f.Limb(joints[0], joints[1], hand, bend), grip: f.Own(hand, grip.Sub(wrist)),
		forward: turn.Rotate(f.Own(hand, rest.Rotate(onward))), thumb: turn.Rotate(f.Own(hand, rest.Rotate(upward))),
		fingers: measureFingers(f, name, rest.Rotate(Palm(side))),
	}
}

// Palm is the way that a hand's palm faces, in its grip's space.
func Palm(hand int) mgl32.Vec3 { return mgl32.Vec3{2*float32(hand) - 1, 0, 0} }

func (p *Physique) measureNeck(f *rig.Figure, neck int) {
	if neck == p.head || !f.Pose.Skeleton.Under(p.head, neck) {
		neck = f.Pose.Skeleton.Parents[p.head]
	}
	limb := f.Limb(neck, p.head, p.head, upward.Sub(onward))
	limb.Tip = p.lips
	span := f.Point(p.head, p.lips).Sub(f.At(neck)).Len()
	p.Holders[Mouth] = Holder{
		Exists: true, Least: 0.85 * span, Most: 1.04 * span, Shoulder: f.At(neck),
		jointed: true, limb: limb, grip: p.lips, forward: p.headward, thumb: p.crownward,
	}
	if p.Animal {
		p.Front = max(p.Front, f.At(neck)[2]+0.15*span)
	}
}

func (p *Physique) measureTrunk(f *rig.Figure) {
	r, s := f.Rig, f.Pose.Skeleton
	p.back = []int{p.hips}
	for _, bone := range [...]rig.Bone{rig.Spine, rig.Chest, rig.UpperChest} {
		if joint := r.Map.Joint(bone); !p.Animal && s.Under(joint, p.back[len(p.back)-1]) {
			p.back = append(p.back, joint)
		}
	}
	if belly := flesh(f, p.back[min(1, len(p.back)-1)]); !p.Animal && !belly.Empty() {
		p.Front = mgl32.Clamp(belly.Max[2], 0.3*p.Front, p.Front)
	}
	for _, chain := range r.Chains {
		if j := chain.Joints; strings.HasSuffix(chain.Name, "_leg") && len(j) >= 3 {
			bend := f.Way(j[0], rig.AtRest(s, j[0], chain.Bend))
			p.legs = append(p.legs, f.Limb(j[0], j[len(j)/2], j[len(j)-1], bend))
		}
	}
	if len(p.legs) == 0 && p.Animal {
		p.findLegs(f)
	}
	if p.legs = p.legs[:min(len(p.legs), mostLegs)]; len(p.legs) > 0 {
		l := p.legs[0]
		p.Leg = f.At(l.Root).Sub(f.At(l.Middle)).Len() + f.At(l.Middle).Sub(f.At(l.End)).Len()
	}
}

// findLegs takes for a leg each branch of the backbone that goes down to the ground.
func (p *Physique) findLegs(f *rig.Figure) {
	s := f.Pose.Skeleton
	children := s.Children()
	for root, parent := range s.Parents {
		if !s.Under(parent, p.hips) || !s.Under(p.head, parent) || s.Under(p.head, root) {
			continue
		}
		joints := []int{root}
		for last := root; len(children[last]) > 0; last = children[last][0] {
			joints = append(joints, children[last][0])
		}
		if len(joints) >= 3 && f.At(joints[len(joints)-1])[1] < 0.25*f.At(p.hips)[1] {
			knee := f.At(joints[1]).Sub(f.At(root).Add(f.At(joints[2])).Mul(0.5))
			p.legs = append(p.legs, f.Limb(root, joints[1], joints[2], mgl32.Vec3{0, 0, knee[2]}))
		}
	}
}

// TopHeavy reports whether the head is so large that it stands out nearly as far as the hands reach.
func (p *Physique) TopHeavy() bool { return !p.Animal && p.Skull > 0.6*p.Holders[RightHand].Most }

// Lips is where they are at rest.
func (p *Physique) Lips() mgl32.Vec3 {
	if p.head < 0 {
		return mgl32.Vec3{0, 0.9 * p.height, p.Front}
	}
	return model.Point(&p.rest[p.head], p.lips)
}

// Ends reports whether a joint is the end of a holder's limb.
func (h *Holder) Ends(joint int) bool { return h.jointed && h.limb.End == joint }

// Grip is where a holder's grip is on a figure.
func (h *Holder) Grip(f *rig.Figure) Locus {
	end := h.limb.End
	return Locus{f.Point(end, h.grip), rig.Facing(f.Way(end, h.forward), f.Way(end, h.thumb))}
}
