package core

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// copyShift is how far from its original a copy of a mode is put, so that both can be seen.
var copyShift = [2]float64{30, 90}

// Make makes an edit and selects what it made.
func (c *Core) Make(name string, change func(*document.Change) (Selection, error)) error {
	c.Flush()
	var made Selection
	err := c.Edit(name, func(ch *document.Change) (err error) {
		made, err = change(ch)
		c.next = &made
		return err
	})
	c.next = nil
	return err
}

// Place adds an entity to the scene, on a free spot near the middle of the view.
func (c *Core) Place(e document.Entity) error {
	return c.Make("Add "+e.Name, func(ch *document.Change) (Selection, error) { return c.place(ch, e) })
}

func (c *Core) place(ch *document.Change, e document.Entity) (Selection, error) {
	if sc, _ := ch.Scene(c.SceneName); sc != nil {
		e.Position = new(freeSpot(ch.Snapshot, sc, c.Middle()))
	}
	name, err := ch.AddEntity(c.SceneName, e)
	return OfEntity(name), err
}

// freeSpot walks out from a point in a spiral, to the first half-metre mark at which nothing stands.
func freeSpot(now *document.Snapshot, sc *document.Scene, near mgl64.Vec3) mgl64.Vec3 {
	taken := make([]mgl64.Vec3, len(sc.Entities))
	for i, e := range sc.Entities {
		taken[i], _ = now.WorldPose(sc, e.Name)
	}
	for turn := 0.0; ; turn++ {
		sin, cos := math.Sincos(2.4 * turn)
		reach := 1.5 * math.Sqrt(turn)
		spot := mgl64.Vec3{math.Round(2*(near[0]+reach*cos))/2 + 0, 0, math.Round(2*(near[2]+reach*sin))/2 + 0}
		if !slices.ContainsFunc(taken, func(p mgl64.Vec3) bool { return p.Sub(spot).Len() < 1.4 }) {
			return spot
		}
	}
}

func entityOf(model string, figure bool) document.Entity {
	if figure {
		return document.Entity{Name: document.Word(model), Character: model}
	}
	return document.Entity{Name: document.Word(model), Prop: model}
}

// PlaceModel adds an entity that shows a model: a character if the model is a figure, and else a prop.
func (c *Core) PlaceModel(model string) error {
	asset, problems := c.Asset(model)
	if asset == nil {
		return problems
	} else if asset.OnlyClips() {
		return fmt.Errorf("%s holds only motion, and has nothing to show; give it to a character as a clip", model)
	}
	return c.Place(entityOf(model, asset.Figure))
}

// Rename renames what is selected, and every use of it.
func (c *Core) Rename(name string) error {
	if t := c.offered(); t != nil && t.Rename != nil {
		return t.Rename(name)
	}
	s := c.selection
	return c.Make(fmt.Sprintf("Rename %s", s), func(ch *document.Change) (Selection, error) {
		switch s.Kind {
		case Entity:
			return OfEntity(name), ch.RenameEntity(c.SceneName, s.Entity, name)
		case Mode:
			return c.OfMode(name), ch.RenameMode(s.Graph, s.Name, name)
		case Graph:
			return Selection{Kind: Graph, Graph: name}, ch.RenameFile(document.GraphFile, s.Graph, name)
		}
		kind, old, _ := document.Identify(s.Name)
		err := ch.RenameFile(kind, old, name)
		renamed := OfFile(ch.Path(kind, name))
		renamed.Entity = s.Entity
		return renamed, err
	})
}

// isThing reports whether the selection is something that can be deleted.
func (c *Core) isThing() bool {
	s := c.selection
	if s.Kind == Text {
		kind, _, known := document.Identify(s.Name)
		return known && (kind == document.ScriptFile || kind == document.TemplateFile)
	}
	if s.Kind == Model {
		return c.Snapshot().Path(document.ModelFile, s.Name)+c.Snapshot().Path(document.SettingsFile, s.Name) != ""
	}
	return s.Kind != World && s.Model == "" && (s.Kind != Mode || s.Name != scene.AnyMode)
}

func (c *Core) canCopy() bool {
	return c.isThing() && slices.Contains([]Kind{Entity, Mode, Edge}, c.selection.Kind)
}

func (c *Core) remove(verb string) error {
	s := c.selection
	after := c.settle(Selection{Kind: Graph, Graph: s.Graph})
	if s.Entity != "" {
		after = OfEntity(s.Entity)
	}
	return c.Make(verb+" "+c.Selected(), func(ch *document.Change) (Selection, error) {
		switch s.Kind {
		case Entity:
			return after, ch.DeleteEntities(c.SceneName, c.Entities()...)
		case Mode:
			return after, ch.DeleteModes(s.Graph, s.Name)
		case Edge:
			return after, ch.DeleteEdge(s.Graph, s.Index)
		case Graph:
			return after, ch.DeleteFile(document.GraphFile, s.Graph)
		case Model:
			if ch.Path(document.ModelFile, s.Name) == "" { // it was built, or is the gallery's with changes
				ch.Remove(ch.Path(document.SettingsFile, s.Name))
				return after, nil
			}
			return after, assets.Delete(ch, s.Name)
		}
		kind, name, _ := document.Identify(s.Name)
		if kind == document.TemplateFile {
			return after, ch.DeleteTemplate(name)
		}
		return after, ch.DeleteFile(kind, name)
	})
}

// copied returns the selection as text in the form of its own file, so that it can go to another studio or an editor.
func (c *Core) copied() (string, error) {
	switch s := c.selection; s.Kind {
	case Entity:
		return c.Snapshot().CopyEntities(c.SceneName, c.Entities()...)
	case Mode:
		return c.Snapshot().CopyModes(s.Graph, s.Name)
	default:
		_, graph := c.Graph()
		return edgeText(graph.Edges[s.Index])
	}
}

// scratch is a project of one scene and one graph, both named main, in which text is written and read.
func scratch(text string) *document.Snapshot {
	return document.NewSnapshot(map[string][]byte{"scenes/main.yaml": []byte(text), "modes/main.yaml": []byte(text)})
}

func edgeText(e document.Edge) (string, error) {
	doc := document.New(scratch(""))
	e.Origin = document.Origin{}
	err := doc.Edit("", func(ch *document.Change) error {
		return ch.EditGraph("main", func(g *document.Graph) { g.Edges = []document.Edge{e} })
	})
	return doc.Snapshot().Text("modes/main.yaml"), err
}

func (c *Core) copy() error {
	text, err := c.copied()
	if err == nil {
		c.Clipboard.SetContent(text)
		c.carried = carried{Elsewhere{c.Snapshot(), c.SceneName, c.Entities()}, text, c.doc}
	}
	return err
}

func (c *Core) cut() error {
	if err := c.copy(); err != nil {
		return err
	}
	return c.remove("Cut")
}

func (c *Core) duplicate() error {
	s := c.selection
	name := "Duplicate " + c.Selected()
	if s.Kind != Entity {
		text, err := c.copied()
		if err != nil {
			return err
		}
		return c.paste(name, text)
	}
	return c.MakeEntities(name, func(ch *document.Change) ([]string, error) {
		return ch.DuplicateEntities(c.SceneName, c.Entities()...)
	})
}

func (c *Core) paste(name, text string) error {
	sc, _ := scratch(text).Scene("main")
	pasted, _ := scratch(text).Graph("main")
	if sc != nil && len(sc.Entities) > 0 {
		if c.carried.text == text && c.carried.from != c.doc {
			return c.Bring(c.carried.Elsewhere)
		}
		return c.MakeEntities(name, func(ch *document.Change) ([]string, error) { return ch.PasteEntities(c.SceneName, text) })
	}
	graph, _ := c.Graph()
	return c.Make(name, func(ch *document.Change) (Selection, error) {
		switch {
		case pasted == nil || len(pasted.Modes)+len(pasted.Edges) == 0:
			return Selection{}, errors.New("the clipboard holds no entity, mode or edge; copy one first")
		case graph == "":
			return Selection{}, errors.New("modes and edges go in a mode graph; select a character that has one")
		case len(pasted.Modes) > 0:
			names, err := ch.PasteModes(graph, text, copyShift)
			return c.OfMode(append(names, "")[0]), err
		}
		edge := pasted.Edges[0]
		edge.Origin = document.Origin{}
		index, err := ch.AddEdge(graph, edge)
		return c.OfEdge(index), err
	})
}

func (c *Core) editCommands() []Command {
	history := func(id, verb string, name func() string, do func() bool, keys ...string) Command {
		return Command{
			ID: id, Menu: "Edit", Name: verb, Keys: keys,
			Label:   func() string { return strings.TrimSpace(verb + " " + name()) },
			Enabled: func() bool { return name() != "" },
			Run:     Surely(func() { do() }),
		}
	}
	return []Command{
		history("undo", "Undo", func() string { return c.doc.UndoName() }, func() bool { return c.doc.Undo() }, "Ctrl+Z"),
		history("redo", "Redo", func() string { return c.doc.RedoName() }, func() bool { return c.doc.Redo() }, "Ctrl+Shift+Z", "Ctrl+Y"),
		c.yielding(Command{ID: "cut", Menu: "Edit", Group: 1, Name: "Cut", Keys: []string{"Ctrl+X"}, Enabled: c.canCopy, Run: c.cut},
			func(t *Things) func() error { return c.copying(t, t.Delete) }),
		c.yielding(Command{ID: "copy", Menu: "Edit", Group: 1, Name: "Copy", Keys: []string{"Ctrl+C"}, Enabled: c.canCopy, Run: c.copy},
			func(t *Things) func() error { return c.copying(t, func() error { return nil }) }),
		c.yielding(Command{ID: "paste", Menu: "Edit", Group: 1, Name: "Paste", Keys: []string{"Ctrl+V"},
			Run: func() error { return c.paste("Paste", c.Clipboard.Content()) }},
			func(t *Things) func() error {
				return when(t.Paste != nil, func() error { return t.Paste(c.Clipboard.Content()) })
			}),
		c.yielding(Command{ID: "duplicate", Menu: "Edit", Group: 1, Name: "Duplicate", Keys: []string{"Ctrl+D"}, Enabled: c.canCopy, Run: c.duplicate},
			func(t *Things) func() error { return t.Duplicate }),
		c.yielding(Command{ID: "rename", Menu: "Edit", Group: 2, Name: "Rename", Keys: []string{"F2"},
			Enabled: func() bool { return c.isThing() && c.selection.Kind != Model && c.selection.Kind != Picture }, Run: c.beginRename},
			func(t *Things) func() error { return when(t.Rename != nil || t.NameField != "", c.beginRename) }),
		c.yielding(Command{ID: "delete", Menu: "Edit", Group: 2, Name: "Delete", Keys: []string{"Delete"}, Enabled: c.isThing,
			Run: c.delete},
			func(t *Things) func() error { return t.Delete }),
	}
}

func when(possible bool, do func() error) func() error {
	if possible {
		return do
	}
	return nil
}

func (c *Core) beginRename() error {
	field := "name"
	if t := c.offered(); t != nil && t.NameField != "" {
		field = t.NameField
	} else if c.selection.Kind == Edge {
		field = "when" // an edge is known by its condition
	}
	c.Reveal(Source{Selection: c.selection, Field: field}) // which leaves one thing selected
	return nil
}
