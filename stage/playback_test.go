package stage

import (
	"math"
	"testing"
	"time"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func playing(t *testing.T) *Playback {
	script := &scene.Script{Name: "count", Text: scene.Text{Source: "task main() { while true { log(1); wait 0.1 } }"}}
	mind := scene.Mind{Scripts: []*scene.Script{script}, Goals: []scene.Text{{Source: "perform main()"}}}
	compiled, problems := program.Compile(&scene.Scene{Mind: mind})
	if compiled == nil {
		t.Fatal(problems)
	}
	return NewPlayback(sim.New(compiled, 1))
}

func TestPlaybackFollowsTheClock(t *testing.T) {
	for _, c := range []struct {
		name   string
		speed  float64
		frames int
		each   time.Duration
		want   float64 // seconds shown
	}{
		{"no time", 1, 3, 0, 0},
		{"a clock that goes back", 1, 3, -time.Second, 0},
		{"between ticks", 1, 1, 10 * time.Millisecond, 0.01},
		{"quick frames", 1, 200, 5 * time.Millisecond, 1},
		{"slow frames", 1, 5, 200 * time.Millisecond, 1},
		{"twice the speed", 2, 10, 100 * time.Millisecond, 2},
		{"a stall", 1, 1, time.Hour, 0.25},
	} {
		p := playing(t)
		p.Speed = c.speed
		for range c.frames {
			p.Advance(c.each)
		}
		var frame scene.Frame
		if p.Frame(&frame); math.Abs(frame.Time-c.want) > 1e-5 {
			t.Errorf("%s: shows %v s, want %v", c.name, frame.Time, c.want)
		}
	}
}

func TestPlaybackKeepsTheEventsOfEveryTick(t *testing.T) {
	played, stepped, want := playing(t), playing(t), 0
	got := len(played.Advance(200 * time.Millisecond))
	for range 6 {
		want += len(stepped.Step())
	}
	if got != want || got < 2 || played.Sim.Hash() != stepped.Sim.Hash() {
		t.Errorf("playing gave %d events, and stepping %d", got, want)
	}
	if stepped.Advance(time.Second); stepped.Sim.Tick() != 6 {
		t.Errorf("it played on to tick %d after a step", stepped.Sim.Tick())
	}
}
