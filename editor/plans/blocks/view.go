// Package blocks shows a script as blocks that are dragged, nested and filled in from menus.
// The text stays the only truth: every edit is a splice on it, which leaves the rest of it and its comments alone.
package blocks

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
)

const (
	// A script of more than longScript bytes is read again only after a pause in the typing, so that keys stay quick.
	longScript  = 20_000
	typingPause = 250 * time.Millisecond

	railWidth    = 28
	paletteWidth = 168
	roomy        = 560 // the width from which the palette is shown unasked
)

const (
	iconPalette ui.Icon = `<path d="M2.5 2.5H7V7H2.5ZM9 2.5H13.5V7H9ZM2.5 9H7V13.5H2.5ZM9 9H13.5V13.5H9Z"/>`
	iconFold    ui.Icon = `<path d="M5 2.5L8 5.5L11 2.5M3 8H13M5 13.5L8 10.5L11 13.5"/>`
)

// View is the blocks of one script, and a palette of those that can be added.
type View struct {
	ui.Surface
	OnPlace   func(diag.Place)             // the user is now there
	MenuStart func(line int) []ui.MenuItem // what the context menu begins with; may be nil

	page    *page
	sheet   *sheet
	palette *palette

	toPalette, toAdd, toFold, remedy *ui.Button
	paletteChosen                    bool // the user has said whether the palette is shown

	active  bool        // the user was last here, so the Edit menu is about blocks
	telling bool        // OnPlace is being called
	due     *time.Timer // runs while a long script waits to be read again
}

// New makes a view that shows no script.
func New(c *core.Core) *View {
	v := &View{page: newPage(c), OnPlace: func(diag.Place) {}}
	v.sheet = newSheet(v)
	v.palette = newPalette(v)
	v.toPalette = ui.NewIconButton("blocks/palette", iconPalette, "Show or hide the palette of blocks", v.togglePalette)
	v.toAdd = ui.NewIconButton("blocks/new", ui.IconAdd, "Add a task, plan, rule or definition", func() {
		if v.ready() {
			gap, _ := nearest(v.page.next(), true, false)
			v.choose(v.toAdd.Under(v.toAdd.Extent()), v.page.adding(gap))
		}
	})
	v.toFold = ui.NewIconButton("blocks/fold", iconFold, "Fold or unfold everything", func() { c.Run("blocks.fold") })
	v.remedy = ui.NewButton("blocks/remedy", "", ui.Raised, func() {
		if broken := v.page.broken; broken != nil {
			at := c.Locate(broken.Place)
			at.Selection.Entity = c.Selection().Entity
			c.Reveal(at)
			return
		}
		c.Try(v.remedy.Label, v.page.takeOver())
	})
	v.Init(v, v.draw)
	v.page.changed = func() {
		v.sheet.forget()
		v.palette.forget()
		v.Refresh()
	}
	c.Listen(core.DocumentChanged, v.documentChanged)
	c.Listen(core.SelectionChanged, func() {
		if v.active && !v.telling {
			v.active = false
			v.sheet.Refresh()
		}
	})
	g := v.page
	c.Offer(core.Things{Applies: v.applies, Copy: g.copied, Paste: g.paste, Delete: g.remove, Duplicate: g.duplicate})
	return v
}

func (v *View) documentChanged() {
	g := v.page
	switch {
	case !g.stale():
		g.changed() // its problems, and what the palette offers, may be others
	case len(g.text) < longScript:
		g.load()
	case v.due != nil:
		v.due.Reset(typingPause)
	default:
		v.due = time.AfterFunc(typingPause, func() { g.core.Post(v.catchUp) })
	}
}

// catchUp reads the script if it has changed.
func (v *View) catchUp() {
	if v.page.stale() {
		v.page.load()
	}
}

// ready reports whether the blocks are those of the text as it is now, and can be changed.
func (v *View) ready() bool {
	v.catchUp()
	return v.page.editable()
}

func (v *View) applies() bool {
	if v.active {
		v.catchUp()
	}
	return v.active && v.page.outline != nil && v.page.broken == nil
}

// Open shows the script at a path, or with "" none.
func (v *View) Open(path string) {
	if path != v.page.path {
		v.sheet.first, v.sheet.offset, v.sheet.here, v.active = 0, 0, diag.Place{}, false
		v.page.open(path)
	}
}

// GoTo brings the block at a place into sight, and marks it.
func (v *View) GoTo(at diag.Place) {
	if v.telling {
		return
	}
	v.active, v.sheet.here = false, at
	if offset, ok := v.page.offset(at); ok && !v.page.stale() {
		v.page.unfoldTo(v.page.at(offset))
		row := v.page.rowAt(offset)
		v.sheet.reveal(min(row+3, len(v.page.rows)-1)) // with a little of what follows
		v.sheet.reveal(row)
	}
}

// Light marks the statements that are running.
func (v *View) Light(running []diag.Place) {
	if !slices.Equal(running, v.sheet.running) {
		v.sheet.running = slices.Clone(running)
		v.sheet.Refresh()
	}
}

// MarkBreaks shows which lines have breakpoints.
func (v *View) MarkBreaks(lines []int) {
	if !slices.Equal(lines, v.sheet.breaks) {
		v.sheet.breaks = lines
		v.sheet.Refresh()
	}
}

// arrive makes this where the user is, and says so.
func (v *View) arrive() {
	g := v.page
	v.sheet.here = diag.Place{}
	if g.selected.in != nil && !g.foreign() {
		v.telling = true
		v.OnPlace(g.placed(g.placeOf(g.selected.span().Start)))
		v.telling = false
	}
	v.active = true
	v.sheet.Refresh()
}

// choose opens a menu of blocks to add, after which the user is at the new one.
func (v *View) choose(at fyne.Position, menu ui.Chooser) {
	listed := menu.Options
	menu.Options = func(typed string) []ui.Option {
		options := slices.Clone(listed(typed))
		for i, o := range options {
			if o.Do != nil {
				options[i].Do = func() error { return v.followed(o.Do()) }
			}
		}
		return options
	}
	ui.ShowChooser(v, at, menu)
}

// followed goes to the selection after an edit, unless that failed.
func (v *View) followed(err error) error {
	if err == nil {
		v.arrive()
		v.sheet.revealSelection()
	}
	return err
}

func (v *View) togglePalette() {
	v.toPalette.On, v.paletteChosen = !v.toPalette.On, true
	v.toPalette.Refresh()
	v.Refresh()
}

// notice says why the blocks cannot be changed, and what the button beside that does.
func (v *View) notice() (text, remedy string) {
	switch g := v.page; {
	case g.broken != nil:
		return fmt.Sprintf("The blocks wait until line %d is mended: %s.", g.broken.Place.Line, g.broken.Text()), "Show the line"
	case g.library():
		return "This script is the standard library's, so it can only be read.", "Copy to the project"
	case g.foreign():
		return "This script is in another notation, so its blocks can only be read.", "Convert to .act"
	}
	return "", ""
}

func (v *View) draw(p *ui.Painter) {
	r, g := p.Bounds, v.page
	p.Fill(r, p.Panel, 0)
	if g.path == "" {
		p.Hint(r, "Choose a script, or make one, to see its blocks.")
		return
	}
	if text, remedy := v.notice(); text != "" {
		v.remedy.Label = remedy
		pen, icon, ink := ui.Pen{Size: ui.SmallSize}, ui.IconFile, p.Dim
		if g.broken != nil {
			icon, ink = ui.IconWarning, p.Accent
		}
		lines := pen.Wrap(text, r.W-v.remedy.Width()-50)
		lines = lines[:min(len(lines), 4)]
		strip := r.CutTop(max(float32(len(lines))*pen.LineHeight()+10, ui.FieldHeight+8))
		p.Fill(strip, p.Well, 0)
		p.Name(strip, "blocks/notice", text)
		p.Icon(strip.CutLeft(30), icon, ink)
		p.Place(strip.CutRight(v.remedy.Width()+12).Middle(v.remedy.Width(), ui.FieldHeight-2), v.remedy)
		v.remedy.Refresh()
		p.Lines(strip.Middle(strip.W, float32(len(lines))*pen.LineHeight()), lines, pen)
	}
	if g.outline == nil {
		return
	}
	rail := r.CutLeft(railWidth).Inset(2, 2)
	if !g.library() && !g.foreign() {
		if on := p.Bounds.W >= roomy; !v.paletteChosen && on != v.toPalette.On {
			v.toPalette.On = on
			v.toPalette.Refresh()
		}
		p.Place(rail.CutTop(26), v.toPalette)
		p.Place(rail.CutTop(26), v.toAdd)
		if v.toPalette.On {
			side := r.CutLeft(min(paletteWidth, r.W*0.42))
			p.Place(side.CutTop(ui.FieldHeight+6).Inset(1, 3), v.palette.search)
			p.Place(side, v.palette)
			p.Fill(r.CutLeft(1), p.Line, 0)
			v.palette.Refresh()
		}
	}
	p.Place(rail.CutTop(26), v.toFold)
	p.Place(r, v.sheet)
	v.sheet.Refresh()
}
