// Package rehearsing is the Rehearsal tab: it starts a rehearsal, charts its report, and leads to what went wrong.
package rehearsing

import (
	"cmp"
	"fmt"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/rehearsal"
	"troupe/runtime/diag"
)

// ID is the tab's.
const ID = "rehearsal"

// Height is the least at which the tab has room for its charts.
const Height = 290

type panel struct {
	*ui.Surface
	core           *core.Core
	seeds, seconds *ui.Field
	start, export  *ui.Button
	expect         *ui.Button

	report          *rehearsal.Report // that the topics are of
	topics          []topic
	chosen, opened  int // a topic, and the last of its links that was clicked
	list, links     *ui.List
	shown, wasStale bool // a rehearsal was in progress at the last painting; the report was out of date
}

// New makes the tab.
func New(c *core.Core) ui.Tab {
	p := &panel{core: c, seeds: ui.NewField("rehearsal-seeds", ""), seconds: ui.NewField("rehearsal-seconds", "auto")}
	p.Surface = ui.NewSurface(p.draw)
	p.seeds.OnCommit, p.seconds.OnCommit = p.commit, p.commit
	p.start = ui.NewButton("rehearse", "", ui.Primary, func() {
		if c.Rehearsal().Running() {
			c.Run("rehearse.cancel")
		} else {
			c.Run("rehearse")
		}
	})
	p.export = ui.NewButton("rehearsal-export", "Export…", ui.Raised, func() {
		var ids []string
		for _, format := range rehearsal.Formats {
			ids = append(ids, exportID(format))
		}
		ui.ShowMenu(p.export, p.export.Under(p.export.Extent()), workspace.Menu(c, ids...))
	})
	p.expect = ui.NewButton("rehearsal-expect", "Expectation", ui.Raised, func() { c.Run("expect") })
	p.expect.Icon, p.expect.Tip = ui.IconAdd, "Add something that should come true, or never should"
	p.list = ui.NewList("rehearsal-topics", func() int { return len(p.topics) }, func(i int) ui.Row {
		row := p.topics[i].Row
		row.Selected = i == p.chosen
		return row
	})
	p.list.OnChoose = p.choose
	p.list.OnOpen = func(i int) {
		if i < len(p.report.Results) {
			c.RevealPlace(p.report.Results[i].Place)
		}
	}
	p.links = ui.NewList("rehearsal-links", func() int { return len(p.topic().links) }, func(i int) ui.Row {
		row := p.topic().links[i].Row
		row.Key, row.Selected = fmt.Sprint(i), i == p.opened
		return row
	})
	p.links.OnChoose = func(i int) {
		p.opened = i
		p.links.Refresh()
		c.Try("Opening the run", p.topic().links[i].follow(c))
	}
	p.present()
	c.Listen(core.Opened, c.ForgetRehearsal)
	c.Listen(core.WorkChanged|core.DocumentChanged, p.update)
	return ui.NewTab(ID, "Rehearsal", p.Surface)
}

func (p *panel) commit(string) {
	seeds, err := ui.ParseNumber(p.seeds.Text)
	seconds, other := ui.ParseNumber(cmp.Or(strings.TrimSpace(p.seconds.Text), "0"))
	if err = cmp.Or(err, other); err == nil {
		err = p.core.SetRehearsal(seeds, seconds)
	}
	p.present()
	p.core.Try("Setting up the rehearsal", err)
}

func (p *panel) present() {
	r, seconds := p.core.Rehearsal(), ""
	if r.Seconds > 0 {
		seconds = ui.FormatNumber(r.Seconds)
	}
	p.seeds.Present(fmt.Sprint(r.Seeds))
	p.seconds.Present(seconds)
}

func (p *panel) topic() *topic {
	if p.chosen >= len(p.topics) {
		return &topic{}
	}
	return &p.topics[p.chosen]
}

func (p *panel) choose(i int) {
	p.chosen, p.opened = i, -1
	p.links.Empty = p.topic().empty
	p.links.Reveal(0)
	p.list.Refresh()
	p.Refresh()
}

// update repaints only for a change of its own, since any repainting is of the whole window.
func (p *panel) update() {
	r, stale := p.core.Rehearsal(), p.core.RehearsalIsStale()
	if r.Report == p.report && !r.Running() && !p.shown && stale == p.wasStale {
		return
	}
	if p.shown, p.wasStale = r.Running(), stale; r.Report != p.report {
		p.report, p.topics = r.Report, topicsOf(r.Report)
		p.choose(worst(p.topics))
	}
	p.Refresh()
}

func (p *panel) draw(paint *ui.Painter) {
	r, state := paint.Bounds, p.core.Rehearsal()
	p.drawControls(paint, r.CutTop(36).Inset(ui.Margin, 5), state)
	paint.Fill(r.CutTop(1), paint.Line, 0)
	switch {
	case state.Running():
		paint.Hint(r, "You can go on working meanwhile. Cancel reports on the runs that have ended.")
	case p.report == nil:
		paint.Hint(r, "Rehearse plays the scene on many seeds, checks its expectations, and finds who gets stuck and what never runs.")
	default:
		paint.Place(r.CutLeft(r.W*0.56), p.list)
		paint.Fill(r.CutLeft(1), paint.Line, 0)
		if p.chosen < len(p.report.Results) && r.H > 110 {
			drawHistogram(paint, r.CutTop(min(104, r.H/2)).Inset(ui.Margin, 2), p.report, p.chosen)
		}
		paint.Place(r, p.links)
	}
}

func (p *panel) drawControls(paint *ui.Painter, r ui.Rect, state core.Rehearsal) {
	dim := ui.Pen{Colour: paint.Dim}
	label, look := "Rehearse", ui.Primary
	if state.Running() {
		label, look = "Cancel", ui.Raised
	}
	if label != p.start.Label {
		p.start.Label, p.start.Look = label, look
		p.start.Refresh()
	}
	paint.Place(r.CutLeft(82), p.start)
	for i, field := range []*ui.Field{p.seeds, p.seconds} {
		words := [...]string{"seeds of", "s"}[i]
		r.CutLeft(8)
		paint.Place(r.CutLeft(56).Inset(0, -2), field)
		r.CutLeft(6)
		paint.Text(r.CutLeft(dim.Width(words)+1), words, dim)
	}
	r.CutLeft(16)
	switch {
	case state.Running():
		words := fmt.Sprintf("%d of %s", state.Ended, diag.Counted(state.Runs, "run"))
		paint.Name(r, "rehearsal-status", words)
		paint.Text(r.CutRight(130).Inset(8, 0), words, dim)
		bar := r.Middle(r.W, 8)
		paint.Fill(bar, paint.Line, 4)
		paint.Fill(bar.CutLeft(max(8, bar.W*float32(state.Share))), paint.Accent, 4)
	case p.report != nil:
		paint.Place(r.CutRight(p.export.Width()), p.export)
		words, icon, ink := p.report.Headline(), ui.IconTick, paint.Green
		if !p.report.Passed {
			icon, ink = ui.IconError, paint.Red
		}
		if state.Ended < state.Runs {
			words += " (cancelled)"
		}
		if p.core.RehearsalIsStale() {
			words += ", before your last edit"
		}
		paint.Name(r, "rehearsal-status", words)
		paint.Icon(r.CutLeft(18), icon, ink)
		paint.Text(r.Inset(5, 0), words, ui.Pen{Bold: true})
	default:
		paint.Place(r.CutRight(p.expect.Width()), p.expect)
	}
}
