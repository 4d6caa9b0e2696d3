package document

import "troupe/runtime/sim"

// LineForm is how a piece of script in a YAML file is read.
type LineForm uint8

// The forms.
const (
	StatementLine LineForm = iota
	ExpressionLine
	FactLine
	GoalLine
)

// LineEdit is shown each piece of script in a file, and may change it.
// The eachLine methods are the one list of the keys that hold script, so that every rename reaches them all.
type LineEdit func(form LineForm, source *string)

func (edit LineEdit) all(form LineForm, sources []string) {
	for i := range sources {
		edit(form, &sources[i])
	}
}

func (edit LineEdit) interactions(all []Interaction) {
	for i := range all {
		in := &all[i]
		edit(ExpressionLine, &in.Needs)
		edit(ExpressionLine, &in.Gives)
		edit(ExpressionLine, &in.Cost)
		edit.all(StatementLine, in.Steps)
		edit.all(StatementLine, in.Finally)
	}
}

func (e *Entity) eachLine(edit LineEdit) {
	edit.all(FactLine, e.Beliefs)
	edit.all(GoalLine, e.Goals)
	edit.interactions(e.Interactions)
}

func (m *ModelSettings) eachLine(edit LineEdit) { edit.interactions(m.Interactions) }

func (s *Scene) eachLine(edit LineEdit) {
	edit.all(FactLine, s.Beliefs)
	edit.all(GoalLine, s.Goals)
	for i := range s.Controls {
		edit(StatementLine, &s.Controls[i].Do)
	}
	for i := range s.Entities {
		s.Entities[i].eachLine(edit)
	}
	for i := range s.Expect {
		edit(ExpressionLine, &s.Expect[i].Eventually)
		edit(ExpressionLine, &s.Expect[i].Never)
		edit(ExpressionLine, &s.Expect[i].AtEnd)
	}
}

func (g *Graph) eachLine(edit LineEdit) {
	for i := range g.Modes {
		m := &g.Modes[i]
		edit(StatementLine, &m.Enter)
		edit(StatementLine, &m.Exit)
		for j := range m.Behaviours {
			edit(StatementLine, &m.Behaviours[j].Do)
			edit(ExpressionLine, &m.Behaviours[j].When)
		}
	}
	for i := range g.Edges {
		edit(ExpressionLine, &g.Edges[i].When)
	}
}

// HoldsLines reports whether files of the kind are YAML with pieces of script in them.
func (k Kind) HoldsLines() bool {
	return k == SceneFile || k == GraphFile || k == TemplateFile || k == SettingsFile
}

// EditLines changes the pieces of script in the file at a path, if it is of a kind that HoldsLines.
func (c *Change) EditLines(file string, edit LineEdit) error {
	switch kind, name, _ := Identify(file); kind {
	case SceneFile:
		return c.EditScene(name, func(s *Scene) { s.eachLine(edit) })
	case GraphFile:
		return c.EditGraph(name, func(g *Graph) { g.eachLine(edit) })
	case TemplateFile:
		return c.EditTemplate(name, func(e *Entity) { e.eachLine(edit) })
	case SettingsFile:
		return c.EditSettings(name, func(m *ModelSettings) { m.eachLine(edit) })
	default:
		return nil
	}
}

// rewriteScript changes all the script in a project: that of its tests and breakpoints, and of the files that concern it.
// A script's own file is given whole. A fault in a file that is of no concern is no obstacle.
func (c *Change) rewriteScript(concerns func(file string) bool, rewrite func(source string) string) error {
	for _, file := range c.Paths() {
		var err error
		switch kind, _, _ := Identify(file); {
		case kind == ScriptFile && concerns(file):
			err = c.PutText(file, rewrite(c.Text(file)))
		case kind.HoldsLines() && concerns(file):
			err = c.EditLines(file, func(_ LineForm, source *string) { *source = rewrite(*source) })
		}
		if err != nil {
			return err
		}
	}
	err := c.EditTests(func(_ string, input *sim.Input) {
		if HoldsScript(input) {
			input.Text = rewrite(input.Text)
		}
	})
	if err != nil {
		return err
	}
	return c.EditBreakpoints(func(p *Breakpoint) {
		if p.When = rewrite(p.When); p.File != "" {
			c.followLine(p, rewrite(p.Text))
		}
	})
}
