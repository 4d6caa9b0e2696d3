package sim

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"troupe/runtime/body"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// edit has the run go on with another program. What has been changed starts again, and the rest keeps its state.
func (s *Sim) edit(opening *Program) error {
	if opening == nil {
		return errors.New("the project was edited at this point of the play, which a log cannot hold")
	}
	last := s.program
	p := program.Next(opening, last.Scene().Name)
	if p == nil {
		return fmt.Errorf("the play is in the scene %s, which it can no longer come to", last.Scene().Name)
	}
	layout, roles := program.Parts(p)
	revised := s.world.Revise(layout, (*skeletons)(s))
	s.program, s.story.opening, s.asking, s.miscuts = p, opening, nil, nil
	sameProps := sameInteractions(last.Scene().Interactions, p.Scene().Interactions)
	cues := s.cues
	s.cues, s.actorOf = nil, slices.Clone(s.actorOf)
	for i, r := range revised {
		role, was, now := roles[len(roles)-1], &last.Scene().Mind, &p.Scene().Mind
		if isWorld := i == s.world.Cast.World(); !isWorld && r.Now == nil {
			continue
		} else if !isWorld {
			role, now = program.RoleFor(p, r.Origin, s.world.Cast, i), &r.Now.Mind
		}
		if role == nil && s.actor(i).mind != nil {
			role = program.BlankRole(p, s.world.Cast, i)
		}
		if role != nil {
			own := *role
			if own.Cast, own.Self, role = s.world.Cast, i, &own; r.Now != nil {
				own.Knows = s.world.Scene.Entities[i].Knows
			}
		}
		if i == len(s.actorOf) {
			s.enlist(role, r.Origin)
			continue
		} else if r.Was != nil {
			was = &r.Was.Mind
		}
		s.enlistCues(i)
		s.reenlist(i, role, r.Origin, sameProps && sameMind(was, now), r.Rebodied)
	}
	for i := range s.cues {
		c := &s.cues[i]
		if at := slices.IndexFunc(cues, func(old cue) bool { return old.entity == c.entity && reflect.DeepEqual(old.Cue, c.Cue) }); at >= 0 {
			c.was, c.began = cues[at].was, cues[at].began
		}
	}
	s.requests = append(s.requests, make([]request, len(s.actors)-len(s.requests))...)
	s.world.Outcome.Removed = nil
	s.passOutcome()
	s.reopenBus()
	return nil
}

func (s *Sim) reenlist(entity int, role *mind.Role, origin scene.Origin, unchanged, rebodied bool) {
	if s.actorOf[entity] < 0 && role == nil {
		return
	} else if s.actorOf[entity] < 0 {
		a := actor{entity: entity, random: value.NewRandom(s.seed, s.world.Things[entity].Name.Text())}
		s.actorOf[entity], s.actors, s.due = len(s.actors), append(s.actors, a), append(s.due, 0)
	}
	a := s.actor(entity)
	if a.origin = origin; a.mind != nil {
		a.mind.Revise(role, unchanged, rebodied)
	} else if role != nil {
		a.mind = mind.New(role)
	}
	switch {
	case rebodied:
		a.body, a.presence = body.New(s.world, entity), body.Presence{}
	case a.body != nil:
		a.body.Revise(&s.world.Scene.Entities[entity])
	case role != nil && entity != s.world.Cast.World() && s.world.Scene.Entities[entity].Lively():
		a.body = body.NewProp(&s.world.Scene.Entities[entity], entity)
	}
	if due := &s.due[s.actorOf[entity]]; a.mind != nil {
		*due = min(*due, a.mind.Wake())
	}
}

func sameText(a, b scene.Text) bool { return a.Source == b.Source }

func sameMind(a, b *scene.Mind) bool {
	return a.Avatar == b.Avatar && reflect.DeepEqual(a.Graph, b.Graph) &&
		slices.EqualFunc(a.Scripts, b.Scripts, func(x, y *scene.Script) bool { return x.Text == y.Text }) &&
		slices.EqualFunc(a.Beliefs, b.Beliefs, sameText) && slices.EqualFunc(a.Goals, b.Goals, sameText) && slices.EqualFunc(a.Controls, b.Controls, sameText)
}

func sameInteractions(a, b []scene.Interaction) bool {
	lines := func(in *scene.Interaction) []scene.Text {
		return slices.Concat([]scene.Text{in.Needs, in.Gives, in.Cost}, in.With, []scene.Text{{}}, in.Steps, []scene.Text{{}}, in.Finally)
	}
	return slices.EqualFunc(a, b, func(x, y scene.Interaction) bool {
		return x.Name == y.Name && x.Shared == y.Shared && slices.EqualFunc(lines(&x), lines(&y), sameText)
	})
}
