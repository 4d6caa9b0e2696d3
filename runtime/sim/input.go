package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"troupe/runtime/body"
	"troupe/runtime/geom"
	"troupe/runtime/mind"
	"troupe/runtime/program"
)

// The kinds of input.
const (
	InputPut   = "put"   // an entity is set down at Position, with Facing
	InputDo    = "do"    // an entity runs the script in Text, before anything else that it wants to do
	InputSteer = "steer" // the avatar heads along Facing at a Pace, turning by Turn, until the next of these
	InputPress = "press" // the control runs that has the key, label or gamepad button in Text

	InputRun  = "run"  // an entity, or the world, runs the script in Text beside whatever it is doing
	InputRank = "rank" // its goal that reads as Text is given a Priority

	InputJoin    = "join"    // there is a user from now on, so cards and replies wait for one
	InputLeave   = "leave"   // there is none, so the seed replies
	InputReply   = "reply"   // the one on offer whose words are Text is chosen
	InputDismiss = "dismiss" // the card is put away
)

// Input is something that is done to a run from outside, between two ticks.
// A program, a seed and the same inputs at the same ticks give the same run.
type Input struct {
	Tick     int        `json:"tick"` // how many had been played; Give fills it in
	Kind     string     `json:"kind"`
	Who      string     `json:"who,omitempty"` // "" is the avatar
	Text     string     `json:"text,omitempty"`
	Thing    string     `json:"thing,omitempty"` // that is pointed out to Who, before it does the Text
	Position [3]float64 `json:"position,omitzero"`
	Facing   float64    `json:"facing,omitzero"`
	Pace     float64    `json:"pace,omitzero"` // in usual speeds; below 0 is backwards
	Turn     float64    `json:"turn,omitzero"` // degrees a second, to the left
	Priority float64    `json:"priority,omitzero"`
	Order    *Order     `json:"order,omitempty"`

	program *Program // of an InputEdit
}

// Give applies an input now. One that is refused changes nothing.
func (s *Sim) Give(input Input) error {
	var err error
	switch input.Kind {
	case InputEdit:
		err = s.edit(input.program)
	case InputPress:
		err = s.press(input.Text)
	case InputJoin, InputLeave, InputReply, InputDismiss:
		err = s.respond(input)
	case InputRun, InputRank:
		err = s.meddle(input)
	case InputOutside, InputOrder:
		err = s.takeFromOutside(&input)
	case InputPut, InputDo, InputSteer:
		err = s.giveTo(&input)
	default:
		err = fmt.Errorf("%q is no kind of input", input.Kind)
	}
	if input.Tick = s.Tick(); err == nil {
		s.inputs = append(s.inputs, input)
	}
	return err
}

func (s *Sim) giveTo(input *Input) error {
	entity, err := s.present(input.Who)
	switch {
	case err != nil:
		return err
	case input.Kind == InputPut:
		return s.put(entity, geom.Pose{Position: input.Position, Facing: geom.Wrap(input.Facing)})
	case input.Kind == InputDo:
		return s.request(entity, input.Text, input.Thing)
	}
	return s.steer(entity, body.Helm{Heading: geom.Wrap(input.Facing), Pace: input.Pace, Turn: input.Turn})
}

// present finds an entity that is in the world. The name "" is the avatar's.
func (s *Sim) present(name string) (entity int, err error) {
	if name == "" {
		if name = s.world.Scene.Avatar; name == "" {
			return -1, errors.New("the scene has no avatar, and the input names nobody")
		}
	}
	if entity = s.world.Scene.Find(name); entity < 0 || entity == s.world.Cast.World() || s.world.Things[entity].Gone {
		return -1, fmt.Errorf("the scene has nothing named %q", name)
	}
	return entity, nil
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

func (s *Sim) request(entity int, line, pointed string) error {
	a := s.actor(entity)
	if a.mind == nil && a.body == nil {
		return fmt.Errorf("%s has no mind; give it a script first", s.world.Things[entity].Name)
	}
	thing := -1
	if pointed != "" {
		var err error
		if thing, err = s.present(pointed); err != nil {
			return err
		}
	}
	role := program.RoleOf(s.program, a.origin, s.world.Cast, entity)
	if a.mind != nil { // which an edit may have left with the code that it had
		role = a.mind.Role()
	}
	goal, problems := program.Request(role, line)
	if problems.HasErrors() {
		return problems
	}
	if a.mind == nil {
		a.mind = mind.New(role)
	}
	if a.mind.Request(goal); thing >= 0 {
		a.mind.PointOut(&s.world.Things[thing])
	}
	s.due[s.actorOf[entity]] = 0
	return nil
}

func (s *Sim) steer(entity int, helm body.Helm) error {
	const topPace, topTurn = 5, 360
	if name := s.world.Scene.Entities[entity].Name; name != s.world.Scene.Avatar {
		return fmt.Errorf("only the avatar can be steered, and %s is not it", name)
	} else if !(math.Abs(helm.Pace) <= topPace && math.Abs(helm.Turn) <= topTurn) || math.IsNaN(helm.Heading) {
		return fmt.Errorf("a pace is at most %d either way, and a turn %d degrees a second", topPace, topTurn)
	}
	a := s.actor(entity)
	a.body.Steer(helm)
	a.mind.Steered(helm.Steering())
	return nil
}

// Helm returns how the avatar is being steered, as the input that would begin that now.
func (s *Sim) Helm() Input {
	input := Input{Tick: s.Tick(), Kind: InputSteer}
	if entity, err := s.present(""); err == nil {
		helm := s.actor(entity).body.Helm()
		input.Facing, input.Pace, input.Turn = helm.Heading, helm.Pace, helm.Turn
	}
	return input
}

// ControlName is a Text by which an InputPress finds one of the scene's controls: the most readable that is its own.
func (s *Sim) ControlName(control int) string {
	for _, name := range s.controlNames(control) {
		if name != "" && s.findControl(name) == control {
			return name
		}
	}
	return ""
}

func (s *Sim) controlNames(control int) [4]string {
	c := &s.world.Scene.Controls[control]
	return [...]string{c.Key, c.Label, c.Button, fmt.Sprint("#", control+1)}
}

func (s *Sim) findControl(name string) int {
	for _, by := range [...]int{3, 0, 1, 2} {
		for i := range s.world.Scene.Controls {
			if name != "" && strings.EqualFold(s.controlNames(i)[by], name) {
				return i
			}
		}
	}
	return -1
}

func (s *Sim) press(name string) error {
	control, entity := s.findControl(name), s.world.Cast.World()
	if control < 0 {
		return fmt.Errorf("the scene has no control with the key, label or button %q", name)
	}
	if s.world.Scene.Avatar != "" {
		var err error
		if entity, err = s.present(""); err != nil {
			return err
		}
	}
	s.actor(entity).mind.Press(control)
	s.due[s.actorOf[entity]] = 0
	return nil
}
