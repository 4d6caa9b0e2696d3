package core

import (
	"troupe/projects/assets"
	"troupe/projects/document"
)

// Elsewhere is some entities in a project as it was, which need not be the one that is open.
type Elsewhere struct {
	*document.Snapshot
	SceneName string
	Entities  []string
}

// carried is the entities that were last copied. They are kept when another project is opened, so that a paste there
// can bring their files too.
type carried struct {
	Elsewhere
	text string
	from *document.Document
}

// Bring adds entities of another project to the scene, with their templates, graphs, scripts, models and clips.
func (c *Core) Bring(from Elsewhere) error {
	return c.MakeEntities("Bring "+from.Entities[0], func(ch *document.Change) ([]string, error) {
		return assets.Bring(ch, c.SceneName, from.Snapshot, from.SceneName, from.Entities...)
	})
}
