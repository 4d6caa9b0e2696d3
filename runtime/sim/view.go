package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/body"
	"troupe/runtime/scene"
)

// Placement is where an entity is, in world space.
type Placement struct {
	Name     string
	Position [3]float64 // of its base, in metres
	Facing   float64    // degrees about Y, from 0 up to 360
	Tilt     float64    // degrees from upright
	Gone     bool       // it has been removed
}

// Entities returns every entity's placement. An entity's index here is the one that other methods take.
// Those that have been spawned come last, after one Gone placement that stands for the world.
func (s *Sim) Entities() []Placement {
	placements := make([]Placement, len(s.world.Scene.Entities))
	for i := range placements {
		p := &s.world.Things[i]
		placements[i] = Placement{p.Name.Text(), p.Position, p.Facing, p.Tilt.Degrees(), p.Gone || i == s.world.Cast.World()}
	}
	return placements
}

// actor returns an entity's actor, or one with neither mind nor body.
func (s *Sim) actor(entity int) *actor {
	if entity >= 0 && entity < len(s.actorOf) && s.actorOf[entity] >= 0 {
		return &s.actors[s.actorOf[entity]]
	}
	return &actor{}
}

// ModeStatus is a mode that an entity is in. Indices are into its graph as written, and -1 for none.
type ModeStatus struct {
	Name             string
	Index, Behaviour int
	Edge             int     // the last one taken
	Since            float64 // the time at which the mode was entered, put off by any interruptions

	Graph       string
	Depth       int  // how many modes hold its graph
	Interrupted bool // it will go on when another has ended
}

// Modes lists the modes that an entity is in: each before those that it holds, and the interrupted before the current.
func (s *Sim) Modes(entity int) (modes []ModeStatus) {
	if m := s.actor(entity).mind; m != nil {
		for _, v := range m.Visits() {
			modes = append(modes, ModeStatus{v.Name, v.Mode, v.Behaviour, v.Edge, float64(s.story.before+v.Since) / TicksPerSecond, v.Graph, v.Depth, v.Interrupted})
		}
	}
	return modes
}

// Mode returns the current mode of an entity's own graph.
func (s *Sim) Mode(entity int) ModeStatus {
	for _, status := range s.Modes(entity) {
		if status.Depth == 0 && !status.Interrupted {
			return status
		}
	}
	return ModeStatus{Index: -1, Behaviour: -1, Edge: -1}
}

// Beliefs lists what an entity believes, oldest first, as log would print each.
func (s *Sim) Beliefs(entity int) (facts []string) {
	if m := s.actor(entity).mind; m != nil {
		for _, fact := range m.Beliefs() {
			facts = append(facts, fact.Relation.String())
		}
	}
	return facts
}

// Path returns the corners that are left of an entity's walk.
func (s *Sim) Path(entity int) []mgl64.Vec3 {
	if b := s.actor(entity).body; b != nil {
		return b.Path()
	}
	return nil
}

// ActionStatus is an action on a body's stacks, with its tree of motors.
type ActionStatus = body.ActionStatus

// Actions lists what is on an entity's stacks, the newest first.
func (s *Sim) Actions(entity int) []ActionStatus {
	if b := s.actor(entity).body; b != nil {
		return b.Actions()
	}
	return nil
}

// Scene returns the scene that is being played, with all that has been spawned. Its type is the application's own, and may change.
func (s *Sim) Scene() *scene.Scene { return s.world.Scene }
