package tools

import (
	"troupe/editor/scene/internal/masonry"
	"troupe/projects/document"
	"troupe/projects/gallery"
)

// layWalls makes a stroke's group and its walls. All are laid again, since a new wall changes the ends of those it meets.
func (t *pencil) layWalls(s *stroke, _ bool) error {
	c, at, size := t.core, origin(s.corners), gallery.DefaultSize(gallery.Wall)
	return c.MakeEntities("Draw a wall", func(ch *document.Change) ([]string, error) {
		err := ch.EditScene(c.SceneName, func(sc *document.Scene) {
			entity := func(i int, fresh document.Entity) *document.Entity {
				if i == len(s.names) {
					fresh.Name = sc.UniqueName(fresh.Name)
					s.names, sc.Entities = append(s.names, fresh.Name), append(sc.Entities, fresh)
				}
				return &sc.Entities[sc.Find(s.names[i])]
			}
			entity(0, document.Entity{Name: "walls"}).Position = &at
			for i, piece := range masonry.Lay(s.corners, size[2]) {
				e := entity(i+1, document.Entity{Name: gallery.Wall, Prop: gallery.Wall, Parent: s.names[0]})
				e.Position, e.Size = new(tidy(piece.Position.Sub(at))), &vec{piece.Length, size[1], size[2]}
				if piece.Facing != 0 {
					e.Facing = &piece.Facing
				}
			}
		})
		return s.names[:min(1, len(s.names))], err
	})
}
