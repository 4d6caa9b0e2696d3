package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
)

const tipDelay = 500 * time.Millisecond

// Root is a window's content. It shows tooltips, which as overlays would take the pointer, and routes bare keys.
type Root struct {
	Surface
	held     *Area // where a button last went down
	resting  *Area // where the pointer is
	tip      *Surface
	tipShown bool
	worked   *Area // where a button last went down, leaving menus and dialogs aside
	floats   floats
}

// keyTaker is a dialog or menu, which has the keyboard while it is on top.
type keyTaker interface{ takeKey(fyne.KeyName) }

// NewRoot makes content the window's. Bare keys that no field, dialog or menu wants go to onKey.
func NewRoot(window fyne.Window, content fyne.CanvasObject, onKey func(fyne.KeyName)) *Root {
	r := &Root{}
	r.Least = content.MinSize()
	r.tip = NewSurface(r.paintTip)
	r.floats.Init(&r.floats, r.floats.draw)
	r.Init(r, func(p *Painter) {
		p.Place(p.Bounds, content)
		p.Place(Rect{W: 1, H: 1}, &r.floats)
		p.Place(Rect{W: 1, H: 1}, r.tip)
	})
	window.SetPadded(false)
	window.SetContent(r)
	c := window.Canvas()
	c.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if top := c.Overlays().Top(); top != nil {
			if taker, ok := top.(keyTaker); ok {
				taker.takeKey(e.Name)
			}
			return
		}
		if e.Name != fyne.KeyEscape || !r.CancelDrag() {
			onKey(e.Name)
		}
	})
	return r
}

func rootOf(c fyne.Canvas) *Root {
	root, _ := c.Content().(*Root)
	return root
}

// CancelDrag abandons the drag in progress, and reports whether there was one.
func (r *Root) CancelDrag() bool { return r.held != nil && r.held.cancel() }

func (r *Root) showTip(a *Area) {
	r.resting = a
	if r.tipShown {
		r.tipShown = false
		r.tip.Refresh()
	}
	if a == nil || a.Tip == "" {
		return
	}
	time.AfterFunc(tipDelay, func() {
		Post(func() {
			if r.resting == a && r.canvas().Overlays().Top() == nil {
				r.tipShown = true
				r.tip.Refresh()
			}
		})
	})
}

func (r *Root) paintTip(p *Painter) {
	if !r.tipShown {
		return
	}
	a, pen := r.resting, Pen{Size: SmallSize}
	lines := pen.Wrap(a.Tip, 280)
	box := Rect{H: float32(len(lines))*pen.LineHeight() + 8}
	for _, line := range lines {
		box.W = max(box.W, pen.Width(line)+17)
	}
	part := cmp.Or(a.tipPart, a.Extent())
	at := a.Under(part)
	box.X, box.Y = max(4, min(at.X, r.Size().Width-box.W-4)), at.Y+2
	if box.Y+box.H > r.Size().Height {
		box.Y -= box.H + part.H + 8
	}
	p.Box(box, p.Card, p.Line, 1, 4)
	p.Lines(box.Inset(8, 4), lines, pen)
	p.Name(box, "tooltip", a.Tip)
}
