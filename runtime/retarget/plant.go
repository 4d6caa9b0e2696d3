package retarget

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/rig"
)

// plantedSpeed is the speed, in lengths of the leg a second, at which a heel or toe counts as half planted.
const plantedSpeed = 0.3

// footing is where a capture's heels and toes were at the frame before, in the standard space and the target's units.
type footing struct {
	time        float32
	theirs, own []mgl32.Vec3
	owed        mgl32.Vec3
}

// plant returns how far the hips must be from their proportional place for the feet that bear weight to stay put.
// Limbs that point alike on legs of other proportions take steps of another length.
func (t *transfer) plant(time float32, hips mgl32.Vec3) mgl32.Vec3 {
	was := t.footing
	now := footing{time: time, owed: was.owed}
	for _, l := range t.links {
		if _, part := l.to.Split(); part == rig.Foot || part == rig.Toes {
			now.theirs = append(now.theirs, t.axes.Rotate(place(t.seen, l.from.joint)).Mul(t.scale))
			now.own = append(now.own, t.to.Axes.Rotate(place(t.made, l.to.joint)).Add(hips))
		}
	}
	var slid mgl32.Vec3
	total := float32(0.05) // so that nothing is owed while both feet are in the air
	for i := range was.own {
		step := now.theirs[i].Sub(was.theirs[i])
		haste := step.Len() / max(plantedSpeed*t.to.leg*(time-was.time), 1e-9)
		weight := 1 / (1 + haste*haste*haste*haste)
		slid, total = slid.Add(now.own[i].Sub(was.own[i]).Sub(step).Mul(weight)), total+weight
	}
	now.owed = now.owed.Sub(mgl32.Vec3{slid[0], 0, slid[2]}.Mul(1 / total))
	t.footing = now
	return now.owed
}
