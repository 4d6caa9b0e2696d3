package director

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// clearance is the metres that an eye keeps from what is solid, so that the picture's near edge does not cut into it.
const clearance = 0.16

// reach returns the share of a straight move that an eye can make: all of it, or as much as leaves its clearance.
// Where it starts closer than that to a wall, it may go along it or away.
func (s *set) reach(from, to mgl64.Vec3) float64 {
	span := to.Sub(from)
	length := span.Len()
	if length < 1e-9 {
		return 1
	}
	ahead := span.Mul(1 / length)
	side := ahead.Cross(mgl64.Vec3{0, 1, 0})
	if side.Len() < 1e-6 {
		side = mgl64.Vec3{1, 0, 0}
	}
	side = side.Normalize().Mul(clearance)
	above, share := side.Cross(ahead), 1.0
	for _, corner := range [...]mgl64.Vec3{{}, side, side.Mul(-1), above, above.Mul(-1)} {
		end := to.Add(corner).Add(ahead.Mul(clearance))
		if along, hit := s.ray(from, end); hit {
			share = min(share, max(along*(length+clearance)-clearance, 0)/length)
		}
	}
	return share
}

// easing is the share of what is left that is made up in some seconds, by something that lags by a time.
func easing(seconds, lag float64) float64 { return 1 - math.Exp(-seconds/lag) }

// boom holds a camera at a distance from a character. It rises over what is in the way if it can, and otherwise
// shortens at once and lets out again slowly.
type boom struct {
	aside, tip, zoom float64 // the user's: degrees round and upward, and a multiple of its length

	heading, height float64 // eased after the character's: degrees, and metres of its head above the ground level
	rise, share     float64 // degrees upward, and how much of its length is let out
	last            mgl64.Vec3
}

// swing returns as much of a wanted view as there is room for.
func (b *boom) swing(set *set, wanted camera.Camera, passed float64, fresh bool) camera.Camera {
	wanted.Pitch, wanted.Distance = wanted.Pitch+b.tip, wanted.Distance*b.zoom
	risen := func(degrees float64) (camera.Camera, float64) {
		view := wanted
		view.Pitch = mgl64.Clamp(view.Pitch+degrees, -30, 85)
		return view, set.reach(view.Target, view.Eye())
	}
	rise, best := 0.0, -1.0
	for _, degrees := range [...]float64{0, 15, 30, 45} {
		if _, room := risen(degrees); min(room, 0.8)-degrees/150 > best {
			rise, best = degrees, min(room, 0.8)-degrees/150
		}
	}
	if b.rise += (rise - b.rise) * easing(passed, 0.5); fresh {
		b.rise, b.share = rise, 1
	}
	view, room := risen(b.rise)
	b.share = min(room, b.share+(1-b.share)*easing(passed, 0.6))
	view.Distance = max(view.Distance*b.share, 0.01)
	return view
}

// ride looks from behind a character, over its shoulder or through its eyes.
func (d *Director) ride(frame *scene.Frame, subject int, passed float64) {
	e, figure, b := &d.run.Scene().Entities[subject], &frame.Figures[subject], &d.boom
	tall := max(d.run.Height(subject), 0.2)
	heading, lag := geom.Heading(mgl64.Vec3{}, figure.Rotation.Rotate(mgl64.Vec3{0, 0, 1})), 0.7
	if d.name == scene.SubjectiveCamera {
		lag = 0.15
	}
	if d.fresh {
		*b = boom{zoom: 1, heading: heading, height: figure.Position.Y() + tall, last: figure.Position}
	}
	// The helm is steadier than the body, which swerves round people.
	if helm := d.run.Helm(); d.Riding() && (helm.Pace != 0 || helm.Turn != 0) {
		heading, lag = helm.Facing, min(lag/2, 0.2)
	} else if geom.Apart(b.last, figure.Position) > 0.3*passed {
		b.aside = d.Aside() * (1 - easing(passed, 1))
	}
	b.heading += geom.Swing(b.heading, heading) * easing(passed, lag)
	b.height += (figure.Position.Y() + tall - b.height) * easing(passed, 0.15)
	b.last = figure.Position

	facing, size := scene.Turn(b.heading+b.aside), e.Length()
	middle := figure.Position.Add(mgl64.Vec3{0, 0.7 * tall, 0})
	// from is a point by the character's head, or as near to it as can be got from within its body.
	from := func(right, up, ahead float64) mgl64.Vec3 {
		point := figure.Position.Add(facing.Rotate(mgl64.Vec3{-right, 0, ahead}))
		point[1] = b.height + up
		return geom.Lerp(middle, point, d.set.reach(middle, point))
	}
	// How far a four-legged one's head is before its middle.
	neck := max(0, float64(e.Bounds.Max[2])-0.25*tall) * 0.7
	view := camera.Camera{Yaw: b.heading + b.aside + 180}
	switch d.name {
	case scene.SubjectiveCamera:
		view.Pitch, view.Distance, view.Angle = mgl64.Clamp(4*tall+b.tip, -80, 80), 1, 62
		view.Target = from(0, -0.1*tall, neck).Sub(view.Eye())
		d.view, d.hidden = view, subject+1
		return
	case scene.ShoulderCamera:
		view.Target, view.Pitch, view.Distance, view.Angle = from(0.3*size, -0.08*tall, neck), 11, 0.95*size, 52
	default:
		view.Target, view.Pitch, view.Distance, view.Angle = from(0, -0.35*tall, 0), 20, 1+2*size, 50
	}
	d.view = b.swing(&d.set, view, passed, d.fresh)
	own := figure.Rotation.Conjugate().Rotate(d.view.Eye().Sub(figure.Position))
	if math.Abs(own[0]) < e.Radius && math.Abs(own[2]) < max(e.Radius, float64(e.Bounds.Size()[2])/2) && own[1] < tall+2*clearance {
		d.hidden = subject + 1
	}
}
