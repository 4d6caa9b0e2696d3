package behaviourmodes

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// newBox is about the size of a mode that has just been added.
var newBox = ui.Rect{W: 160, H: 57}

func point(p fyne.Position) *[2]float64 {
	return &[2]float64{math.Round(float64(p.X)) + 0, math.Round(float64(p.Y)) + 0} // adding 0 makes -0 plain
}

func placeNode(g *document.Graph, n *diagram.Node, at *[2]float64) {
	switch n.Kind {
	case diagram.Mode:
		g.Modes[n.ID].At = at
	case diagram.Any:
		g.AnyAt = at
	case diagram.Note:
		g.Notes[n.ID].At = at
	}
}

// edit changes the graph as one step, and selects the parts that change returns. A character with no graph is given
// one. What was laid out automatically is first pinned where it stands, so that the edit does not shuffle it.
func (b *board) edit(name string, change func(ch *document.Change, graph string) (document.Parts, error)) error {
	b.core.Flush()
	graph, _ := b.core.Graph()
	loose := slices.DeleteFunc(slices.Clone(b.diagram().Nodes), func(n diagram.Node) bool { return n.Placed })
	return b.core.Make(name, func(ch *document.Change) (s core.Selection, err error) {
		if graph == "" {
			graph, err = b.core.GiveGraph(ch, b.core.Selection().Entity)
		} else if len(loose) > 0 {
			err = ch.EditGraph(graph, func(g *document.Graph) {
				for _, n := range loose {
					placeNode(g, &n, point(n.Box.Pos()))
				}
			})
		}
		if err != nil {
			return s, err
		}
		made, err := change(ch, graph)
		if err != nil {
			return s, err
		}
		return b.hold(graph, made), nil
	})
}

func (b *board) ask(field string) {
	b.core.Show(core.Source{Selection: b.core.Selection(), Field: field})
}

// recipe is a sort of mode to add.
type recipe struct {
	name, do         string
	interrupt, holds bool
}

// addMode adds a mode with its corner at a point of the sheet, and an edge to it from another unless that is "".
func (b *board) addMode(r recipe, at fyne.Position, from string) error {
	box := ui.Rect{X: at.X, Y: at.Y, W: newBox.W, H: newBox.H}
	if covered, _ := b.diagram().Touching(box); covered != nil {
		at = b.diagram().Free(box)
	}
	err := b.edit("Add mode", func(ch *document.Change, graph string) (made document.Parts, err error) {
		m := document.Mode{Name: r.name, Priority: 1, Interrupt: r.interrupt, At: point(at)}
		if g, _ := ch.Graph(graph); r.interrupt { // or it could never take over
			for _, other := range g.Modes {
				m.Priority = max(m.Priority, other.Priority+1)
			}
		}
		if r.do != "" {
			m.Behaviours = []document.Behaviour{{Do: r.do}}
		}
		if r.holds {
			if m.Graph, err = ch.CreateGraph(document.Word(graph + " " + r.name)); err != nil {
				return made, err
			}
		}
		if m.Name, err = ch.AddMode(graph, m); err == nil && from != "" {
			_, err = ch.AddEdge(graph, document.Edge{From: from, To: m.Name})
		}
		if err == nil {
			err = b.supply(ch, graph, r.do)
		}
		return document.Parts{Modes: []string{m.Name}}, err
	})
	if err == nil {
		b.ask("name")
	}
	return err
}

func (b *board) addNote(at fyne.Position) error {
	err := b.edit("Add note", func(ch *document.Change, graph string) (made document.Parts, err error) {
		err = ch.EditGraph(graph, func(g *document.Graph) {
			made.Notes, g.Notes = []int{len(g.Notes)}, append(g.Notes, document.Note{At: point(at)})
		})
		return made, err
	})
	if err == nil {
		b.ask("name")
	}
	return err
}

func (b *board) link(from, to string) error {
	err := b.edit("Link "+from+" to "+to, func(ch *document.Change, graph string) (document.Parts, error) {
		index, err := ch.AddEdge(graph, document.Edge{From: from, To: to})
		return document.Parts{Edges: []int{index}}, err
	})
	if err == nil {
		b.ask("")
	}
	return err
}

// relink gives an edge other ends, and keeps its demands and its place in the order.
func (b *board) relink(index int, from, to string) error {
	if to == scene.AnyMode {
		return errors.New("an edge can lead from any, but not to it")
	}
	return b.edit("Link "+from+" to "+to, func(ch *document.Change, graph string) (document.Parts, error) {
		return document.Parts{Edges: []int{index}}, ch.EditEdge(graph, index, func(e *document.Edge) { e.From, e.To = from, to })
	})
}

// reorder puts the selected edge before its nearest rival, for a step of -1, or after it, for 1.
func (b *board) reorder(step int) error {
	index, to := b.core.Selection().Index, b.rival(step)
	return b.edit("Reorder edges", func(ch *document.Change, graph string) (document.Parts, error) {
		return document.Parts{Edges: []int{to}}, ch.MoveEdge(graph, index, to)
	})
}

func (b *board) rival(step int) int {
	if _, g := b.core.Graph(); b.core.Selection().Kind == core.Edge {
		return nextRival(g.Edges, b.core.Selection().Index, step)
	}
	return -1
}

// pickedBoxes returns the selected nodes and their boxes.
func (b *board) pickedBoxes() (nodes []int, boxes []ui.Rect) {
	marked, _ := b.marked(b.parts())
	nodes = slices.Sorted(maps.Keys(marked))
	for _, i := range nodes {
		boxes = append(boxes, b.diagram().Nodes[i].Box)
	}
	return nodes, boxes
}

func (b *board) pickedBounds() (all ui.Rect) {
	_, boxes := b.pickedBoxes()
	for _, box := range boxes {
		all = diagram.Union(cmp.Or(all, box), box)
	}
	return all
}

// shift puts the selected modes and notes wherever a function moves their boxes.
func (b *board) shift(verb string, move func([]ui.Rect)) error {
	b.core.Flush()
	d, picked := b.diagram(), b.parts()
	nodes, boxes := b.pickedBoxes()
	move(boxes)
	return b.edit(verb+" "+b.subject(), func(ch *document.Change, graph string) (document.Parts, error) {
		return picked, ch.EditGraph(graph, func(g *document.Graph) {
			for k, i := range nodes {
				placeNode(g, &d.Nodes[i], point(boxes[k].Pos()))
			}
		})
	})
}

func (b *board) move(by fyne.Position) error {
	return b.shift("Move", func(boxes []ui.Rect) {
		for i := range boxes {
			boxes[i].X, boxes[i].Y = boxes[i].X+by.X, boxes[i].Y+by.Y
		}
	})
}

// arrange forgets where the modes were put, so that they are laid out automatically. Notes stay.
func (b *board) arrange() error {
	graph, _ := b.core.Graph()
	return b.core.Edit("Arrange modes", func(ch *document.Change) error {
		return ch.EditGraph(graph, func(g *document.Graph) {
			g.AnyAt = nil
			for i := range g.Modes {
				g.Modes[i].At = nil
			}
		})
	})
}

func makeStart(c *core.Core) error {
	s := c.Selection()
	return c.Edit("Start in "+s.Name, func(ch *document.Change) error { return ch.SetStartMode(s.Graph, s.Name) })
}

func (b *board) gather() error {
	modes := b.parts().Modes
	nodes, boxes := b.pickedBoxes()
	at := boxes[slices.IndexFunc(nodes, func(i int) bool { return b.diagram().Nodes[i].Kind == diagram.Mode })].Pos()
	err := b.edit("Gather "+b.subject(), func(ch *document.Change, graph string) (document.Parts, error) {
		name, err := ch.GatherModes(graph, modes, *point(at))
		return document.Parts{Modes: []string{name}}, err
	})
	if err == nil {
		b.ask("name")
	}
	return err
}

func (b *board) copy() (string, error) {
	graph, _ := b.core.Graph()
	// The copy has the places that are shown, even where the file has none.
	doc := document.New(b.core.Snapshot())
	err := doc.Edit("", func(ch *document.Change) error {
		return ch.EditGraph(graph, func(g *document.Graph) {
			for _, n := range b.diagram().Nodes {
				if !n.Placed {
					placeNode(g, &n, point(n.Box.Pos()))
				}
			}
		})
	})
	if err != nil {
		return "", err
	}
	return doc.Snapshot().CopyParts(graph, b.parts())
}

func (b *board) paste(name, text string, corner fyne.Position) error {
	return b.edit(name, func(ch *document.Change, graph string) (document.Parts, error) {
		return ch.PasteParts(graph, text, *point(corner))
	})
}

func (b *board) duplicate() error {
	text, err := b.copy()
	if err != nil {
		return err
	}
	return b.paste("Duplicate "+b.subject(), text, b.diagram().Free(b.pickedBounds()))
}

func (b *board) remove() error {
	graph, _ := b.core.Graph()
	picked := b.parts()
	return b.core.AfterWarning(b.subject(), b.core.Snapshot().ModeMentions(graph, picked), func() error {
		return b.edit("Delete "+b.subject(), func(ch *document.Change, graph string) (document.Parts, error) {
			return document.Parts{}, ch.DeleteParts(graph, picked)
		})
	})
}

// rename renames the selected mode or graph. An edge or a note has no name, and F2 goes to its words instead.
func (b *board) rename(name string) error {
	s := b.core.Selection()
	return b.core.Make("Rename "+s.String(), func(ch *document.Change) (core.Selection, error) {
		if s.Kind == core.Mode {
			return b.core.OfMode(name), ch.RenameMode(s.Graph, s.Name, name)
		}
		return core.Selection{Kind: core.Graph, Entity: s.Entity, Graph: name}, ch.RenameFile(document.GraphFile, s.Graph, name)
	})
}
