package debugger

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/sim"
)

// TimelineID is the ID of the Timeline tab.
const TimelineID = "history"

const (
	nameWidth, rulerHeight, laneHeight = 130, 24, 26
	margin                             = 12
	shortestView                       = sim.TicksPerSecond      // ticks across the track, when zoomed in furthest
	shortestWhole                      = 10 * sim.TicksPerSecond // and when it shows a play that has only begun
)

// timeline shows a play's past as a lane for each character. Dragging in it rewinds.
type timeline struct {
	ui.Pane
	core *core.Core

	first, span float64 // the ticks in view; with no span, the whole play
	scroll      float32 // of the lanes
	shown       int     // the tick last painted

	lanes        []*core.Lane
	track, names ui.Rect
	grabbed      int // the tick at which a drag began
	wanted       int
	owed         bool // a Seek to that is on its way
}

// NewTimeline makes the tab that shows what each character has done, and goes back to any moment.
func NewTimeline(c *core.Core) ui.Tab {
	t := &timeline{core: c}
	t.Init(t, t.paint, t.point)

	ghost := ui.NewButton("history-ghost", "Ghost", ui.Raised, func() { c.Run(core.GhostID) })
	ghost.Tip, ghost.On = "After a change, show what the old run did as a see-through figure with a trail", true
	whole := ui.NewButton("history-whole", "Fit", ui.Raised, func() { t.span = 0; t.Refresh() })
	whole.Tip = "Show the whole play. Ctrl and the wheel zoom; Shift and the wheel, or a middle drag, scroll"
	c.Listen(core.PlayChanged, func() {
		if !c.Playing() {
			t.span, t.scroll = 0, 0
		}
		ghost.On = c.Command(core.GhostID).Checked()
		ghost.Refresh()
		t.Refresh()
	})
	c.Listen(core.SelectionChanged, t.Refresh)
	c.Listen(core.Ticked, func() {
		// Any change repaints the whole window, so a running play is followed a few times a second.
		if now := c.Tick(); c.Paused() || math.Abs(float64(now-t.shown)) >= 4*max(c.Speed(), 1) {
			if t.shown = now; t.span > 0 && !t.owed && (float64(now) < t.first || float64(now) > t.first+t.span) {
				t.first = max(float64(now)-t.span/5, 0)
			}
			t.Refresh()
		}
	})
	tab := ui.NewTab(TimelineID, "Timeline", t)
	tab.Switches = []*ui.Button{whole, ghost}
	return tab
}

func (t *timeline) whole() float64 { return float64(max(t.core.LastTick(), shortestWhole)) }

func (t *timeline) view() (first, span float64) {
	if t.span == 0 {
		return 0, t.whole()
	}
	return t.first, t.span
}

func (t *timeline) x(tick int) float32 {
	first, span := t.view()
	return t.track.X + t.track.W*float32((float64(tick)-first)/span)
}

func (t *timeline) tickAt(x float32) float64 {
	first, span := t.view()
	return first + span*float64((x-t.track.X)/max(t.track.W, 1))
}

func (t *timeline) laneAt(y float32) *core.Lane {
	if i := int((y - t.names.Y + t.scroll) / laneHeight); y >= t.names.Y && i < len(t.lanes) {
		return t.lanes[i]
	}
	return nil
}

func (t *timeline) point(e ui.Event) {
	if !t.core.Playing() {
		return
	}
	scrubs := e.Button == ui.Left && e.Start.X >= t.track.X-margin
	switch {
	case e.Kind == ui.Hover:
		t.explain(e.At)
	case e.Kind == ui.Wheel:
		t.wheel(e)
	case e.Kind == ui.Drag && e.Button == ui.Middle:
		t.slide(-e.Delta.DX)
		t.scroll -= e.Delta.DY
		t.Refresh()
	case e.Kind == ui.Press && scrubs:
		t.grabbed = t.core.Tick()
		if mark, _ := t.markAt(e.At); mark != nil {
			t.seek(mark.Tick + 1)
		} else {
			t.seek(int(math.Round(t.tickAt(e.At.X))))
		}
	case e.Kind == ui.Drag && scrubs:
		t.seek(int(math.Round(t.tickAt(e.At.X))))
	case e.Kind == ui.Cancel && scrubs:
		t.seek(t.grabbed)
	case e.Click(ui.Left) && !scrubs:
		if lane := t.laneAt(e.At.Y); lane != nil {
			t.core.Select(core.OfEntity(lane.Name))
		}
	}
}

// seek goes after whatever else is queued, so that a burst of pointer events costs one rewind.
func (t *timeline) seek(tick int) {
	if t.wanted = tick; t.owed {
		return
	}
	t.owed = true
	t.core.Post(func() {
		t.core.Seek(t.wanted)
		t.owed = false
	})
}

func (t *timeline) wheel(e ui.Event) {
	const notch = 40
	switch {
	case e.Held(fyne.KeyModifierShift) || e.Delta.DX != 0:
		t.slide(-notch * (e.Delta.DX + e.Delta.DY))
	case e.Held(fyne.KeyModifierShortcutDefault) || e.At.Y < t.names.Y:
		first, span := t.view()
		about := t.tickAt(e.At.X)
		t.span = max(span*math.Pow(0.8, float64(e.Delta.DY)), shortestView)
		if t.first = about - (about-first)*t.span/span; t.span >= t.whole() {
			t.span = 0
		}
		t.slide(0)
	default:
		t.scroll -= laneHeight * e.Delta.DY
	}
	t.Refresh()
}

func (t *timeline) slide(by float32) {
	t.first = max(min(t.first+t.span*float64(by/max(t.track.W, 1)), t.whole()-t.span), 0)
}

// markAt returns the line of speech or the failure under the pointer, with words for it.
func (t *timeline) markAt(at fyne.Position) (nearest *core.Mark, words string) {
	lane, reach := t.laneAt(at.Y), float32(6)
	if lane == nil {
		return nil, ""
	}
	for kind, marks := range [][]core.Mark{lane.Failures, lane.Speech} {
		next := core.MarksBefore(marks, int(t.tickAt(at.X)))
		for i := max(next-1, 0); i < min(next+2, len(marks)); i++ {
			if apart := float32(math.Abs(float64(t.x(marks[i].Tick) - at.X))); apart < reach {
				nearest, reach = &marks[i], apart
				words = fmt.Sprintf([]string{"%s  %s: %s", "%s  %s says “%s”"}[kind], tickClock(nearest.Tick), lane.Name, nearest.Text)
			}
		}
	}
	return nearest, words
}

func (t *timeline) explain(at fyne.Position) {
	mark, words := t.markAt(at)
	lane, tick := t.laneAt(at.Y), int(t.tickAt(at.X))
	switch {
	case at.X < t.track.X-margin || tick > t.core.LastTick():
		t.SetTip("", ui.Rect{})
	case mark != nil:
		t.SetTip(words, t.cell(fyne.NewPos(t.x(mark.Tick), at.Y)))
	case lane == nil:
		t.SetTip("Drag to go back. The wheel zooms here.", t.cell(at))
	default:
		next, end := core.MarksBefore(lane.Modes, tick+1), t.core.LastTick()
		if next < len(lane.Modes) {
			end = lane.Modes[next].Tick
		}
		if words = ""; next > 0 && lane.Modes[next-1].Text != "" {
			words = fmt.Sprintf("%s is in %s from %s to %s", lane.Name, lane.Modes[next-1].Text, tickClock(lane.Modes[next-1].Tick), tickClock(end))
		}
		t.SetTip(words, t.cell(at))
	}
}

// cell is the patch of the panel round a point, so that a tip stays put while the pointer wavers.
func (t *timeline) cell(at fyne.Position) ui.Rect {
	return ui.Rect{X: float32(int(at.X/40) * 40), Y: float32(int(at.Y/laneHeight) * laneHeight), W: 40, H: laneHeight}
}

func tickClock(tick int) string { return Clock(float64(tick) / sim.TicksPerSecond) }
