package sim

import (
	"fmt"
	"math"
	"slices"

	"troupe/runtime/geom"
	"troupe/runtime/mind"
	"troupe/runtime/program"
)

// The kinds of input.
const (
	InputPut = "put" // an entity is set down at Position, with Facing
	InputDo  = "do"  // an entity runs the script in Text, before anything else that it wants to do
)

// Input is something that is done to a run from outside, between two ticks.
// A program, a seed and the same inputs at the same ticks give the same run.
type Input struct {
	Tick     int        `json:"tick"` // how many had been played; Give fills it in
	Kind     string     `json:"kind"`
	Who      string     `json:"who"`
	Text     string     `json:"text,omitempty"`
	Position [3]float64 `json:"position,omitzero"`
	Facing   float64    `json:"facing,omitzero"`
}

// Give applies an input now. One that is refused changes nothing.
func (s *Sim) Give(input Input) error {
	entity := s.world.Scene.Find(input.Who)
	if entity < 0 || entity == s.world.Cast.World() || s.world.Things[entity].Gone {
		return fmt.Errorf("the scene has nothing named %q", input.Who)
	}
	var err error
	switch input.Kind {
	case InputPut:
		err = s.put(entity, geom.Pose{Position: input.Position, Facing: geom.Wrap(input.Facing)})
	case InputDo:
		err = s.request(entity, input.Text)
	default:
		err = fmt.Errorf("%q is no kind of input", input.Kind)
	}
	if input.Tick = s.tick; err == nil {
		s.inputs = append(s.inputs, input)
	}
	return err
}

// Inputs lists those that have led to this moment, oldest first.
func (s *Sim) Inputs() []Input { return slices.Clone(s.inputs) }

func (s *Sim) put(entity int, pose geom.Pose) error {
	const farthest = 100_000 // metres, as in a scene's file
	if !(pose.Position.Len() <= farthest) || math.IsNaN(pose.Facing) {
		return fmt.Errorf("a position must lie within %d m of the origin", farthest)
	}
	pose.Tilt = s.world.Cast.Start[entity].Tilt
	s.world.Put(entity, pose, (*skeletons)(s))
	s.passOutcome()
	return nil
}

func (s *Sim) request(entity int, line string) error {
	a := s.actor(entity)
	if a.mind == nil && a.body == nil {
		return fmt.Errorf("%s has no mind; give it a script first", s.world.Things[entity].Name)
	}
	role := program.RoleOf(s.program, a.origin, s.world.Cast, entity)
	goal, problems := program.Request(role, line)
	if problems.HasErrors() {
		return problems
	}
	if a.mind == nil {
		a.mind = mind.New(role)
	}
	a.mind.Request(goal)
	s.due[s.actorOf[entity]] = 0
	return nil
}
