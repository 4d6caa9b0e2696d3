package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/script/syntax"
)

// AfterWarning deletes something at once if nothing uses it. Otherwise it lists the uses, and asks first.
func (c *Core) AfterWarning(name string, uses []string, remove func() error) error {
	const most = 10
	if len(uses) == 0 {
		return remove()
	}
	if len(uses) > most {
		uses = append(slices.Clone(uses[:most-1]), fmt.Sprintf("and %d more", len(uses)-most+1))
	}
	c.Confirm("Delete "+name+"?", "It is used by:\n• "+strings.Join(uses, "\n• "), "Delete", func() { c.Try("Delete "+name, remove()) })
	return nil
}

// Naming lists the lines of scripts, graphs and model settings in which a word stands for itself, as a clip's name does.
// It also looks in any other kinds of file that it is given.
func (c *Core) Naming(word string, also ...document.Kind) (uses []string) {
	now := c.Snapshot()
	for _, kind := range append(also, document.ScriptFile, document.GraphFile, document.SettingsFile) {
		for _, name := range now.Names(kind) {
			file := now.Path(kind, name)
			for i, line := range strings.Split(now.Text(file), "\n") {
				script := line
				if kind != document.ScriptFile { // where a line of script is in quotes
					script = strings.NewReplacer(`"`, " ", "'", " ").Replace(line)
				}
				if strings.Contains(line, word) && syntax.RenameWord(script, word, word+"_") != script {
					uses = append(uses, now.MentionAt(file, i+1, line))
				}
			}
		}
	}
	return slices.Compact(uses)
}

// uses lists what would be left wanting if the selection were deleted.
func (c *Core) uses() (uses []string) {
	s, now := c.selection, c.Snapshot()
	kind, name := document.GraphFile, s.Graph
	switch s.Kind {
	case Entity:
		for _, entity := range c.Entities() {
			other := c.Scene().UniqueName(entity)
			uses = append(uses, now.Mentions(entity, func(ch *document.Change) error { return ch.RenameEntity(c.SceneName, entity, other) },
				func(ch *document.Change) error {
					sc, _ := ch.Scene(c.SceneName)
					return ch.DeleteEntities(c.SceneName, slices.DeleteFunc(append(c.Entities(), other), func(name string) bool { return sc.Find(name) < 0 })...)
				})...)
		}
		slices.Sort(uses)
		return slices.Compact(uses)
	case Mode, Edge:
		return nil
	case Model:
		kind, name = document.ModelFile, s.Name
		if a, _ := c.Asset(name); a != nil && a.OnlyClips() {
			return c.Naming(name)
		}
	case Text, Picture:
		if kind, name, _ = document.Identify(s.Name); kind == document.PictureFile {
			return c.Naming(name)
		} else if kind == document.SoundFile {
			return c.Naming(name, document.SceneFile, document.TemplateFile, document.ClipFile)
		}
	}
	for _, use := range now.Uses(kind, name) {
		if use.Scene == c.SceneName {
			uses = append(uses, cmp.Or(use.Entity, "the world"))
		} else {
			uses = append(uses, cmp.Or(use.Entity, "the world")+", in the scene "+use.Scene)
		}
	}
	return uses
}

func (c *Core) delete() error {
	return c.AfterWarning(c.Selected(), c.uses(), func() error { return c.remove("Delete") })
}

// UsedBy says who uses a file, or that nobody does and what to do about it.
func (c *Core) UsedBy(kind document.Kind, name, remedy string) string {
	const most = 6
	var users []string
	for _, use := range c.Snapshot().Uses(kind, name) {
		users = append(users, cmp.Or(use.Entity, "the scene "+use.Scene))
	}
	switch {
	case len(users) == 0:
		return "Nothing uses it yet. " + remedy
	case len(users) > most:
		return fmt.Sprintf("Used by %s and %d more.", strings.Join(users[:most-1], ", "), len(users)-most+1)
	}
	return "Used by " + strings.Join(users, ", ") + "."
}
