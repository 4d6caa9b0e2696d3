package core

import (
	"errors"
	"slices"

	"troupe/projects/document"
)

// copyShift is how far from its original a copy of a mode is put, so that both can be seen.
var copyShift = [2]float64{30, 90}

func (c *Core) canCopy() bool {
	return c.isThing() && slices.Contains([]Kind{Entity, Mode, Edge}, c.selection.Kind)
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
