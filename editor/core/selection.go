package core

import (
	"fmt"
	"slices"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/scene"
)

// Kind is a sort of thing that can be selected.
type Kind uint8

// With nothing else selected, the World is: the scene itself.
const (
	World Kind = iota
	Entity
	Model
	Text // a script, or any other file of text
	Graph
	Mode
	Edge
	Joint
	Clip
	Picture // or a sound
	Fitting // a model's chain, socket, body part, face or style
	Note    // on a graph's canvas
)

// Selection is the one thing that every panel shows and every command acts on.
type Selection struct {
	Kind   Kind
	Entity string // the entity; for a mode or an edge, the one whose graph is shown, if any
	Graph  string
	Model  string // that a joint or fitting belongs to, or that a clip is seen on
	Clip   string // for a joint, the one in which it is being posed, if any
	List   string // that a fitting is in: its key in the model's settings
	Name   string // of a model, mode, joint or fitting; the path of a Text or Picture
	Index  int    // of an edge or a note
}

// OfEntity selects an entity.
func OfEntity(name string) Selection { return Selection{Kind: Entity, Entity: name} }

// OfFile selects the model or graph at a path, or else the file's text.
func OfFile(path string) Selection {
	switch kind, name, ok := document.Identify(path); {
	case ok && (kind == document.ModelFile || kind == document.SettingsFile):
		return Selection{Kind: Model, Name: name}
	case ok && (kind == document.PictureFile || kind == document.SoundFile):
		return Selection{Kind: Picture, Name: path}
	case ok && kind == document.GraphFile:
		return Selection{Kind: Graph, Graph: name}
	}
	return Selection{Kind: Text, Name: path}
}

// String says what is selected, in a user's words.
func (s Selection) String() string {
	switch s.Kind {
	case Entity:
		return s.Entity
	case Graph:
		return s.Graph
	case Edge:
		return fmt.Sprintf("edge %d", s.Index+1)
	case Note:
		return fmt.Sprintf("note %d", s.Index+1)
	case Clip:
		return s.Clip
	case World:
		return "the scene"
	}
	return s.Name
}

// Selection returns what is selected.
func (c *Core) Selection() Selection { return c.selection }

// Select changes the selection. What has been typed in a field goes first to the thing that it was typed for.
func (c *Core) Select(s Selection) {
	c.Flush()
	if c.choose(s, nil) {
		c.Subject() // which is remembered, should the next selection have none
		c.notify(SelectionChanged)
	}
}

// Reveal selects something and asks the window to bring it into sight, with the keyboard in one of its fields.
func (c *Core) Reveal(at Source) {
	c.Select(at.Selection)
	c.Show(at)
}

// settle returns s if it still exists, and else the nearest thing that does.
func (c *Core) settle(s Selection) Selection {
	now := c.Snapshot()
	if _, ok := c.Entity(s.Entity); !ok {
		s.Entity = ""
	}
	graph, _ := now.Graph(s.Graph)
	var exists bool
	switch s.Kind {
	case Model:
		exists = assets.Has(now, s.Name)
	case Joint, Clip, Fitting:
		return c.settleIn(s)
	case Text, Picture:
		_, exists = now.Bytes(s.Name)
		exists = exists || std.At(s.Name) != nil
	case Graph:
		exists = now.Path(document.GraphFile, s.Graph) != ""
	case Mode:
		exists = graph != nil && (s.Name == scene.AnyMode || graph.Find(s.Name) >= 0)
	case Edge:
		exists = graph != nil && s.Index < len(graph.Edges)
	case Note:
		exists = graph != nil && s.Index < len(graph.Notes)
	}
	switch {
	case exists:
		return s
	case s.Entity != "":
		return OfEntity(s.Entity)
	case graph != nil:
		return Selection{Kind: Graph, Graph: s.Graph}
	}
	return Selection{}
}

// settleIn is settle for something that belongs to a model.
func (c *Core) settleIn(s Selection) Selection {
	a, _ := c.Asset(s.Model)
	if a == nil {
		return c.settle(Selection{Kind: Model, Name: s.Model})
	}
	if a.Clip(s.Clip) == nil {
		s.Clip = ""
	}
	switch {
	case s.Kind == Joint && a.Model.Skeleton.Find(s.Name) >= 0, s.Kind == Fitting && slices.Contains(a.Fittings(s.List), s.Name):
		return s
	case s.Clip != "":
		return Selection{Kind: Clip, Model: s.Model, Clip: s.Clip}
	}
	return Selection{Kind: Model, Name: s.Model}
}

// Scene returns the scene being edited, which is empty if its file does not parse.
func (c *Core) Scene() *document.Scene {
	if sc, _ := c.Snapshot().Scene(c.SceneName); sc != nil {
		return sc
	}
	return &document.Scene{}
}

// Entity returns an entity of the scene, with its template applied.
func (c *Core) Entity(name string) (document.Entity, bool) {
	sc := c.Scene()
	i := sc.Find(name)
	if name == "" || i < 0 {
		return document.Entity{}, false
	}
	e, _ := c.Snapshot().Resolve(sc.Entities[i])
	return e, true
}

// Graph returns the graph that the selection is, has or lies in. Its name is "" if there is none, and the graph is
// nil if it is missing or does not parse.
func (c *Core) Graph() (string, *document.Graph) {
	name := c.selection.Graph
	if e, ok := c.Entity(c.selection.Entity); ok && name == "" {
		name = e.Modes
	}
	graph, _ := c.Snapshot().Graph(name)
	return name, graph
}

// Actor names the entity whose run through Graph is shown: the selected one, or else the first that has the graph.
func (c *Core) Actor() string {
	if c.selection.Entity != "" {
		return c.selection.Entity
	}
	for _, use := range c.Snapshot().Uses(document.GraphFile, c.selection.Graph) {
		if use.Scene == c.SceneName && use.Entity != "" {
			return use.Entity
		}
	}
	return ""
}

// OfMode selects a mode of Graph.
func (c *Core) OfMode(name string) Selection {
	graph, _ := c.Graph()
	return Selection{Kind: Mode, Entity: c.selection.Entity, Graph: graph, Name: name}
}

// OfEdge selects an edge of Graph.
func (c *Core) OfEdge(index int) Selection {
	graph, _ := c.Graph()
	return Selection{Kind: Edge, Entity: c.selection.Entity, Graph: graph, Index: index}
}

// SelectLead selects the first character that has modes, if there is one.
func (c *Core) SelectLead() {
	for _, e := range c.Compiled().Entities {
		if e.Kind == scene.Character && e.Mind.Graph != nil {
			c.Select(OfEntity(e.Name))
			return
		}
	}
}
