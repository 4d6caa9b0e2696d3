package director

import (
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

func TestTheAudienceStaysAboveTheGround(t *testing.T) {
	compiled, problems := program.Compile(&scene.Scene{}) // with no floor to stop it
	if compiled == nil {
		t.Fatal(problems)
	}
	var d Director
	run, frame := sim.New(compiled, 1), &scene.Frame{}
	d.View(run, frame, 1)
	for _, move := range []func(){
		func() { d.Orbit(10, -400) },
		func() { d.Pan(0, -400, camera.Size{Width: 640, Height: 360}) },
		func() { d.Zoom(3) },
	} {
		move()
		if eye := d.View(run, frame, 1).Eye(); eye.Y() < clearance-1e-6 || eye.Y() > 1 {
			t.Errorf("the eye is at %v, and not just above the ground", eye)
		}
	}
}
