package core

import (
	"errors"
	"slices"

	"troupe/projects/document"
)

func (c *Core) canCopy() bool {
	return c.isThing() && slices.Contains([]Kind{Entity, Mode, Edge}, c.selection.Kind)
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

// copied returns the selection as text in the form of its own file, so that it can go to another studio or an editor.
func (c *Core) copied() (string, error) {
	switch s := c.selection; s.Kind {
	case Entity:
		return c.Snapshot().CopyEntities(c.SceneName, c.Entities()...)
	case Mode:
		return c.Snapshot().CopyParts(s.Graph, document.Parts{Modes: []string{s.Name}})
	default:
		return c.Snapshot().CopyParts(s.Graph, document.Parts{Edges: []int{s.Index}})
	}
}

func (c *Core) duplicate() error {
	name := "Duplicate " + c.Selected()
	if c.selection.Kind == Entity {
		return c.addCopies(name, func(ch *document.Change) ([]string, error) { return ch.DuplicateEntities(c.SceneName, c.Entities()...) })
	}
	text, err := c.copied()
	if err != nil {
		return err
	}
	return c.pasteParts(name, text)
}

func (c *Core) paste(name, text string) error {
	switch {
	case !document.HoldsEntities(text):
		return c.pasteParts(name, text)
	case c.carried.text == text && c.carried.from != c.doc:
		return c.Bring(c.carried.Elsewhere)
	}
	return c.addCopies(name, func(ch *document.Change) ([]string, error) { return ch.PasteEntities(c.SceneName, text) })
}

// pasteParts puts modes, edges and notes under the rest of the selection's graph.
func (c *Core) pasteParts(name, text string) error {
	const rowHeight = 180 // of the canvas: more than any mode takes
	graph, g := c.Graph()
	switch {
	case !document.HoldsParts(text):
		return errors.New("the clipboard holds no entity, mode or edge; copy one first")
	case g == nil:
		return errors.New("modes and edges go in a mode graph; select a character that has one")
	}
	var corner [2]float64
	for _, m := range g.Modes {
		if m.At != nil && m.At[1]+rowHeight > corner[1] {
			corner = [2]float64{m.At[0], m.At[1] + rowHeight}
		}
	}
	return c.Make(name, func(ch *document.Change) (Selection, error) {
		added, err := ch.PasteParts(graph, text, corner)
		switch {
		case len(added.Modes) > 0:
			return c.OfMode(added.Modes[0]), err
		case len(added.Edges) > 0:
			return c.OfEdge(added.Edges[0]), err
		}
		return c.selection, err
	})
}
