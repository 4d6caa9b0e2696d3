package viewport

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// Movable is what a Move tool moves.
type Movable interface {
	// Places lists where it can be gripped, in the world: itself, and then any points of its own. It may be empty.
	Places() []mgl64.Vec3
	// Put moves one of those places.
	Put(place int, to mgl64.Vec3) error
}

// NewMove makes the tool that moves the selected entity over the floor, and a selected route's points.
func NewMove(c *core.Core) *Move {
	return &Move{core: c, subject: selectedEntity{c}, level: true, fineStep: 0.01, snapStep: 0.5,
		body: func(lens Lens, p fyne.Position) (mgl64.Vec3, bool) {
			name, point := under(c, lens, p)
			return point, name == c.Selection().Entity
		}}
}

// NewMover makes a tool for something small that stands on no floor, and whose disc slides across the view.
func NewMover(c *core.Core, subject Movable) *Move {
	return &Move{core: c, subject: subject, fineStep: 0.001, snapStep: 0.05}
}

type selectedEntity struct{ *core.Core }

// Places is empty during play, which shows another moment.
func (c selectedEntity) Places() []mgl64.Vec3 {
	sc, _ := c.Stage()
	i := sc.Find(c.Selection().Entity)
	if i < 0 || c.Playing() {
		return nil
	}
	at, facing := sc.Start(i)
	places := []mgl64.Vec3{at}
	for _, p := range sc.Entities[i].Points {
		places = append(places, scene.Turn(facing).Rotate(p).Add(at))
	}
	return places
}

func (c selectedEntity) Put(place int, to mgl64.Vec3) error {
	name := c.Selection().Entity
	if place == 0 {
		return c.Edit("Move "+name, func(ch *document.Change) error { return ch.MoveEntity(c.SceneName, name, to) })
	}
	origin, facing := c.Snapshot().WorldPose(c.Scene(), name)
	route, _ := c.Entity(name)
	points := slices.Clone(route.Points)
	if place > len(points) {
		return nil
	}
	for axis, v := range scene.Turn(-facing).Rotate(to.Sub(origin)) {
		points[place-1][axis] = math.Round(v*1e3) / 1e3
	}
	return c.Edit("Move a point of "+name, func(ch *document.Change) error {
		return ch.EditEntity(c.SceneName, name, func(e *document.Entity) { e.Points = points })
	})
}
