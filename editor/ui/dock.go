package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Side is where a panel is docked.
type Side uint8

// The sides of a Dock.
const (
	LeftSide Side = iota
	RightSide
	BottomSide
)

const (
	leastPanel  = 130 // a panel dragged to under half of this folds away
	leastCentre = 180
	gripWidth   = 6
)

// Dock is content with a panel beside it. The panel can be resized and folded away, and both are remembered.
type Dock struct {
	Surface
	side          Side
	panel, centre fyne.CanvasObject
	grip          *Area
	prefs         fyne.Preferences
	key           string
	extent        float32 // the panel's width or height
	folded        bool
}

// NewDock makes a dock that keeps its state in prefs under key.
func NewDock(side Side, panel, centre fyne.CanvasObject, prefs fyne.Preferences, key string, extent float32) *Dock {
	d := &Dock{side: side, panel: panel, centre: centre, prefs: prefs}
	d.Init(d, d.draw)
	d.grip = d.newGrip()
	d.Recall(key, extent)
	return d
}

// Recall takes up the state kept under a key, so that each workspace can have its own.
func (d *Dock) Recall(key string, extent float32) {
	d.key = key
	d.extent = float32(d.prefs.FloatWithFallback(key+".extent", float64(extent)))
	d.folded = d.prefs.Bool(key + ".folded")
	d.Refresh()
}

// SetCentre puts other content beside the panel.
func (d *Dock) SetCentre(centre fyne.CanvasObject) {
	if centre != d.centre {
		d.centre = centre
		d.Refresh()
	}
}

// Folded reports whether the panel is out of sight.
func (d *Dock) Folded() bool { return d.folded }

// Fold puts the panel away or brings it back.
func (d *Dock) Fold(folded bool) {
	if folded != d.folded {
		d.remember(folded)
	}
}

// Widen brings the panel back with at least some extent.
func (d *Dock) Widen(least float32) {
	d.extent = max(d.extent, least)
	d.remember(false)
}

func (d *Dock) remember(folded bool) {
	d.folded = folded
	d.prefs.SetFloat(d.key+".extent", float64(d.extent))
	d.prefs.SetBool(d.key+".folded", folded)
	d.Refresh()
}

func (d *Dock) shown() float32 {
	room := d.Size().Width
	if d.side == BottomSide {
		room = d.Size().Height
	}
	if d.folded {
		return 0
	}
	return max(leastPanel, min(d.extent, room-leastCentre))
}

func (d *Dock) newGrip() *Area {
	var before float32
	var wasFolded bool
	grip := NewArea(func(p *Painter) { p.Name(p.Bounds, "divider/"+d.key, "") }, func(e Event) {
		moved := [...]float32{LeftSide: e.At.X - e.Start.X, RightSide: e.Start.X - e.At.X, BottomSide: e.Start.Y - e.At.Y}[d.side]
		switch e.Kind {
		case Press:
			before, wasFolded = d.shown(), d.folded
		case Drag:
			if d.folded = before+moved < leastPanel/2; !d.folded {
				d.extent = before + moved
			} else if !wasFolded {
				d.extent = before
			}
			d.Refresh()
		case Release:
			d.remember(d.folded != (e.Double && !e.Moved))
		case Cancel:
			if !wasFolded {
				d.extent = before
			}
			d.remember(wasFolded)
		}
	})
	grip.Pointer = desktop.HResizeCursor
	if d.side == BottomSide {
		grip.Pointer = desktop.VResizeCursor
	}
	return grip
}

func (d *Dock) draw(p *Painter) {
	r := p.Bounds
	cut := [...]func(float32) Rect{LeftSide: r.CutLeft, RightSide: r.CutRight, BottomSide: r.CutBottom}[d.side]
	if d.folded {
		// The grip stays in sight, so that the panel can be dragged out again.
		strip := cut(gripWidth)
		p.Fill(strip.Middle(max(2, min(strip.W-4, 36)), max(2, min(strip.H-4, 36))), p.Faint, 1)
		p.Place(r, d.centre)
		p.Place(strip, d.grip)
		return
	}
	p.Place(cut(d.shown()), d.panel)
	line := cut(1)
	p.Fill(line, p.Gap, 0)
	p.Place(r, d.centre)
	p.Place(line.Middle(max(line.W, gripWidth), max(line.H, gripWidth)), d.grip)
}
