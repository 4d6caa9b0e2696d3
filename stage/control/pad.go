package control

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// Pad is the state of a gamepad. The zero value is one at rest, or none.
type Pad struct {
	Left, Right               mgl64.Vec2 // its sticks, to the right and away from the user, from -1 to 1
	LeftTrigger, RightTrigger float64    // from 0 to 1
	Buttons                   [15]bool   // in the order of scene.PadButtons
}

// deadZone is how far a stick or a trigger may rest from its middle.
const deadZone = 0.25

func (p Pad) settled() Pad {
	for _, stick := range []*mgl64.Vec2{&p.Left, &p.Right} {
		if push := stick.Len(); !(push >= deadZone) {
			*stick = mgl64.Vec2{}
		} else if push > 1 {
			*stick = stick.Mul(1 / push)
		}
	}
	for _, trigger := range []*float64{&p.LeftTrigger, &p.RightTrigger} {
		if !(*trigger >= deadZone) {
			*trigger = 0
		}
	}
	return p
}

func (d *Desk) takePad(pad Pad, seconds float64) {
	const lookRate = 450 // pixels of a drag, each second
	before := d.pad
	d.pad = pad.settled()
	if look := d.pad.Right.Mul(lookRate * seconds); look.Len() > 0 {
		d.Orbit(look[0], -look[1]/2)
	}
	for i, name := range scene.PadButtons {
		if d.pad.Buttons[i] && !before.Buttons[i] {
			d.padButton(name)
		}
	}
}

// padKeys are the keys that the buttons stand for in a menu.
var padKeys = map[string]string{"up": "up", "down": "down", "a": "enter", "b": "escape"}

// screenKeys are those that they stand for among replies.
var screenKeys = map[string]string{"up": "Up", "down": "Down", "left": "Left", "right": "Right", "a": "Return"}

func (d *Desk) padButton(name string) {
	control := slices.IndexFunc(d.run.Scene().Controls, func(c scene.Control) bool { return c.Button == name })
	switch {
	case d.screen != nil && d.Obey != nil && d.Obey(d.screen.Key(screenKeys[name])):
	case d.menu.Open() && d.menuKey(padKeys[name]):
	case control >= 0:
		d.Press(control)
	case name == "back" || name == "right_stick":
		d.NextCamera()
	case name == "a" && d.Driving():
		d.useNearest()
	}
}
