package core

import (
	"cmp"
	"errors"
	"slices"

	"troupe/projects/document"
)

// followScene keeps a scene open when an edit or an undo has taken it away: the one that has come in its place, or else
// the first. It reports whether that is another.
func (c *Core) followScene() bool {
	now, before := c.Snapshot().Names(document.SceneFile), c.sceneNames
	if c.sceneNames = now; slices.Contains(now, c.SceneName) || len(now) == 0 {
		return false
	}
	c.SceneName, c.built = c.Snapshot().StartScene(), build{}
	if i := slices.IndexFunc(now, func(name string) bool { return !slices.Contains(before, name) }); i >= 0 {
		c.SceneName = now[i]
	}
	return true
}

func (c *Core) addScene(step, name, text string) error {
	err := c.Edit(step, func(ch *document.Change) (err error) {
		start := ch.StartScene()
		if name, err = ch.Create(document.SceneFile, name, text); err != nil || ch.StartScene() == start {
			return err
		}
		return ch.EditProject(func(p *document.Project) { p.Start = start })
	})
	if err == nil {
		c.ShowScene(name)
		c.Show(Source{Field: "name"})
	}
	return err
}

// RenameScene renames the one that is open.
func (c *Core) RenameScene(name string) error {
	return c.Edit("Rename scene "+c.SceneName, func(ch *document.Change) error {
		starts := ch.StartScene() == c.SceneName
		if err := ch.RenameFile(document.SceneFile, c.SceneName, name); err != nil || !starts || ch.StartScene() == name {
			return err
		}
		return ch.EditProject(func(p *document.Project) { p.Start = name })
	})
}

func (c *Core) deleteScene() error {
	name := c.SceneName
	if len(c.sceneNames) < 2 {
		return errors.New("a project needs one scene")
	}
	uses := c.Naming(name)
	if name == c.Snapshot().StartScene() {
		uses = append(uses, "the project, which starts with it")
	}
	return c.AfterWarning("the scene "+name, uses, func() error {
		return c.Edit("Delete scene "+name, func(ch *document.Change) error { return ch.DeleteFile(document.SceneFile, name) })
	})
}

// SceneCommands are the IDs of the commands that act on whole scenes. An empty one is a separator.
var SceneCommands = []string{"scene.new", "scene.duplicate", "scene.start", "", "scene.delete"}

func (c *Core) sceneCommands() []Command {
	starts := func() bool { return c.Snapshot().StartScene() == c.SceneName }
	return []Command{
		{ID: "scene.new", Menu: "Scene", Name: "New scene", Run: func() error { return c.addScene("Add scene", "scene", "entities: []\n") }},
		{ID: "scene.duplicate", Menu: "Scene", Name: "Duplicate this scene", Run: func() error {
			return c.addScene("Duplicate scene "+c.SceneName, c.SceneName, c.Snapshot().Text(c.Snapshot().Path(document.SceneFile, c.SceneName)))
		}},
		{ID: "scene.start", Menu: "Scene", Name: "Start with this scene", Checked: starts, Run: func() error {
			return c.Edit("Start with "+c.SceneName, func(ch *document.Change) error {
				return ch.EditProject(func(p *document.Project) { p.Start = c.SceneName })
			})
		}},
		{ID: "scene.delete", Menu: "Scene", Name: "Delete this scene", Enabled: func() bool { return len(c.sceneNames) > 1 }, Run: c.deleteScene},
	}
}

// NewScript makes an empty script, which it gives to an entity and names after it. The entity may be "".
func (c *Core) NewScript(ch *document.Change, entity string) (string, error) {
	name, err := ch.CreateScript(document.Word(cmp.Or(entity, "script")), "")
	if owner, owned := c.Entity(entity); err == nil && owned {
		err = ch.EditEntity(c.SceneName, entity, func(e *document.Entity) { e.Scripts = append(slices.Clone(owner.Scripts), name) })
	}
	return name, err
}

// SceneTitle is what the scene is called.
func (c *Core) SceneTitle() string { return cmp.Or(c.Compiled().Title, c.SceneName) }

// ShowScene edits another of the project's scenes.
func (c *Core) ShowScene(name string) {
	c.Select(Selection{})
	if name != c.SceneName {
		c.stop()
		c.SceneName, c.built = name, build{}
		c.notify(Opened | DocumentChanged)
	}
}

// GiveGraph makes an empty mode graph, named after an entity, and gives it to that entity.
func (c *Core) GiveGraph(ch *document.Change, entity string) (string, error) {
	graph, err := ch.CreateGraph(document.Word(entity))
	if err != nil {
		return "", err
	}
	return graph, ch.AssignGraph(c.SceneName, entity, graph)
}
