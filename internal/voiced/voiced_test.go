package voiced

import (
	"math"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/speech"
)

func TestAnExportSpeaksItsLinesWithNothingInstalled(t *testing.T) {
	if !speech.Installed() {
		t.Skip("espeak-ng is not installed")
	}
	project := Project(t.Context(), document.NewSnapshot(map[string][]byte{
		document.ProjectPath: []byte("format: 1\nstart: main"),
		"scenes/main.yaml":   []byte("entities:\n- {name: a, prop: box, scripts: [talk], modes: day}\n- {name: b, prop: box, scripts: [talk]}\n- {name: c, prop: box, scripts: [talk], voice: {like: cow}}"),
		"modes/day.yaml":     []byte(`modes: [{name: up, behaviours: [{do: 'tell("From a mode.")'}]}]`),
		"scripts/talk.act":   []byte("sentence hello = \"From a sentence.\"\ntask tell(?it) { think(\"Unsaid.\"); say(?it); say(\"Part of \" + ?it); say(all, hello); say(\"Written out.\") }"),
	}), func(string, float64) {})
	sc, _ := compile.New().Scene(project, "")
	if len(sc.Prepared) != 4 { // three written out, and one put together
		t.Fatalf("%d lines were made", len(sc.Prepared))
	}
	u := speech.Utter(sc.VoiceOf(1), &scene.Line{Words: "Written out.", Seconds: 1.3})
	here := speech.Say(u, nil)
	t.Setenv("PATH", "")
	u.Words = "Not made beforehand."
	babbled := speech.Say(u, sc.Prepared)
	u.Words = "Written out."
	if there := speech.Say(u, sc.Prepared); math.Abs(there.Seconds()-here.Seconds()) > 0.002 || math.Abs(there.Level()/here.Level()-1) > 0.1 || babbled.Level() == 0 {
		t.Errorf("it lasts %v s at %v here, and %v s at %v there", here.Seconds(), here.Level(), there.Seconds(), there.Level())
	}
}
