package audio

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/formats/wav"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
	"troupe/stage"
	"troupe/stage/camera"
)

var compiler = compile.New()

// sweep rises by 50 Hz a second from 200, so that its pitch tells how far it has been played.
var sweep = wav.Write(synth.Shape(8, func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*(200*t+25*t*t)) }).At(22050))

// studio is a play and its mix, seen from 2 m up the Z axis.
type studio struct {
	*stage.Playback
	Mixer
	frame scene.Frame
}

func open(t testing.TB, entities, script string, more ...string) *studio {
	t.Helper()
	files := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main"), "scenes/main.yaml": []byte(entities), "scripts/main.act": []byte(script), "assets/sweep.wav": sweep}
	for pair := range slices.Chunk(more, 2) {
		files[pair[0]] = []byte(pair[1])
	}
	_, program, problems := compiler.Program(document.NewSnapshot(files), "")
	if program == nil {
		t.Fatal(problems)
	}
	return &studio{Playback: stage.NewPlayback(sim.New(program, 1)), Mixer: Mixer{Patient: true}}
}

func solo(keys string) string {
	return "floor: [300, 300]\nentities:\n- {name: it, scripts: [main], goals: [perform main()], " + keys + "}"
}

// record plays for some seconds of the clock, at 25 frames a second.
func (s *studio) record(seconds float64) (w wave.Wave) {
	for range int(math.Round(seconds * 25)) {
		s.Advance(time.Second / 25)
		s.Frame(&s.frame)
		s.Hear(s.Sim.Scene(), &s.frame, camera.Camera{Target: mgl64.Vec3{0, 0.7, 0}, Distance: 2}, s.Pace())
		s.Record(&w, 1.0/25)
	}
	return w
}

// reached is how many seconds into the sweep a recording ends.
func reached(w wave.Wave) float64 {
	return (w.Between(w.Seconds()-0.04, w.Seconds()).Pitch() - 200) / 50
}

// roughest is the largest step from one sample to the next, which a click would be.
func roughest(w wave.Wave) (most float64) {
	for i := w.Channels; i < len(w.Samples); i++ {
		most = max(most, math.Abs(float64(w.Samples[i]-w.Samples[i-w.Channels])))
	}
	return most
}

func TestASoundComesFromItsPlace(t *testing.T) {
	levels := func(position string) (left, right float64) {
		w := open(t, solo("prop: box, position: "+position), "task main() { sound(sweep) }").record(0.4)
		return w.Channel(0).Level(), w.Channel(1).Level()
	}
	if left, right := levels("[0, 0, 0]"); math.Abs(left-0.25) > 0.01 || math.Abs(left-right) > 1e-6 {
		t.Errorf("from the middle: %v and %v", left, right)
	}
	if left, right := levels("[-4, 0, 2]"); left < 5*right {
		t.Errorf("from the left: %v and %v", left, right)
	}
	if left, right := levels("[3, 0, -3]"); right < 1.5*left {
		t.Errorf("from ahead and to the right: %v and %v", left, right)
	}
	near, _ := levels("[0, 0, -14.2]")
	far, _ := levels("[0, 0, -29.2]")
	if gone, _ := levels("[0, 0, -100]"); math.Abs(near/far-2) > 0.1 || gone != 0 {
		t.Errorf("from 15, 30 and 100 m: %v, %v and %v", near, far, gone)
	}
}

func TestTheMixKeepsToTheSimulation(t *testing.T) {
	s := open(t, solo("prop: box"), "task main() { wait 1; sound(sweep) }")
	start := s.Sim.Snapshot()
	check := func(what string, seconds float64) {
		t.Helper()
		w := s.record(seconds)
		if got, want := reached(w), s.Sim.Time()-1; math.Abs(got-want) > 0.25 || roughest(w) > 0.06 {
			t.Errorf("%s, it has reached %.2f s and not %.2f s, with a step of %.3f", what, got, want, roughest(w))
		}
	}
	if before := s.record(0.96); before.Peak() != 0 {
		t.Error("it began early")
	}
	check("playing", 1)
	snapshot := s.Sim.Snapshot()
	s.Paused = true
	if w := s.record(1); w.Between(0.15, 1).Peak() > 1e-4 || roughest(w) > 0.06 {
		t.Errorf("a pause has a peak of %v, and a step of %v", w.Between(0.15, 1).Peak(), roughest(w))
	}
	s.Paused = false
	check("after a pause", 0.4)
	s.Speed = 2
	check("at twice the speed", 1.6)
	s.Speed = 0.25
	check("at a quarter", 2)
	s.Speed = 1
	s.Sim.Restore(snapshot)
	check("after going back", 0.2)
	s.Sim.Restore(start)
	if w := s.record(0.8); w.Between(0.15, 1).Peak() > 1e-4 {
		t.Error("it is heard before its time")
	}
	if w := s.record(9); w.Between(7.9, 8.1).Level() < 0.2 || w.Between(8.4, 9).Peak() > 1e-4 {
		t.Error("it did not end when its file does")
	}
}

func TestWhatIsStoppedFallsSilentWithoutAClick(t *testing.T) {
	w := open(t, solo("prop: box"), "task main() { start sound(sweep); wait 1; stop(); wait 5 }").record(1.6)
	if w.Between(0.8, 1).Level() < 0.2 || w.Between(1.25, 1.6).Peak() > 1e-4 || roughest(w) > 0.06 {
		t.Errorf("%v, then %v, with a step of %v", w.Between(0.8, 1).Level(), w.Between(1.25, 1.6).Peak(), roughest(w))
	}
}

func TestTheAmbientSoundLoopsAndTheVolumeScalesIt(t *testing.T) {
	s := open(t, "ambient: {sound: sweep, volume: 1}", "")
	if w := s.record(9); math.Abs(reached(w)-1) > 0.1 {
		t.Errorf("it has reached %v s", reached(w))
	}
	full := s.record(0.4).Level()
	s.SetVolume(Volume{Down: 2})
	lower := s.record(0.4).Level()
	if s.SetVolume(Volume{Muted: true}); math.Abs(lower/full-0.36) > 0.01 || s.record(0.4).Peak() != 0 {
		t.Errorf("%v of the full level", lower/full)
	}
}

// onsets are the times at which sound begins after a silence.
func onsets(w wave.Wave) (times []float64) {
	const step = 0.01
	for at, quiet := 0.0, 1.0; at < w.Seconds(); at += step {
		if quiet += step; w.Between(at, at+step).Peak() > 0.015 {
			if quiet > 0.1 {
				times = append(times, at)
			}
			quiet = 0
		}
	}
	return times
}

func TestEachFootIsHeardAsItLands(t *testing.T) {
	for _, keys := range []string{"", ", coarse: true"} {
		s := open(t, solo("character: human, position: [-3, 0, 0], facing: 90"+keys), "task main() { wait 1; walk_to((3, 0, 0)) }")
		w := s.record(9)
		// Six metres take about a dozen steps, the first on the left and the last on the right.
		steps := onsets(w)
		if len(steps) < 9 || len(steps) > 14 || steps[0] < 1.1 || steps[len(steps)-1] > 7.5 {
			t.Fatalf("with %q, steps were heard at %.2f", keys, steps)
		}
		if first, last := w.Between(0, 2.5), w.Between(4.5, 9); first.Channel(0).Level() < 2*first.Channel(1).Level() || last.Channel(1).Level() < 2*last.Channel(0).Level() {
			t.Errorf("with %q, the steps did not cross over", keys)
		}
	}
}

func TestAClipsSoundIsPlayedEachTime(t *testing.T) {
	s := open(t, solo("character: human"), "task main() { play(rap); play(rap); wait 2 }", "clips/rap.yaml", "on: human\nlength: 1\nevents: [{time: 0.5, kind: sound, name: step}]")
	if got := onsets(s.record(3)); len(got) != 2 || math.Abs(got[0]-0.5) > 0.08 || math.Abs(got[1]-1.5) > 0.08 {
		t.Errorf("it was heard at %.2f", got)
	}
}

func TestALineIsHeardWithinItsTimeAndMovesTheMouth(t *testing.T) {
	s := open(t, solo("character: human"), `task main() { say("Who goes there? Stand, and be known!") }`)
	var w wave.Wave
	var widest, spoken float64
	for range 100 {
		part := s.record(0.04)
		mouth := float64(s.frame.Figures[0].Mouth)
		if widest, w.Samples = max(widest, mouth), append(w.Samples, part.Samples...); len(s.frame.Lines) > 0 {
			spoken = s.frame.Time
		} else if part.Peak() > 1e-3 {
			t.Errorf("it is heard at %v s, after its end", s.frame.Time)
		}
		if part.Level() > 0.12 && mouth < 0.3 {
			t.Errorf("at %v s it is loud, with the mouth open by %v", s.frame.Time, mouth)
		}
	}
	if w.Rate, w.Channels = Rate, 2; w.Between(0, spoken).Level() < 0.05 || widest < 0.8 {
		t.Errorf("its level is %v, and the mouth opened by %v", w.Between(0, spoken).Level(), widest)
	}
}

func crowd(count int) string {
	text := "entities:\n"
	for i := range count {
		text += fmt.Sprintf("- {name: p%d, prop: box, position: [%d, 0, %d], scripts: [main], goals: [perform main()]}\n", i, i%10-5, -i/10)
	}
	return text
}

func TestACrowdNeitherClipsNorPilesUp(t *testing.T) {
	s := open(t, crowd(100), "task main() { while true { sound(knock, 2) } }")
	if w := s.record(2); w.Peak() > 0.971 || w.Level() < 0.1 {
		t.Errorf("its peak is %v, and its level %v", w.Peak(), w.Level())
	}
	for range 900 { // with nothing taking the samples
		s.Step()
		s.Frame(&s.frame)
		s.Hear(s.Sim.Scene(), &s.frame, camera.Camera{Distance: 2}, 1)
	}
	if len(s.tracks) > 2*mostTracks {
		t.Errorf("it has %d tracks", len(s.tracks))
	}
}

func TestTheMixIsTheSameEachTimeAndChangesNoRun(t *testing.T) {
	play := func() *studio {
		return open(t, solo("character: cow"), `task main() { start sound(moo); start say("Good day."); walk_to((2, 0, 0)) }`)
	}
	first, second, silent := play(), play(), play()
	if !slices.Equal(first.record(2).Samples, second.record(2).Samples) {
		t.Error("two mixes differ")
	}
	for silent.Sim.Tick() < first.Sim.Tick() {
		silent.Step()
	}
	if silent.Sim.Hash() != first.Sim.Hash() {
		t.Error("hearing it changed the run")
	}
}

func BenchmarkASecondOfAFullMix(b *testing.B) {
	s := open(b, crowd(100), "task main() { while true { sound(sweep) } }")
	for b.Loop() {
		s.record(1)
	}
}
