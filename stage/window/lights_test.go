package window

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

func TestLightsReachOnlyTheirRangeAndCone(t *testing.T) {
	frame := showing(card(model.Matte("", white)))
	frame.Sky = scene.Sky{ToSun: mgl32.Vec3{0, 0.8, 0.6}, Ambient: white.Mul(0.05), Floor: white, Surface: scene.Plain}
	dark := draw(t, frame)
	down := render.Light{At: mgl32.Vec3{-1, 1, 0.6}, Towards: mgl32.Vec3{0, -1, 0}, Colour: mgl32.Vec3{2, 0, 0}, Range: 2, Angle: 360}
	want := func(what string, x, y, z float64, lit bool) {
		t.Helper()
		now, was := draw(t, frame).at(x, y, z), dark.at(x, y, z)
		if int(now.R) > int(was.R)+20 != lit || int(now.G) > int(was.G)+2 {
			t.Errorf("%s is %v, and %v in the dark", what, now, was)
		}
	}
	frame.Lights = []render.Light{down}
	want("the ground under a light", -1, 0, 0.6, true)
	want("a card beside it", -0.3, 1, 0, true)
	want("the ground beyond its range", 1.5, 0, 0, false)
	frame.Lights[0].Angle = 50
	want("the ground in a cone", -1, 0, 0.6, true)
	want("a card outside the cone", -0.3, 1, 0, false)

	near := render.Light{At: mgl32.Vec3{0, 1, -0.2}, Colour: white, Range: 0.1, Angle: 360}
	for range scene.MostLights {
		frame.Lights = append(frame.Lights, near)
	}
	want("the ground under the furthest of too many lights", -1, 0, 0.6, false)
}
