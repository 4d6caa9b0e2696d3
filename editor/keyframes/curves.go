package keyframes

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/keyframes/internal/plot"
	"troupe/editor/ui"
	"troupe/projects/keys"
)

const (
	handleLength = 34 // units
	mostHandles  = 12 // selected keys that show theirs
	valueRoom    = 16 // units above and below the curves
)

var axisNames = [3]string{"X", "Y", "Z"}

// curves shows one track's numbers against time.
type curves struct {
	*timeline
	track       *keys.Track // nil if the focus has no curves
	least, most float64     // the values at the bottom and the top
	fittedTo    sight
	points      []point
}

// sight is what the curves are of.
type sight struct {
	clip            [2]string
	track           keys.ID
	left, perSecond float64
}

// point is a key's place on one curve, or the end of one of its handles.
type point struct {
	at          fyne.Position
	index, axis int
	side        int // of a handle: 0 before its key, 1 after; -1 for the key
}

func axisInk(colours *ui.Palette, axis int) color.NRGBA {
	return [3]color.NRGBA{colours.Red, colours.Green, colours.Blue}[axis]
}

func (c *curves) perUnit() float64 {
	return float64(max(c.lanes().H-2*valueRoom, 10)) / (c.most - c.least)
}

func (c *curves) y(value float64) float32 {
	return rulerHeight + valueRoom + float32(max(-1e5, min((c.most-value)*c.perUnit(), 1e5)))
}

func (c *curves) place(index, axis int) fyne.Position {
	key := c.track.Keys[index]
	return fyne.NewPos(c.x(key.Time), c.y(key.Value[axis]))
}

// fit makes the height span the keys in sight. After an edit it stays as it is if it can, so that nothing jumps.
func (c *curves) fit(first, end int) {
	least, most := math.Inf(1), math.Inf(-1)
	for _, key := range c.track.Keys[max(0, first-1):min(len(c.track.Keys), end+1)] {
		for _, v := range key.Value[:c.track.Channel.Width()] {
			least, most = min(least, v), max(most, v)
		}
	}
	now := sight{c.w.shown, c.a.Focus, c.left, c.perSecond}
	if now == c.fittedTo && least >= c.least && most <= c.most && most-least > (c.most-c.least)/3 {
		return
	}
	c.least, c.most, c.fittedTo = least, most, now
	narrowest := 0.02 // so that a flat curve's wobbles are not blown up
	if c.track.Channel == keys.Turn {
		narrowest = 20
	}
	slack := max(0, narrowest-(c.most-c.least))/2 + (c.most-c.least)/20
	c.least, c.most = c.least-slack, c.most+slack
}

func (c *curves) levels() (values []float64) {
	pitch := plot.Pitch(26 / c.perUnit())
	for n := math.Ceil(c.least / pitch); n*pitch <= c.most; n++ {
		values = append(values, n*pitch+0)
	}
	return values
}

func (c *curves) label(p *ui.Painter) {
	c.points = c.points[:0]
	if c.track = c.a.Clip.Find(c.a.Focus); c.track == nil || len(c.track.Keys) == 0 || c.track.Channel == keys.Event {
		c.track = nil
		p.Hint(c.lanes(), "Click a joint that has keys, here or on the character, to see its curves.")
		return
	}
	first, end := c.track.Between(c.time(labelsWidth), c.time(p.Bounds.W))
	if !c.a.Dragging() || c.least == c.most {
		c.fit(first, end)
	}
	for _, value := range c.levels() {
		text := ui.FormatNumber(value)
		if c.track.Channel == keys.Turn {
			text += "°"
		}
		p.Text(ui.Rect{X: p.Bounds.W - 64, Y: c.y(value) - 14, W: 60, H: 14}, text, ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignTrailing})
	}
	_, _, selected := c.a.Clip.Span(keys.Selection{c.a.Focus: c.a.Selected[c.a.Focus]})
	below := float32(0) // so that no two letters are drawn over each other
	for axis := range c.track.Channel.Width() {
		if c.track.Channel.Width() > 1 {
			at := ui.Rect{X: labelsWidth + 30 + below, Y: c.y(c.track.At(c.time(labelsWidth+34+below), c.a.Clip.Loops)[axis]) - 16, W: 12, H: 14}
			p.Text(at, axisNames[axis], ui.Pen{Colour: axisInk(p.Palette, axis), Size: 11, Bold: true})
			below += 14
		}
		// Too many keys to grip are left to the curve, until the view is zoomed in.
		for i := first; i < end && float32(end-first)*keyPitch < c.lanes().W; i++ {
			c.points = append(c.points, point{c.place(i, axis), i, axis, -1})
			for side := 0; side < 2 && selected <= mostHandles && c.a.Selected.Has(c.a.Focus, i); side++ {
				rise := c.track.Slopes(i, c.a.Clip.Loops)[side][axis] * c.perUnit()
				along := handleLength * float64(2*side-1) / math.Hypot(c.perSecond, rise)
				c.points = append(c.points, point{c.place(i, axis).AddXY(float32(c.perSecond*along), float32(-rise*along)), i, axis, side})
			}
		}
	}
	for _, pt := range c.points[:min(len(c.points), 3*mostNamed)] {
		name := fmt.Sprintf("%s/%s/%.0f", []string{"point", "in", "out"}[pt.side+1], axisNames[pt.axis], c.track.Keys[pt.index].Time*keys.Rate)
		p.Name(ui.Around(pt.at, 8), name, ui.FormatNumber(c.track.Keys[pt.index].Value[pt.axis]))
	}
}

func (c *curves) plot(on *plot.Plot, colours *ui.Palette) {
	if c.track == nil {
		return
	}
	lanes := c.lanes()
	for _, value := range c.levels() {
		ink := colours.Line
		if value != 0 {
			ink = ui.Fade(ink, 0x70)
		}
		on.Fill(ui.Rect{X: lanes.X, Y: c.y(value), W: lanes.W, H: 1}, ink)
	}
	for axis := range c.track.Channel.Width() {
		on.Curve(lanes, 1.6, axisInk(colours, axis), func(x float32) float32 { return c.y(c.track.At(c.time(x), c.a.Clip.Loops)[axis]) })
	}
	for _, pt := range c.points {
		if key := c.place(pt.index, pt.axis); pt.side >= 0 {
			reach := ui.Rect{X: min(key.X, pt.at.X), Y: lanes.Y, W: max(key.X, pt.at.X) - min(key.X, pt.at.X), H: lanes.H}
			on.Curve(reach, 1, colours.Dim, func(x float32) float32 { return key.Y + (pt.at.Y-key.Y)*(x-key.X)/(pt.at.X-key.X) })
			on.Key(pt.at.X, pt.at.Y, 4, keys.Step, colours.Text)
		}
	}
	for _, pt := range c.points {
		if ease := c.track.Keys[pt.index].Ease; pt.side < 0 {
			if c.a.Selected.Has(c.a.Focus, pt.index) {
				on.Key(pt.at.X, pt.at.Y, keyRadius+2, ease, colours.Accent)
			}
			on.Key(pt.at.X, pt.at.Y, keyRadius-1, ease, axisInk(colours, pt.axis))
		}
	}
}

func (c *curves) row() animator.Row { return animator.Row{Tracks: []*keys.Track{c.track}} }

func (c *curves) grab(e ui.Event) (func(ui.Event), string) {
	held, reach := point{index: -1}, float64(keyRadius+2)
	for _, pt := range c.points {
		if off := ui.Distance(pt.at, e.At); off <= reach {
			held, reach = pt, off
		}
	}
	if held.index < 0 {
		return c.grabCurve(e)
	}
	if key := c.place(held.index, held.axis); held.side >= 0 {
		way := float32(2*held.side - 1)
		return func(e ui.Event) {
			run := max(2, (e.At.X-key.X)*way) * way
			c.a.DraftSlope(held.index, held.side, held.axis, float64((key.Y-e.At.Y)/run)*c.perSecond/c.perUnit(), adding(e))
		}, "Shape a curve"
	}
	time := c.track.Keys[held.index].Time
	c.pick(e, c.row(), animator.Mark{From: time, To: time, Selected: c.a.Selected.Has(c.a.Focus, held.index)})
	return func(e ui.Event) {
		seconds := c.dragged(e)
		if math.Abs(float64(e.At.X-e.Start.X)) < keyRadius {
			seconds = 0 // a hand that drags up wavers sideways
		}
		c.a.DraftValue(held.axis, seconds, float64(e.Start.Y-e.At.Y)/c.perUnit())
	}, "Move keys"
}

// grabCurve drags a curve up or down by its line: its selected keys, or else all of them.
// That is how a capture, whose keys are too many to grip, is given a lifted chin or wider arms.
func (c *curves) grabCurve(e ui.Event) (func(ui.Event), string) {
	for axis := 0; c.track != nil && axis < c.track.Channel.Width(); axis++ {
		if y := c.y(c.track.At(c.time(e.At.X), c.a.Clip.Loops)[axis]); math.Abs(float64(y-e.At.Y)) > 4 {
			continue
		}
		if c.a.Selected[c.a.Focus] == nil {
			c.a.Select(c.a.Marked(nil, []animator.Row{c.row()}, 0, keys.Longest, true))
		}
		return func(e ui.Event) { c.a.DraftValue(axis, 0, float64(e.Start.Y-e.At.Y)/c.perUnit()) }, "Move a curve"
	}
	return nil, ""
}

func (c *curves) boxed(kept keys.Selection, box ui.Rect) keys.Selection {
	if c.track == nil {
		return kept
	}
	s, marks := c.a.Marked(kept, nil, 0, 0, true), make([]bool, len(c.track.Keys))
	copy(marks, kept[c.a.Focus])
	for i := range marks {
		for axis := range c.track.Channel.Width() {
			if box.Has(c.place(i, axis)) {
				marks[i], s[c.a.Focus] = true, marks
			}
		}
	}
	return s
}
