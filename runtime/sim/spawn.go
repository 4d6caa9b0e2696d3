package sim

import (
	"troupe/runtime/body"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// enlist gives the next entity of the cast its actor, if it has a role or a body.
func (s *Sim) enlist(role *mind.Role, origin scene.Origin) {
	entity := len(s.actorOf)
	thing := &s.world.Things[entity]
	a := actor{entity: entity, origin: origin, random: value.NewRandom(s.seed, thing.Name.Text())}
	if role != nil {
		a.mind = mind.New(role)
	}
	if thing.Kind == scene.Character {
		a.body = body.New(s.world, entity)
	} else if role != nil && thing.Kind == scene.Prop && s.world.Scene.Entities[entity].Lively() {
		a.body = body.NewProp(&s.world.Scene.Entities[entity], entity)
	}
	s.enlistCues(entity)
	if s.actorOf = append(s.actorOf, -1); a.mind != nil || a.body != nil {
		s.actorOf[entity], s.actors, s.due = len(s.actors), append(s.actors, a), append(s.due, 0)
	}
}

// welcome tells every mind of the entities that have been spawned, and brings those to life.
func (s *Sim) welcome() {
	for i := range s.actors {
		if a := &s.actors[i]; a.mind != nil {
			a.mind.Recast(s.world.Cast)
		}
	}
	for _, birth := range s.world.Outcome.Born {
		if s.motions == nil && s.world.Scene.Entities[birth.Entity].Coarse {
			s.SetClock(s.world.Scene.Clock)
		}
		s.enlist(program.RoleFor(s.program, birth.Origin, s.world.Cast, birth.Entity), birth.Origin)
		s.record(Event{Kind: KindSpawn, Who: s.world.Things[birth.Entity].Name.Text(), Text: s.program.Scene().Source(birth.Origin).Name})
	}
	s.requests = append(s.requests, make([]request, len(s.actors)-len(s.requests))...)
}
