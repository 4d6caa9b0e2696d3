package window

import (
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

func TestAGamepadsStateIsRead(t *testing.T) {
	for name, button := range map[string]glfw.GamepadButton{
		"a": glfw.ButtonA, "y": glfw.ButtonY, "right_bumper": glfw.ButtonRightBumper, "back": glfw.ButtonBack,
		"right_stick": glfw.ButtonRightThumb, "up": glfw.ButtonDpadUp, "down": glfw.ButtonDpadDown, "left": glfw.ButtonDpadLeft,
	} {
		state := glfw.GamepadState{Axes: [6]float32{glfw.AxisLeftY: -1, glfw.AxisRightX: 0.5, glfw.AxisLeftTrigger: -1, glfw.AxisRightTrigger: 1}}
		state.Buttons[button] = glfw.Press
		pad := padOf(&state)
		if pad.Left != (mgl64.Vec2{0, 1}) || pad.Right != (mgl64.Vec2{0.5, 0}) || pad.LeftTrigger != 0 || pad.RightTrigger != 1 ||
			scene.PadButtons[slices.Index(pad.Buttons[:], true)] != name {
			t.Errorf("with %s down, it is read as %+v", name, pad)
		}
	}
}
