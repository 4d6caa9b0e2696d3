package sim_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// dummy is a look with two styles, two faces, and clips that are told apart by their names.
func dummy() *scene.Look {
	clip := func(name string, seconds float32) func() *anim.Clip {
		c := &anim.Clip{Name: name, Duration: seconds}
		return func() *anim.Clip { return c }
	}
	gait := func(clip func() *anim.Clip, speed float64) func() scene.Gait {
		return func() scene.Gait { return scene.Gait{Clip: clip(), Speed: speed} }
	}
	none := func() *anim.Clip { return nil }
	plain := scene.Style{Name: scene.PlainStyle, Idle: clip("idle", 2), Walk: gait(clip("walk", 1), 0.7), Run: gait(clip("run", 0.5), 4),
		Start: none, Stop: none, TurnLeft: none, TurnRight: none}
	proud := plain
	proud.Name, proud.Idle, proud.Start, proud.Stop, proud.TurnLeft = "proud", clip("pose", 2), clip("start", 0.5), clip("stop", 0.5), clip("left", 1)
	lunge := clip("lunge", 1)
	lunge().Root = anim.Track{Times: []float32{0, 1}, Values: []float32{0, 0, 0, 0, 0, 2}}
	return &scene.Look{
		Model: &model.Model{Rig: rig.Rig{Faces: []rig.Face{{Name: "neutral"}, {Name: "happy"}}}}, Fit: mgl32.Ident4(),
		Clips: []scene.Clip{{Name: "Wave", Get: clip("wave", 1)}, {Name: "lunge", Get: lunge}}, Styles: []scene.Style{plain, proud},
	}
}

// watch plays a script on the dummy, and returns each tick's figure.
func watch(t *testing.T, script string, seconds int, others ...scene.Entity) (figures []scene.Figure) {
	actor := human("actor", vec{}, script)
	actor.Look = dummy()
	run := sim.New(compile(t, sceneOf(append([]scene.Entity{actor}, others...)...)), 1)
	for frame := (scene.Frame{}); run.Tick() < seconds*sim.TicksPerSecond; figures = append(figures, frame.Figures[0]) {
		run.Step()
		run.Frame(1, &frame)
	}
	return figures
}

// shown lists the clips that come to have their whole weight over the gait, in order.
func shown(figures []scene.Figure) (names string) {
	last := ""
	for _, f := range figures {
		for _, layer := range f.Over {
			if layer.Weight == 1 && layer.Clip.Name != last {
				names, last = names+layer.Clip.Name+" ", layer.Clip.Name
			}
		}
	}
	return names
}

func TestAClipIsPlayedOverTheWalk(t *testing.T) {
	figures := watch(t, "par { walk_to((0, 0, 4)) } and { wait 1; play(wave) }", 5)
	during, after := figures[45], figures[80]
	if over := during.Over[2]; over.Weight != 1 || over.Lent != 1 || over.Clip.Name != "wave" || during.Gaits[1].Weight != 1 {
		t.Errorf("while waving: %+v", during.Posture)
	}
	if after.Over[2].Weight != 0 || figures[len(figures)-1].Position[2] < 3.8 {
		t.Errorf("afterwards: %+v", after)
	}
}

func TestClipsInARowLeaveNoGap(t *testing.T) {
	for i, f := range watch(t, "while true { play(wave) }", 4)[10:] {
		if covered := 1 - (1-f.Over[1].Weight)*(1-f.Over[2].Weight); covered < 0.99 {
			t.Fatalf("tick %d: only %v of the idle is covered", i+10, covered)
		}
	}
}

func TestRootMotionIsRelativeAndStopsAtWalls(t *testing.T) {
	figures := watch(t, "play(lunge); turn_to(90); play(lunge)", 4)
	if at := figures[len(figures)-1].Position; at.Sub(vec{2, 0, 2}).Len() > 1e-3 {
		t.Errorf("two lunges ended at %v", at)
	}
	figures = watch(t, "play(lunge)", 2, box("wall", mgl32.Vec3{4, 2, 0.2}, vec{0, 0, 1.2}))
	if z := figures[len(figures)-1].Position[2]; z < 0.6 || z > 0.85 {
		t.Errorf("a lunge at a wall ended at %v", z)
	}
}

func TestAStyleHasItsOwnClips(t *testing.T) {
	figures := watch(t, "style(proud); express(happy); wait 1; walk_to((0, 0, 3)); wait 1; turn_to(170)", 8)
	if f := figures[25]; f.Gaits[0].Clip.Name != "pose" || f.Gaits[0].Weight != 1 || f.Faces[2] != (scene.Expression{Face: 1, Share: 1}) {
		t.Errorf("standing: %+v", f.Posture)
	}
	if f := figures[5]; math.Abs(float64(f.Gaits[0].Weight+f.Gaits[4].Weight)-1) > 1e-6 || f.Gaits[4].Weight == 0 {
		t.Errorf("changing style: %+v", f.Posture)
	}
	if got := shown(figures); got != "start stop left " {
		t.Errorf("it played %s", got)
	}
}

func TestWhatABodyLacksIsUnknown(t *testing.T) {
	actor := human("actor", vec{}, `for ?n in [1, 2, 3] { try { if ?n == 1 { play("a" + "b") } else if ?n == 2 { style("a" + "b") } else { express("a" + "b") } } or { log(status()) } }`)
	actor.Look = dummy()
	play(t, sceneOf(actor), 1).expect(t, "unknown|unknown|unknown")
}
