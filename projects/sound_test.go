package projects_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"troupe/formats/wav"
	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/wave/synth"
)

// talkers is an actor with a script, facing +Z, and other entities that log what they hear.
func talkers(script, more string, others ...string) trial.Files {
	files := trial.Solo(script, more)
	for _, e := range others {
		files[trial.Scene] += "- " + e + "\n"
	}
	files["scripts/ear.act"] = "rule r when hears(?what) and ?what != speech { log(self, ?what) }"
	files["assets/long.wav"] = string(wav.Write(synth.Silence(2.5)))
	return files
}

func frameOf(r *trial.Run) *scene.Frame {
	var frame scene.Frame
	r.Frame(1, &frame)
	return &frame
}

func sounding(r *trial.Run) string {
	var names []string
	for _, s := range frameOf(r).Sounds {
		names = append(names, r.Scene().Sounds[s.Sound].Name)
	}
	return strings.Join(names, " ")
}

func TestASoundLastsAsLongAsItsFileAndIsHeardOnce(t *testing.T) {
	trial.Play(t, talkers("task main() { sound(long); log(round(time() * 10)) }", "",
		"{name: near, character: human, position: [0, 0, 14], scripts: [ear]}", "{name: far, character: human, position: [0, 0, 16], scripts: [ear]}"), 4).
		Expect("near long|25")
}

func TestTheWorldsSoundIsHeardEverywhere(t *testing.T) {
	files := talkers("task main() { sound(sip) }", "", "{name: far, character: human, position: [19, 0, 19], scripts: [ear]}")
	files[trial.Scene] += "scripts: [main]\ngoals: [perform main()]\n"
	trial.Play(t, files, 2).Expect("far sip")
}

func TestSoundsOverlapAndEndWithWhatStartedThem(t *testing.T) {
	r := trial.Play(t, talkers(`task main() { start sound(tune); start sound(birds); wait 1; stop(); wait 1; start sound(tune)
		?odd = "nothing"; try { sound(?odd) } or { log(status()) }; wait 1 }`, ""), 0)
	for i, want := range []string{"tune birds", "", "tune", ""} {
		if got := sounding(r.Until(float64(i) + 0.6)); got != want {
			t.Errorf("after %d.6 s, %q is playing, and not %q", i, got, want)
		}
	}
	r.Expect("unknown")
}

func TestASuspendedSoundTakesUpWhereItWas(t *testing.T) {
	r := trial.Play(t, talkers("task main() { sound(long); log(round(time() * 2) / 2) }\ntask other() { wait 2 }\nrule r when time() > 1 { post perform other() priority 9 }", ""), 2)
	if got := sounding(r); got != "" {
		t.Errorf("%s is playing", got)
	}
	r.Until(6).Expect("4.5")
}

func TestPropsSoundByTheirAttributes(t *testing.T) {
	r := trial.Play(t, talkers("task main() { wait 1; player.playing = true; door.open = true; wait 20; player.playing = false }", "",
		"{name: player, prop: gramophone, position: [2, 0, 0]}", "{name: door, prop: door, position: [-3, 0, 0]}",
		"{name: cow, character: cow, position: [0, 0, 3], scripts: [ear]}"), 0.9)
	before := sounding(r)
	both := sounding(r.Until(1.5))
	snapshot, then := r.Snapshot(), frameOf(r).Sounds
	if got := [...]string{before, both, sounding(r.Until(20)), sounding(r.Until(22))}; got != [...]string{"", "tune door", "tune", ""} {
		t.Errorf("%q", got)
	}
	r.Expect("cow tune|cow door")
	if r.Restore(snapshot); !reflect.DeepEqual(frameOf(r).Sounds, then) {
		t.Errorf("after going back, %v is playing, and not %v", frameOf(r).Sounds, then)
	}
}

func TestAClipsSoundIsHeard(t *testing.T) {
	files := talkers("task main() { play(rap) }", "", "{name: ann, character: human, position: [0, 0, 3], scripts: [ear]}")
	files["clips/rap.yaml"] = "on: human\nlength: 1\nevents: [{time: 0.5, kind: sound, name: knock}]"
	trial.Play(t, files, 0.45).Expect("").Until(2).Expect("ann knock")
}

func TestARecordedLineLastsAsLongAsItsRecording(t *testing.T) {
	r := trial.Play(t, talkers(`task main() { say("Hi"); log(round(time() * 10)) }`, `voice: {recordings: [{line: Hi, sound: long}]}`), 1)
	if line := frameOf(r).Lines[0]; line.Recording != r.Scene().FindSound("long") || line.Began != 0 {
		t.Errorf("%+v", line)
	}
	if r.Until(3).Expect("25"); r.Texts(sim.KindSay) != "Hi" {
		t.Error(r.Of(sim.KindSay))
	}
}

func TestALineHasItsSpeakersEmotionAndMovesItsMouth(t *testing.T) {
	r := trial.Play(t, talkers(`task main() { style(meek); express(sad, 0.5); say("Papa, a map of Pompa.") }`, ""), 0.3)
	if got := frameOf(r).Lines[0].Emotion; got != (scene.Emotion{Face: "sad", Style: "meek", Strength: 0.5}) {
		t.Error(got)
	}
	openings, open := 0, false
	for r.Time() < 3 {
		mouth := frameOf(r.Until(r.Time() + 0.01)).Figures[0].Mouth
		if !open && mouth > 0.7 {
			openings++
		}
		open = mouth > 0.7 || open && mouth > 0.45
	}
	if openings < 4 || frameOf(r).Figures[0].Mouth != 0 {
		t.Errorf("the mouth opened %d times", openings)
	}
}

func TestThoseWhoTalkLookAtEachOtherUnlessTheyLookElsewhere(t *testing.T) {
	files := talkers(`task main() { say(ann, news, "Have you heard what happened at the mill?") }`, "",
		"{name: ann, character: human, position: [2, 0, 2], facing: 180}", "{name: bob, character: human, position: [-2, 0, 2], facing: 180, scripts: [stare], goals: [perform stare()]}",
		"{name: eve, character: human, position: [0, 0, -2], facing: 180}")
	files["scripts/stare.act"] = "task stare() { look_at((-5, 1.6, -1), 9) }"
	r := trial.Play(t, files, 2)
	for i, want := range []float64{45, 45, 45, 0} {
		if g := frameOf(r).Figures[i].Gaze; math.Abs(float64(g.Weight*(g.Yaw+g.EyeYaw))-want) > 4 {
			t.Errorf("%s looks %+v, and not %v° to the left", r.Scene().Entities[i].Name, g, want)
		}
	}
	if g := frameOf(r.Until(6)).Figures[1].Gaze; g.Weight != 0 {
		t.Errorf("ann still looks %+v", g)
	}
}
