// Package anatomy measures a character once, so that any skeleton can be made to step, sit and look: its legs and
// soles, its back and neck, and when each foot is down in a clip. Lengths are in metres, in the character's own space.
package anatomy

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// MostLegs is how many legs a body can have.
const MostLegs = 4

// Body is a character's measures as it stands idle. It is read-only once built.
type Body struct {
	Legs   []Leg  // none, two or four: left before right, and front before hind
	Arms   []Limb // none or two
	Thighs []Axes // of legs that are too simple to be Legs, and can only swing

	Root Axes  // carries the legs and the back
	Back []int // the joints from the root up to the neck, without either
	Neck []int // and from there to the head, which is the last
	Head Axes
	Eyes []Axes
	// Glances lists the morph weights that turn the eyes left, right, up and down.
	Glances [4][]int
	Blink   int // its face, or -1

	Stretch   mgl32.Vec3 // from the model, along each axis
	Stretched bool       // those differ
	Height    float32
	Hip       mgl32.Vec3 // between the tops of the hind legs
	HipInRoot mgl32.Vec3 // the same, in the space of Root
	Hips      float32    // from there out to the top of a leg
	Eye       mgl32.Vec3
	Wheelbase float32 // from the hind legs to the front ones; 0 on two legs
	Leg       float32 // from the hip to the ankle
	Flesh     float32 // from the hip down to a seat; on four legs, down to the belly
	Rump      float32 // from the hip back to what it leans or lies on
	Nape      float32 // likewise for the back of the head

	model   *model.Model
	fit     mgl32.Mat4
	upright mgl32.Quat
}

// Axes is a joint with the directions, in its own space, that point ahead and to the left at rest.
type Axes struct {
	Joint       int // -1 for none
	Ahead, Left mgl32.Vec3
}

// FourLegged reports whether the body stands on four legs.
func (b *Body) FourLegged() bool { return len(b.Legs) == MostLegs }

// Plain returns the measures of a body of which only the height is known.
func Plain(height float32) *Body {
	return &Body{Root: Axes{Joint: -1}, Head: Axes{Joint: -1}, Blink: -1, Height: height, Hip: mgl32.Vec3{0, 0.45 * height, 0},
		Eye: mgl32.Vec3{0, 0.9 * height, 0}, Leg: 0.4 * height, Flesh: 0.05 * height, Rump: 0.08 * height, Nape: 0.08 * height}
}

// survey is a model in one pose.
type survey struct {
	*Body
	joints []mgl32.Mat4 // in the model's space
	points []mgl32.Vec3 // of the skin
}

func (b *Body) survey(pose *anim.Pose, hidden []bool) survey {
	s := survey{Body: b, joints: pose.Matrices(nil)}
	for _, t := range b.model.PosedTriangles(pose, hidden, b.fit) {
		s.points = append(s.points, t[:]...)
	}
	return s
}

func (s survey) at(joint int) mgl32.Vec3 { return model.Point(&s.fit, s.joints[joint].Col(3).Vec3()) }

func (s survey) axes(joint int) Axes {
	if joint < 0 {
		return Axes{Joint: -1}
	}
	inverse, back := s.joints[joint].Mat3().Inv(), s.upright.Conjugate()
	return Axes{joint, inverse.Mul3x1(back.Rotate(mgl32.Vec3{0, 0, 1})), inverse.Mul3x1(back.Rotate(mgl32.Vec3{1, 0, 0}))}
}

// Measure measures a model that a matrix takes to a character's own space. Idle may be nil.
func Measure(m *model.Model, fit mgl32.Mat4, hidden []bool, idle *anim.Clip) *Body {
	pose := anim.NewPose(&m.Skeleton)
	b := &Body{model: m, fit: fit, upright: m.Upright()}
	rest := b.survey(pose, hidden)
	pose.Sample(idle, 0)
	standing := b.survey(pose, hidden)
	var height float32
	for _, p := range standing.points {
		height = max(height, p[1])
	}
	if *b = *Plain(height); !(height > 0) || len(m.Skeleton.Parents) == 0 {
		return Plain(1.8)
	}
	b.model, b.fit, b.upright, b.Blink = m, fit, m.Upright(), m.Rig.Face("blink")
	x, y, z := fit.Row(0).Vec3().Len(), fit.Row(1).Vec3().Len(), fit.Row(2).Vec3().Len()
	b.Stretch, b.Stretched = mgl32.Vec3{x, y, z}, max(x, y, z) > 1.01*min(x, y, z)
	rest.findLegs()
	rest.findArms()
	rest.findBack()
	rest.findEyes()
	standing.measureTrunk()
	return b
}

// named returns the joint for a bone, or else the first that has the bone's name in its own, or -1.
func (s survey) named(bone rig.Bone) int {
	if joint := s.model.Rig.Map.Joint(bone); joint >= 0 || len(s.model.Rig.Map.Missing()) == 0 {
		return joint
	}
	for _, joint := range s.model.RiggedJoints() {
		if strings.Contains(strings.ToLower(s.model.Skeleton.Names[joint]), string(bone)) {
			return joint
		}
	}
	return -1
}

func (s survey) findBack() {
	skeleton, head := &s.model.Skeleton, s.named(rig.Head)
	var carried []int
	for _, l := range s.Legs {
		carried = append(carried, l.Upper.Joint)
	}
	for _, t := range s.Thighs {
		carried = append(carried, t.Joint)
	}
	root := 0
	if len(carried) > 0 {
		carried = append(carried, head)
		root = skeleton.Parents[carried[0]]
		for root >= 0 && slices.ContainsFunc(carried, func(j int) bool { return j >= 0 && !skeleton.Under(j, root) }) {
			root = skeleton.Parents[root]
		}
	} else if slices.Contains(skeleton.Parents[1:], -1) {
		root = -1
	}
	if s.Root, s.Head = s.axes(root), s.axes(head); root < 0 {
		s.Legs, s.Thighs = nil, nil
	}
	neck := s.named(rig.Neck)
	if !skeleton.Under(head, neck) {
		neck = head
	}
	for joint := head; joint >= 0 && joint != root; joint = skeleton.Parents[joint] {
		switch {
		case joint >= neck:
			s.Neck = slices.Insert(s.Neck, 0, joint)
		case root >= 0 && skeleton.Under(joint, root):
			s.Back = slices.Insert(s.Back, 0, joint)
		}
	}
}

// glanceWords are the loose names of morphs that turn both eyes, or one of them, in each of the four ways.
var glanceWords = [4][]string{
	{"lookleft", "eyesleft", "eyeslookleft", "eyelookoutleft", "eyelookinright"},
	{"lookright", "eyesright", "eyeslookright", "eyelookinleft", "eyelookoutright"},
	{"lookup", "eyesup", "eyeslookup", "eyelookupleft", "eyelookupright"},
	{"lookdown", "eyesdown", "eyeslookdown", "eyelookdownleft", "eyelookdownright"},
}

func (s survey) findEyes() {
	for _, side := range rig.Sides {
		if eye := s.model.Rig.Map.Joint(side.Of(rig.Eye)); eye >= 0 {
			s.Eyes = append(s.Eyes, s.axes(eye))
		}
	}
	for i, name := range s.model.MorphNames() {
		for way, words := range glanceWords {
			if len(s.Eyes) == 0 && slices.Contains(words, model.Loose(name)) {
				s.Glances[way] = append(s.Glances[way], i)
			}
		}
	}
}

// girth is the radius of the flesh on a joint, or 0.
func (s survey) girth(joint int) float32 {
	for _, c := range s.model.Rig.Cylinders {
		if c.Joint == joint {
			return c.Radius * float32(math.Cbrt(math.Abs(float64(s.fit.Mul4(s.joints[joint]).Mat3().Det()))))
		}
	}
	return 0
}

// extent is the box of the skin near the middle line, within a box over Y and Z.
func (s survey) extent(lowY, highY, lowZ, highZ float32) model.Box {
	box := model.EmptyBox()
	for _, p := range s.points {
		if p[1] >= lowY && p[1] <= highY && p[2] >= lowZ && p[2] <= highZ && mgl32.Abs(p[0]-s.Hip[0]) < 0.07*s.Height {
			box = box.Add(p)
		}
	}
	return box
}

func (s survey) measureTrunk() {
	const anywhere = math.MaxFloat32
	switch hind := s.Legs[max(0, len(s.Legs)-2):]; {
	case len(hind) > 0:
		s.Hip, s.Leg = s.at(hind[0].Upper.Joint).Add(s.at(hind[1].Upper.Joint)).Mul(0.5), hind[0].Length()
		s.Hips = s.at(hind[0].Upper.Joint).Sub(s.Hip).Len()
		s.Flesh = mgl32.Clamp(0.8*s.girth(hind[0].Upper.Joint), 0.08*s.Leg, 0.3*s.Leg)
	case len(s.Thighs) > 0:
		s.Hip = s.at(s.Thighs[0].Joint).Add(s.at(s.Thighs[1].Joint)).Mul(0.5)
		s.Leg, s.Flesh = s.Hip[1], mgl32.Clamp(s.girth(s.Thighs[0].Joint), 0.1*s.Hip[1], 0.5*s.Hip[1])
	default: // all of it is trunk
		s.Hip[1], s.Flesh = 0.05*s.Height, 0.05*s.Height
	}
	if s.Root.Joint >= 0 {
		s.HipInRoot = s.fit.Mul4(s.joints[s.Root.Joint]).Inv().Mul4x1(s.Hip.Vec4(1)).Vec3()
	}
	if box := s.extent(s.Hip[1], s.Hip[1]+0.25*s.Height, -anywhere, anywhere); !box.Empty() {
		s.Rump = mgl32.Clamp(s.Hip[2]-box.Min[2], 0.03*s.Height, 0.25*s.Height)
	}
	if s.Nape = s.Rump; s.Head.Joint >= 0 {
		head := s.at(s.Head.Joint)
		if s.Eye = head; !s.FourLegged() {
			s.Eye[1] += 0.4 * (s.Height - head[1])
		}
		if box := s.extent(head[1], anywhere, -anywhere, anywhere); !box.Empty() {
			s.Nape = min(s.Hip[2]-box.Min[2], 0.5*(s.Height-head[1])) // the brim of a hat is not lain on
		}
	}
	if s.FourLegged() {
		s.Wheelbase = max(s.at(s.Legs[0].Upper.Joint)[2]-s.Hip[2], 0.1*s.Leg)
		if box := s.extent(0.1*s.Hip[1], anywhere, s.Hip[2]+0.3*s.Wheelbase, s.Hip[2]+0.7*s.Wheelbase); !box.Empty() {
			s.Flesh = max(s.Hip[1]-box.Min[1], 0.15*s.Hip[1])
		}
	}
}
