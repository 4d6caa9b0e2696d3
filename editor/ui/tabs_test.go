package ui

import (
	"slices"
	"testing"
)

func TestTabsAreSqueezedAndThenLeftOutButNeverTheCurrentOne(t *testing.T) {
	for _, c := range []struct {
		room    float32
		current int
		want    []float32
	}{{300, 0, []float32{72, 72, 72}}, {195, 0, []float32{65, 65, 65}}, {160, 0, []float32{62, 62, 0}}, {160, 2, []float32{62, 0, 62}}} {
		if got := fitTabs([]float32{50, 50, 50}, c.current, c.room); !slices.Equal(got, c.want) {
			t.Errorf("in %v with tab %d: %v, want %v", c.room, c.current, got, c.want)
		}
	}
}
