package render

import (
	"image"
	"testing"
)

func TestATagGivesWayToAHigherRankAndThenToANearerOne(t *testing.T) {
	at := func(text string, rank, x int) tag {
		return tag{Label: &Label{Text: text, Rank: rank}, area: image.Rect(x, 0, x+50, 20)}
	}
	kept := ""
	for _, k := range thinOut([]tag{at("a", 2, 0), at("b", 1, 30), at("c", 1, 60), at("d", 1, 200), at("e", 1, 220)}) {
		kept += k.Text
	}
	if kept != "aec" {
		t.Errorf("it keeps %q", kept)
	}
}
