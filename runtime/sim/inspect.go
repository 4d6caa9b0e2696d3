package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/script"
)

// EdgeStatus is how near an edge out of a current mode is to being taken.
type EdgeStatus = mind.EdgeStatus

// PlanStep is one step of a plan: its Call, the Place of its task, and the facts that it Gives and Takes.
type PlanStep = script.PlanStep

// consider takes up a copy of an actor's mind with what it would sense in the next tick.
func (s *Sim) consider(a *actor, orders *link.Orders) *mind.Thinker {
	w, things := &worker{}, s.world.Things
	w.report = link.Report{Tick: s.tick, Self: things[a.entity], World: things[s.world.Cast.World()], Seen: things, Heard: a.inbox, Shared: s.shared, Terse: true}
	copied := actor{noises: slices.Clone(a.noises)}
	if a.body != nil {
		s.neighbours.Update(s.world)
		copied.body = a.body.Clone()
	}
	s.sense(w, &copied, copied.body)
	s.notePostures()
	s.dissect(w)
	w.thinker.Consider(a.mind, &w.report, a.random, orders)
	return &w.thinker
}

// Edges tests the edges that lead out of an entity's current modes. The run goes on as if it had not been asked.
func (s *Sim) Edges(entity int) []EdgeStatus {
	if a := s.actor(entity); a.mind != nil && a.mind.Role().Graph != nil {
		return s.consider(a, &link.Orders{}).Edges()
	}
	return nil
}

// Statement is one that an entity has begun, in words that show the values of its variables.
type Statement struct {
	Who   string
	Place diag.Place
	Words string
}

// Statements lists those that began in the last tick, if the run is Stepwise: each entity's in order.
func (s *Sim) Statements() (all []Statement) {
	for k := 0; s.Stepwise && k < len(s.busy) && s.busy[k] < len(s.actors); k++ {
		for _, r := range s.requests[s.busy[k]].Reasons {
			if r.Kind == script.Reached {
				all = append(all, Statement{s.world.Things[s.actors[s.busy[k]].entity].Name.Text(), r.Place, r.Demand})
			}
		}
	}
	return all
}

// Running lists the places of the statements that an entity is in the middle of, each before those within it.
func (s *Sim) Running(entity int) []diag.Place {
	if m := s.actor(entity).mind; m != nil {
		return m.Running()
	}
	return nil
}

// Plan works out the steps by which an entity would make a condition hold, from what it knows now, and takes none of
// them. With no steps and no error, the condition holds already.
func (s *Sim) Plan(ctx context.Context, entity int, condition string) ([]PlanStep, error) {
	a := s.actor(entity)
	if a.mind == nil {
		return nil, errors.New("it has no tasks to plan with; give it a script with tasks that have gives")
	}
	search, problems := program.Foresee(a.mind.Role(), condition)
	if problems.HasErrors() {
		return nil, problems
	} else if search == nil {
		return nil, fmt.Errorf("%s has no task with gives, which is what the planner takes its steps from", s.world.Things[entity].Name)
	}
	var orders link.Orders
	for thinker := s.consider(a, &orders); !thinker.Foresee(search); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if search.Steps == nil && !search.Holds && len(orders.Notes) > 0 {
		return nil, errors.New(orders.Notes[len(orders.Notes)-1].Text.String())
	}
	return search.Steps, nil
}
