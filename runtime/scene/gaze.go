package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/rig"
)

// Gaze is where a figure looks, in degrees to the left and upward. The head's are from the front of the hips.
type Gaze struct {
	Weight           float32
	Trunk            float32 // the part of Yaw that the back takes
	Yaw, Pitch       float32
	EyeYaw, EyePitch float32 // from the head's
}

// EyeRange is how many degrees eyes turn each way.
const EyeRange = 28

func heading(yaw, pitch float32) mgl32.Quat {
	return mgl32.QuatRotate(yaw, upward).Mul(mgl32.QuatRotate(-pitch, leftward))
}

// twist turns the back by its share of the gaze. It comes before the hands, which it would pull off their marks.
func (p *Poser) twist() {
	if g := &p.figure.Gaze; g.Weight > 0 && g.Trunk != 0 {
		p.share(p.look.Anatomy().Back, mgl32.QuatRotate(g.Weight*g.Trunk*degree, upward))
	}
}

// gaze points the head and the eyes. A clip that moves the head, such as a nod, goes on top.
func (p *Poser) gaze() {
	g := &p.figure.Gaze
	if g.Weight == 0 {
		return
	}
	body, f := p.look.Anatomy(), p.upright()
	if body.Head.Joint < 0 {
		return
	}
	lying := mgl32.QuatRotate(-p.carriage.recline, leftward)
	ahead := lying.Conjugate().Rotate(f.Way(body.Head.Joint, body.Head.Ahead))
	yaw := float32(math.Atan2(float64(ahead[0]), float64(ahead[2])))
	pitch := float32(math.Atan2(float64(ahead[1]), float64(root(ahead[0]*ahead[0]+ahead[2]*ahead[2]))))
	played := p.played(body.Head.Joint)
	wanted := heading(yaw+g.Weight*(g.Yaw*degree-mix(yaw, g.Trunk*degree, played)), pitch+g.Weight*(g.Pitch*degree-pitch*(1-played)))
	p.share(body.Neck, lying.Mul(wanted).Mul(heading(yaw, pitch).Conjugate()).Mul(lying.Conjugate()))

	front, left := f.Way(body.Head.Joint, body.Head.Ahead), f.Way(body.Head.Joint, body.Head.Left)
	head := rig.Facing(front, front.Cross(left))
	for _, eye := range body.Eyes {
		f.Turn(eye.Joint, head.Mul(heading(g.Weight*g.EyeYaw*degree, g.Weight*g.EyePitch*degree)).Mul(head.Conjugate()))
	}
	for way, degrees := range [...]float32{g.EyeYaw, -g.EyeYaw, g.EyePitch, -g.EyePitch} {
		for _, morph := range body.Glances[way] {
			p.pose.Weights[morph] = g.Weight * max(degrees, 0) / EyeRange * (1 - p.figure.Blink)
		}
	}
}
