package phrase

import (
	"slices"

	"troupe/editor/core"
	"troupe/projects/document"
)

// Supply gives some scripts to whoever has a graph or a script in the open scene, so that what is chosen from a menu plays.
func Supply(c *core.Core, ch *document.Change, kind document.Kind, name string, scripts []string) error {
	if len(scripts) == 0 {
		return nil
	}
	for _, use := range ch.Uses(kind, name) {
		var err error
		switch had, there := c.Entity(use.Entity); {
		case use.Scene != c.SceneName:
		case use.Entity == "":
			err = ch.EditScene(use.Scene, func(s *document.Scene) { s.Scripts = joined(s.Scripts, scripts) })
		case there:
			err = ch.EditEntity(use.Scene, use.Entity, func(e *document.Entity) { e.Scripts = joined(had.Scripts, scripts) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func joined(had, more []string) []string {
	return slices.Concat(had, slices.DeleteFunc(slices.Clone(more), func(name string) bool { return slices.Contains(had, name) }))
}
