package director

import (
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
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

func TestTheAutomaticCameraFollowsARunBackToBeforeASpawn(t *testing.T) {
	_, compiled, problems := compile.New().Program(document.NewSnapshot(map[string][]byte{
		document.ProjectPath: []byte("format: 1\n"),
		"scenes/main.yaml":   []byte("start_camera: auto\nscripts: [world]\ngoals: [perform main()]\n"),
		"scripts/world.act":  []byte("task main() { wait 1; spawn(human, (0, 0, 0)) }"),
	}), "")
	if compiled == nil {
		t.Fatal(problems)
	}
	run, frame := sim.New(compiled, 1), &scene.Frame{}
	before := run.Snapshot()
	for len(run.Scene().Entities) == 0 && run.Time() < 2 {
		before = run.Snapshot()
		run.Step()
	}
	var d Director
	run.Frame(1, frame)
	opening := camera.Opening(run.Scene(), 1)
	if d.View(run, frame, 1) == opening {
		t.Fatal("it does not frame the newcomer")
	}
	run.Restore(before)
	run.Frame(1, frame)
	if view := d.View(run, frame, 1); view != opening {
		t.Errorf("with nobody there, the view is %+v", view)
	}
}
