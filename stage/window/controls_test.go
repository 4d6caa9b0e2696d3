package window

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

func TestPauseAndRestart(t *testing.T) {
	sc := &scene.Scene{Title: "Empty"}
	compiled, problems := program.Compile(sc)
	if compiled == nil {
		t.Fatal(problems)
	}
	p := &player{program: compiled}
	p.restart()
	for range 300 {
		p.playback.Sim.Step()
	}
	if title := p.captions(sc, 800)[0]; title.Fade < 1 {
		t.Errorf("after ten seconds the title is %+v", title)
	}
	p.finished = true
	p.key(nil, glfw.KeySpace, 0, glfw.Press, 0)
	p.key(nil, glfw.KeySpace, 0, glfw.Repeat, 0)
	if shown := p.captions(sc, 800); !p.playback.Paused || p.finished || shown[0].Fade != 0 || shown[len(shown)-1].Text != "Paused at 0:10" {
		t.Errorf("holding Space shows %+v", shown)
	}
	if p.key(nil, glfw.KeyR, 0, glfw.Press, 0); p.playback.Paused || p.playback.Sim.Tick() != 0 {
		t.Error("R did not start the play again")
	}
}

func TestTheAudienceStaysAboveTheGround(t *testing.T) {
	p := &player{view: camera.LookAt(mgl64.Vec3{0, 5, 5}, mgl64.Vec3{}, 0)}
	for _, move := range []func(*camera.Camera){
		func(c *camera.Camera) { c.Orbit(10, -400) },
		func(c *camera.Camera) { c.Pan(0, -400, size) },
		func(c *camera.Camera) { c.Zoom(3) },
	} {
		if p.steer(move); p.view.Eye().Y() < 0.19 {
			t.Errorf("the eye sank to %v", p.view.Eye())
		}
	}
}
