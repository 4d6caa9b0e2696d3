package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// piece is one thing in the gallery.
type piece struct {
	heading, about string
	icon           ui.Icon
	entity         document.Entity // with a position if it hangs above where it is put
	asset          *assets.Asset   // of a model of the project
}

var pieces = galleryPieces()

func galleryPieces() (all []piece) {
	for _, name := range cast.Presets() {
		all = append(all, piece{heading: "Cast", about: "A character, which the Skeleton workspace can change.", icon: ui.IconHuman,
			entity: document.Entity{Name: name, Character: name}})
	}
	for _, d := range gallery.Designs() {
		p := piece{heading: string(d.Category), about: d.About, icon: ui.IconBox, entity: document.Entity{Name: d.Name, Prop: d.Name}}
		if d.Size != (mgl64.Vec3{}) {
			p.about += fmt.Sprintf("\n%g m wide, %g m tall, %g m deep.", d.Size[0], d.Size[1], d.Size[2])
		}
		switch d.Name {
		case gallery.Route:
			p.entity.Points = []mgl64.Vec3{{-2, 0, -1}, {2, 0, -1}, {2, 0, 2}}
		case gallery.Light, gallery.Spotlight:
			p.entity.Position = &mgl64.Vec3{0, 2.4, 0}
		case gallery.Camera:
			p.entity.Position = &mgl64.Vec3{0, 1.6, 0}
		}
		if all = append(all, p); d.Name == gallery.Zone {
			all = append(all, piece{heading: p.heading, about: "Holds others, which move with it.", icon: ui.IconFolder, entity: document.Entity{Name: "group"}})
		}
	}
	return all
}

// ownPieces are the project's models that have something to show.
func ownPieces(c *core.Core) (own []piece) {
	for _, name := range assets.Names(c.Snapshot()) {
		a, _ := c.Asset(name)
		if a == nil || a.OnlyClips() {
			continue
		}
		p := piece{heading: "This project", about: "A model of this project.", icon: ui.IconBox, entity: document.Entity{Name: document.Word(name), Prop: name}, asset: a}
		if a.Figure {
			p.icon, p.entity.Character, p.entity.Prop = ui.IconHuman, name, ""
		}
		own = append(own, p)
	}
	return own
}

// menuGroup is the piece's group in the Add menu, or -1 if it is only in the Gallery panel and the palette.
func (p piece) menuGroup() int {
	switch {
	case p.entity.Character == gallery.Human:
		return 0
	case slices.Contains([]string{gallery.Wall, gallery.Box, gallery.Cylinder, gallery.Sphere}, p.entity.Prop):
		return 1
	case p.heading == string(gallery.Helpers) || p.heading == string(gallery.Lighting):
		return 2
	}
	return -1
}

func (p piece) title() string {
	if p.asset != nil {
		return p.asset.Name
	}
	return core.Titled(p.entity.Name)
}

// size is the room that it needs, in metres. What is no prop is given a person's, and so is not put on a counter.
func (p piece) size() mgl64.Vec3 {
	switch {
	case p.asset != nil && !p.asset.Figure:
		return scene.Widen(p.asset.AtRest().Bounds.Size())
	case p.entity.Prop != "" && !isHelper(p.entity):
		return gallery.DefaultSize(p.entity.Prop)
	}
	return mgl64.Vec3{0.6, 1.8, 0.6}
}

func (p piece) command() string { return "add." + p.entity.Name }

// matches reports whether every word typed is in the piece's name, heading or description.
func (p piece) matches(typed string) bool {
	about, _, _ := strings.Cut(p.about, "\n")
	text := strings.ToLower(p.title() + " " + p.entity.Name + " " + p.heading + " " + about)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(word string) bool { return !strings.Contains(text, word) })
}

// add puts the piece near the middle of the view; a camera takes the view itself.
func (p piece) add(c *core.Core, view camera.Camera) error {
	switch {
	case p.entity.Position == nil:
		return c.Place(p.entity)
	case p.entity.Prop == gallery.Camera:
		aim(&p.entity, view, mgl64.Vec3{}, 0)
		return p.addAt(c, mgl64.Vec3{})
	}
	return p.addAt(c, c.Middle())
}

func (p piece) over(at mgl64.Vec3) mgl64.Vec3 {
	return *centimetres(at.Add(document.Or(p.entity.Position, mgl64.Vec3{})))
}

func (p piece) addAt(c *core.Core, at mgl64.Vec3) error {
	p.entity.Position = new(p.over(at))
	return c.Make("Add "+p.entity.Name, func(ch *document.Change) (core.Selection, error) {
		name, err := ch.AddEntity(c.SceneName, p.entity)
		return core.OfEntity(name), err
	})
}

func pieceCommands(c *core.Core, view func() camera.Camera) (commands []core.Command) {
	for _, p := range pieces {
		cmd := core.Command{ID: p.command(), Menu: "Add", Group: p.menuGroup(), Name: p.title(), Run: func() error { return p.add(c, view()) }}
		if cmd.Group < 0 {
			cmd.Menu, cmd.Group = "Gallery", 1
		}
		commands = append(commands, cmd)
	}
	return commands
}

// AddCommands are the commands that add a piece of the gallery, for context menus.
func AddCommands(c *core.Core) []ui.MenuItem {
	var items []ui.MenuItem
	for _, p := range pieces {
		if p.menuGroup() >= 0 {
			item := workspace.Menu(c, p.command())[0]
			item.Label = "Add " + p.entity.Name
			items = append(items, item)
		}
	}
	return items
}
