package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/code"
)

// editorGrip is what the pointer took hold of.
type editorGrip struct {
	bar     int // 1 or 2 for a scroll bar
	scroll  fyne.Position
	clicks  int        // 1 selects characters, 2 words and 3 lines
	start   code.Range // what the press selected
	pressed time.Time
	last    Event
	creep   *time.Timer // goes on scrolling while the pointer is held outside
}

func (e *Editor) handle(ev Event) {
	switch g := &e.grip; {
	case ev.Kind == Wheel:
		if shiftHeld() {
			ev.Delta.DX, ev.Delta.DY = ev.Delta.DY+ev.Delta.DX, 0
		}
		e.scroll = e.scroll.SubtractXY(3*codeRow*ev.Delta.DX, 3*codeRow*ev.Delta.DY)
		e.dismiss()
		e.Refresh()
	case ev.Kind == Hover:
		if e.Pointer = desktop.DefaultCursor; e.view.text.Has(ev.At) && e.barAt(ev.At) == 0 {
			e.Pointer = desktop.TextCursor
		}
		e.help.rest(e, ev.At)
	case ev.Kind == Leave:
		e.help.close(e)
	case ev.Kind == Press:
		e.press(ev)
	case ev.Click(Right):
		e.showMenu(ev.InWindow, e.posAt(ev.At).Line+1)
	case ev.Click(Left) && g.clicks == 1 && ev.Held(fyne.KeyModifierShortcutDefault):
		call(e.OnFollow)
	case ev.Kind == Drag && g.bar == 1:
		e.scroll.X = g.scroll.X + (ev.At.X-ev.Start.X)*e.view.bars[0].rate
		e.Refresh()
	case ev.Kind == Drag && g.bar == 2:
		e.scroll.Y = g.scroll.Y + (ev.At.Y-ev.Start.Y)*e.view.bars[1].rate
		e.Refresh()
	case ev.Kind == Drag && g.clicks > 0:
		e.sweep(ev)
	}
}

func (e *Editor) barAt(at fyne.Position) int {
	for i, bar := range e.view.bars {
		if bar.rate > 0 && bar.track.Has(at) {
			return i + 1
		}
	}
	return 0
}

func (e *Editor) press(ev Event) {
	e.Edit()
	b, g, at := e.Buffer, &e.grip, e.posAt(ev.At)
	third := g.clicks == 2 && time.Since(g.pressed) < doubleClickTime && Distance(g.last.At, ev.At) <= clickSlack
	*g = editorGrip{bar: e.barAt(ev.At), pressed: time.Now(), last: ev}
	switch selection := b.Selection(); {
	case g.bar > 0:
		if bar := e.view.bars[g.bar-1]; !bar.thumb.Has(ev.At) {
			off := ev.At.Subtract(bar.thumb.Centre())
			e.scroll = e.scroll.AddXY(off.X*bar.rate*float32(2-g.bar), off.Y*bar.rate*float32(g.bar-1))
			e.Refresh()
		}
		g.scroll = e.scroll
		return
	case ev.At.Y < e.view.text.Y, ev.Button != Left && at.Compare(selection.From) >= 0 && at.Compare(selection.To) <= 0:
		return
	case ev.Button != Left:
		e.move(at, false)
		return
	case e.OnBreak != nil && e.view.gutter.Has(ev.At) && ev.At.X < signWidth:
		e.OnBreak(at.Line + 1)
		return
	case third || e.view.gutter.Has(ev.At):
		g.clicks = 3
	case ev.Double:
		g.clicks = 2
	default:
		g.clicks = 1
	}
	if g.start = e.unit(at); ev.Held(fyne.KeyModifierShift) {
		g.start = code.Range{From: b.Anchor, To: b.Anchor}
	}
	e.sweep(ev)
}

// unit returns the character, word or line at a place, by the number of clicks.
func (e *Editor) unit(at code.Pos) code.Range {
	switch e.grip.clicks {
	case 2:
		return e.Buffer.Word(at)
	case 3:
		return e.Buffer.WholeLine(at.Line)
	}
	return code.Range{From: at, To: at}
}

// sweep selects from where the button went down to the pointer.
func (e *Editor) sweep(ev Event) {
	g, b := &e.grip, e.Buffer
	g.last = ev
	if reached := e.unit(e.posAt(ev.At)); reached.From.Compare(g.start.From) < 0 {
		b.Anchor = g.start.To
		e.move(reached.From, true)
	} else {
		b.Anchor = g.start.From
		e.move(reached.To, true)
	}
	if g.creep == nil && ev.Kind == Drag && !e.Extent().Has(ev.At) {
		version := b.Version()
		g.creep = time.AfterFunc(50*time.Millisecond, func() {
			Post(func() {
				if g.creep = nil; e.held && g.clicks > 0 && e.Buffer == b && b.Version() == version {
					e.sweep(g.last)
				}
			})
		})
	}
}
