package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// floats is the cards that hang over the window while the user goes on typing. An overlay would take the keyboard.
type floats struct {
	Surface
	cards []floating
}

type floating struct {
	card fyne.CanvasObject
	at   Rect
}

func (f *floats) draw(p *Painter) {
	for _, c := range f.cards {
		p.Place(c.at, c.card)
	}
}

// float hangs a card below a part of an object, or above it if there is more room there.
func float(card, from fyne.CanvasObject, part Rect, size fyne.Size) {
	root := rootOf(canvasOf(from))
	if root == nil {
		return
	}
	origin, room := fyne.CurrentApp().Driver().AbsolutePositionForObject(from), root.Size()
	at := Rect{max(4, min(origin.X+part.X, room.Width-size.Width-4)), origin.Y + part.Y + part.H + 2, size.Width, size.Height}
	if above := origin.Y + part.Y - 2 - size.Height; at.Y+at.H > room.Height-4 && above >= 0 {
		at.Y = above
	}
	f := &root.floats
	f.cards = append(slices.DeleteFunc(f.cards, func(c floating) bool { return c.card == card }), floating{card, at})
	f.Refresh()
	card.Refresh()
}

// sink takes a card away.
func sink(card, from fyne.CanvasObject) {
	if root := rootOf(canvasOf(from)); root != nil {
		f := &root.floats
		if i := slices.IndexFunc(f.cards, func(c floating) bool { return c.card == card }); i >= 0 {
			f.cards = slices.Delete(f.cards, i, i+1)
			f.Refresh()
		}
	}
}
