package sim

import (
	"errors"
	"fmt"
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// The kinds of input by which a mind in another process drives a character. A log of them plays the run again with no
// such process.
const (
	InputOutside = "outside" // Who gives up all that it is doing, and from now on decides nothing itself
	InputOrder   = "order"   // it is given the Order
)

// Order is what an outside mind wants done, as the protocol has it.
type Order = link.Order

func (s *Sim) takeFromOutside(input *Input) error {
	entity, err := s.present(input.Who)
	if err != nil {
		return err
	} else if s.world.Things[entity].Kind != scene.Character {
		return fmt.Errorf("%s is no character, so it can have no outside mind", input.Who)
	}
	switch a := s.actor(entity); {
	case input.Kind == InputOutside:
		if a.mind == nil {
			a.mind = mind.New(program.RoleOf(s.program, a.origin, s.world.Cast, entity))
		}
		a.mind.GoOutside()
		return nil
	case a.mind == nil || !a.mind.Outside():
		return fmt.Errorf("%s has its own mind; an input of the kind %s must come first", input.Who, InputOutside)
	case input.Order == nil:
		return errors.New("the input has no order")
	case input.Order.Type == link.OrderSet:
		return s.set(entity, input.Order)
	default:
		return a.mind.Order(input.Order)
	}
}

// set changes an attribute at once, so that the mind that has asked finds it changed in the next tick, as any other would.
func (s *Sim) set(asker int, o *Order) error {
	change, found := link.Change{Entity: asker, Name: o.Name, Value: o.Value.Value, Add: o.Add}, true
	if o.Who != "" {
		change.Entity, found = s.world.Cast.Find(value.Text(o.Who))
	}
	if !change.Value.Bound() {
		change.Value = value.Nothing
	}
	switch {
	case !found:
		return fmt.Errorf("the scene has nothing named %q", o.Who)
	case o.Name == "" || o.Name == "name" || o.Name == "class":
		return errors.New("set needs the name of an attribute, and that cannot be name or class")
	}
	if _, ok := change.To(s.world.Things[change.Entity].Attributes); !ok || o.Add && change.Value.Kind() != value.NumberKind {
		return fmt.Errorf("%s cannot be added to %s", change.Value.Describe(), o.Name)
	}
	s.owe(func() { s.change(&change) })
	return nil
}

// owe does something between two ticks, and has its events told with those of the next.
func (s *Sim) owe(do func()) {
	held := len(s.events)
	do()
	s.story.owed, s.events = append(slices.Clip(s.story.owed), s.events[held:]...), s.events[:held]
}

// OutsideMind returns what is left of an entity's mind if that has gone outside, and otherwise nil. Its type is the
// application's own, and may change.
func OutsideMind(s *Sim, entity int) *mind.Mind {
	if m := s.actor(entity).mind; m != nil && m.Outside() {
		return m
	}
	return nil
}

// SourceName returns the name of what a spawned entity is a copy of, and "" for any other.
func SourceName(s *Sim, entity int) string {
	if origin, spawned := s.world.Origin(entity); spawned {
		return s.program.Scene().Source(origin).Name
	}
	return ""
}
