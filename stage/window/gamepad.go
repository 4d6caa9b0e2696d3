package window

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage/control"
)

// Gamepad returns the state of the first gamepad that is plugged in. It must be called on the main goroutine, while
// there is a window.
func Gamepad() control.Pad {
	pad, _ := gamepad()
	return pad
}

func gamepad() (pad control.Pad, there bool) {
	_ = quietly(func() error { // one that fails is as good as none
		for stick := glfw.Joystick1; stick <= glfw.JoystickLast; stick++ {
			if state := stick.GetGamepadState(); state != nil {
				pad, there = padOf(state), true
				break
			}
		}
		return nil
	})
	return pad, there
}

// padOf reads GLFW's state, in which a stick's Y points to the user and a trigger rests at -1.
func padOf(state *glfw.GamepadState) (pad control.Pad) {
	axis := func(which glfw.GamepadAxis) float64 { return float64(state.Axes[which]) }
	pad.Left, pad.Right = mgl64.Vec2{axis(glfw.AxisLeftX), -axis(glfw.AxisLeftY)}, mgl64.Vec2{axis(glfw.AxisRightX), -axis(glfw.AxisRightY)}
	pad.LeftTrigger, pad.RightTrigger = (axis(glfw.AxisLeftTrigger)+1)/2, (axis(glfw.AxisRightTrigger)+1)/2
	for i, action := range state.Buttons {
		pad.Buttons[i] = action == glfw.Press
	}
	return pad
}

// padState is which of a gamepad's buttons are down.
type padState = [len(control.Pad{}.Buttons)]bool

// menuButtons are the keys that a gamepad's buttons stand for.
var menuButtons = map[string]string{"up": "up", "down": "down", "left": "left", "right": "right", "a": "enter", "b": "escape"}

// pressed counts the left stick, when it is pushed well over, as the direction pad.
func pressed(pad control.Pad) padState {
	const far = 0.6
	for name, push := range map[string]float64{"up": pad.Left[1], "down": -pad.Left[1], "right": pad.Left[0], "left": -pad.Left[0]} {
		if push > far {
			pad.Buttons[slices.Index(scene.PadButtons, name)] = true
		}
	}
	return pad.Buttons
}

// takePad gives the menu its share of the gamepad, and returns the play's.
func (p *player) takePad(pad control.Pad) control.Pad {
	before, spent, now := p.down, &p.spent, pressed(pad)
	p.down = now
	for i, name := range scene.PadButtons {
		taken := slices.ContainsFunc(p.playback.Sim.Scene().Controls, func(c scene.Control) bool { return c.Button == name })
		opens := name == "start" || name == "guide"
		spent[i] = now[i] && (spent[i] || p.page != noPage)
		switch {
		case !now[i] || before[i]:
		case opens && p.page != noPage:
			p.resume()
		case opens && !taken:
			p.turnTo(pausePage)
		case p.page != noPage:
			p.menuKey(menuButtons[name])
		}
		pad.Buttons[i] = pad.Buttons[i] && !spent[i]
	}
	if now != before {
		p.stir()
	}
	if p.page != noPage {
		return control.Pad{}
	}
	return pad
}

// readPad returns the play's share of the gamepad.
func (p *player) readPad() control.Pad {
	pad, there := gamepad()
	if pad = p.takePad(pad); there != p.padded || pad.Right.Len() > 0.25 {
		p.padded = there
		p.stir()
	}
	return pad
}
