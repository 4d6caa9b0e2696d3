package ui

import "fyne.io/fyne/v2"

// Scroller is the scrolling of a Pane whose content is taller than itself.
type Scroller struct {
	Offset       float32
	height, room float32
}

// Fit takes the heights of the content and of the pane, before either is painted.
func (s *Scroller) Fit(height, room float32) {
	s.height, s.room, s.Offset = height, room, max(0, min(s.Offset, height-room))
}

// Handle takes the wheel, and drags that begin at the right edge of a pane of some size. It reports whether it did.
func (s *Scroller) Handle(e Event, size fyne.Size) bool {
	switch {
	case e.Kind == Wheel:
		s.Offset -= 3 * RowHeight * e.Delta.DY
	case e.Kind == Drag && e.Start.X > size.Width-12:
		s.Offset += e.Delta.DY * s.height / s.room
	default:
		return false
	}
	return true
}

// Draw paints the bar, if there is more than can be seen.
func (s *Scroller) Draw(p *Painter) {
	if s.height > s.room {
		p.Thumb(Rect{W: p.Bounds.W, H: s.room}, s.room/s.height, s.Offset/(s.height-s.room))
	}
}
