package keyframes

import (
	"math"

	"fyne.io/fyne/v2"

	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/keys"
)

var keyMenu = []string{"keys.key", "", "cut", "copy", "paste", "keys.paste.mirrored", "delete", "",
	"keys.eased", "keys.linear", "keys.step", "", "keys.snap", "keys.reverse", "keys.thin"}

func adding(e ui.Event) bool { return e.Held(fyne.KeyModifierShift | fyne.KeyModifierShortcutDefault) }

func (t *timeline) handle(e ui.Event) {
	if t.a.Clip == nil {
		return
	}
	switch e.Kind {
	case ui.Wheel:
		t.wheel(e)
	case ui.Press:
		t.drag, t.step = t.press(e)
	case ui.Drag:
		if t.drag != nil {
			t.drag(e)
		}
	case ui.Release, ui.Cancel:
		t.drag, t.box = nil, ui.Rect{}
		t.w.core.Try(t.step, t.a.Drop(t.step, e.Kind == ui.Release))
		t.Refresh()
		if e.Click(ui.Right) {
			ui.ShowMenu(t, e.InWindow, workspace.Menu(t.w.core, keyMenu...))
		}
	}
}

func (t *timeline) wheel(e ui.Event) {
	if e.At.X < labelsWidth {
		t.firstRow -= int(math.Round(float64(2 * e.Delta.DY)))
	} else {
		under := t.time(e.At.X)
		t.perSecond = max(0.1, min(t.perSecond*math.Pow(1.2, float64(e.Delta.DY)), 3000))
		t.pan(under - float64(e.At.X-labelsWidth+40*e.Delta.DX)/t.perSecond)
	}
	t.Refresh()
}

func (t *timeline) pan(left float64) {
	t.left, t.fitted = max(-2*sideRoom/t.perSecond, min(left, t.a.End()+1)), false
}

func (t *timeline) press(e ui.Event) (drag func(ui.Event), step string) {
	switch first := t.firstRow; {
	case e.Button == ui.Middle || e.Held(fyne.KeyModifierAlt):
		return func(e ui.Event) {
			t.pan(t.left - float64(e.Delta.DX)/t.perSecond)
			t.firstRow = first - int((e.At.Y-e.Start.Y)/laneHeight)
			t.Refresh()
		}, ""
	case e.At.X < labelsWidth && e.At.X > labelsWidth-10 && t.hidden > 0:
		return func(e ui.Event) {
			t.firstRow = first + int((e.At.Y-e.Start.Y)/t.lanes().H*float32(t.hidden+len(t.rows)))
			t.Refresh()
		}, ""
	case e.At.X < labelsWidth:
		if i := t.rowAt(e.At.Y); i >= 0 && i < len(t.rows) {
			t.pressRow(e, t.rows[i])
		}
		return nil, ""
	case e.At.Y < rulerHeight:
		return t.pressRuler(e)
	}
	if drag, step := t.field.grab(e); e.Button != ui.Left {
		return nil, step // it has picked the key that its menu is for
	} else if drag != nil {
		return drag, step
	}
	if !adding(e) {
		t.a.Select(nil)
	}
	return t.boxing(e), ""
}

// kept is the selection that a press adds to.
func (t *timeline) kept(e ui.Event) keys.Selection {
	if adding(e) {
		return t.a.Selected
	}
	return nil
}

// boxing returns the drag that selects with a box.
func (t *timeline) boxing(e ui.Event) func(ui.Event) {
	kept := t.kept(e)
	return func(e ui.Event) {
		x, y := max(labelsWidth, min(e.At.X, e.Start.X)), max(rulerHeight, min(e.At.Y, e.Start.Y))
		t.box = ui.Rect{X: x, Y: y, W: max(e.At.X, e.Start.X) - x, H: max(e.At.Y, e.Start.Y) - y}
		t.a.Select(t.field.boxed(kept, t.box))
	}
}

// pressRow folds a group, or takes up a track's joint. A double or a right click selects all the row's keys.
func (t *timeline) pressRow(e ui.Event, row animator.Row) {
	switch {
	case row.Leaf():
		t.focus(row)
	case row.Group && e.Button == ui.Left:
		t.a.Fold(row)
	default:
		t.a.SelectJoint("")
	}
	if e.Double || e.Button == ui.Right || adding(e) {
		t.a.Select(t.a.Marked(t.kept(e), []animator.Row{row}, 0, keys.Longest, true))
	}
}

func (t *timeline) focus(row animator.Row) {
	if row.Track.Channel < keys.Morph && !row.Missing {
		t.a.SelectJoint(row.Track.Target)
	} else {
		t.a.SelectJoint("")
	}
	t.a.Focus = row.Track
	t.a.OnChange()
}

func (t *timeline) pressRuler(e ui.Event) (drag func(ui.Event), step string) {
	cut := t.a.Cut()
	for end, grip := range t.trimGrips() {
		if !grip.Inset(-2, -3).Has(e.At) {
			continue
		}
		return func(e ui.Event) {
			ends := [2]float64{cut.From, cut.To}
			ends[end] = t.a.Snapped(ends[end] + t.dragged(e))
			t.a.DraftTrim(ends[0], max(ends[1], ends[0]+1.0/keys.Rate))
			t.a.Seek([2]float64{t.a.Cut().From, t.a.Cut().To}[end])
		}, "Trim " + t.a.Name()
	}
	scrub := func(e ui.Event) { t.a.Seek(t.a.Snapped(t.time(max(e.At.X, labelsWidth)))) }
	scrub(e)
	return scrub, ""
}

// dragged is how many seconds the pointer has been dragged.
func (t *timeline) dragged(e ui.Event) float64 { return float64(e.At.X-e.Start.X) / t.perSecond }

// pick selects the keys that a press is on, unless they are selected already, since it may begin a drag of more.
func (t *timeline) pick(e ui.Event, row animator.Row, mark animator.Mark) {
	switch rows := []animator.Row{row}; {
	case adding(e):
		t.a.Select(t.a.Marked(t.a.Selected, rows, mark.From, mark.To, !mark.Selected))
	case !mark.Selected || e.Double:
		t.a.Select(t.a.Marked(nil, rows, mark.From, mark.To, true))
	default:
		t.a.Select(t.a.Marked(t.a.Selected, rows, mark.From, mark.To, true))
	}
	if e.Double {
		t.a.Seek(mark.From)
	}
}
