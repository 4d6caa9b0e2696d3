// Package camera holds a camera that orbits a point, and the sums between the world and the pixels of its view.
// It needs no window. Pixels count from the top left.
package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// DefaultAngle is the vertical field of view, in degrees, unless a scene gives its own.
const DefaultAngle = 38

// Widescreen is the shape of picture, as width over height, for which the angles of a scene's cameras are written.
const Widescreen = 16.0 / 9

const (
	widest            = 100  // degrees, beyond which Fitted would rather crop than distort
	steepest          = 89.5 // degrees; at 90 there is no telling which way is up
	nearest, farthest = 0.05, 5000
	degreesPerPixel   = 0.3
)

// Camera looks at Target from Distance away.
type Camera struct {
	Target   mgl64.Vec3
	Distance float64 // metres
	Yaw      float64 // degrees about Y: at 0 the eye is on the +Z side, at 90 on the +X side
	Pitch    float64 // degrees above the horizon
	Angle    float64 // the vertical field of view, in degrees
}

// Size is the size of a view, in pixels.
type Size struct{ Width, Height float64 }

// Aspect is width over height, and 1 for a view with no area.
func (s Size) Aspect() float64 {
	if s.Width <= 0 || s.Height <= 0 {
		return 1
	}
	return s.Width / s.Height
}

// LookAt returns the camera at eye that faces target. An angle of 0 means DefaultAngle.
func LookAt(eye, target mgl64.Vec3, angle float64) Camera {
	if angle <= 0 {
		angle = DefaultAngle
	}
	back := eye.Sub(target)
	return Camera{
		Target:   target,
		Distance: max(back.Len(), nearest),
		Yaw:      mgl64.RadToDeg(math.Atan2(back.X(), back.Z())),
		Pitch:    mgl64.Clamp(mgl64.RadToDeg(math.Atan2(back.Y(), math.Hypot(back.X(), back.Z()))), -steepest, steepest),
		Angle:    mgl64.Clamp(angle, 1, 170),
	}
}

// Fitted returns a scene's camera as it is in a picture of some shape. One that is narrower than Widescreen shows more
// above and below, and no less at the sides.
func (c Camera) Fitted(aspect float64) Camera {
	if aspect > 0 && aspect < Widescreen {
		c.Angle = min(angleOf(c.spread()*Widescreen/aspect), max(c.Angle, widest))
	}
	return c
}

// Written undoes Fitted: it returns the camera to write in a scene, for this view in a picture of some shape.
func (c Camera) Written(aspect float64) Camera {
	if aspect > 0 && aspect < Widescreen {
		c.Angle = math.Round(100*angleOf(c.spread()*aspect/Widescreen)) / 100
	}
	return c
}

func angleOf(spread float64) float64 { return 2 * mgl64.RadToDeg(math.Atan(spread)) }

// Axes returns the unit directions of the picture's right and top, and the one in which the camera looks.
func (c Camera) Axes() (right, up, forward mgl64.Vec3) {
	sinYaw, cosYaw := math.Sincos(mgl64.DegToRad(c.Yaw))
	sinPitch, cosPitch := math.Sincos(mgl64.DegToRad(c.Pitch))
	right = mgl64.Vec3{cosYaw, 0, -sinYaw}
	forward = mgl64.Vec3{-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch}
	return right, right.Cross(forward), forward
}

// Eye is where the camera is.
func (c Camera) Eye() mgl64.Vec3 {
	_, _, forward := c.Axes()
	return c.Target.Sub(forward.Mul(c.Distance))
}

// spread is half the view's height at one metre.
func (c Camera) spread() float64 { return math.Tan(mgl64.DegToRad(c.Angle) / 2) }

// Orbit turns the camera about its target, as if the scene were dragged by some pixels.
func (c *Camera) Orbit(dx, dy float64) {
	c.Yaw = math.Remainder(c.Yaw-dx*degreesPerPixel, 360)
	c.Pitch = mgl64.Clamp(c.Pitch+dy*degreesPerPixel, -steepest, steepest)
}

// Pan slides the camera so that what is at its target follows a drag of some pixels.
func (c *Camera) Pan(dx, dy float64, view Size) {
	right, up, _ := c.Axes()
	metres := c.PixelSize(c.Target, view)
	c.Target = c.Target.Sub(right.Mul(dx * metres)).Add(up.Mul(dy * metres))
}

// Zoom moves in by some notches of a wheel, or out if they are negative. Wheels vary a hundredfold, so one call
// counts for three notches at most.
func (c *Camera) Zoom(notches float64) {
	c.Distance = mgl64.Clamp(c.Distance*math.Pow(0.88, mgl64.Clamp(notches, -3, 3)), nearest, farthest)
}

// PixelSize is how many metres one pixel covers at a point, for things that keep their size on the screen.
func (c Camera) PixelSize(at mgl64.Vec3, view Size) float64 {
	_, _, forward := c.Axes()
	return 2 * max(at.Sub(c.Eye()).Dot(forward), c.Near()) * c.spread() / max(view.Height, 1)
}

// Near is the distance, in metres, inside which nothing is drawn.
func (c Camera) Near() float64 { return mgl64.Clamp(c.Distance/40, 0.005, 5) }

// Matrix takes the world to OpenGL's clip space, out to a distance of far.
func (c Camera) Matrix(aspect, far float64) mgl64.Mat4 {
	_, up, _ := c.Axes()
	return mgl64.Perspective(mgl64.DegToRad(c.Angle), aspect, c.Near(), far).Mul4(mgl64.LookAtV(c.Eye(), c.Target, up))
}

// Project returns the pixel at which a point is seen, and false if it is behind the camera.
func (c Camera) Project(point mgl64.Vec3, view Size) (x, y float64, ahead bool) {
	right, up, forward := c.Axes()
	to := point.Sub(c.Eye())
	metres := c.PixelSize(point, view)
	return view.Width/2 + to.Dot(right)/metres, view.Height/2 - to.Dot(up)/metres, to.Dot(forward) >= c.Near()
}

// Ray returns the ray from the eye through a pixel.
func (c Camera) Ray(x, y float64, view Size) Ray {
	right, up, forward := c.Axes()
	perPixel := 2 * c.spread() / max(view.Height, 1)
	direction := forward.Add(right.Mul((x - view.Width/2) * perPixel)).Add(up.Mul((view.Height/2 - y) * perPixel))
	return Ray{Origin: c.Eye(), Direction: direction.Normalize()}
}
