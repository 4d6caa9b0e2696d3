package scene

import "image/color"

// Control is a way for the user to run a line of script. Its line is the one with the same index among the Controls
// of the avatar's mind or, in a scene with no avatar, of the world's.
type Control struct {
	Key     string      // one of Keys, or ""
	Button  string      // one of PadButtons, or ""
	Label   string      // of a button on the screen
	Picture string      // likewise; the name of one of the scene's
	Colour  color.NRGBA // likewise; transparent for the usual
}

// OnScreen reports whether the control has a button on the screen.
func (c *Control) OnScreen() bool { return c.Label != "" || c.Picture != "" || c.Colour.A > 0 }

// Keys are the names of those that a control may have.
var Keys = func() []string {
	keys := []string{"space", "enter", "backspace"}
	for _, r := range "1234567890abcdefghijklmnopqrstuvwxyz" {
		keys = append(keys, string(r))
	}
	return keys
}()

// PadButtons are the names of a gamepad's buttons, as on an Xbox pad and in the order that GLFW has them.
var PadButtons = []string{"a", "b", "x", "y", "left_bumper", "right_bumper", "back", "start", "guide", "left_stick", "right_stick", "up", "right", "down", "left"}
