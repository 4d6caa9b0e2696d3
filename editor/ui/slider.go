package ui

import (
	"cmp"
	"math"
)

const knobSize = 14

// track is the part of a Slider that is dragged. Its knob goes wherever the pointer is pressed.
type track struct {
	Area
	row      *formRow
	dragging bool
}

func newTrack(row *formRow) *track {
	t := &track{row: row}
	t.Init(t, t.draw, t.handle)
	return t
}

func (t *track) draw(p *Painter) {
	r := t.row
	p.Name(p.Bounds, "slider/"+r.ID, FormatNumber(r.Values[0]))
	groove := p.Bounds.Middle(p.Bounds.W-knobSize, 4)
	p.Fill(groove, p.Well, 2)
	groove.W *= float32(max(0, min(1, (r.Values[0]-r.Min)/(r.Max-r.Min))))
	p.Fill(groove, p.Accent, 2)
	knob := groove.Centre().AddXY(groove.W/2, 0)
	p.Box(Around(knob, knobSize), p.Accent, p.Well, 2, knobSize/2)
}

func (t *track) handle(e Event) {
	r := t.row
	if e.Kind == Press && e.Button == Left {
		t.dragging = true
		r.form.OnDrag(Press)
	}
	if !t.dragging {
		return
	}
	switch e.Kind {
	case Press, Drag:
		share, step := float64((e.At.X-knobSize/2)/max(t.Size().Width-knobSize, 1)), cmp.Or(r.Step, 0.01)
		v, _ := ParseNumber(FormatNumber(math.Round((r.Min+share*(r.Max-r.Min))/step) * step))
		if v = max(r.Min, min(v, r.Max)); v != r.Values[0] {
			r.report(r.SetValues([]float64{v}))
		}
	case Release, Cancel:
		t.dragging = false
		r.form.OnDrag(e.Kind)
	}
}
