package ui

import (
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// EventKind is what the pointer did.
type EventKind uint8

// A Press is followed by any number of Drags, and then by one Release or Cancel.
const (
	Hover EventKind = iota
	Leave
	Press
	Drag
	Release
	Cancel // Esc was pressed
	Wheel
)

// Event is one thing that the pointer did. Unlike Fyne's, each carries the button and the modifier keys.
type Event struct {
	Kind      EventKind
	At, Start fyne.Position // in the area; Start is where the button went down
	InWindow  fyne.Position
	Delta     fyne.Delta // since the last Drag; for the Wheel, notches
	Button    desktop.MouseButton
	Modifiers fyne.KeyModifier
	Moved     bool // the pointer has been dragged since the Press
	Double    bool // the second press of a double click
}

// Click reports whether the event ends a click of a button.
func (e Event) Click(button desktop.MouseButton) bool {
	return e.Kind == Release && !e.Moved && e.Button == button
}

// Held reports whether a modifier key is down.
func (e Event) Held(key fyne.KeyModifier) bool { return e.Modifiers&key != 0 }

// The mouse buttons.
const (
	Left   = desktop.MouseButtonPrimary
	Right  = desktop.MouseButtonSecondary
	Middle = desktop.MouseButtonTertiary
)

const (
	doubleClickTime = 450 * time.Millisecond
	clickSlack      = 3 // how far a pointer may slip and still click
)

// Area is a surface that takes the pointer.
type Area struct {
	Surface
	Tip     string // shown when the pointer rests here
	Pointer desktop.Cursor
	Hovered bool

	on       func(Event)
	tipPart  Rect // what the tip is about, if not the whole area
	held     bool
	last     Event
	patience *atomic.Int32 // what is left of the wait for a second press
}

// NewArea makes an area from its two functions.
func NewArea(paint func(*Painter), on func(Event)) *Area {
	a := &Area{}
	a.Init(a, paint, on)
	return a
}

// Init sets up an area that is embedded in the widget self.
func (a *Area) Init(self fyne.Widget, paint func(*Painter), on func(Event)) {
	a.Surface.Init(self, paint)
	a.on, a.Pointer = on, desktop.DefaultCursor
}

// Cursor is for Fyne.
func (a *Area) Cursor() desktop.Cursor { return a.Pointer }

// MouseDown is for Fyne.
func (a *Area) MouseDown(e *desktop.MouseEvent) {
	a.cancel()
	// Fyne takes the focus away only after this call, by when a field's text could belong to another selection.
	a.canvas().Unfocus()
	if root := rootOf(a.canvas()); root != nil {
		root.showTip(nil)
		root.held = a
		if _, bar := a.self.(*MenuBar); !bar && a.canvas().Overlays().Top() == nil {
			root.worked = a
		}
	}
	double := !a.last.Double && !a.last.Moved && a.last.Button == e.Button &&
		a.patience != nil && a.patience.Load() > 0 && Distance(a.last.Start, e.Position) <= clickSlack
	a.held = true
	a.last = Event{Kind: Press, At: e.Position, Start: e.Position, InWindow: e.AbsolutePosition, Button: e.Button, Modifiers: e.Modifier, Double: double}
	a.on(a.last)
	a.patience = awaitSecondPress()
}

// awaitSecondPress counts down the time of a double click in steps, each of which waits for the window to be free.
// Fyne gives a press no time of its own, and the second may have had to wait for all that the first set off.
func awaitSecondPress() *atomic.Int32 {
	const steps = 9
	var left atomic.Int32
	var step func()
	step = func() {
		if left.Add(-1) > 0 {
			time.AfterFunc(doubleClickTime/steps, func() { Post(step) })
		}
	}
	left.Store(steps + 1)
	step()
	return &left
}

// drag works from the place in the window, so that an area may move under the pointer as a divider does.
func (a *Area) drag(inWindow fyne.Position) {
	e := a.last
	step := inWindow.Subtract(e.InWindow)
	e.Kind, e.At, e.InWindow, e.Delta = Drag, e.At.Add(step), inWindow, fyne.NewDelta(step.X, step.Y)
	if !a.held || step.IsZero() || !e.Moved && Distance(e.At, e.Start) <= clickSlack {
		return
	}
	e.Modifiers = heldKeys(e.Modifiers)
	e.Moved = true
	a.last = e
	a.on(e)
}

func (a *Area) end(kind EventKind) bool {
	if !a.held {
		return false
	}
	a.held, a.last.Kind = false, kind
	a.on(a.last)
	return true
}

func (a *Area) cancel() bool { return a.end(Cancel) }

// MouseUp is for Fyne, which takes the focus away just after it. So the left button, whose release may give a field
// the focus, is ended by Tapped or DragEnd, which come later.
func (a *Area) MouseUp(e *desktop.MouseEvent) {
	if e.Button != Left {
		a.end(Release)
	}
}

// Tapped is for Fyne.
func (a *Area) Tapped(*fyne.PointEvent) { a.end(Release) }

// Dragged is for Fyne.
func (a *Area) Dragged(e *fyne.DragEvent) { a.drag(e.AbsolutePosition) }

// DragEnd is for Fyne.
func (a *Area) DragEnd() { a.end(Release) }

// MouseIn is for Fyne.
func (a *Area) MouseIn(e *desktop.MouseEvent) {
	a.Hovered = true
	if root := rootOf(a.canvas()); root != nil {
		root.showTip(a)
	}
	a.MouseMoved(e)
}

// MouseMoved is for Fyne, which reports a drag of the right button only this way.
func (a *Area) MouseMoved(e *desktop.MouseEvent) {
	switch {
	case a.held && e.Button == 0:
		a.cancel()
	case a.held:
		a.drag(e.AbsolutePosition)
	default:
		hover := Event{Kind: Hover, At: e.Position, InWindow: e.AbsolutePosition}
		hover.Modifiers = heldKeys(hover.Modifiers)
		a.on(hover)
	}
}

// MouseOut is for Fyne.
func (a *Area) MouseOut() {
	a.Hovered = false
	if root := rootOf(a.canvas()); root != nil {
		root.showTip(nil)
	}
	a.on(Event{Kind: Leave})
}

// Pane is an area that also takes the wheel, and that clips what it paints.
type Pane struct{ Area }

// Scrolled is for Fyne. Devices differ a hundredfold in their steps, so one event counts for three notches at most.
func (p *Pane) Scrolled(e *fyne.ScrollEvent) {
	notches := func(v float32) float32 { return max(-3, min(v/25, 3)) }
	wheel := Event{Kind: Wheel, At: e.Position, Delta: fyne.NewDelta(notches(e.Scrolled.DX), notches(e.Scrolled.DY))}
	wheel.Modifiers = heldKeys(wheel.Modifiers)
	p.on(wheel)
}

// SetTip changes the tooltip to that of a part of the area.
func (a *Area) SetTip(tip string, part Rect) {
	if tip == a.Tip && part == a.tipPart {
		return
	}
	a.Tip, a.tipPart = tip, part
	if root := rootOf(a.canvas()); root != nil {
		root.showTip(a)
	}
}
