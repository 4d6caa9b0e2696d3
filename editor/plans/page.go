package plans

import (
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/plans/blocks"
	"troupe/editor/plans/textview"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/diag"
)

// scriptView shows one script, and lets it be edited.
type scriptView interface {
	fyne.CanvasObject
	Open(path string)
	GoTo(diag.Place)
	Light(running []diag.Place)
	MarkBreaks(lines []int)
	Commands() []core.Command
}

// The layouts of the page, as they are remembered and as their buttons and commands are named.
var layouts = [...]struct{ id, label string }{{"blocks", "Blocks"}, {"text", "Text"}, {"both", "Both"}}

const layoutKey = "plans.layout"

// page shows the open script as blocks, as text, or both side by side.
type page struct {
	ui.Surface
	desk     *desk
	blocks   scriptView
	text     *textview.View
	layout   string
	switches []*ui.Button
	start    *ui.Button
}

func newPage(d *desk) *page {
	asBlocks := blocks.New(d.Core)
	asText := textview.New(d.Core)
	p := &page{desk: d, blocks: asBlocks, text: asText}
	p.Init(p, p.draw)
	asBlocks.OnPlace, asText.OnPlace = d.arrive, d.arrive
	asBlocks.MenuStart, asText.MenuStart = d.whyNotAt, d.whyNotAt
	for _, layout := range layouts {
		p.switches = append(p.switches, ui.NewButton("layout/"+layout.id, layout.label, ui.Flat, func() { d.Run("layout." + layout.id) }))
	}
	p.start = ui.NewButton("plans-start", "New task", ui.Primary, func() { d.Run("add.task") })
	p.arrange(fyne.CurrentApp().Preferences().StringWithFallback(layoutKey, layouts[0].id))

	shown, lit := "", []diag.Place(nil)
	d.changed = append(d.changed, func() {
		if shown != d.path {
			shown = d.path
			asBlocks.Open(shown)
			asText.Open(shown)
			p.Refresh()
		}
		if !slices.Equal(lit, d.running) {
			lit = d.running
			asBlocks.Light(lit)
			asText.Light(lit)
		}
	})
	markBreaks := func() {
		lines := d.BreakLines(d.path)
		asBlocks.MarkBreaks(lines)
		asText.MarkBreaks(lines)
	}
	d.changed = append(d.changed, markBreaks)
	d.Listen(core.DocumentChanged, markBreaks)
	d.goTo = func(at diag.Place) {
		for _, v := range p.views() {
			v.GoTo(at)
		}
	}
	return p
}

// views lists those that are in sight. A script that blocks cannot show is also shown as text,
// which stays while the user is typing in it.
func (p *page) views() []scriptView {
	switch s := p.desk.script(); {
	case p.layout == "text":
		return []scriptView{p.text}
	case p.layout == "both" || s != nil && s.Broken || p.text.Typing():
		return []scriptView{p.blocks, p.text}
	}
	return []scriptView{p.blocks}
}

func (p *page) arrange(layout string) {
	if p.layout = layout; layout == "blocks" {
		p.text.Leave()
	}
	for i, b := range p.switches {
		b.On = layouts[i].id == layout
		b.Refresh()
	}
	p.Refresh()
}

func (p *page) draw(paint *ui.Painter) {
	r := paint.Bounds
	if p.desk.path == "" {
		hint := "The project has no scripts yet. A script holds tasks, plans and rules."
		if who := p.desk.Selection().Entity; who != "" {
			hint = who + " has no script yet. Start one, or choose one in the Library and give it to " + who + "."
		}
		paint.Hint(r, hint)
		paint.Place(ui.Rect{X: r.W/2 - 50, Y: r.H/2 + 28, W: 100, H: ui.FieldHeight}, p.start)
		return
	}
	views := p.views()
	if len(views) > 1 {
		paint.Place(r.CutRight(r.W*0.45), views[1])
		paint.Fill(r.CutRight(3), paint.Gap, 0)
	}
	paint.Place(r, views[0])
}

func (p *page) commands() []core.Command {
	commands := slices.Concat(p.text.Commands(), p.blocks.Commands())
	commands = append(commands, core.Command{ID: "break.line", Menu: "Play", Group: 4, Name: "Break at the statement", Keys: []string{"F9"},
		Enabled: func() bool { return p.desk.Workspace() == ID && p.desk.path != "" && p.desk.line > 0 },
		Run: func() error {
			return p.desk.ToggleBreakpoint(document.Breakpoint{File: p.desk.path, Line: float64(p.desk.line)})
		}})
	for _, layout := range layouts {
		commands = append(commands, core.Command{ID: "layout." + layout.id, Menu: "Script", Group: 9, Name: "Show " + map[string]string{
			"blocks": "blocks", "text": "text", "both": "blocks and text"}[layout.id],
			Checked: func() bool { return p.layout == layout.id },
			Run: core.Surely(func() {
				fyne.CurrentApp().Preferences().SetString(layoutKey, layout.id)
				if p.arrange(layout.id); p.desk.line > 0 {
					p.desk.goTo(diag.Place{File: p.desk.path, Line: p.desk.line, Column: 1})
				}
			})})
	}
	return commands
}
