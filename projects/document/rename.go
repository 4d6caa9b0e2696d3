package document

import (
	"fmt"
	"strings"

	"troupe/formats/notation"
	"troupe/formats/text"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

// renaming changes one name to another in whatever it is shown.
type renaming struct{ from, to string }

func (r renaming) name(name *string) {
	if *name == r.from {
		*name = r.to
	}
}

func (r renaming) names(names []string) {
	for i := range names {
		r.name(&names[i])
	}
}

// script changes the name wherever it stands for an entity.
func (r renaming) script(_ LineForm, source *string) {
	*source = syntax.RenameWord(*source, r.from, r.to)
}

func (r renaming) literal(value *scene.Literal) {
	if value.Kind == scene.Word {
		r.name(&value.Word)
	}
	r.names(value.Keys)
	for i := range value.Items {
		r.literal(&value.Items[i])
	}
}

func (r renaming) attributes(all Attributes) {
	for i := range all {
		r.literal(&all[i].Value)
	}
}

// entity and scene leave out the lines of script.
func (r renaming) entity(e *Entity) {
	r.name(&e.Parent)
	r.name(&e.Follow)
	r.name(&e.Seat)
	r.names(e.Knows.Names)
	r.attributes(e.Attributes)
}

func (r renaming) scene(s *Scene) {
	r.name(&s.StartCamera)
	r.name(&s.Avatar)
	r.attributes(s.Attributes)
	for i := range s.Entities {
		r.entity(&s.Entities[i])
	}
	for i := range s.Expect {
		r.name(&s.Expect[i].Who)
	}
}

// RenameEntity renames an entity and its uses: in its scene, tests and breakpoints, and in every template, graph and
// script but those that only other scenes use. It is refused if one of those files also serves another scene's entity
// of that name.
func (c *Change) RenameEntity(sceneName, old, name string) error {
	name = text.Compose(name)
	r := renaming{old, name}
	err := c.editEntity(sceneName, old, func(s *Scene, e *Entity) error {
		if name != old && s.Find(name) >= 0 {
			return fmt.Errorf("there is already an entity named %s; choose another name", name)
		}
		e.Name = name
		r.scene(s)
		s.eachLine(r.script)
		return CheckEntityName(name)
	})
	if err != nil || name == old {
		return err
	}
	users := c.users()
	for _, file := range c.Paths() {
		ours, rival := len(users[file]) == 0, ""
		for _, user := range users[file] {
			if s, _ := c.Scene(user); user == sceneName {
				ours = true
			} else if s.Find(old) >= 0 {
				rival = user
			}
		}
		if !ours {
			continue
		}
		before := c.files[file]
		if err := c.renameIn(file, r); err != nil {
			return err
		}
		if rival != "" && c.files[file] != before {
			return fmt.Errorf("%s also names the %s of the scene %s; give that scene its own copy of the file first", file, old, rival)
		}
	}
	err = c.EditTests(func(scene string, input *sim.Input) {
		if scene != sceneName {
			return
		}
		r.name(&input.Who)
		if r.name(&input.Thing); HoldsScript(input) {
			r.script(StatementLine, &input.Text)
		}
	})
	if err != nil {
		return err
	}
	return c.EditBreakpoints(func(p *Breakpoint) {
		r.name(&p.Who)
		if r.script(ExpressionLine, &p.When); p.File != "" {
			c.followLine(p, notation.Rename(p.File, p.Text, old, name))
		}
	})
}

// followLine gives a breakpoint the text that its line has after a rename, if the rename has reached that line.
func (c *Change) followLine(p *Breakpoint, renamed string) {
	if strings.Contains(c.Text(p.File), renamed) {
		p.Text = renamed
	}
}

func (c *Change) renameIn(file string, r renaming) error {
	kind, name, ok := Identify(file)
	if !ok || kind != ScriptFile && kind != GraphFile && kind != TemplateFile && kind != SettingsFile {
		return nil
	}
	source := c.Text(file)
	switch {
	case !strings.Contains(strings.ReplaceAll(source, "-", "_"), r.from) && syntax.IsWord(r.from): // so a file that does not parse is no obstacle
		return nil
	case kind == GraphFile:
		return c.EditLines(file, r.script)
	case kind == SettingsFile:
		if settings, _ := c.Settings(name); settings.Attributes == nil && settings.Interactions == nil {
			return nil
		}
		return c.EditSettings(name, func(m *ModelSettings) {
			r.attributes(m.Attributes)
			m.eachLine(r.script)
		})
	case kind == TemplateFile:
		return c.EditTemplate(name, func(e *Entity) {
			r.entity(e)
			e.eachLine(r.script)
		})
	}
	if renamed := notation.Rename(file, source, r.from, r.to); renamed != source {
		return c.PutText(file, renamed)
	}
	return nil
}
