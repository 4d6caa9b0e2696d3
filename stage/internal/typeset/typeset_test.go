package typeset

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestLettersAreSeenInTheirAlphabetsOrder(t *testing.T) {
	for text, want := range map[string][]int{
		"":       nil,
		"ab":     {0, 1},
		"a אב c": {0, 1, 3, 2, 4, 5},
		"אב cd":  {3, 4, 2, 1, 0},
	} {
		var got []int
		for _, run := range Set(text, 14).runs {
			for _, g := range run.Glyphs {
				got = append(got, g.ClusterIndex)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is seen in the order %v, want %v", text, got, want)
		}
	}
}

func TestALineIsDrawnWithinItsWidth(t *testing.T) {
	line, picture := Set("حارس 守衛 guard", 20), image.NewRGBA(image.Rect(0, 0, 400, 40))
	line.Draw(picture, 0, 25, color.White)
	last := 0
	for i := 3; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] > 0 {
			last = max(last, i/4%400)
		}
	}
	if last < line.Width-6 || last > line.Width+1 {
		t.Errorf("the ink ends at %d, in a line %d wide", last, line.Width)
	}
}
