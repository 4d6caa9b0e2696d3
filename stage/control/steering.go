package control

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

const (
	runningPace = 2.3 // usual speeds
	turnRate    = 130 // degrees a second, under a camera that rides
	// slack is the degrees by which a stick or the view must turn before the run is told. It keeps the log short.
	slack = 8
)

// steering is what the user last asked of the avatar.
type steering struct {
	stick  mgl64.Vec2 // right and ahead
	pace   float64
	riding bool
	turned float64 // the degrees by which the user had orbited since
}

var (
	walkKeys = []string{"w", "a", "s", "d", "up", "down", "left", "right", "shift"}
	flyKeys  = []string{"q", "e", "page_up", "page_down"}
)

func (d *Desk) moves(key string) bool {
	return (d.Driving() || d.Flying()) && slices.Contains(walkKeys, key) || d.Flying() && slices.Contains(flyKeys, key)
}

// down is 1 if any of some keys is held.
func (d *Desk) down(keys ...string) float64 {
	if slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(d.held, key) }) {
		return 1
	}
	return 0
}

// stick is where the keys, or else the gamepad, point: right and ahead, and at most 1 long.
func (d *Desk) stick() mgl64.Vec2 {
	if keys := (mgl64.Vec2{d.down("d", "right") - d.down("a", "left"), d.down("w", "up") - d.down("s", "down")}); keys.Len() > 0 {
		return keys.Normalize()
	}
	return d.pad.Left
}

func (d *Desk) hurried() bool { return d.down("shift") > 0 || d.pad.RightTrigger > 0 }

// flight is the way that the flying camera is being sent: right, up and ahead.
func (d *Desk) flight() mgl64.Vec3 {
	stick := d.stick()
	way := mgl64.Vec3{stick[0], d.down("e", "page_up") - d.down("q", "page_down") + d.pad.RightTrigger - d.pad.LeftTrigger, stick[1]}
	return way.Mul(1 + 2*d.down("shift"))
}

// Orbit turns the view as if the scene were dragged by some pixels. An avatar that is being steered turns with it.
func (d *Desk) Orbit(dx, dy float64) {
	before := d.Heading()
	d.Director.Orbit(dx, dy)
	d.sent.turned += geom.Swing(before, d.Heading())
}

// Hold leaves the camera in use for a view of the caller's own, which the user may be turning.
func (d *Desk) Hold(view camera.Camera) {
	before := d.Heading()
	d.Director.Hold(view)
	d.sent.turned += geom.Swing(before, d.Heading())
}

func bearing(stick mgl64.Vec2) float64 { return -mgl64.RadToDeg(math.Atan2(stick[0], stick[1])) }

// steer tells the run of a change in what the user is asking for. Under a camera that stands by itself, the stick is a
// direction in the picture, which holds through a cut. Under one that rides, left and right turn.
func (d *Desk) steer() {
	if !d.Driving() || d.frame == nil || d.avatar() >= len(d.frame.Figures) {
		return
	}
	wish := steering{stick: d.stick(), riding: d.Riding()}
	switch push := wish.stick.Len(); {
	case push == 0 || d.Flying() || d.run.Ending() != nil:
		wish = steering{}
	case d.hurried():
		wish.pace = runningPace
	case push > 0.7 || push > 0.6 && d.sent.pace == 1:
		wish.pace = 1
	default:
		wish.pace = 0.5
	}
	helm := d.run.Helm()
	steered := helm.Pace != 0 || helm.Turn != 0
	if wish.pace == 0 {
		if d.sent.pace != 0 && steered {
			d.give(sim.Input{Kind: sim.InputSteer})
		}
		d.sent = wish
		return
	}
	if d.Cutting() || steered && wish.pace == d.sent.pace && wish.riding == d.sent.riding && math.Abs(d.sent.turned) < slack &&
		math.Abs(geom.Swing(bearing(wish.stick), bearing(d.sent.stick))) < slack && (!wish.riding || math.Abs(d.Aside()) < slack) {
		return
	}
	input := sim.Input{Kind: sim.InputSteer, Facing: d.Heading() + bearing(wish.stick), Pace: wish.pace}
	if wish.riding {
		if !steered {
			helm.Facing = geom.Heading(mgl64.Vec3{}, d.frame.Figures[d.avatar()].Rotation.Rotate(mgl64.Vec3{0, 0, 1}))
		}
		way := wish.stick.Normalize()
		input.Facing, input.Turn = helm.Facing+d.TakeAside(), math.Round(-way[0]*10)/10*turnRate+0
		if input.Pace = 0; way[1] > 0.3 {
			input.Pace = wish.pace
		} else if way[1] < -0.3 {
			input.Pace, input.Turn = -min(wish.pace, 1), 0.7*input.Turn
		}
	}
	input.Facing, input.Turn = geom.Wrap(math.Round(input.Facing)), math.Round(input.Turn)
	d.sent, d.menu, d.asked = wish, Menu{}, ""
	_ = d.run.Give(input) // it is refused only once the avatar has been removed
}
