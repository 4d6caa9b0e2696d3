package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// Placement is where an entity is, in world space.
type Placement struct {
	Name     string
	Position [3]float64 // of its base, in metres
	Facing   float64    // degrees about Y, from 0 up to 360
}

// Entities returns every entity's placement. An entity's index here is the one that other methods take.
func (s *Sim) Entities() []Placement {
	placements := make([]Placement, len(s.world.Scene.Entities))
	for i := range placements {
		p := &s.world.Things[i]
		placements[i] = Placement{p.Name.Text(), p.Position, p.Facing}
	}
	return placements
}

// actorOf returns an entity's actor, or one with neither mind nor body.
func (s *Sim) actorOf(entity int) actor {
	if i, found := slices.BinarySearchFunc(s.actors, entity, func(a actor, entity int) int { return a.entity - entity }); found {
		return s.actors[i]
	}
	return actor{}
}

// ModeStatus is what an entity's graph of modes is doing. Indices are into the graph as written, and -1 for none.
type ModeStatus struct {
	Name             string
	Index, Behaviour int
	Edge             int     // the last one taken
	Since            float64 // the time at which the mode was entered
}

// Mode returns what an entity's graph is doing.
func (s *Sim) Mode(entity int) ModeStatus {
	m := s.actorOf(entity).mind
	if m == nil || m.Mode().Mode < 0 {
		return ModeStatus{Index: -1, Behaviour: -1, Edge: -1}
	}
	status := m.Mode()
	return ModeStatus{Name: status.Name, Index: status.Mode, Behaviour: status.Behaviour, Edge: status.Edge, Since: float64(status.Since) / TicksPerSecond}
}

// Path returns the corners that are left of an entity's walk.
func (s *Sim) Path(entity int) []mgl64.Vec3 {
	if b := s.actorOf(entity).body; b != nil {
		return b.Path()
	}
	return nil
}

// Scene returns the scene that is being played. Its type is the application's own, and may change.
func (s *Sim) Scene() *scene.Scene { return s.world.Scene }

// Frame describes a moment for drawing: between is 0 for the tick before, and 1 for the latest.
// The frame's type is the application's own, and may change.
func (s *Sim) Frame(between float64, into *scene.Frame) {
	into.Time = max(float64(s.tick)-1+between, 0) / TicksPerSecond
	into.Figures = into.Figures[:0]
	for i := range s.world.Scene.Entities {
		was, is := s.world.Before[i], s.world.Things[i].Pose
		into.Figures = append(into.Figures, scene.Figure{
			Position: geom.Lerp(was.Position, is.Position, between),
			Rotation: scene.Turn(was.Facing + between*geom.Swing(was.Facing, is.Facing)),
		})
	}
	for _, a := range s.actors {
		if a.body != nil {
			a.body.Posture(into.Time, between, &into.Figures[a.entity].Posture)
		}
	}
}
