package builder

import (
	"strings"
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
)

func set(c *coretest.Core, model, id, typed string) error {
	return c.Set(c.Find(Properties(c.Core, model), id), typed)
}

func TestOnlyWhatIsChangedIsWritten(t *testing.T) {
	c := coretest.Yard(t)
	c.Must(set(c, "farmer", "build", "0"))
	c.Must(set(c, "farmer", "hat", "top"))
	c.Must(set(c, "farmer", "skin", "#96603e"))
	want := "build:\n  like: farmer\n  build: 0\n  skin: \"#96603e\"\n  hat: top\n"
	if got := c.Snapshot().Text("models/farmer.yaml"); got != want {
		t.Errorf("the file is\n%s", got)
	}
	c.Must(set(c, "farmer", "skin", ""))
	if got := c.Find(Properties(c.Core, "farmer"), "skin").Text; got != "#eeb08a" {
		t.Errorf("the preset's skin did not come back: %s", got)
	}
	c.Must(set(c, "farmer", "like", "cow"))
	if got := c.Snapshot().Text("models/farmer.yaml"); got != "build:\n  like: cow\n" {
		t.Errorf("after a change of preset the file is\n%s", got)
	}
	c.Find(Properties(c.Core, "farmer"), "horns")
}

func TestEveryControlChangesWhatItShowsAndUndoes(t *testing.T) {
	c := coretest.Yard(t)
	for _, model := range []string{"human", "sheep"} {
		for _, control := range cast.Controls(document.Design{Like: model}) {
			shown := func() string {
				p := c.Find(Properties(c.Core, model), control.Key)
				if p.Control == ui.Slider {
					return ui.FormatNumber(p.Values[0])
				}
				return p.Text
			}
			before, typed := shown(), "#123456"
			if control.Number != nil {
				typed = ui.FormatNumber(control.Max)
			} else if control.Word != nil {
				typed = control.Options[len(control.Options)-1]
			}
			c.Must(set(c, model, control.Key, typed))
			if shown() != typed {
				t.Errorf("%s of %s shows %s, not %s", control.Key, model, shown(), typed)
			}
			if c.Must(c.Command("undo").Run()); shown() != before {
				t.Errorf("%s of %s is %s after undoing, not %s", control.Key, model, shown(), before)
			}
		}
	}
}

func TestABadValueIsRefused(t *testing.T) {
	c := coretest.Yard(t)
	for id, pair := range map[string][2]string{"height": {"3", "from 1 to 2.2"}, "skin": {"tan", "hexadecimal"}} {
		if err := set(c, "human", id, pair[0]); err == nil || !strings.Contains(err.Error(), pair[1]) {
			t.Errorf("%s of %s gives %v", id, pair[0], err)
		}
	}
	if text := c.Snapshot().Text("models/human.yaml"); text != "" {
		t.Errorf("this was written:\n%s", text)
	}
	if Properties(c.Core, "box") != nil {
		t.Error("a prop has a builder")
	}
}
