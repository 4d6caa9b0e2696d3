package welcome

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"troupe/editor/ui"
	"troupe/projects/examples"
)

func TestEveryExampleIsDescribedInTwoLinesOnASmallScreen(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(ui.Dark)
	var s Screen
	if s.readExamples(); len(s.cards) != len(examples.Names()) {
		t.Fatalf("%d examples have cards", len(s.cards))
	}
	_, cell := s.grid(1280)
	for _, c := range s.cards {
		if lines := c.aboutLines(cell.W); c.about == "" || len(lines) > 2 {
			t.Errorf("%s is described in %q", c.title, lines)
		}
	}
}
