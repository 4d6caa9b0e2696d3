package keyframes

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

func open(t *testing.T, model, clip string) (*coretest.Core, workspace.Workspace) {
	test.NewTempApp(t)
	c := coretest.Yard(t)
	w := assemble(c.Core, func() {})
	c.Register(w.Commands...)
	c.SetWorkspace(ID)
	c.Select(core.Selection{Kind: core.Clip, Model: model, Clip: clip})
	return c, w
}

func TestPropertiesAreWrittenToTheClipsFile(t *testing.T) {
	c, w := open(t, "human", "wave")
	for _, step := range [][3]string{
		{"length", "3", "length: 3"}, {"trim", "0.5 1", "trim: [0.5, 1]"}, {"speed", "2", "speed: 2"}, {"travel", "Root motion", "travel: root"},
		{"reverse", "on", "reverse: true"}, {"loop", "on", "loop: true"}, {"parts/head", "on", "head, right_arm]"},
		{"morphs/sad", "0.75", "morph: sad"},
	} {
		c.Must(c.Set(c.Find(w.Properties(), step[0]), step[1]))
		if text := c.Snapshot().Text("clips/wave.yaml"); !strings.Contains(text, step[2]) {
			t.Errorf("after %s was set to %s, the file is\n%s", step[0], step[1], text)
		}
	}
	if c.Set(c.Find(w.Properties(), "speed"), "0") == nil {
		t.Error("a speed of 0 was taken")
	}
	if c.Must(c.Set(c.Find(w.Properties(), "use"), "!Idle")); c.Snapshot().Text("models/human.yaml") != "idle: wave\n" {
		t.Errorf("the settings are %q", c.Snapshot().Text("models/human.yaml"))
	}
}

func TestEveryCommandThatEditsIsOneStep(t *testing.T) {
	for _, subject := range [][2]string{{"human", "run"}, {"cow", "walk"}} {
		c, _ := open(t, subject[0], subject[1])
		c.Run("keys.on")
		c.Run("keys.on")
		for id := range strings.FieldsSeq(`clip.start clip.end clip.loop clip.reverse clip.mirror clip.travel.remove clip.travel.make clip.as.idle
			keys.key keys.linear keys.step keys.reverse keys.footstep.left keys.paste.mirrored paste cut duplicate delete clip.duplicate`) {
			c.Run("keys.all")
			c.Run("copy")
			before := c.Snapshot()
			if c.Run(id); c.Snapshot().Equal(before) || len(c.Failures) > 0 {
				t.Fatalf("on %v, %s changed nothing: %v", subject, id, c.Failures)
			}
			if c.Run("undo"); !c.Snapshot().Equal(before) {
				t.Fatalf("on %v, %s was more than one step", subject, id)
			}
		}
	}
}

func TestAMotionFileAndAFaultLeadToTheirClip(t *testing.T) {
	c, w := open(t, "cow", "walk")
	c.Must(c.Edit("Import", func(ch *document.Change) error {
		if err := ch.PutText("clips/bad.yaml", "on: farmer\ntracks:\n  - turn: head\n    keys: |\n      0: 1 2\n"); err != nil {
			return err
		}
		return ch.Put("assets/long.bvh", capture())
	}))
	if got, want := c.OfAsset("assets/long.bvh"), (core.Selection{Kind: core.Clip, Model: "human", Clip: "long"}); got != want {
		t.Errorf("a capture, which the cow cannot play, selects %+v", got)
	}
	i := slices.IndexFunc(c.Problems(), func(p core.Problem) bool { return p.Place.File == "clips/bad.yaml" && p.Place.Line == 5 })
	if i < 0 {
		t.Fatalf("the problems are %v", c.Problems())
	}
	c.Select(c.Problems()[i].Source.Selection)
	if text := c.Find(w.Properties(), "text").Text; c.Subject() != "farmer" || !strings.Contains(text, "0: 1 2") {
		t.Errorf("the problem led to %+v, showing %q", c.Selection(), text)
	}
}
