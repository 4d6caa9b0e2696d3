package sim

import (
	"fmt"

	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Query is a condition that can be put to one entity, or to the true world, in any run of a program.
type Query = program.Query

// Expectation is one of a scene's, with its Query.
type Expectation = program.Expectation

// Answer is what a query finds.
type Answer struct {
	Holds bool
	Bound []Binding // the variables of its first solution
	Fault string    // why it could not be tested, if it could not
}

// Binding is a variable, such as ?who, and its value as log would print it.
type Binding struct{ Name, Value string }

// asking is the scratch space for queries.
type asking struct {
	worker
	orders link.Orders
	blank  map[*mind.Role]*mind.Mind // for those that have no mind
}

// Query compiles a condition as an entity's own scripts would have it. That of "world" is tested against the truth.
func (s *Sim) Query(who, condition string) (*Query, error) {
	entity, found := s.world.Cast.Find(value.Text(who))
	if !found {
		return nil, fmt.Errorf("the scene has nothing named %q", who)
	}
	role := program.BlankRole(s.program, s.world.Cast, entity)
	if m := s.actor(entity).mind; m != nil {
		role = m.Role()
	}
	q, problems := program.NewQuery(role, condition)
	if problems.HasErrors() {
		return nil, problems
	}
	return q, nil
}

// Ask tests a query on what its entity believes and remembers now. The run goes on as if it had not been asked.
func (s *Sim) Ask(q *Query) (answer Answer) {
	if s.asking == nil {
		s.asking = &asking{blank: map[*mind.Role]*mind.Mind{}}
	}
	w, things := &s.asking.worker, s.world.Things
	role, test := program.QueryParts(q)
	entity, found := s.world.Cast.Find(role.Cast.Start[role.Self].Name) // by name, as the scene may have changed
	if !found {
		return Answer{Fault: "it is not in the scene at this moment"}
	}
	a := s.actor(entity)
	m := a.mind
	if m == nil {
		if m = s.asking.blank[role]; m == nil || m.Role().Self != entity {
			recast := *role
			if recast.Cast, recast.Self = s.world.Cast, entity; s.story.before > 0 {
				recast.Knows = scene.Knowledge{All: true} // what it listed was of another scene
			}
			m = mind.New(&recast)
			s.asking.blank[role] = m
		}
		if m.Role().Cast != s.world.Cast {
			m.Recast(s.world.Cast)
		}
	}
	w.report = link.Report{Tick: s.tick, Self: things[entity], World: things[s.world.Cast.World()], Seen: things, Terse: true, Claims: s.world.Claims}
	if w.report.Noises = a.noises; a.body != nil {
		a.body.LastSensation(&w.report.Sensation)
	}
	s.notePostures()
	s.dissect(w)
	s.asking.orders.Clear()
	bound, holds := w.thinker.Ask(m, &w.report, test, a.random, &s.asking.orders)
	for _, name := range bound.Keys() {
		answer.Bound = append(answer.Bound, Binding{name, bound.Get(name).String()})
	}
	if notes := s.asking.orders.Notes; len(notes) > 0 {
		answer.Fault = notes[0].Text.String()
	}
	answer.Holds = holds
	return answer
}
