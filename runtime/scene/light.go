package scene

import "github.com/go-gl/mathgl/mgl32"

// Sky is the light that falls on a whole scene, and the look of its ground. The zero value is a plain day.
type Sky struct {
	ToSun            mgl32.Vec3 // of length 1, and above the horizon
	Sun              mgl32.Vec3 // linear, on a surface that faces it
	Ambient          mgl32.Vec3 // linear; multiplies the day's light from all round
	Zenith, Horizon  mgl32.Vec3 // linear
	Floor, Surrounds mgl32.Vec3 // linear, as they look by day
	Surface          Surface
}

// Surface is the pattern of a scene's floor.
type Surface uint8

// The surfaces.
const (
	Paving Surface = iota
	Boards
	Grass
	Plain
)

// MostLights is how many lights shine in one picture. Of more, those nearest to what the camera looks at are chosen.
const MostLights = 8

// Shine is the light that an entity gives. It changes only the picture, and not what characters see.
type Shine struct {
	From   mgl32.Vec3 // in the entity's own space
	Colour mgl32.Vec3 // linear, times its strength
	Range  float64    // metres at which it has faded to nothing
	Angle  float64    // degrees across its cone; 360 shines all round
	Tilt   float64    // degrees by which the cone points below the way that the entity faces
}
