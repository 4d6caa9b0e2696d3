package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// MostSolutions is how many Inquire gives.
const MostSolutions = 100

// thinking finds an entity, or the world, and returns its actor and its role.
func (s *Sim) thinking(who string) (*actor, *mind.Role, error) {
	entity, found := s.world.Cast.Find(value.Text(who))
	if !found || entity != s.world.Cast.World() && s.world.Things[entity].Gone {
		return nil, nil, fmt.Errorf("the scene has nothing named %q", who)
	}
	switch a := s.actor(entity); {
	case a.mind != nil:
		return a, a.mind.Role(), nil
	case a.body != nil:
		return a, program.RoleOf(s.program, a.origin, s.world.Cast, entity), nil
	case entity == s.world.Cast.World():
		bare := &actor{entity: entity, origin: scene.Origin{Index: entity}, random: value.NewRandom(s.seed, who)}
		return bare, program.BlankRole(s.program, s.world.Cast, entity), nil
	}
	return nil, nil, fmt.Errorf("%s has no mind; give it a script, or let the world do this", who)
}

func (s *Sim) meddle(input Input) error {
	a, role, err := s.thinking(input.Who)
	switch {
	case err != nil:
		return err
	case s.Ending() != nil:
		return errors.New("the play has finished; go back in time, or play again")
	case input.Kind == InputRun:
		line, problems := program.Request(role, input.Text)
		if problems.HasErrors() {
			return problems
		} else if a.mind == nil {
			a.mind = mind.New(role)
		}
		if a.mind.Beside(line); s.actorOf[a.entity] < 0 { // a world with no script
			s.actorOf = slices.Clone(s.actorOf) // which snapshots share
			s.actorOf[a.entity], s.actors, s.due, s.requests = len(s.actors), append(s.actors, *a), append(s.due, 0), append(s.requests, request{})
		}
	case !(math.Abs(input.Priority) <= 1e9):
		return errors.New("a priority is a number of at most a billion either way")
	case a.mind == nil || !a.mind.Rank(input.Text, input.Priority):
		return fmt.Errorf("%s has no goal %s", input.Who, input.Text)
	}
	s.due[s.actorOf[a.entity]] = 0
	return nil
}

// Inquire answers a line for the debugger as an entity, or the world, would: with a value, a condition's solutions, or
// "false". It returns nothing for a line that is a statement. The run goes on as if it had not been asked.
func Inquire(s *Sim, who, line string) ([]string, error) {
	a, role, err := s.thinking(who)
	if err != nil {
		return nil, err
	}
	inquiry, doubt, problems := program.Inquire(role, line)
	if problems.HasErrors() {
		return nil, problems
	} else if inquiry == nil {
		return nil, nil
	}
	asked, orders := *a, link.Orders{}
	if asked.mind == nil {
		asked.mind = mind.New(role)
	}
	thinker := s.consider(&asked, &orders)
	orders.Notes = nil
	switch answers := thinker.Answer(inquiry, MostSolutions); {
	case answers != nil:
		return answers, nil
	case len(orders.Notes) > 0:
		return nil, errors.New(orders.Notes[0].Text.String())
	case doubt != "":
		return []string{"false (" + doubt + ")"}, nil
	}
	return []string{"false"}, nil
}

// HasMind reports whether an entity, or the world, has one.
func HasMind(s *Sim, entity int) bool { return s.actor(entity).mind != nil }

// Mistakes lists what is gone, or more than some metres from where an entity believes it to be.
// Their ticks count from the start of the scene.
func Mistakes(s *Sim, entity int, metres float64) []mind.Mistake {
	if m := s.actor(entity).mind; m != nil {
		return m.Mistakes(s.world.Things, metres)
	}
	return nil
}
