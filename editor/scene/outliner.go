package scene

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/gallery"
)

// branch is one line of the outliner. The first is the scene itself, whose entity has no name.
type branch struct {
	entity  document.Entity
	depth   int
	holding bool
}

// outline lists entities under their parents. With a search, it lists those that match and what holds them.
// An entity whose parent is missing, or is part of a ring, is listed at the top so that it can be mended.
func outline(entities []document.Entity, search string, folded map[string]bool) []branch {
	search = strings.ToLower(strings.TrimSpace(search))
	children, listed := map[string][]int{}, make([]bool, len(entities))
	for i, e := range entities {
		children[e.Parent] = append(children[e.Parent], i)
	}
	var grow func(i, depth int) []branch
	grow = func(i, depth int) []branch {
		if listed[i] {
			return nil
		}
		listed[i] = true
		e := entities[i]
		var below []branch
		for _, child := range children[e.Name] {
			below = append(below, grow(child, depth+1)...)
		}
		own := []branch{{e, depth, below != nil}}
		switch words := strings.Join([]string{e.Name, e.Class, e.Character, e.Prop}, " "); {
		case below == nil && !strings.Contains(strings.ToLower(words), search):
			return nil
		case folded[e.Name] && search == "":
			return own
		}
		return append(own, below...)
	}
	branches := []branch{{}}
	for _, i := range children[""] {
		branches = append(branches, grow(i, 1)...)
	}
	for i := range entities {
		branches = append(branches, grow(i, 1)...)
	}
	return branches
}

func isHelper(e document.Entity) bool {
	return slices.Contains([]string{gallery.Marker, gallery.Route, gallery.Zone, gallery.Light, gallery.Spotlight, gallery.Camera}, e.Prop)
}

func colourOf(e document.Entity) color.NRGBA {
	switch colours := ui.Colours(); {
	case e.Character != "":
		return colours.Accent
	case isHelper(e):
		return colours.Purple
	case e.Prop != "":
		return colours.Blue
	default:
		return colours.Dim
	}
}

// Outliner is the scene's entities as a tree, under a search field.
type Outliner struct {
	ui.Surface
	core     *core.Core
	search   *ui.Field
	list     *ui.List
	branches []branch
	folded   map[string]bool
	modes    int // changes of mode seen so far
}

// NewOutliner makes the panel.
func NewOutliner(c *core.Core) *Outliner {
	o := &Outliner{core: c, search: ui.NewField("outliner-search", "Search"), folded: map[string]bool{}}
	o.Init(o, o.draw)
	o.search.OnChanged = func(string) { o.update() }
	o.list = ui.NewList("outliner", func() int { return len(o.branches) }, o.row)
	name := func(i int) string { return o.branches[max(i, 0)].entity.Name }
	o.list.OnChoose = o.choose
	o.list.OnOpen = func(int) { c.Run("frame") }
	o.list.OnFold = func(i int) {
		o.folded[name(i)] = !o.folded[name(i)]
		o.update()
	}
	o.list.OnDrop = func(i, onto int) {
		if slices.Contains(c.Entities(), name(i)) {
			c.Try("Move "+c.Selected(), c.Reparent(name(onto)))
		} else if i > 0 {
			c.Try("Move "+name(i), setParent(c, name(i), name(onto)))
		}
	}
	o.list.OnMenu = func(i int, at fyne.Position) {
		if c.Selection().Kind != core.Entity || !slices.Contains(c.Entities(), name(i)) {
			c.Select(core.OfEntity(name(i)))
		}
		ui.ShowMenu(o, at, ContextMenu(c))
	}
	c.Listen(core.DocumentChanged|core.PlayChanged, o.update)
	c.Listen(core.SelectionChanged, o.reveal)
	c.Listen(core.Ticked, func() {
		if o.modes != c.ModeChanges() {
			o.modes = c.ModeChanges()
			o.list.Refresh()
		}
	})
	o.update()
	return o
}

// choose selects a row: with Ctrl as well as the others, and with Shift as well as all that lie between.
func (o *Outliner) choose(row int) {
	c, name := o.core, o.branches[row].entity.Name
	last := slices.IndexFunc(o.branches, func(b branch) bool { return b.entity.Name == c.Selection().Entity })
	switch keys := o.list.Keys; {
	case keys&fyne.KeyModifierShortcutDefault != 0:
		c.ToggleEntity(name)
	case keys&fyne.KeyModifierShift != 0 && last > 0:
		names := c.Entities()
		for i := last; i != row; i += cmp.Compare(row, last) {
			names = append(names, o.branches[i].entity.Name)
		}
		c.SelectEntities(append(names, name)...)
	default:
		c.Select(core.OfEntity(name))
	}
}

// ContextMenu is the menu for the selected entity, or for the scene.
func ContextMenu(c *core.Core) []ui.MenuItem {
	if c.Selection().Kind == core.World {
		return append(AddCommands(c), workspace.Menu(c, "", "paste")...)
	}
	return workspace.Menu(c, append([]string{"frame", "group", "drop", ""}, workspace.ThingCommands...)...)
}

func setParent(c *core.Core, name, parent string) error {
	return c.Edit("Put "+name+" in "+cmp.Or(parent, "the scene"), func(ch *document.Change) error {
		return ch.SetParent(c.SceneName, name, parent)
	})
}

func (o *Outliner) update() {
	var entities []document.Entity
	for _, e := range o.core.Scene().Entities {
		e, _ = o.core.Snapshot().Resolve(e)
		entities = append(entities, e)
	}
	o.branches = outline(entities, o.search.Text, o.folded)
	o.list.Refresh()
	o.Refresh()
}

// reveal scrolls to the selection, unfolding the tree if it is hidden.
func (o *Outliner) reveal() {
	name := o.core.Selection().Entity
	find := func() int { return slices.IndexFunc(o.branches, func(b branch) bool { return b.entity.Name == name }) }
	if find() < 0 {
		clear(o.folded)
		o.update()
	}
	o.list.Reveal(max(0, find()))
}

func (o *Outliner) row(i int) ui.Row {
	c, b := o.core, o.branches[i]
	e, s := b.entity, c.Selection()
	row := ui.Row{Key: e.Name, Text: e.Name, Chip: true, Colour: colourOf(e), Depth: b.depth, Selected: slices.Contains(c.Entities(), e.Name)}
	own := core.OfEntity(e.Name)
	switch {
	case i == 0:
		own = core.Selection{}
		row.Key, row.Text, row.Selected = "world", c.SceneTitle(), s.Kind == core.World
	case isHelper(e) && !strings.HasPrefix(e.Name, e.Prop):
		row.Note = e.Prop
	default:
		row.Note = c.Status(e.Name).Name
	}
	if len(c.ProblemsOf(own)) > 0 {
		row.Ink, row.Note = ui.Colours().Red, "problem"
	}
	if b.holding {
		row.Fold = map[bool]ui.Icon{false: ui.IconDown, true: ui.IconRight}[o.folded[e.Name]]
	}
	return row
}

func (o *Outliner) draw(p *ui.Painter) {
	r := p.Bounds
	p.Place(r.CutTop(ui.FieldHeight+8).Inset(7, 4), o.search)
	p.Place(r, o.list)
	r.CutTop(ui.RowHeight)
	switch {
	case len(o.branches) > 1:
	case o.search.Text != "":
		p.Hint(r.CutTop(80), "Nothing has that name.")
	default:
		p.Hint(r.CutTop(120), "The scene is empty. Add something from the Gallery, or drop a .glb file on the window.")
	}
}
