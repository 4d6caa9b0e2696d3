package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Spot is a named part of the window and the text that it shows.
type Spot struct {
	Name, Text string
	Rect
	Outside bool // scrolled out of sight
}

// Spots lists the named parts of a window that can be reached now: those of the top dialog or menu, if there is one.
func Spots(c fyne.Canvas) []Spot {
	var spots []Spot
	var walk func(o fyne.CanvasObject, at fyne.Position, clip Rect)
	walk = func(o fyne.CanvasObject, at fyne.Position, clip Rect) {
		at = at.Add(o.Position())
		if _, clips := o.(fyne.Scrollable); clips && clip.Has(at) {
			clip = Rect{at.X, at.Y, o.Size().Width, min(o.Size().Height, clip.Y+clip.H-at.Y)}
		}
		add := func(s Spot) {
			s.X, s.Y = s.X+at.X, s.Y+at.Y
			s.Outside = !clip.Has(s.Centre())
			spots = append(spots, s)
		}
		switch o := o.(type) {
		case *container.Scroll:
			walk(o.Content, at, clip)
		case *Field:
			add(Spot{Name: o.Name, Text: o.Text, Rect: Rect{W: o.Size().Width, H: o.Size().Height}})
		case interface{ surface() *Surface }:
			for _, s := range o.surface().painter.spots {
				add(s)
			}
			for _, child := range o.surface().painter.objects {
				walk(child, at, clip)
			}
		}
	}
	top := c.Overlays().Top()
	if top == nil {
		top = c.Content()
	}
	walk(top, fyne.Position{}, Rect{W: c.Size().Width, H: c.Size().Height})
	return spots
}
