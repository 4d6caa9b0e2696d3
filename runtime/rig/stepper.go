package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// MostStepped is how many of a chain's joints a Stepper turns. In a longer chain they are spread evenly.
const MostStepped = 8

// Speeds of one axis of a joint, in degrees a step.
const (
	firstSpeed, leastSpeed, topSpeed = 0.3, 0.02, 1.6
	quicker, slower                  = 1.2, 0.5
)

// Stepper is SimHuman's inverse kinematics. At each step, each axis of each joint is tried a little either way, and
// turns the way that lessens a cost. It speeds up while it keeps to one way, and slows when it shakes.
// It solves nothing ahead, so the cost may change at any time: that is how it follows a target and feels round an obstacle.
// It is plain data.
type Stepper struct {
	Count  int
	Joints [MostStepped]int
	Angles [MostStepped]anim.Angles
	Speeds [MostStepped]anim.Angles // signed by the way that each last went
}

// Begin takes up some joints, from where the figure has them.
func (s *Stepper) Begin(f *Figure, joints []int) {
	*s = Stepper{Count: min(len(joints), MostStepped)}
	for i := range s.Count {
		joint := joints[i*len(joints)/s.Count]
		s.Joints[i], s.Angles[i] = joint, f.Pose.Angles(joint, f.Rig.Limit(joint).middle())
		s.Speeds[i] = anim.Angles{firstSpeed, firstSpeed, firstSpeed}
	}
}

// Apply gives a figure the angles that have been reached.
func (s *Stepper) Apply(f *Figure) {
	for i, joint := range s.Joints[:s.Count] {
		f.Pose.SetAngles(joint, s.Angles[i])
		f.Changed(joint)
	}
}

// Step turns each axis once, and returns the cost that is left. The figure must have the stepper's angles, and keeps them.
func (s *Stepper) Step(f *Figure, cost func() float32) float32 {
	least := cost()
	for i, joint := range s.Joints[:s.Count] {
		limit := f.Rig.Limit(joint)
		for axis := range 3 {
			if limit.Min[axis] == limit.Max[axis] {
				continue
			}
			was, speed := s.Angles[i], &s.Speeds[i][axis]
			next := math.Copysign(max(leastSpeed, math.Abs(*speed)*slower), *speed)
			for _, by := range [2]float64{*speed, -*speed} {
				tried := was
				tried[axis] += by
				// One that a clip has left outside its limit may come back, but goes no further.
				if allowed := limit.Clamp(tried)[axis]; allowed != tried[axis] && (allowed-tried[axis])*by < 0 {
					continue
				}
				f.Pose.SetAngles(joint, tried)
				f.Changed(joint)
				if c := cost(); c < least {
					least, s.Angles[i] = c, tried
					if next = math.Copysign(next, by); by == *speed {
						next = math.Copysign(min(topSpeed, math.Abs(by)*quicker), by)
					}
				}
			}
			*speed = next
		}
		f.Pose.SetAngles(joint, s.Angles[i])
		f.Changed(joint)
	}
	return least
}

// Miss is a cost for bringing a tip to a target. Besides their distance, it counts how far the chain is from spanning
// as much as it must, or a straight one that points at a near target would never bend.
func (s *Stepper) Miss(f *Figure, tip, target mgl32.Vec3) float32 {
	root := f.At(s.Joints[0])
	miss, span := tip.Sub(target).Len(), tip.Sub(root).Len()-target.Sub(root).Len()
	return float32(math.Hypot(float64(miss), 3*float64(span)))
}
