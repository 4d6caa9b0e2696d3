package skeleton

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/gallery/cast"
)

// panel is the workspace's own editor: a row of buttons over the joint tree, the standard body and the fittings.
type panel struct {
	ui.Surface
	*shop
	model, clip *ui.Button
	buttons     map[string]*ui.Button // by their commands
	tree        *tree
	figure      *figure
	fittings    *ui.List
	rows        []fittingRow
	turns       *ui.TabStrip // between the three, where there is no room for them side by side
}

type fittingRow struct {
	list list
	name string // "" for the row that adds one
	head bool
}

// sideBySide is the least width at which the tree has room for its names beside the other two.
const sideBySide = 660

var buttonLabels = [][2]string{{"joint.add", "Add joint"}, {"skeleton.cylinders", "Cylinders"}, {"skeleton.weights", "Weights"}, {"model.export", "Export GLB…"}}

func newPanel(s *shop) *panel {
	p := &panel{shop: s, tree: newTree(s), figure: newFigure(s), buttons: map[string]*ui.Button{}}
	p.Init(p, p.draw)
	p.model = ui.NewButton("skeleton-model", "", ui.Raised, func() { ui.ShowMenu(p.model, p.model.Under(p.model.Extent()), p.models()) })
	p.clip = ui.NewButton("skeleton-clip", "", ui.Raised, func() { ui.ShowMenu(p.clip, p.clip.Under(p.clip.Extent()), p.clips()) })
	p.model.Icon, p.model.Tip = ui.IconHuman, "The model in hand"
	p.clip.Icon, p.clip.Tip = ui.IconPlay, "Try a clip on it, to judge its map and weights"
	for _, b := range buttonLabels {
		p.buttons[b[0]] = ui.NewButton("skeleton/"+b[0], b[1], ui.Flat, func() { s.Run(b[0]) })
	}
	p.fittings = ui.NewList("fittings", func() int { return len(p.rows) }, p.fittingRow)
	p.fittings.OnChoose = func(i int) {
		if row := p.rows[i]; row.name == "" {
			s.Run("fitting." + row.list.key)
		} else {
			s.Select(s.ofFitting(row.list.key, row.name))
		}
	}
	p.fittings.OnMenu = func(i int, at fyne.Position) {
		if i >= 0 && p.rows[i].name != "" {
			p.fittings.OnChoose(i)
			ui.ShowMenu(p, at, workspace.Menu(s.Core, workspace.ThingCommands...))
		}
	}
	p.turns = ui.NewTabStrip("skeleton", p.turnTo)
	p.turns.Tabs = []ui.Tab{ui.NewTab("joints", "Joints", p.tree.list), ui.NewTab("body", "Standard body", p.figure), ui.NewTab("fittings", "Fittings", p.fittings)}
	p.turns.Current = p.turns.Tabs[0].ID
	return p
}

func (p *panel) turnTo(id string) {
	p.turns.Current = id
	p.turns.Refresh()
	p.Refresh()
}

func (p *panel) models() (items []ui.MenuItem) {
	own := assets.Names(p.Snapshot())
	for _, name := range slices.Concat(own, []string{""}, slices.DeleteFunc(cast.Presets(), func(name string) bool { return slices.Contains(own, name) })) {
		if slices.Contains(own, name) {
			if a, _ := p.Asset(name); a != nil && a.OnlyClips() {
				continue
			}
		}
		if name != "" || items != nil {
			items = append(items, ui.MenuItem{Key: name, Label: name, Checked: name == p.Subject(), Do: func() { p.Select(core.Selection{Kind: core.Model, Name: name}) }})
		}
	}
	return append(items, workspace.Menu(p.Core, "", "add.person", "add.animal", "import")...)
}

func (p *panel) clips() (items []ui.MenuItem) {
	names := []string{""}
	if a := p.bench.Asset(); a != nil {
		names = append(names, a.Clips.Names()...)
	}
	for _, name := range names {
		items = append(items, ui.MenuItem{Key: cmp.Or(name, "rest"), Label: cmp.Or(name, "At rest"), Checked: name == p.trying, Do: func() {
			p.trying, p.tryingFor, p.began = name, p.Subject(), time.Now()
			p.changed()
		}})
	}
	return items
}

func (p *panel) update() {
	if p.tryingFor != p.Subject() {
		p.trying = ""
	}
	p.model.Label, p.clip.Label, p.rows = p.Subject(), cmp.Or(p.trying, "At rest"), nil
	if a := p.bench.Asset(); a != nil {
		for _, l := range lists {
			p.rows = append(p.rows, fittingRow{list: l, head: true})
			for _, name := range append(a.Fittings(l.key), "") {
				p.rows = append(p.rows, fittingRow{list: l, name: name})
			}
		}
	}
	for id, b := range p.buttons {
		cmd := p.Command(id)
		b.Disabled, b.On, b.Tip = !cmd.Usable(), cmd.Checked != nil && cmd.Checked(), cmd.Title()
		b.Refresh()
	}
	if i := slices.IndexFunc(p.rows, p.selected); i >= 0 {
		p.fittings.Reveal(i)
	}
	p.tree.update()
	for _, w := range []fyne.Widget{p.model, p.clip, p.figure, p.fittings, p} {
		w.Refresh()
	}
}

func (p *panel) selected(row fittingRow) bool {
	return row.name != "" && p.Selection() == p.ofFitting(row.list.key, row.name)
}

func (p *panel) fittingRow(i int) ui.Row {
	switch row := p.rows[i]; {
	case row.head:
		return ui.Row{Heading: true, Text: strings.ToUpper(row.list.heading)}
	case row.name == "":
		return ui.Row{Key: row.list.key + "/+", Text: "Add " + row.list.one, Icon: ui.IconAdd, Ink: ui.Colours().Dim, Colour: ui.Colours().Dim}
	default:
		return ui.Row{Key: row.list.key + "/" + row.name, Text: row.name, Chip: true, Colour: ui.Colours().Purple, Selected: p.selected(row)}
	}
}

func (p *panel) draw(painter *ui.Painter) {
	r := painter.Bounds
	bar := r.CutTop(ui.FieldHeight+6).Inset(7, 3)
	const chooserRoom = 220
	for _, label := range slices.Backward(buttonLabels) {
		if b := p.buttons[label[0]]; b.Width() <= bar.W-chooserRoom { // or else it is only in the menus
			painter.Place(bar.CutRight(b.Width()), b)
			bar.CutRight(2)
		}
	}
	for _, b := range []*ui.Button{p.model, p.clip} {
		painter.Place(bar.CutLeft(min(b.Width(), bar.W*0.6)), b)
		bar.CutLeft(6)
	}
	painter.Fill(r.CutTop(1), painter.Line, 0)
	if r.W < sideBySide {
		painter.Place(r.CutTop(28), p.turns)
		painter.Place(r, p.turns.Tabs[slices.IndexFunc(p.turns.Tabs, func(t ui.Tab) bool { return t.ID == p.turns.Current })].Content)
		return
	}
	painter.Place(r.CutRight(min(190, r.W/4)), p.fittings)
	painter.Place(r.CutRight(min(270, r.W/2)), p.figure)
	painter.Place(r, p.tree.list)
}
