package document

import (
	"slices"
	"strings"

	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

// redirectScene makes each go_to_scene that names a scene name another.
func (c *Change) redirectScene(r renaming) error {
	lines := func(sources ...*string) {
		for _, source := range sources {
			*source = syntax.RenameArgument(*source, "go_to_scene", r.from, r.to)
		}
	}
	err := c.EditTests(func(_ string, input *sim.Input) {
		if HoldsScript(input) {
			lines(&input.Text)
		}
	})
	if err != nil {
		return err
	}
	interactions := func(all []Interaction) {
		for _, in := range all {
			for _, steps := range [][]string{in.Steps, in.Finally} {
				for i := range steps {
					lines(&steps[i])
				}
			}
		}
	}
	for _, file := range c.Paths() {
		kind, name, known := Identify(file)
		if !known || !slices.Contains([]Kind{ScriptFile, GraphFile, TemplateFile, SettingsFile, SceneFile}, kind) || !strings.Contains(c.Text(file), "go_to_scene") {
			continue
		}
		var err error
		switch source := c.Text(file); {
		case kind == ScriptFile && IsAct(file):
			lines(&source)
			err = c.PutText(file, source)
		case kind == GraphFile:
			err = c.EditGraph(name, func(g *Graph) { g.eachLine(lines) })
		case kind == TemplateFile:
			err = c.EditTemplate(name, func(e *Entity) { interactions(e.Interactions) })
		case kind == SettingsFile:
			err = c.EditSettings(name, func(m *ModelSettings) { interactions(m.Interactions) })
		case kind == SceneFile:
			err = c.EditScene(name, func(s *Scene) {
				for i := range s.Controls {
					lines(&s.Controls[i].Do)
				}
				for i := range s.Entities {
					interactions(s.Entities[i].Interactions)
				}
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
