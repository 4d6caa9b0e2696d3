package examples_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"troupe/projects"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func TestTheClinicScoresAGoodAndABadConsultation(t *testing.T) {
	program, err := projects.Load("example:clinic", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct {
		name, outcome    string
		score            float64
		face             string // that he wears at some time
		answer           string
		debrief, without string
	}{
		{"good", "Mr Brandt has his heart tested today", 100, "happy", "My brother Peter", "It spreads to his jaw", "You missed"},
		{"bad", "He leaves with his heart trouble unseen", 11, "angry", "Nothing to speak of", "You put the answer in his mouth", "# You found out\n- It feels like a tight strap, and does not burn.\n-"},
	} {
		data, _ := os.ReadFile("testdata/clinic_" + want.name + ".jsonl")
		recording, err := sim.ReadRecording(want.name, data)
		s := sim.New(program, 1)
		walter := s.Scene().Find("walter")
		var faces []string
		var frame scene.Frame
		for err == nil && s.Ending() == nil && s.Time() < 400 {
			err = recording.Feed(s)
			if s.Step(); s.Tick()%15 == 0 {
				s.Frame(1, &frame)
				for _, f := range frame.Figures[walter].Faces {
					if f.Share > 0.55 {
						faces = append(faces, s.Scene().Entities[walter].Look.Model.Rig.Faces[f.Face].Name)
					}
				}
			}
		}
		if end := s.Ending(); err != nil || end == nil || end.Outcome != want.outcome || end.Score != want.score {
			t.Fatalf("%s: %v, %v", want.name, end, err)
		}
		lines := s.Transcript()
		debrief := lines[len(lines)-1].Text
		if !strings.Contains(debrief, want.debrief) || strings.Contains(debrief, want.without) {
			t.Errorf("%s: the debrief is\n%s", want.name, debrief)
		}
		if !slices.ContainsFunc(lines, func(e sim.Event) bool { return strings.HasPrefix(e.Text, want.answer) }) {
			t.Errorf("%s: he never says %q", want.name, want.answer)
		}
		if slices.Contains(faces, "happy") != (want.face == "happy") || slices.Contains(faces, "angry") != (want.face == "angry") {
			t.Errorf("%s: his faces are %v", want.name, slices.Compact(faces))
		}
	}
}
