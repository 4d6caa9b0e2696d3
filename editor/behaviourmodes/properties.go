package behaviourmodes

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

func (b *board) properties() []ui.Property {
	name, g := b.core.Graph()
	switch s := b.core.Selection(); {
	case b.parts().Count() > 1:
		return b.severalProperties(name, g)
	case s.Kind == core.Note:
		return noteProperties(b.core, name, g, s.Index)
	case s.Kind == core.Edge:
		return b.edgeProperties(name, g, s.Index)
	case s.Kind == core.Mode && s.Name != scene.AnyMode:
		return b.modeProperties(name, g, g.Modes[g.Find(s.Name)])
	}
	return graphProperties(b.core, name, g)
}

// button runs a command.
func button(c *core.Core, label, id string) ui.Action {
	return ui.Action{Label: label, Do: core.Surely(func() { c.Run(id) })}
}

func (b *board) severalProperties(graph string, g *document.Graph) []ui.Property {
	c, picked := b.core, b.parts()
	s := workspace.Sheet[document.Mode]{Core: c, Subject: b.subject(), Update: func(ch *document.Change, change func(*document.Mode)) error {
		return ch.EditGraph(graph, func(g *document.Graph) {
			for i := range g.Modes {
				if slices.Contains(picked.Modes, g.Modes[i].Name) {
					change(&g.Modes[i])
				}
			}
		})
	}}
	s.Title(b.subject(), "of "+graph)
	if i := slices.IndexFunc(g.Modes, func(m document.Mode) bool { return slices.Contains(picked.Modes, m.Name) }); i >= 0 {
		s.Note("The values are those of " + g.Modes[i].Name + ". A change goes to every selected mode.")
		s.Number("priority", "Priority", "", 0.1, g.Modes[i].Priority, func(m *document.Mode, v float64) { m.Priority = v })
		s.Check("interrupt", "Interrupt", "The one before resumes", g.Modes[i].Interrupt, func(m *document.Mode, v bool) { m.Interrupt = v })
		s.Add(ui.Property{ID: "gather", Control: ui.Buttons, Actions: []ui.Action{button(c, "Gather into one mode", "mode.gather")}})
	}
	s.Note("Drag one to move them all. A right click has more.")
	return s.Properties
}

func noteProperties(c *core.Core, graph string, g *document.Graph, index int) []ui.Property {
	s := workspace.Sheet[document.Graph]{Core: c, Subject: c.Selection().String(),
		Update: func(ch *document.Change, change func(*document.Graph)) error { return ch.EditGraph(graph, change) }}
	s.Title("Note", "on "+graph)
	// Its words go by the ID that F2 looks for.
	s.Text(ui.Page, "name", "Text", g.Notes[index].Text, "", func(g *document.Graph, v string) { g.Notes[index].Text = v })
	return s.Properties
}

func modeNames(g *document.Graph) []string {
	var names []string
	for _, m := range g.Modes {
		names = append(names, m.Name)
	}
	return names
}

func graphProperties(c *core.Core, name string, g *document.Graph) []ui.Property {
	s := workspace.Sheet[document.Graph]{Core: c, Subject: name,
		Update: func(ch *document.Change, change func(*document.Graph)) error { return ch.EditGraph(name, change) }}
	if c.Selection().Kind == core.Mode {
		s.Title(scene.AnyMode, "every mode")
		s.Note("An edge from here can be taken whichever mode is running. Drag from its dot to the mode that should take over.")
		return s.Properties
	}
	s.Title(name, "mode graph")
	if g == nil {
		s.Add(workspace.Source(c, c.Snapshot().Path(document.GraphFile, name)))
		return s.Properties
	}
	s.Name(name)
	s.Text(ui.Choice, "start", "Start", startOf(g), "no modes yet", func(g *document.Graph, v string) { g.Start = v }).Options = modeNames(g)
	s.Text(ui.Line, "parameters", "Parameters", strings.Join(g.Parameters, ", "), "e.g. route", func(g *document.Graph, v string) {
		g.Parameters = workspace.OrNil(strings.FieldsFunc(v, func(r rune) bool { return r == ',' || r == ' ' }))
	}).Tip = "Attributes that each character with this graph must set. Use them as self.route."
	s.Note(c.UsedBy(document.GraphFile, name, "Choose it under Modes in a character's properties."))
	return s.Properties
}

func (b *board) modeProperties(graph string, g *document.Graph, m document.Mode) []ui.Property {
	type mode = document.Mode
	c := b.core
	s := workspace.Sheet[mode]{Core: c, Subject: m.Name,
		Update: func(ch *document.Change, change func(*mode)) error { return ch.EditMode(graph, m.Name, change) }}
	s.Title(m.Name, "mode of "+graph)
	s.Name(m.Name)
	s.Number("priority", "Priority", "", 0.1, m.Priority, func(m *mode, v float64) { m.Priority = v }).
		Tip = "A goal of a higher priority interrupts this mode's behaviour"
	s.Add(ui.Property{ID: "start", Control: ui.Check, Label: "Start", Text: "The graph begins here", On: startOf(g) == m.Name,
		SetOn: func(on bool) error {
			if !on {
				return fmt.Errorf("one mode must be the start; tick this on another")
			}
			return makeStart(c)
		}})
	s.Check("interrupt", "Interrupt", "The one before resumes", m.Interrupt, func(m *mode, v bool) { m.Interrupt = v }).
		Tip = "It runs over the current mode, if its priority is higher, until its behaviour ends"
	if others := slices.DeleteFunc(c.Snapshot().Names(document.GraphFile), func(name string) bool { return name == graph }); len(others) > 0 || m.Graph != "" {
		inner := s.Text(ui.Choice, "graph", "Graph", m.Graph, "none", func(m *mode, v string) { m.Graph = v })
		inner.Options, inner.Tip = append([]string{""}, others...), "A graph that runs for as long as this mode does"
		if b.held() != "" {
			inner.Actions = []ui.Action{button(c, "Open", "mode.in")}
		}
	}
	code(b, &s, m.Name, phrase.Line, "enter", "Enter", m.Enter, `e.g. think("Stop!")`, func(m *mode, v string) { m.Enter = v }).Tip = "Runs as the mode begins"
	code(b, &s, m.Name, phrase.Line, "exit", "Exit", m.Exit, "", func(m *mode, v string) { m.Exit = v }).Tip = "Runs as the mode ends"

	for i, one := range m.Behaviours {
		id := fmt.Sprintf("behaviours/%d/", i)
		s.Heading(fmt.Sprint("Behaviour ", i+1)).Actions = []ui.Action{
			s.Remove("behaviours", func(m *mode) { m.Behaviours = workspace.OrNil(slices.Delete(m.Behaviours, i, i+1)) }),
		}
		code(b, &s, m.Name, phrase.Line, id+"do", "", one.Do, "what to do", func(m *mode, v string) { m.Behaviours[i].Do = v })
		code(b, &s, m.Name, phrase.Condition, id+"when", "When", one.When, "always", func(m *mode, v string) { m.Behaviours[i].When = v }).
			Tip = "It is picked only while this holds"
		s.Number(id+"weight", "Weight", "", 0.1, document.Or(one.Weight, 1), func(m *mode, v float64) { m.Behaviours[i].Weight = &v }).
			Tip = "Twice the weight is picked twice as often"
		s.Check(id+"once", "Once", "Only once a visit", one.Once, func(m *mode, v bool) { m.Behaviours[i].Once = v })
	}
	s.Heading("New behaviour")
	code(b, &s, m.Name, phrase.Line, fmt.Sprintf("behaviours/%d/do", len(m.Behaviours)), "", "", "e.g. walk_to(marker); wait 1", func(m *mode, v string) {
		if v != "" {
			m.Behaviours = append(m.Behaviours, document.Behaviour{Do: v})
		}
	})
	if isLast(g, &m) {
		s.Heading("No way out")
		s.Add(ui.Property{ID: "last", Control: ui.Note,
			Text: "No edge leads on from here, so it stays in this mode for as long as the graph runs. If that is not meant, drag from the mode's dot to the next."})
	}
	return append(s.Properties, b.waysOut(graph, g, m.Name)...)
}

// waysOut lists the edges that are tried in a mode, in their order, with buttons to change that.
func (b *board) waysOut(graph string, g *document.Graph, mode string) []ui.Property {
	var ways []int
	for i, e := range g.Edges {
		if e.From == mode || e.From == scene.AnyMode && e.To != mode {
			ways = append(ways, i)
		}
	}
	if ways == nil {
		return nil
	}
	rows := []ui.Property{{ID: "ways", Control: ui.Heading, Label: "Ways out, in the order tried"}}
	for k, i := range ways {
		row := ui.Property{ID: fmt.Sprint("way/", i), Control: ui.Note, Text: fmt.Sprintf("%d. to %s\n%s", i+1, g.Edges[i].To, edgeLabel(g.Edges[i]))}
		if k > 0 {
			row.Actions = []ui.Action{{Label: "Try earlier", Icon: ui.IconUp, Do: func() error {
				return b.core.Edit("Reorder edges", func(ch *document.Change) error { return ch.MoveEdge(graph, i, ways[k-1]) })
			}}}
		}
		row.Actions = append(row.Actions, ui.Action{Label: "Edit the edge", Icon: ui.IconRight, Do: core.Surely(func() { b.core.Select(b.core.OfEdge(i)) })})
		rows = append(rows, row)
	}
	return rows
}

func (b *board) edgeProperties(graph string, g *document.Graph, index int) []ui.Property {
	type edge = document.Edge
	c := b.core
	e, subject := g.Edges[index], c.Selection().String()
	s := workspace.Sheet[edge]{Core: c, Subject: subject,
		Update: func(ch *document.Change, change func(*edge)) error { return ch.EditEdge(graph, index, change) }}
	s.Title(e.From+" to "+e.To, fmt.Sprintf("%s of %d", subject, len(g.Edges)))
	s.Text(ui.Choice, "from", "From", e.From, "", func(e *edge, v string) { e.From = v }).Options = append([]string{scene.AnyMode}, modeNames(g)...)
	s.Text(ui.Choice, "to", "To", e.To, "", func(e *edge, v string) { e.To = v }).Options = modeNames(g)

	s.Heading("Taken when all of these hold")
	code(b, &s, e.From, phrase.Condition, "when", "When", e.When, "e.g. sees(?who)", func(e *edge, v string) { e.When = v }).Tip = "A condition"
	s.Number("for", "For", "s", 0.1, e.For, func(e *edge, v float64) { e.For = v }).Tip = "How long the condition must have held"
	s.Number("after", "After", "s", 0.1, e.After, func(e *edge, v float64) { e.After = v }).Tip = "How long the mode must have run"
	on := s.Text(ui.Choice, "on", "On", e.On, "whatever happens", func(e *edge, v string) { e.On = v })
	on.Options, on.Tip = []string{"", "success", "failure"}, "How the mode's behaviour must have ended"

	var moves []ui.Action
	for i, label := range []string{"Try earlier", "Try later"} {
		if step := 2*i - 1; b.rival(step) >= 0 {
			moves = append(moves, ui.Action{Label: label, Do: func() error { return b.reorder(step) }})
		}
	}
	if moves != nil {
		s.Heading("Order")
		s.Note("Edges are tried in the order of their numbers, and the first that holds is taken.")
		s.Add(ui.Property{ID: "reorder", Control: ui.Buttons, Actions: moves})
	}
	return s.Properties
}
