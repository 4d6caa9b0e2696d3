package blocks

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
)

// Commands lists what can be done to blocks besides cutting, copying, pasting, duplicating and deleting them.
func (v *View) Commands() []core.Command {
	g := v.page
	changing := func() bool { return v.applies() && g.editable() }
	shift := func(id, name, key string, by int) core.Command {
		return core.Command{ID: id, Menu: "Edit", Group: 6, Name: name, Keys: []string{key},
			Enabled: func() bool { return v.applies() && g.canShift(by) }, Run: func() error { return v.followed(g.shift(by)) }}
	}
	step := func(id, name, key string, by int) core.Command {
		return core.Command{ID: id, Name: name, Keys: []string{key}, Enabled: v.applies, Run: core.Surely(func() { v.step(by) })}
	}
	return []core.Command{
		{ID: "blocks.add", Menu: "Edit", Group: 6, Name: "Add a block…", Keys: []string{"Return"}, Enabled: changing,
			Run: core.Surely(func() { v.choose(v.sheet.underSelection(), g.adding(g.next())) })},
		{ID: "blocks.change", Menu: "Edit", Group: 6, Name: "Change the block…", Keys: []string{"F2"},
			Enabled: func() bool { return changing() && g.selected.to-g.selected.from == 1 },
			Run:     core.Surely(func() { v.choose(v.sheet.underSelection(), g.changing(g.selected.in.blocks[g.selected.from])) })},
		shift("blocks.up", "Move block up", "Ctrl+Up", -1),
		shift("blocks.down", "Move block down", "Ctrl+Down", 1),
		step("blocks.previous", "Select the block above", "Up", -1),
		step("blocks.next", "Select the block below", "Down", 1),
		{ID: "blocks.fold", Menu: "View", Group: 6, Name: "Fold or unfold all blocks",
			Enabled: func() bool { return g.outline != nil && v.InSight() }, Run: core.Surely(g.foldAll)},
	}
}

// step selects the block whose first row is the next above or below the selection's.
func (v *View) step(by int) {
	g, i := v.page, -1
	if g.selected.in != nil {
		i = g.rowOf(g.selected)
	}
	for i += by; i >= 0 && i < len(g.rows); i += by {
		if r := g.rows[i]; r.block != nil && r.part == 0 {
			g.selected = r.block.alone()
			v.arrive()
			v.sheet.reveal(i)
			return
		}
	}
}

// changing is the menu that makes a statement another, renames a declaration or rewords a comment.
func (g *page) changing(b *block) ui.Chooser {
	if b.stmt == nil {
		return b.parts[0].Chips()[0].Menu()
	}
	var first []ui.Option
	if text := g.Text(b.stmt.Span); !strings.Contains(text, "\n") {
		first = append(first, ui.Option{Key: "type", Label: "Type it…", Group: "This one", Help: "Change its text in the field above.", Typed: text})
	}
	return g.Changing(b.stmt, first...)
}

// contextMenu opens the menu of a row, whose block is selected.
func (v *View) contextMenu(r row, at fyne.Position) {
	g, c := v.page, v.page.core
	var items []ui.MenuItem
	item := func(key, label string, do func() error) {
		items = append(items, ui.MenuItem{Key: key, Label: label, Do: func() { c.Try(label, v.followed(do())) }})
	}
	if b := r.block; b != nil && g.editable() {
		if p := b.parts[r.part]; p.Span.End > 0 {
			item("remove", "Remove “"+p.Label+"”", g.Splice(p.Span, ""))
		}
		if b.more != nil {
			for _, o := range b.more() {
				item(o.Key, o.Label, o.Do)
			}
		}
		if b.in.owner != nil {
			items = append(items, ui.MenuItem{Key: "surround", Label: "Put inside…", Do: func() { v.choose(at, phrase.Listing(g.surroundings()...)()) }})
		}
		if items != nil {
			items = append(items, ui.MenuItem{})
		}
	}
	var asking []ui.MenuItem
	if r.block != nil && v.MenuStart != nil {
		asking = v.MenuStart(1 + strings.Count(g.file.Source[:r.block.span.Start], "\n"))
	}
	ui.ShowMenu(v, at, slices.Concat(asking, items, workspace.Menu(c, "blocks.add", "blocks.change", "blocks.up", "blocks.down", "", "cut", "copy", "paste", "duplicate", "delete")))
}

// surroundings lists the statements that the selection can be put in.
func (g *page) surroundings() (options []ui.Option) {
	for _, f := range phrase.Forms {
		if strings.Contains(f.Text, "{ }") {
			options = append(options, ui.Option{Key: f.Key, Label: f.Label, Help: f.Help, Mono: true, Do: func() error { return g.surround(f) }})
		}
	}
	return options
}
