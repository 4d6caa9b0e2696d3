package debugger

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/sim"
)

func (t *timeline) paint(p *ui.Painter) {
	c, colours, all := t.core, ui.Colours(), ui.Rect{W: t.Size().Width, H: t.Size().Height}
	if !c.Playing() {
		p.Hint(all, "Press Play (F5). Each character's modes, speech and failures appear here, and you can drag back to any moment.")
		return
	}
	t.lanes, t.track = c.Lanes(), ui.Rect{X: nameWidth + margin, W: all.W - nameWidth - 2*margin, H: all.H}
	t.names = ui.Rect{Y: rulerHeight, W: nameWidth, H: all.H - rulerHeight}
	height := float32(len(t.lanes)) * laneHeight
	t.scroll = max(min(t.scroll, height-t.names.H), 0)
	p.Fill(ui.Rect{X: nameWidth, W: all.W - nameWidth, H: all.H}, colours.Canvas, 0)
	for i := int(t.scroll / laneHeight); i < len(t.lanes) && float32(i)*laneHeight-t.scroll < t.names.H; i++ {
		t.paintLane(p, t.lanes[i], ui.Rect{Y: rulerHeight + float32(i)*laneHeight - t.scroll, W: all.W, H: laneHeight})
	}
	if height > t.names.H {
		p.Fill(ui.Rect{X: all.W - 6, Y: rulerHeight + t.scroll/height*t.names.H, W: 4, H: max(t.names.H*t.names.H/height, 8)}, colours.Faint, 2)
	}
	if future := t.between(c.Tick(), c.LastTick(), t.names); future.W > 0 {
		p.Fill(future, ui.Fade(colours.Canvas, 130), 0)
	}
	t.paintRuler(p, all.CutTop(rulerHeight))
	p.Name(t.between(0, c.LastTick(), ui.Rect{H: rulerHeight}), "history/track", fmt.Sprint(c.Tick(), "/", c.LastTick()))
}

// between is the part of a row that two ticks span, as far as that is in view.
func (t *timeline) between(from, to int, row ui.Rect) ui.Rect {
	row.X = max(t.x(from), t.track.X)
	row.W = min(t.x(to), t.track.X+t.track.W) - row.X
	return row
}

func (t *timeline) inView(x float32) bool { return x >= t.track.X-0.5 && x <= t.track.X+t.track.W+0.5 }

func (t *timeline) paintRuler(p *ui.Painter, r ui.Rect) {
	c, colours := t.core, ui.Colours()
	p.Fill(r, colours.Panel, 0)
	p.Text(ui.Rect{X: 10, W: nameWidth - 10, H: r.H}, tickClock(c.Tick())+" of "+tickClock(c.LastTick()), ui.Pen{Colour: colours.Text, Size: 12})
	first, span := t.view()
	p.Name(r, "history/view", tickClock(int(first))+" to "+tickClock(int(first+span+0.5)))
	step := 3
	for _, next := range []int{6, 15, 30, 60, 150, 300, 450, 900, 1800, 3600, 9000, 18000, 54000, 108000, 1080000} {
		if float64(step)/span*float64(t.track.W) < 70 {
			step = next
		}
	}
	for tick := int(first) / step * step; float64(tick) <= first+span; tick += step {
		label := tickClock(tick)
		if step%sim.TicksPerSecond == 0 {
			label = label[:len(label)-len(".0")]
		}
		if x := t.x(tick); t.inView(x) {
			p.Fill(ui.Rect{X: x, Y: r.H - 8, W: 1, H: 8}, colours.Faint, 0)
			if x+44 < r.W {
				p.Text(ui.Rect{X: x + 8, W: 60, H: r.H}, label, ui.Pen{Colour: colours.Dim, Size: 11})
			}
		}
	}
	for _, tick := range c.Edits() {
		if x := t.x(tick); t.inView(x) {
			p.Fill(ui.Rect{X: x - 1, Y: r.H, W: 2, H: t.names.H}, colours.Purple, 0)
			p.Text(ui.Rect{X: x + 5, Y: t.track.H - 18, W: min(60, r.W-x-5), H: 16}, "edited", ui.Pen{Colour: colours.Purple, Size: 11})
		}
	}
	if x := t.x(c.Tick()); t.inView(x) {
		p.Fill(ui.Rect{X: x - 1, Y: r.H / 2, W: 2, H: t.track.H - r.H/2}, colours.Text, 0)
		p.Fill(ui.Around(fyne.NewPos(x, r.H/2), 12), colours.Text, 6)
	}
}

func (t *timeline) paintLane(p *ui.Painter, lane *core.Lane, row ui.Rect) {
	colours, name := ui.Colours(), ui.Rect{Y: row.Y, W: nameWidth, H: row.H}
	if slices.Contains(t.core.Entities(), lane.Name) {
		p.Fill(row, colours.Selected, 0)
	}
	p.Text(name.Inset(10, 0), lane.Name, ui.Pen{Colour: colours.Text, Size: 12})
	p.Name(name, "history/lane/"+lane.Name, lane.Name)
	bar := row.Inset(0, 4)
	if played := t.between(0, t.core.LastTick(), bar); played.W > 0 {
		p.Fill(played, colours.Card, 3)
	}
	inks := []color.NRGBA{colours.Blue, colours.Accent, colours.Green, colours.Purple, colours.Red, colours.Dim}
	var order []string // in which it first entered them, so that a mode keeps its colour
	drawn := float32(0)
	for i, mode := range lane.Modes {
		if !slices.Contains(order, mode.Text) && mode.Text != "" {
			order = append(order, mode.Text)
		}
		end := t.core.LastTick()
		if i+1 < len(lane.Modes) {
			end = lane.Modes[i+1].Tick
		}
		// Stays that are too short to see are drawn as one.
		if stay := t.between(mode.Tick, end, bar); mode.Text != "" && stay.W > 0 && stay.X+stay.W >= drawn+2 {
			drawn, stay.W = stay.X+stay.W, max(stay.W-1, 2)
			if p.Fill(stay, ui.Fade(inks[slices.Index(order, mode.Text)%len(inks)], 105), 3); stay.W > 34 {
				p.Text(ui.Rect{X: stay.X + 9, Y: stay.Y, W: stay.W - 11, H: stay.H}, mode.Text, ui.Pen{Colour: colours.Text, Size: 11})
			}
		}
	}
	t.eachMark(lane.Speech, func(i int, x float32) {
		p.Name(ui.Around(fyne.NewPos(x, row.Y+5), 8), fmt.Sprint("history/speech/", lane.Name, "/", i), lane.Speech[i].Text)
		p.Box(ui.Rect{X: x - 5, Y: row.Y + 1, W: 10, H: 8}, colours.Text, colours.Canvas, 1, 4)
	})
	t.eachMark(lane.Failures, func(i int, x float32) {
		y := row.Y + row.H - 7
		p.Name(ui.Around(fyne.NewPos(x, y), 8), fmt.Sprint("history/failure/", lane.Name, "/", i), lane.Failures[i].Text)
		p.Fill(ui.Around(fyne.NewPos(x, y), 12), colours.Canvas, 6)
		p.Stroke(fyne.NewPos(x-3, y-3), fyne.NewPos(x+3, y+3), colours.Red, 2)
		p.Stroke(fyne.NewPos(x-3, y+3), fyne.NewPos(x+3, y-3), colours.Red, 2)
	})
}

// eachMark draws those in view that do not lie on top of one another.
func (t *timeline) eachMark(marks []core.Mark, draw func(index int, x float32)) {
	first, _ := t.view()
	for i := core.MarksBefore(marks, int(first+0.99)); i < len(marks) && t.inView(t.x(marks[i].Tick)); {
		x := t.x(marks[i].Tick)
		draw(i, x)
		i = max(i+1, core.MarksBefore(marks, int(t.tickAt(x+11))))
	}
}
