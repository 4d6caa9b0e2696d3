package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/document"
)

// Movable is what a Move tool moves.
type Movable interface {
	// Place is where it can be gripped, in the world, if it can be.
	Place() (mgl64.Vec3, bool)
	// Put moves that place.
	Put(to mgl64.Vec3) error
}

// NewMove makes the tool that moves the selected entities over the floor.
func NewMove(c *core.Core) *Move {
	return &Move{core: c, subject: selectedEntities{c}, level: true,
		body: func(lens Lens, p fyne.Position) (mgl64.Vec3, bool) {
			name, point := under(c, lens, p)
			sc, _ := c.Stage()
			selected := c.Entities()
			for i := sc.Find(name); i >= 0; i = sc.Entities[i].Parent {
				if slices.Contains(selected, sc.Entities[i].Name) {
					return point, true
				}
			}
			return point, false
		}}
}

// NewMover makes a tool for something small that stands on no floor, and whose disc slides across the view.
func NewMover(c *core.Core, subject Movable) *Move { return &Move{core: c, subject: subject} }

type selectedEntities struct{ core *core.Core }

// Place is that of the last one picked. There is none during play, which shows another moment.
func (s selectedEntities) Place() (mgl64.Vec3, bool) {
	sc, _ := s.core.Stage()
	i := sc.Find(s.core.Selection().Entity)
	if i < 0 || s.core.Playing() {
		return mgl64.Vec3{}, false
	}
	at, _ := sc.Start(i)
	return at, true
}

func (s selectedEntities) Put(to mgl64.Vec3) error {
	c := s.core
	from, _ := c.Snapshot().WorldPose(c.Scene(), c.Selection().Entity)
	poses := c.Poses()
	for i := range poses {
		poses[i].Position = poses[i].Position.Add(to.Sub(from))
	}
	return c.Edit("Move "+c.Selected(), func(ch *document.Change) error { return ch.PoseEntities(c.SceneName, poses...) })
}
