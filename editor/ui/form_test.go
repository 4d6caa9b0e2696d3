package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAFormFollowsRowsThatAreAddedAtItsLowerEdge(t *testing.T) {
	var f *Form
	c := show(t, func() fyne.CanvasObject { f = NewForm(); return f })
	present := func(count int) {
		rows := make([]Property, count)
		for i := range rows {
			rows[i] = Property{ID: fmt.Sprint(i), Control: Line, Label: "Row"}
		}
		f.Present("subject", rows)
	}
	hidden := func(row int) bool { s, _ := spot(c, fmt.Sprint("field/", row)); return s.Outside }
	present(60)
	if present(62); hidden(0) {
		t.Error("it has jumped to rows that were added far below")
	}
	if f.Edit("61", 0, 0); hidden(61) {
		t.Fatal("it has not scrolled to the row to edit")
	}
	if present(66); hidden(65) {
		t.Error("the new rows are out of sight")
	}
}
