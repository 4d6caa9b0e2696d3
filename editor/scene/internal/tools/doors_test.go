package tools

import (
	"testing"

	"troupe/editor/ui"
)

var pierced = []string{
	"name: left, prop: wall, size: [2, 2.5, 0.2], position: [-1.7, 0, -3]", "name: way, prop: door, position: [0, 0, -3]",
	"name: right, prop: wall, size: [3, 2.5, 0.2], position: [2.2, 0, -3]", "name: hook, prop: marker, parent: right, position: [1, 1, 0]",
}

func TestADoorSlidesInItsWallUntilItIsPulledOut(t *testing.T) {
	for _, test := range []struct {
		through []vec
		want    []string
	}{
		{[]vec{{0.5, 0, -3}, {1, 0, -2.6}}, []string{"size: [3, 2.5, 0.2], position: [-1.2, 0, -3]", "door, position: [1, 0, -3]", "size: [2, 2.5, 0.2], position: [2.7, 0, -3]", "[0.5, 1, 0]"}},
		{[]vec{{-5, 0, -3}}, []string{"size: [0.1, 2.5, 0.2]", "door, position: [-1.9, 0, -3]"}},
		{[]vec{{1, 0, -3}, {2, 0, 0}}, []string{pierced[0], "door, position: [2, 0, 0]", pierced[2], pierced[3]}},
		{[]vec{{0, 0, -2.5}}, []string{pierced[0], "door, position: [0, 0, -2.5]", pierced[2]}},
	} {
		h := newHand(t, pierced...)
		h.SelectEntities("way")
		before := h.text()
		h.stroke(ui.Release, h.handle("floor"), test.through...)
		h.want(test.want...)
		if h.Run("undo"); h.text() != before {
			t.Errorf("undo leaves %s", h.text())
		}
	}
}
