package window

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/runtime/program"
	"troupe/runtime/scene"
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
