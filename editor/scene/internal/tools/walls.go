package tools

import (
	"slices"

	"troupe/editor/scene/internal/masonry"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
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

// gap is a doorway as it would be cut into a wall.
type gap struct {
	wall    string // or the doorway that is there already
	hung    string // for such a one, the prop that it would become: with a door, or without
	size    vec    // the wall's, in metres
	doorway masonry.Piece
	rest    []masonry.Piece
}

func (g gap) sizeOf(p masonry.Piece) vec { return tidy(vec{p.Length, g.size[1], g.size[2]}) }

// door is the gallery's doorway with a door in it.
const door = "door"

// doorwayOn returns the nearest doorway or door, opening and all, that a ray meets within some distance.
func (k *Kit) doorwayOn(ray camera.Ray, within float64) (g gap, ok bool) {
	for _, written := range k.core.Scene().Entities {
		e, _ := k.core.Snapshot().Resolve(written)
		other := map[string]string{gallery.Doorway: door, door: gallery.Doorway}[e.Prop]
		if other == "" {
			continue
		}
		p, _ := k.placed(e.Name)
		own := camera.Ray{Origin: p.toOwn(ray.Origin), Direction: scene.Turn(-p.facing).Rotate(ray.Direction)}
		if distance, met := own.Box(p.Bounds); met && distance <= within {
			size := scene.Widen(p.Bounds.Size())
			g, ok, within = gap{wall: e.Name, hung: other, size: size, doorway: masonry.Piece{Position: p.at, Facing: p.facing, Length: size[0]}}, true, distance
		}
	}
	return g, ok
}

// hang puts a door in a doorway, or takes it out.
func (k *Kit) hang(g gap) error {
	step := map[bool]string{true: "Hang a door in ", false: "Take the door out of "}[g.hung == door] + g.wall
	return k.core.MakeEntities(step, func(ch *document.Change) ([]string, error) {
		return []string{g.wall}, ch.EditEntity(k.core.SceneName, g.wall, func(e *document.Entity) { e.Prop = g.hung })
	})
}

// hint says what a click would do, if it fits, or else why it would do nothing.
func (g gap) hint(fits bool) string {
	switch {
	case g.hung == door:
		return "Click to hang a door here. Esc ends."
	case g.hung != "":
		return "Click to take the door out. Esc ends."
	case g.wall != "" && !fits:
		return "This wall is too short: a doorway needs " + metres(gallery.DefaultSize(gallery.Doorway)[0]) + ". Esc ends."
	}
	return "Click a wall for a doorway, and a doorway for a door. Esc ends."
}

// gapAt returns what a click would make, and false unless the pointer is on a doorway, or a wall that is long enough.
func (k *Kit) gapAt(e ui.Event, view lens) (g gap, ok bool) {
	sc, frame := k.core.Stage()
	hit, ok := stage.Pick(sc, frame, view.Through(e.At), false)
	if there, found := k.doorwayOn(view.Through(e.At), hit.Distance+1e-3); found {
		return there, true
	}
	if !ok || !isWall(&sc.Entities[hit.Entity]) {
		return g, false
	}
	p, _ := k.placed(sc.Entities[hit.Entity].Name)
	g.wall, g.size = p.Name, scene.Widen(p.Bounds.Size())
	whole := masonry.Piece{Position: p.at, Facing: p.facing, Length: g.size[0]}
	g.doorway, g.rest, ok = masonry.Pierce(whole, rounded(whole.Along(hit.Point), 0.1, e, view), gallery.DefaultSize(gallery.Doorway)[0])
	return g, ok
}

// pierce keeps the wall's name, and all else that it has, on the first of its pieces.
func (k *Kit) pierce(g gap) error {
	c := k.core
	wall, _ := c.Entity(g.wall)
	pieces := append(slices.Clone(g.rest), g.doorway)
	return c.MakeEntities("Put a doorway in "+g.wall, func(ch *document.Change) ([]string, error) {
		name := g.wall
		for i, piece := range pieces {
			prop, class := wall.Prop, wall.Class
			if i == len(pieces)-1 {
				prop, class = gallery.Doorway, ""
			}
			var err error
			if i > 0 {
				name, err = ch.AddEntity(c.SceneName, document.Entity{Name: prop, Prop: prop, Class: class, Parent: wall.Parent, Colour: wall.Colour})
			}
			if err == nil && i == 0 && (len(pieces) == 1 || wall.Scale != nil) {
				err = ch.EditEntity(c.SceneName, name, func(e *document.Entity) {
					if e.Prop, e.Class = prop, class; wall.Scale != nil {
						e.Scale = new(1.0)
					}
				})
			}
			if err == nil {
				err = k.reshape(ch, document.Pose{Name: name, Position: piece.Position, Facing: piece.Facing}, g.sizeOf(piece))
			}
			if err != nil {
				return nil, err
			}
		}
		return []string{name}, nil
	})
}
