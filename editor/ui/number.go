package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"
)

// ParseNumber reads a finite number, with a point or a comma before its decimals.
func ParseNumber(text string) (float64, error) {
	v, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, fmt.Errorf("%q is not a number; write one like 1.5", text)
	}
	return v, nil
}

// FormatNumber writes a number with no more decimals than matter to a user.
func FormatNumber(v float64) string {
	if math.Abs(v) >= 1 {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', 3, 64), 64)
	} else {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 4, 64), 64)
	}
	return strconv.FormatFloat(v+0, 'f', -1, 64)
}

// Differs is shown in place of a value that is not the same for all that is selected.
const Differs = "mixed"

// NumberField is a field whose number can also be dragged sideways.
type NumberField struct {
	Surface
	Field   *Field
	Step    float64 // for each unit that the pointer moves
	OnValue func(float64)
	OnError func(error)
	OnDrag  func(EventKind) // before the first value of a drag (Press), and after the last (Release or Cancel)

	value, from float64
	dragging    bool
	cover       *Area // lies over the field until it is clicked, since an Entry would take the drag for selecting
}

// NewNumberField makes a number field.
func NewNumberField(name string) *NumberField {
	n := &NumberField{Field: NewField(name, "")}
	n.Field.OnFocus = n.Refresh
	n.Field.OnCommit = func(text string) {
		if v, err := ParseNumber(text); err != nil {
			n.Present(n.value)
			n.OnError(err)
		} else {
			n.OnValue(v)
		}
	}
	n.cover = NewArea(func(*Painter) {}, n.handle)
	n.cover.Pointer = desktop.HResizeCursor
	n.Init(n, func(p *Painter) {
		p.Place(p.Bounds, n.Field)
		if !n.Field.focused {
			p.Place(p.Bounds, n.cover)
		}
	})
	return n
}

// Present shows a value. NaN stands for several that differ.
func (n *NumberField) Present(v float64) {
	n.value = v
	if !math.IsNaN(v) {
		n.Field.PlaceHolder = ""
		n.Field.Present(FormatNumber(v))
		return
	}
	n.Field.SetPlaceHolder(Differs)
	n.Field.Present("")
}

func (n *NumberField) handle(e Event) {
	switch {
	case e.Click(Left):
		n.Field.Edit()
	case e.Kind == Drag && !math.IsNaN(n.value):
		if !n.dragging {
			n.dragging, n.from = true, n.value
			n.OnDrag(Press)
		}
		v, _ := ParseNumber(FormatNumber(math.Round(n.from/n.Step+float64(e.At.X-e.Start.X)) * n.Step))
		n.OnValue(v)
	case n.dragging && (e.Kind == Release || e.Kind == Cancel):
		n.dragging = false
		n.OnDrag(e.Kind)
	}
}
