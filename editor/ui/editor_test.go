package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAPageHandsOverItsStepsAndLetsGoWhenItIsTakenAway(t *testing.T) {
	var form *Form
	c := show(t, func() fyne.CanvasObject { form = NewForm(); return form })
	var got []string
	form.Present("file", []Property{{
		ID: "text", Control: Page, File: "modes/a.yaml", Text: "modes: [\nedges:", Marks: []Mark{{Line: 1, Column: 8, Text: "never closed"}},
		SetText: func(text string) error {
			got = append(got, text)
			form.Present("mended", []Property{{ID: "name", Control: Line}})
			return nil
		},
	}})
	if mark, _ := spot(c, "field/text/mark/1"); mark.Text != "never closed" {
		t.Errorf("the mark says %q", mark.Text)
	}
	form.Edit("text", 1, 99)
	page := c.Focused().(*Editor)
	page.TypedRune(']')
	page.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	page.ToggleComment()
	page.Commit()
	if strings.Join(got, "|") != "modes: []\nedges:|modes: []\n# edges:" || c.Focused() != nil {
		t.Errorf("it handed over %q, and the keyboard is in %v", got, c.Focused())
	}
}
