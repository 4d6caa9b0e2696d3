// Package scene is the Scene workspace, and the side panels that every workspace shares: the outliner, the assets,
// the gallery and the properties.
package scene

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/tools"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
)

// piece is one thing in the gallery.
type piece struct {
	heading, note string
	icon          ui.Icon
	entity        document.Entity
}

var pieces = slices.Concat(castPieces(), propPieces)

func castPieces() (all []piece) {
	for _, name := range cast.Presets() {
		all = append(all, piece{icon: ui.IconHuman, entity: document.Entity{Name: name, Character: name}})
	}
	all[0].heading = "Cast"
	return all
}

// inMenus reports whether the piece is in the Add menu. The rest of the cast is only in the Gallery panel and the palette.
func (p piece) inMenus() bool { return p.entity.Character == "" || p.heading != "" }

var propPieces = []piece{
	{"Props", "", ui.IconBox, document.Entity{Name: "box", Prop: "box"}},
	{"", "", ui.IconWall, document.Entity{Name: "wall", Prop: "box", Class: "wall", Size: &mgl64.Vec3{4, 2, 0.3}, Colour: "#a39e93"}},
	{"", "", ui.IconCylinder, document.Entity{Name: "cylinder", Prop: "cylinder"}},
	{"", "", ui.IconSphere, document.Entity{Name: "sphere", Prop: "sphere"}},
	{"Unseen in play", "a place to go", ui.IconMarker, document.Entity{Name: "marker", Prop: "marker"}},
	{"", "a way to walk", ui.IconRoute, document.Entity{Name: "route", Prop: "route", Points: []mgl64.Vec3{{-2, 0, -1}, {2, 0, -1}, {2, 0, 2}}}},
	{"", "an area", ui.IconZone, document.Entity{Name: "zone", Prop: "zone"}},
	{"", "holds others", ui.IconFolder, document.Entity{Name: "group"}},
}

func (p piece) title() string { return strings.ToUpper(p.entity.Name[:1]) + p.entity.Name[1:] }

func (p piece) command() string { return "add." + p.entity.Name }

// AddCommands are the commands that add a piece of the gallery, for context menus.
func AddCommands(c *core.Core) []ui.MenuItem {
	var items []ui.MenuItem
	for _, p := range pieces {
		if !p.inMenus() {
			continue
		}
		item := workspace.Menu(c, p.command())[0]
		item.Label = "Add " + p.entity.Name
		items = append(items, item)
	}
	return items
}

// New makes the workspace.
func New(c *core.Core, view *viewport.Viewport) workspace.Workspace {
	kit := tools.New(c, view)
	w := workspace.Workspace{
		Commands:     append(kit.Commands(), selectAll(c)),
		BottomHeight: 170,
		Tools:        []viewport.Tool{kit},
		Kinds:        []core.Kind{core.World, core.Entity, core.Model, core.Text, core.Picture},
		Properties: func() []ui.Property {
			switch s := c.Selection(); s.Kind {
			case core.Entity:
				if len(c.Entities()) > 1 {
					return severalProperties(c)
				}
				return entityProperties(c, s.Entity)
			case core.Model:
				return modelProperties(c, s.Name)
			case core.Picture:
				return pictureProperties(c, s.Name)
			case core.Text:
				return textProperties(c, s.Name)
			}
			return worldProperties(c, view.Camera)
		},
	}
	group := -1
	for _, p := range pieces {
		if p.heading != "" {
			group++
		}
		w.Commands = append(w.Commands, core.Command{ID: p.command(), Menu: map[bool]string{true: "Add", false: "Gallery"}[p.inMenus()], Group: group, Name: p.title(),
			Run: func() error { return c.Place(p.entity) }})
	}
	w.Commands = append(w.Commands,
		core.Command{ID: "add.script", Menu: "Add", Group: 3, Name: "Script", Run: func() error { return addScript(c) }},
		core.Command{ID: "model.place", Menu: "Add", Group: 3, Name: "The selected model",
			Enabled: func() bool { return c.Selection().Kind == core.Model },
			Run:     func() error { return c.PlaceModel(c.Selection().Name) }},
		core.Command{ID: "camera.keep", Menu: "View", Group: 1, Name: "Open the scene with this view",
			Run: func() error { return keepCamera(c, view.Camera()) }},
	)
	return w
}

// addScript makes an empty script, and gives it to the selected entity if there is one.
func addScript(c *core.Core) error {
	owner := c.Selection().Entity
	err := c.Make("Add script", func(ch *document.Change) (core.Selection, error) {
		name, err := c.NewScript(ch, owner)
		return core.Selection{Kind: core.Text, Name: ch.Path(document.ScriptFile, name), Entity: owner}, err
	})
	if err == nil {
		c.Show(core.Source{Selection: c.Selection(), Field: "text"})
	}
	return err
}

// NewGallery makes the list of things that can be added with a click.
func NewGallery(c *core.Core) *ui.List {
	var rows []ui.Row
	for _, p := range pieces {
		if p.heading != "" {
			rows = append(rows, ui.Row{Heading: true, Text: strings.ToUpper(p.heading)})
		}
		rows = append(rows, ui.Row{Key: p.entity.Name, Text: p.title(), Note: p.note, Icon: p.icon})
	}
	list := ui.NewList("gallery", func() int { return len(rows) }, func(i int) ui.Row {
		row := rows[i]
		for _, p := range pieces {
			if p.entity.Name == row.Key {
				row.Colour = colourOf(p.entity)
			}
		}
		return row
	})
	list.RowHeight = 27
	list.OnChoose = func(i int) { c.Run("add." + rows[i].Key) }
	list.OnOpen = func(int) {} // the first click of a double click has added one already
	return list
}
