package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/stage/camera"
)

// ears are where a scene is heard from.
type ears struct {
	at, eye      mgl64.Vec3
	ahead, right mgl64.Vec3
}

// earsOf puts them most of the way from a camera to what it looks at, so that a wide view is not a silent one.
// Directions are still the camera's, so that what is on the left of the picture is heard on the left.
func earsOf(view camera.Camera) ears {
	const along = 0.6
	eye := view.Eye()
	sight := view.Target.Sub(eye)
	sin, cos := math.Sincos(mgl64.DegToRad(view.Yaw))
	return ears{at: eye.Add(sight.Mul(along)), eye: eye, ahead: mgl64.Vec3{-sin, 0, -cos}, right: mgl64.Vec3{cos, 0, -sin}}
}

// placing is how a sound reaches the ears.
type placing struct {
	left, right float64 // gains
	dull        float64 // from 0 to 1: how much of its height is lost
	whole       bool    // it has no place, and keeps its own channels
}

func everywhere(volume float64) placing { return placing{left: volume, right: volume, whole: true} }

func (p placing) loudness() float64 { return max(p.left, p.right) }

// place hears a sound that characters would hear within some metres. It is at its full volume within a third of that,
// halves with each doubling of distance from there, and is gone at six times that.
func (e *ears) place(at mgl64.Vec3, metres, volume float64) placing {
	const least, widest = 6, 0.85 // metres, so that the audience hears a sip; and a share of the way to one side
	metres = max(metres, least)
	distance, way := at.Sub(e.at).Len(), at.Sub(e.eye)
	gain := volume / math.Sqrt(math.Sqrt(1+math.Pow(3*distance/metres, 4))) * max(0, min(1, (6*metres-distance)/(2*metres)))
	way = way.Mul(1 / max(way.Len(), 1)) // what is at the eye itself has no side
	sin, cos := math.Sincos((1 + widest*way.Dot(e.right)) * math.Pi / 4)
	return placing{left: gain * cos, right: gain * sin, dull: max(-way.Dot(e.ahead), min(distance/(4*metres), 1))}
}
