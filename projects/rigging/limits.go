package rigging

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// HumanLimits returns limits like a person's for a mapped body, about whichever of each joint's own axes lie nearest
// to those of the movement.
func HumanLimits(b *retarget.Body) map[int]rig.Limit {
	// For the left side of the standard T, in degrees about X, Y and Z.
	ranges := map[rig.Paired]rig.Limit{
		"spine": {Min: anim.Angles{-25, -30, -25}, Max: anim.Angles{45, 30, 25}}, "chest": {Min: anim.Angles{-25, -35, -25}, Max: anim.Angles{40, 35, 25}},
		"upper_chest": {Min: anim.Angles{-20, -25, -20}, Max: anim.Angles{25, 25, 20}}, "neck": {Min: anim.Angles{-40, -45, -30}, Max: anim.Angles{45, 45, 30}},
		"head": {Min: anim.Angles{-45, -70, -35}, Max: anim.Angles{45, 70, 35}}, rig.Shoulder: {Min: anim.Angles{-15, -25, -15}, Max: anim.Angles{15, 20, 35}},
		rig.Forearm: {Min: anim.Angles{-90, -150, -15}, Max: anim.Angles{90, 5, 15}}, rig.Hand: {Min: anim.Angles{-90, -35, -80}, Max: anim.Angles{90, 35, 80}},
		rig.Thigh: {Min: anim.Angles{-125, -50, -30}, Max: anim.Angles{45, 50, 70}}, rig.Shin: {Min: anim.Angles{-5, -15, -10}, Max: anim.Angles{150, 15, 10}},
		rig.Foot: {Min: anim.Angles{-35, -30, -25}, Max: anim.Angles{60, 30, 25}}, rig.Toes: {Min: anim.Angles{-60, -5, -5}, Max: anim.Angles{30, 5, 5}},
	}
	limits := map[int]rig.Limit{}
	for _, bone := range rig.Bones {
		side, paired := bone.Split()
		standard, has := ranges[paired]
		if joint := b.Map.Joint(bone); has && joint >= 0 {
			if side == rig.Right {
				for axis := 1; axis < 3; axis++ {
					standard.Min[axis], standard.Max[axis] = -standard.Max[axis], -standard.Min[axis]
				}
			}
			limits[joint] = ownLimit(standard, b.InT(bone).Mat4().Mat3())
		}
	}
	return limits
}

// ownLimit gives a limit about other axes, which are the columns of a matrix in the limit's own.
func ownLimit(standard rig.Limit, axes mgl32.Mat3) (own rig.Limit) {
	for axis := range 3 {
		way, nearest := axes.Col(axis), 0
		for i := range way {
			if mgl32.Abs(way[i]) > mgl32.Abs(way[nearest]) {
				nearest = i
			}
		}
		if own.Min[axis], own.Max[axis] = standard.Min[nearest], standard.Max[nearest]; way[nearest] < 0 {
			own.Min[axis], own.Max[axis] = -standard.Max[nearest], -standard.Min[nearest]
		}
	}
	return own
}
