package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl64"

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
