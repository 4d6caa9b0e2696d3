package tools

import (
	"math"
	"slices"

	"troupe/editor/core"
	"troupe/editor/scene/internal/masonry"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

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
func (k site) doorwayOn(ray camera.Ray, within float64) (g gap, ok bool) {
	for _, written := range k.core.Scene().Entities {
		e, _ := k.core.Snapshot().Resolve(written)
		other := map[string]string{gallery.Doorway: door, door: gallery.Doorway}[e.Prop]
		if other == "" {
			continue
		}
		p, _ := k.placed(e.Name)
		own := camera.Ray{Origin: p.toOwn(ray.Origin), Direction: scene.Turn(-p.facing).Rotate(ray.Direction)}
		if distance, met := own.Box(p.Bounds); met && distance <= within {
			g, ok, within = gap{wall: e.Name, hung: other, size: scene.Widen(p.Bounds.Size()), doorway: pieceOf(p)}, true, distance
		}
	}
	return g, ok
}

// hang puts a door in a doorway, or takes it out.
func (k site) hang(g gap) error {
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

// doorStep is what a doorway's place along a wall is rounded to, in metres, with no snap.
const doorStep = 0.1

// gapAt returns what a click would make, and false unless a ray meets a doorway, or a wall that is long enough.
func (k site) gapAt(ray camera.Ray, round func(metres float64) float64) (g gap, ok bool) {
	sc, frame := k.core.Stage()
	hit, ok := stage.Pick(sc, frame, ray, false)
	if there, found := k.doorwayOn(ray, hit.Distance+1e-3); found {
		return there, true
	}
	if !ok || !isWall(&sc.Entities[hit.Entity]) {
		return g, false
	}
	p, written := k.placed(sc.Entities[hit.Entity].Name)
	if !written { // it was spawned in play
		return g, false
	}
	g.wall, g.size = p.Name, scene.Widen(p.Bounds.Size())
	whole := pieceOf(p)
	g.doorway, g.rest, ok = masonry.Pierce(whole, round(whole.Along(hit.Point)), gallery.DefaultSize(gallery.Doorway)[0])
	return g, ok
}

// pierce makes the gap a door or a doorway. It keeps the wall's name, and all else that it has, on the first of its pieces.
func (k site) pierce(g gap, opening string) error {
	c := k.core
	wall, _ := c.Entity(g.wall)
	pieces := append(slices.Clone(g.rest), g.doorway)
	return c.MakeEntities("Put a "+opening+" in "+g.wall, func(ch *document.Change) ([]string, error) {
		name := g.wall
		for i, piece := range pieces {
			prop, class := wall.Prop, wall.Class
			if i == len(pieces)-1 {
				prop, class = opening, ""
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

// Fits reports whether a prop of the gallery belongs in a wall.
func Fits(prop string) bool { return prop == door || prop == gallery.Doorway }

// Fit sets such a prop into the wall or the doorway that a ray meets. It reports false if there is none to take it.
func Fit(c *core.Core, prop string, ray camera.Ray) (bool, error) {
	k := site{c}
	switch g, ok := k.gapAt(ray, func(metres float64) float64 { return viewport.Round(metres, doorStep) }); {
	case !ok || g.hung != "" && g.hung != prop:
		return false, nil
	case g.hung != "":
		return true, k.hang(g)
	default:
		return true, k.pierce(g, prop)
	}
}

// setting is a doorway and the walls that meet its ends, as they were when it was taken hold of.
type setting struct {
	name    string
	doorway masonry.Piece
	walls   []placed
}

func pieceOf(p placed) masonry.Piece {
	return masonry.Piece{Position: p.at, Facing: p.facing, Length: float64(p.Bounds.Size()[0])}
}

// settingOf has no walls unless the entity is a doorway with some beside it.
func (k site) settingOf(p placed) setting {
	s := setting{name: p.Name, doorway: pieceOf(p)}
	if e, _ := k.core.Entity(p.Name); !Fits(e.Prop) {
		return s
	}
	sc := k.core.Compiled()
	for i := range sc.Entities {
		if e := &sc.Entities[i]; isWall(e) && !under(sc, i, []document.Pose{{Name: p.Name}}) {
			if at, facing := sc.Start(i); s.doorway.Meets(pieceOf(placed{e, at, facing})) {
				s.walls = append(s.walls, placed{e, at, facing})
			}
		}
	}
	return s
}

// slide moves a doorway towards a place, and the ends of its walls with it. If that is not along the walls, they are put
// back as they were and the doorway goes alone.
func (k site) slide(s setting, to vec) error {
	const leeway = 1 // metres by which a hand may stray from the line
	pieces := make([]masonry.Piece, len(s.walls))
	for i, wall := range s.walls {
		pieces[i] = pieceOf(wall)
	}
	along := s.doorway.Along(to)
	if aside := to.Sub(s.doorway.Position.Add(s.doorway.Way().Mul(along))).Len(); aside < min(leeway, math.Abs(along)) {
		var slid masonry.Piece
		slid, pieces = masonry.Slide(s.doorway, pieces, along)
		to = slid.Position
	}
	return k.core.Edit("Move "+s.name, func(ch *document.Change) error {
		for i, wall := range s.walls {
			e, _ := k.core.Entity(wall.Name)
			size, _ := sizeOf(k.core.Snapshot(), e)
			size[0] = pieces[i].Length / document.Or(e.Scale, 1)
			if err := k.reshape(ch, document.Pose{Name: wall.Name, Position: pieces[i].Position, Facing: wall.facing}, tidy(size)); err != nil {
				return err
			}
		}
		return ch.PoseEntities(k.core.SceneName, document.Pose{Name: s.name, Position: to, Facing: s.doorway.Facing})
	})
}
