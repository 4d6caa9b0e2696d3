package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Camera is a scene's opening view.
type Camera struct {
	Position, Target mgl64.Vec3
	Angle            float64 // the vertical field of view, in degrees
}

// Lens is how a camera entity sees.
type Lens struct {
	Angle  float64 // the vertical field of view, in degrees
	Tilt   float64 // degrees below the horizon
	Follow int     // the entity that it moves with and looks at; -1 for none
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
