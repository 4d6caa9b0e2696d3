package tools

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/stage/render"
)

const (
	magnet   = 12  // Fyne's units within which the pointer is drawn to a corner
	shortest = 0.3 // metres between one corner and the next
)

// stroke is a run of walls, or a route, as it stands after one click.
type stroke struct {
	corners []vec
	names   []string           // of what has been made: a route; or a group and then its walls
	in      *document.Snapshot // the project just then
}

// pencil is the tool of the modes that make things. Each click is a step of its own, so Undo takes back a corner.
type pencil struct {
	*Kit
	strokes []stroke // one for each click
	now     stroke   // the one that the project is at
	editing bool

	over     bool // the pointer is on something that can be drawn on
	at, from vec  // where it is, and where the button went down
	down     bool
	gap      gap
}

// follow goes back and forth with Undo and Redo. After any other edit, the next click begins afresh.
func (t *pencil) follow() {
	if t.editing {
		return
	}
	t.now = stroke{}
	for _, s := range t.strokes {
		if s.in == t.core.Snapshot() {
			t.now = s
		}
	}
}

// aim finds the point that a click would give.
func (t *pencil) aim(e ui.Event, view lens) {
	if t.mode == piercing {
		t.gap, t.over = t.gapAt(view.Through(e.At), func(metres float64) float64 { return rounded(metres, doorStep, e, view) })
		return
	}
	corners := t.now.corners
	if len(corners) > 2 && offLine(view, e.At, corners[0]) < magnet {
		t.at, t.over = corners[0], true
		return
	}
	if t.mode == routing || len(corners) == 0 && !t.down {
		t.at, t.over = pointedAt(t.ground(), e, view, 0.1)
		return
	}
	// Walls and zones keep to the level at which they were begun.
	last := t.from
	if len(corners) > 0 {
		last = corners[len(corners)-1]
	}
	if t.at, t.over = view.Level(e.At, last); !t.over {
		return
	}
	t.at = vec{rounded(t.at[0], 0.1, e, view), last[1], rounded(t.at[2], 0.1, e, view)}
	for axis := 0; axis < 3 && len(corners) > 0; axis += 2 {
		// A wall that is nearly square with the last corner, or the first, was meant to be.
		for _, corner := range []vec{corners[0], last} {
			if math.Abs(t.at[axis]-corner[axis]) < magnet*view.PixelSize(t.at, view.Size) {
				t.at[axis] = corner[axis]
			}
		}
	}
}

func (t *pencil) Handle(e ui.Event, view lens) bool {
	switch {
	case e.Kind == ui.Leave:
		t.over = false
	case e.Kind == ui.Hover || e.Kind == ui.Drag:
		t.aim(e, view)
	case e.Click(ui.Right):
		t.choose(moving)
	case e.Kind == ui.Press && e.Button == ui.Left && !e.Held(fyne.KeyModifierAlt):
		t.down = false
		t.aim(e, view)
		t.from, t.down = t.at, t.over
	case !t.down:
		return e.Click(ui.Left)
	case e.Kind == ui.Release && t.over:
		t.down = false
		t.core.Try("Add a "+string(t.mode), t.release(e))
		if t.mode == piercing { // what is under the pointer has changed
			t.aim(e, view)
		}
	default:
		t.down = false
	}
	return true
}

func (t *pencil) release(e ui.Event) error {
	switch {
	case t.mode == piercing && e.Double: // whose first click has made a doorway
		return nil
	case t.mode == piercing && t.gap.hung != "":
		return t.hang(t.gap)
	case t.mode == piercing:
		return t.pierce(t.gap, gallery.Doorway)
	case t.mode == zoning:
		return t.addZone()
	case e.Double && len(t.now.corners) > 1:
		t.choose(moving)
		return nil
	case len(t.now.corners) == 0:
		t.now = stroke{corners: []vec{t.from}, in: t.core.Snapshot()}
		t.strokes = []stroke{t.now}
	}
	next := stroke{corners: append(slices.Clone(t.now.corners), t.at), names: slices.Clone(t.now.names)}
	n := len(next.corners)
	if t.at.Sub(next.corners[n-2]).Len() < shortest {
		return nil
	}
	closed, lay := n > 3 && t.at == next.corners[0], t.layRoute
	if t.mode == walling {
		lay = t.layWalls
	}
	t.editing = true
	err := lay(&next, closed)
	if t.editing = false; err != nil {
		return err
	}
	next.in = t.core.Snapshot()
	if t.now, t.strokes = next, append(t.strokes[:n-1], next); closed {
		t.choose(moving)
	}
	return nil
}

// origin is a round point in the middle of some corners, by which what they make can be moved and turned.
func origin(corners []vec) vec {
	middle := middleOf(corners)
	return vec{viewport.Round(middle[0], 0.5), corners[0][1], viewport.Round(middle[2], 0.5)}
}

func (t *pencil) layRoute(s *stroke, closed bool) error {
	c, corners := t.core, s.corners
	if closed {
		corners = corners[:len(corners)-1]
	}
	at := origin(corners)
	fill := func(e *document.Entity) {
		e.Position, e.Points = &at, nil
		for _, p := range corners {
			e.Points = append(e.Points, tidy(p.Sub(at)))
		}
		if closed {
			e.Loop = &closed
		}
	}
	return c.MakeEntities("Draw a route", func(ch *document.Change) ([]string, error) {
		if s.names != nil {
			return s.names, ch.EditEntity(c.SceneName, s.names[0], fill)
		}
		route := document.Entity{Prop: gallery.Route}
		fill(&route)
		name, err := ch.AddEntity(c.SceneName, route)
		s.names = []string{name}
		return s.names, err
	})
}

// zone returns the base and the size of the zone that is being dragged out. A mere click gives one of the usual size.
func (t *pencil) zone() (at, size vec) {
	size = gallery.DefaultSize(gallery.Zone)
	if span := t.at.Sub(t.from); span.Len() >= shortest {
		size[0], size[2] = max(math.Abs(span[0]), shortest), max(math.Abs(span[2]), shortest)
	}
	return tidy(middleOf([]vec{t.from, t.at})), tidy(size)
}

func (t *pencil) addZone() error {
	at, size := t.zone()
	t.choose(moving)
	return t.core.MakeEntities("Draw a zone", func(ch *document.Change) ([]string, error) {
		name, err := ch.AddEntity(t.core.SceneName, document.Entity{Prop: gallery.Zone, Position: &at, Size: &size})
		return []string{name}, err
	})
}

// drawGhost draws a box that is not there yet.
func drawGhost(into *render.Drawing, p placed, size vec) {
	at := func(i int, y float64) vec {
		return p.toWorld(vec{[4]float64{-1, 1, 1, -1}[i%4] * size[0] / 2, y, [4]float64{-1, -1, 1, 1}[i%4] * size[2] / 2})
	}
	for i := range 4 {
		into.Polygon(ui.Fade(render.Accent, 0x30), at(i, 0), at(i+1, 0), at(i+1, size[1]), at(i, size[1]))
		into.Path(1.5, render.Accent, at(i+1, 0), at(i, 0), at(i, size[1]), at(i+1, size[1]))
	}
}

// leg returns the stretch from the last corner to the pointer, if there is one.
func (t *pencil) leg() (from, to vec, ok bool) {
	from, ok = t.from, t.down
	if n := len(t.now.corners); n > 0 {
		from, ok = t.now.corners[n-1], true
	}
	return from, t.at, ok && t.over && t.at.Sub(from).Len() >= shortest
}

func (t *pencil) Draw(into *render.Drawing, view lens) {
	switch from, to, ok := t.leg(); {
	case t.mode == piercing:
		if t.over {
			drawGhost(into, placed{at: t.gap.doorway.Position, facing: t.gap.doorway.Facing}, t.gap.sizeOf(t.gap.doorway))
		}
		return
	case !ok:
	case t.mode == zoning:
		at, size := t.zone()
		drawGhost(into, placed{at: at}, size)
	case t.mode == walling:
		size := gallery.DefaultSize(gallery.Wall)
		size[0] = to.Sub(from).Len()
		drawGhost(into, placed{at: middleOf([]vec{from, to}), facing: viewport.Bearing(to.Sub(from)) - 90}, size)
	default:
		into.Path(2, render.Accent, from, to)
	}
	for _, corner := range t.now.corners {
		drawKnob(into, view, corner, dot, render.Accent)
	}
	if t.over {
		drawKnob(into, view, t.at, diamond, white)
	}
}

func (t *pencil) Annotate(into *viewport.Notes, _ lens) {
	n := len(t.now.corners)
	switch {
	case t.mode == piercing:
		into.Hint = t.gap.hint(t.over)
	case t.mode == zoning:
		into.Hint = "Drag over the floor to mark out a zone. Esc ends."
	case n == 0:
		into.Hint = "Click where the " + string(t.mode) + " begins. Esc ends."
	case n == 1:
		into.Hint = "Click the next corner. Esc ends."
	case n == 2:
		into.Hint = "Click the next corner. Enter or Esc ends; Undo takes one back."
	default:
		into.Hint = "Click the next corner, or the first to close the " + map[mode]string{walling: "room", routing: "loop"}[t.mode] + ". Enter or Esc ends."
	}
	switch from, to, ok := t.leg(); {
	case !ok || t.mode == piercing:
	case t.mode == zoning:
		at, size := t.zone()
		into.Say(metres(size[0])+" × "+metres(size[2]), at)
	default:
		into.Say(metres(to.Sub(from).Len()), middleOf([]vec{from, to}))
	}
}

// Handles names every second metre of the floor round the origin, and the middles of the walls.
func (t *pencil) Handles(lens) map[string]vec {
	places := map[string]vec{}
	for x := -10.0; x <= 10 && t.mode != piercing; x += 2 {
		for z := -10.0; z <= 10; z += 2 {
			places[fmt.Sprintf("ground/%v,%v", x, z)] = vec{x, 0, z}
		}
	}
	for i, sc := 0, t.core.Compiled(); i < len(sc.Entities) && t.mode == piercing; i++ {
		if e := &sc.Entities[i]; isWall(e) {
			at, _ := sc.Start(i)
			places["wall/"+e.Name] = at.Add(up.Mul(0.8 * float64(e.Bounds.Max[1])))
		}
	}
	return places
}
