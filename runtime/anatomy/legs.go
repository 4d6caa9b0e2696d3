package anatomy

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// Limb is an arm or a leg, as two bones.
type Limb struct {
	Upper, Lower, End Axes
	Line              []int      // every joint from Upper down to End, or to Lower if it is Loose
	Loose             bool       // End does not hang from Lower, as in rigs made for IK
	Tip               mgl32.Vec3 // where End is at rest, in Lower's space
	Above, Below      float32    // the bones' lengths
	Side              float32    // 1 on the left, -1 on the right
}

// Length is from the top of the limb to its wrist or ankle, when it is straight.
func (l *Limb) Length() float32 { return l.Above + l.Below }

// Leg is a limb with a sole.
type Leg struct {
	Limb
	Bend                   float32    // 1 if its knee points ahead, -1 if back
	Toes                   int        // or -1
	Heel, Ball             mgl32.Vec3 // where the sole rolls, from the ankle of a foot that lies flat
	HeelInFoot, BallInFoot mgl32.Vec3 // the same, in the space of End
	Toe                    float32    // how far the foot goes on beyond the ball
}

// Step is how a foot is placed. Angles are in radians.
type Step struct {
	Ball  mgl32.Vec3 // where the ball of the foot would be if the foot were let down flat
	Yaw   float32
	Pitch float32 // above 0 the foot stands on its ball, and below on its heel
}

// Ankle returns where a foot's ankle is from Step.Ball, before the step's yaw.
func (l *Leg) Ankle(pitch float32) mgl32.Vec3 {
	pivot := l.Ball
	if pitch < 0 {
		pivot = l.Heel
	}
	return pivot.Sub(l.Ball).Sub(mgl32.QuatRotate(pitch, mgl32.Vec3{1, 0, 0}).Rotate(pivot))
}

// Step reads how the leg's foot is placed in a figure.
func (l *Leg) Step(f *rig.Figure) Step {
	ahead, left := f.Way(l.End.Joint, l.End.Ahead), f.Way(l.End.Joint, l.End.Left)
	yaw := math.Atan2(float64(-left[2]), float64(left[0]))
	sin, cos := math.Sincos(yaw)
	s := Step{Yaw: float32(yaw), Pitch: float32(math.Atan2(float64(-ahead[1]), float64(ahead[0])*sin+float64(ahead[2])*cos))}
	s.Ball = f.At(l.End.Joint).Sub(mgl32.QuatRotate(s.Yaw, mgl32.Vec3{0, 1, 0}).Rotate(l.Ankle(s.Pitch)))
	return s
}

func (s survey) limb(upper, lower, end int) (l Limb, sound bool) {
	skeleton := &s.model.Skeleton
	if upper < 0 || end < 0 || upper == lower || lower == end || !skeleton.Under(lower, upper) {
		return l, false
	}
	l = Limb{Upper: s.axes(upper), Lower: s.axes(lower), End: s.axes(end), Loose: !skeleton.Under(end, lower), Side: 1,
		Tip:   s.joints[lower].Inv().Mul4x1(s.joints[end].Col(3)).Vec3(),
		Above: s.at(lower).Sub(s.at(upper)).Len(), Below: s.at(end).Sub(s.at(lower)).Len()}
	if l.Loose {
		end = lower
	}
	for joint := end; joint != skeleton.Parents[upper]; joint = skeleton.Parents[joint] {
		l.Line = slices.Insert(l.Line, 0, joint)
	}
	return l, min(l.Above, l.Below) > 0.01*s.Height
}

func (s survey) mapped(side rig.Side, bone rig.Paired) int {
	return s.model.Rig.Map.Joint(side.Of(bone))
}

func (s survey) findArms() {
	left, hasLeft := s.limb(s.mapped(rig.Left, rig.UpperArm), s.mapped(rig.Left, rig.Forearm), s.mapped(rig.Left, rig.Hand))
	right, hasRight := s.limb(s.mapped(rig.Right, rig.UpperArm), s.mapped(rig.Right, rig.Forearm), s.mapped(rig.Right, rig.Hand))
	if right.Side = -1; hasLeft && hasRight && !s.FourLegged() && !left.Loose && !right.Loose {
		s.Arms = []Limb{left, right}
	}
}

// findLegs takes the rig's leg chains if there are four, or else the standard body's legs, or else what reaches the ground.
func (s survey) findLegs() {
	var lines [][]int
	for _, c := range s.model.Rig.Chains {
		if strings.HasSuffix(c.Name, "_leg") {
			lines = append(lines, c.Joints)
		}
	}
	if twoLegged := len(s.model.Rig.Map.Missing()) == 0; twoLegged && len(lines) != MostLegs {
		lines = nil
		for _, side := range rig.Sides {
			lines = append(lines, []int{s.mapped(side, rig.Thigh), s.mapped(side, rig.Shin), s.footOf(side)})
			s.Thighs = append(s.Thighs, s.axes(s.mapped(side, rig.Thigh)))
		}
	} else if len(lines) == 0 {
		lines = s.supports()
	}
	var legs []Leg
	for _, line := range lines {
		if l, sound := s.limb(line[0], line[(len(line)-1)/2], line[len(line)-1]); sound {
			legs = append(legs, s.shod(l))
		}
	}
	if len(legs) != len(lines) || len(legs) != 2 && len(legs) != MostLegs {
		return
	}
	slices.SortStableFunc(legs, func(a, b Leg) int { return cmp.Compare(s.at(b.Upper.Joint)[2], s.at(a.Upper.Joint)[2]) })
	for i := 0; i < len(legs); i += 2 {
		if s.at(legs[i].Upper.Joint)[0] < s.at(legs[i+1].Upper.Joint)[0] {
			legs[i], legs[i+1] = legs[i+1], legs[i]
		}
		legs[i+1].Side = -1
	}
	s.Legs, s.Thighs = legs, nil
}

// footOf returns the standard body's foot, or else a joint named as one that lies under the shin without hanging from it.
func (s survey) footOf(side rig.Side) int {
	foot, shin := s.mapped(side, rig.Foot), s.mapped(side, rig.Shin)
	if foot >= 0 || shin < 0 {
		return foot
	}
	for _, joint := range s.model.RiggedJoints() {
		if strings.Contains(model.Loose(s.model.Skeleton.Names[joint]), "foot") && s.at(joint)[0]*s.at(shin)[0] > 0 {
			return joint
		}
	}
	return -1
}

// supports returns each run of joints that leads from a fork in the skeleton to near the ground, off the middle line.
func (s survey) supports() (lines [][]int) {
	skeleton, rigged := &s.model.Skeleton, s.model.RiggedJoints()
	below := make([]int, len(skeleton.Parents))
	for _, joint := range rigged {
		if parent := skeleton.Parents[joint]; parent >= 0 {
			below[parent]++
		}
	}
	for _, joint := range rigged {
		if at := s.at(joint); below[joint] > 0 || at[1] > 0.2*s.Height || mgl32.Abs(at[0]) < 0.02*s.Height {
			continue
		}
		line := []int{joint}
		for above := skeleton.Parents[joint]; above >= 0 && below[above] == 1; above = skeleton.Parents[above] {
			line = slices.Insert(line, 0, above)
		}
		if len(line) >= 3 {
			lines = append(lines, line)
		}
	}
	return lines
}

// shod finds a leg's sole among the points of the skin that lie low, near it and on its side.
func (s survey) shod(limb Limb) Leg {
	l := Leg{Limb: limb, Bend: 1, Toes: -1}
	top, knee, ankle := s.at(l.Upper.Joint), s.at(l.Lower.Joint), s.at(l.End.Joint)
	// A straight leg shows nothing: a person's bends at a knee, and an animal's front one at an elbow.
	doubt := -0.05 * l.Length()
	if len(s.model.Rig.Map.Missing()) > 0 && top[2] > 0.1*s.Height {
		doubt = -doubt
	}
	if ahead := knee[2] - (top[2] + (ankle[2]-top[2])*l.Above/l.Length()); ahead < doubt {
		l.Bend = -1
	}
	for _, c := range s.model.Rig.Chains {
		if bend := s.upright.Rotate(c.Bend)[2]; c.Joints[0] == l.Upper.Joint && bend != 0 {
			l.Bend = float32(math.Copysign(1, float64(bend)))
		}
	}
	within := max(0.45*l.Length(), 0.2*s.Height)
	if mgl32.Abs(ankle[2]) > within {
		within = 0.6 * mgl32.Abs(ankle[2]) // short of the other pair of legs
	}
	near := func(below float32) model.Box {
		box := model.EmptyBox()
		for _, p := range s.points {
			if d := p.Sub(ankle); d[1] < below && mgl32.Abs(d[2]) < within && mgl32.Abs(d[0]) < max(mgl32.Abs(ankle[0]), 0.03*s.Height) {
				box = box.Add(d)
			}
		}
		return box
	}
	sole := near(0.02 * s.Height)
	if sole.Empty() {
		sole = model.Box{Min: mgl32.Vec3{0, -ankle[1], 0}}
	} else {
		sole = near(sole.Min[1] + 0.02*s.Height)
	}
	length := sole.Max[2] - sole.Min[2]
	l.Heel, l.Ball = mgl32.Vec3{0, sole.Min[1], sole.Min[2] + 0.12*length}, mgl32.Vec3{0, sole.Min[1], sole.Max[2] - 0.1*length}
	for _, side := range rig.Sides {
		if toes := s.mapped(side, rig.Toes); toes >= 0 && s.model.Skeleton.Parents[toes] == l.End.Joint {
			l.Toes, l.Ball[2] = toes, mgl32.Clamp(s.at(toes)[2]-ankle[2], sole.Min[2]+0.5*length, l.Ball[2])
		}
	}
	inFoot := s.fit.Mul4(s.joints[l.End.Joint]).Mat3().Inv()
	l.HeelInFoot, l.BallInFoot = inFoot.Mul3x1(l.Heel), inFoot.Mul3x1(l.Ball)
	l.Toe = sole.Max[2] - l.Ball[2]
	return l
}
