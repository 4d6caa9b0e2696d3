package document

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Use is an entity that needs a file. An Entity of "" is the scene's world.
type Use struct{ Scene, Entity string }

// eachUse visits the graphs, scripts, templates and models that each scene names.
func (s *Snapshot) eachUse(visit func(Use, Kind, string)) {
	for _, sceneName := range s.Names(SceneFile) {
		sc, _ := s.Scene(sceneName)
		if sc == nil {
			continue
		}
		for _, own := range append([]Entity{{Modes: sc.Modes, Scripts: sc.Scripts}}, sc.Entities...) {
			e, _ := s.Resolve(own)
			use := Use{sceneName, e.Name}
			for graphs, i := []string{e.Modes}, 0; i < len(graphs); i++ {
				visit(use, GraphFile, graphs[i])
				if g, _ := s.Graph(graphs[i]); g != nil {
					for _, mode := range g.Modes {
						if mode.Graph != "" && !slices.Contains(graphs, mode.Graph) {
							graphs = append(graphs, mode.Graph)
						}
					}
				}
			}
			visit(use, ModelFile, e.Character)
			visit(use, ModelFile, e.Prop)
			for _, script := range e.Scripts {
				visit(use, ScriptFile, script)
			}
			for seen := []string{""}; !slices.Contains(seen, e.Like); {
				visit(use, TemplateFile, e.Like)
				seen = append(seen, e.Like)
				if template, _ := s.Template(e.Like); template != nil {
					e = *template
				}
			}
		}
	}
}

// Uses lists the entities that need a graph, script, template or model.
func (s *Snapshot) Uses(kind Kind, name string) []Use {
	var uses []Use
	s.eachUse(func(use Use, k Kind, n string) {
		if k == kind && n == name && name != "" {
			uses = append(uses, use)
		}
	})
	return slices.Compact(uses)
}

// users gives the scenes that use each file.
func (s *Snapshot) users() map[string][]string {
	users := map[string][]string{}
	s.eachUse(func(use Use, kind Kind, name string) {
		if file := s.Path(kind, name); !slices.Contains(users[file], use.Scene) {
			users[file] = append(users[file], use.Scene)
		}
	})
	return users
}

// RenameFile renames a scene, graph, script, template or built character, and every use of it.
func (c *Change) RenameFile(kind Kind, old, name string) error {
	file := c.Path(kind, old)
	switch {
	case file == "":
		return c.Unknown(kind, old, diag.Place{})
	case !slices.Contains([]Kind{SceneFile, GraphFile, ScriptFile, TemplateFile, SettingsFile}, kind), kind == SettingsFile && c.Path(ModelFile, old) != "":
		return fmt.Errorf("a %s keeps the name of its file", kind)
	case name != old && c.Path(kind, name) != "":
		return fmt.Errorf("there is already a %s named %s; choose another name", kind, name)
	}
	if err := CheckFileName(name); err != nil {
		return err
	}
	data, _ := c.Bytes(file)
	c.Remove(file)
	if err := c.Put(kind.Folder()+name+path.Ext(file), data); err != nil {
		return err
	}
	if kind == SceneFile {
		if err := c.redirectTests(old, name); err != nil {
			return err
		}
	}
	moved := renaming{file, c.Path(kind, name)}
	if err := c.EditBreakpoints(func(p *Breakpoint) { moved.name(&p.File) }); err != nil {
		return err
	}
	return c.redirect(kind, renaming{old, name})
}

// DeleteFile removes a scene, graph, script or template, and takes it from every entity that has it.
// For a model, use assets.Delete.
func (c *Change) DeleteFile(kind Kind, name string) error {
	file := c.Path(kind, name)
	switch {
	case file == "":
		return c.Unknown(kind, name, diag.Place{})
	case kind == ProjectFile, kind == SceneFile && len(c.Names(kind)) == 1:
		return fmt.Errorf("a project needs its %s", kind)
	}
	c.Remove(file)
	return c.redirect(kind, renaming{name, ""})
}

// AdoptScript adds a copy of a script from outside the project, which all who list that one then have instead.
// It returns the copy's name.
func (c *Change) AdoptScript(listed, source string) (string, error) {
	name, err := c.CreateScript(path.Base(listed), source)
	if err != nil {
		return "", err
	}
	return name, c.redirect(ScriptFile, renaming{listed, name})
}

// redirectScene makes each go_to_scene that names a scene name another.
func (c *Change) redirectScene(r renaming) error {
	const call = "go_to_scene"
	return c.rewriteScript(func(file string) bool { return inOwnLanguage(file) && strings.Contains(c.Text(file), call) },
		func(source string) string { return syntax.RenameArgument(source, call, r.from, r.to) })
}

// redirect makes the uses of a file name another, or none.
func (c *Change) redirect(kind Kind, r renaming) error {
	if kind == SceneFile {
		if r.to != "" { // one that is deleted is left for the checker to point out
			if err := c.redirectScene(r); err != nil {
				return err
			}
		}
		return c.EditProject(func(p *Project) { r.name(&p.Start) })
	}
	repoint := func(graph *string, scripts *[]string, like *string) {
		switch {
		case kind == GraphFile:
			r.name(graph)
		case kind == TemplateFile:
			r.name(like)
		case kind == ScriptFile && slices.Contains(*scripts, r.from):
			r.names(*scripts)
			*scripts = append([]string(nil), slices.DeleteFunc(*scripts, func(name string) bool { return name == "" })...)
		}
	}
	entity := func(e *Entity) {
		if repoint(&e.Modes, &e.Scripts, &e.Like); kind == SettingsFile {
			r.name(&e.Character)
			r.name(&e.Prop)
		}
	}
	for _, name := range c.Names(GraphFile) {
		if g, _ := c.Graph(name); kind == GraphFile && g != nil {
			err := c.EditGraph(name, func(g *Graph) {
				for i := range g.Modes {
					r.name(&g.Modes[i].Graph)
				}
			})
			if err != nil {
				return err
			}
		}
	}
	for _, name := range c.Names(ClipFile) {
		if clip, _ := c.Clip(name); kind == SettingsFile && clip != nil && clip.On == r.from {
			if err := c.EditClip(name, func(clip *Clip) { r.name(&clip.On) }); err != nil {
				return err
			}
		}
	}
	for _, name := range c.Names(SettingsFile) {
		if settings, _ := c.Settings(name); kind == SettingsFile && settings.ScaleLike == r.from {
			if err := c.EditSettings(name, func(m *ModelSettings) { r.name(&m.ScaleLike) }); err != nil {
				return err
			}
		}
	}
	for _, name := range c.Names(TemplateFile) {
		if err := c.EditTemplate(name, entity); err != nil {
			return err
		}
	}
	for _, name := range c.Names(SceneFile) {
		err := c.EditScene(name, func(s *Scene) {
			repoint(&s.Modes, &s.Scripts, new(""))
			for i := range s.Entities {
				entity(&s.Entities[i])
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
