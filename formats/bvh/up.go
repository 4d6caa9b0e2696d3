package bvh

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// stance is how a skeleton lies in a pose, or summed over several.
type stance struct {
	up    mgl32.Vec3 // from the middle of the body to its head or, with no head, the body's extent
	floor mgl32.Vec3 // along each axis, how far the lowest joint is from 0
	size  float32
}

func (s *stance) add(pose *anim.Pose, head int) {
	matrices, box := pose.Matrices(nil), model.EmptyBox()
	// The first joint is left out, as it may be a marker that stays on the origin.
	for _, m := range matrices[min(1, len(matrices)-1):] {
		box = box.Add(m.Col(3).Vec3())
	}
	up := box.Size()
	if head >= 0 {
		up = matrices[head].Col(3).Vec3()
		for _, m := range matrices {
			up = up.Sub(m.Col(3).Vec3().Mul(1 / float32(len(matrices))))
		}
	}
	s.up, s.size = s.up.Add(up), s.size+box.Size().Len()
	for axis, lowest := range box.Min {
		s.floor[axis] += mgl32.Abs(lowest)
	}
}

func (s *stance) alongZ() bool { return s.up.Z() > mgl32.Abs(s.up.Y()) }

// standsAlongZ guesses a file's up, which it does not state. The motion counts for more than the rest pose, which
// some exporters lay flat; but a body may lie down or go on four legs, and then the floor tells.
func standsAlongZ(m *model.Model) bool {
	const samples, near, far = 16, 0.1, 0.2 // the last two are shares of the body's size
	head := slices.IndexFunc(m.Skeleton.Names, func(name string) bool { return strings.Contains(strings.ToLower(name), "head") })
	var rest, moving stance
	pose := anim.NewPose(&m.Skeleton)
	rest.add(pose, head)
	if len(m.Clips) == 0 {
		return rest.alongZ()
	}
	for i := range samples {
		pose.Sample(&m.Clips[0], m.Clips[0].Duration*(float32(i)+0.5)/samples)
		moving.add(pose, head)
	}
	y, z := moving.floor.Y()/moving.size, moving.floor.Z()/moving.size
	switch {
	case y < near && z > far && (!rest.alongZ() || moving.up.Y() > 0 && moving.alongZ()):
		return false
	case z < near && y > far && rest.alongZ():
		return true
	}
	return moving.alongZ()
}
