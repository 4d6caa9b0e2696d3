package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestASliderFollowsThePointerWithinItsRangeAsOneDrag(t *testing.T) {
	var form *Form
	var values []float64
	var drags []EventKind
	var present func(float64)
	present = func(v float64) {
		form.Present("", []Property{{ID: "height", Control: Slider, Label: "Height", Min: 1, Max: 2, Step: 0.1, Values: []float64{v},
			SetValues: func(v []float64) error {
				values = append(values, v[0])
				present(v[0])
				return nil
			}}})
	}
	c := show(t, func() fyne.CanvasObject {
		form = NewForm()
		form.OnDrag = func(kind EventKind) { drags = append(drags, kind) }
		present(1.8)
		return form
	})
	c.Capture()
	track := form.rows[0].track
	at := func(share float32) *desktop.MouseEvent {
		place := fyne.NewPos(knobSize/2+share*(track.Size().Width-knobSize), 5)
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: place, AbsolutePosition: place}, Button: Left}
	}
	track.MouseDown(at(0.5))
	for _, share := range []float32{0.52, 0.7, 1.5, -1} {
		track.drag(at(share).AbsolutePosition)
	}
	track.DragEnd()
	if !slices.Equal(values, []float64{1.5, 1.7, 2, 1}) || !slices.Equal(drags, []EventKind{Press, Release}) {
		t.Errorf("the values were %v, in drags of %v", values, drags)
	}
	c.Capture()
	if shown, _ := spot(c, "slider/height"); shown.Text != "1" {
		t.Errorf("it shows %q", shown.Text)
	}
}
