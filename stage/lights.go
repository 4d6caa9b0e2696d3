package stage

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

var (
	lightColour  = color.NRGBA{R: 0xff, G: 0xd2, B: 0x4a, A: 0xff}
	cameraColour = color.NRGBA{R: 0xe0, G: 0x55, B: 0xa8, A: 0xff}
)

// atTheEye is the distance, in metres, within which a camera entity is the one being looked through, and so is
// neither drawn nor picked.
const atTheEye = 0.6

func light(s *scene.Shine, figure *scene.Figure) render.Light {
	return render.Light{
		At:      scene.Narrow(figure.Rotation.Rotate(scene.Widen(s.From)).Add(figure.Position)),
		Towards: scene.Narrow(figure.Rotation.Rotate(camera.Ahead(s.Tilt))),
		Colour:  s.Colour, Range: float32(s.Range), Angle: float32(s.Angle),
	}
}

// drawLight draws a bulb with its rays or its cone. For a selected light it shows how far that reaches.
func drawLight(d *render.Drawing, s *scene.Shine, figure *scene.Figure, view camera.Camera, selected bool) {
	l, colour := light(s, figure), lightColour
	at, ahead := scene.Widen(l.At), scene.Widen(l.Towards)
	right, top, forward := view.Axes()
	reach := 0.7
	if selected {
		colour, reach = render.Accent, s.Range
	}
	d.Polygon(colour, render.Circle(at, forward, 0.11)...)
	d.Path(1, faint(colour, 0x80), at, mgl64.Vec3{at[0], 0, at[2]})
	if s.Angle < 360 {
		sin, cos := math.Sincos(mgl64.DegToRad(s.Angle / 2))
		rim := render.Circle(at.Add(ahead.Mul(reach*cos)), ahead, reach*sin)
		d.Path(1.5, colour, rim...)
		for i := range 6 {
			d.Path(1.5, colour, at, rim[i*(len(rim)-1)/6])
		}
		return
	}
	for i := range 8 {
		sin, cos := math.Sincos(math.Pi * float64(i) / 4)
		ray := right.Mul(cos).Add(top.Mul(sin))
		d.Path(2, colour, at.Add(ray.Mul(0.17)), at.Add(ray.Mul(0.27)))
	}
	if selected && math.Abs(at[1]) < s.Range {
		d.Path(1.5, colour, render.Circle(mgl64.Vec3{at[0], lift, at[2]}, up, math.Sqrt(s.Range*s.Range-at[1]*at[1]))...)
	}
}

// drawCamera draws the pyramid of what a camera sees, with a triangle on its top edge.
func drawCamera(d *render.Drawing, own camera.Camera, selected bool) {
	const depth = 0.7 // metres
	colour, eye := cameraColour, own.Eye()
	if selected {
		colour = render.Accent
	}
	right, top, forward := own.Axes()
	half := min(depth*math.Tan(mgl64.DegToRad(own.Angle/2)), 1)
	at := func(x, y float64) mgl64.Vec3 {
		return eye.Add(forward.Mul(depth)).Add(right.Mul(x * half * 16 / 9)).Add(top.Mul(y * half))
	}
	picture := []mgl64.Vec3{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)}
	d.Polygon(faint(colour, 0x40), picture...)
	d.Polygon(colour, at(-0.35, 1.15), at(0.35, 1.15), at(0, 1.7))
	d.Path(2, colour, picture...)
	for _, corner := range picture[1:] {
		d.Path(2, colour, eye, corner)
	}
	d.Path(1, faint(colour, 0x80), eye, mgl64.Vec3{eye[0], 0, eye[2]})
}
