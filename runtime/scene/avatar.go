package scene

import (
	"image/color"
	"slices"
)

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

// Focus is the area in front of a character that it is taken to attend to. A field that is 0 has its usual value.
type Focus struct {
	Angle float64 // degrees, from edge to edge
	Range float64 // body lengths
}

// The usual focus.
const (
	UsualFocusAngle = 60
	UsualFocusRange = 3
)

// Length is the metres that count as a body's length: from nose to tail, or its height if that is more.
func (e *Entity) Length() float64 {
	if size := e.Bounds.Size(); !e.Bounds.Empty() && max(size[1], size[2]) > 0 {
		return float64(max(size[1], size[2]))
	}
	return 1
}

// FocusArea returns the angle of the entity's focus, in degrees, and its range in metres.
func (e *Entity) FocusArea() (degrees, metres float64) {
	degrees, lengths := e.Focus.Angle, e.Focus.Range
	if degrees == 0 {
		degrees = UsualFocusAngle
	}
	if lengths == 0 {
		lengths = UsualFocusRange
	}
	return degrees, lengths * e.Length()
}

// The cameras that every scene has, besides those placed in it.
const (
	OpeningCamera    = "opening"    // the scene's own view
	BehindCamera     = "behind"     // a character, in full figure
	ShoulderCamera   = "shoulder"   // over a character's
	SubjectiveCamera = "subjective" // through a character's eyes
	FlyingCamera     = "flying"     // moved by the user
	AutoCamera       = "auto"       // frames whoever is talking or acting
)

// CameraWords lists them.
var CameraWords = []string{OpeningCamera, BehindCamera, ShoulderCamera, SubjectiveCamera, FlyingCamera, AutoCamera}

// Rides reports whether a camera goes with a character.
func Rides(camera string) bool {
	return camera == BehindCamera || camera == ShoulderCamera || camera == SubjectiveCamera
}

// Cameras lists the names of all that the scene can be seen through. A placed camera hides a word of the same name.
func (s *Scene) Cameras() []string {
	names := slices.Clone(CameraWords)
	for i := range s.Entities {
		if e := &s.Entities[i]; e.Lens != nil && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

// Cut is a script's choice of camera. The zero value is none yet.
type Cut struct {
	Camera  string
	Subject string // whom it goes with or frames; "" for the avatar, or for whoever is acting
	Number  int    // counts cuts, so that a second to the same camera can be told from the first
}
