package sim

import (
	"troupe/runtime/link"
	"troupe/runtime/value"
)

// Earshot is how far a spoken line carries, in metres, unless world.earshot or the hearer's own hearing says otherwise.
const Earshot = 10

// deliver puts a message where its hearers will find it in the next tick.
func (s *Sim) deliver(message *link.Message) {
	switch {
	case message.Manner == link.Shared || message.Manner == link.Withdrawn:
		s.shared = append(s.shared, *message)
	case message.To == link.Everyone:
		hearers := s.everyone()
		if message.Manner != link.Sent {
			hearers = s.listeners(message.From)
		}
		for _, i := range hearers {
			if s.actors[i].entity != message.From {
				s.tell(i, message)
			}
		}
	default:
		if i := s.actorOf[message.To]; i >= 0 {
			s.tell(i, message)
		}
	}
}

func (s *Sim) tell(actor int, message *link.Message) {
	if a := &s.actors[actor]; a.mind != nil && !s.world.Things[a.entity].Gone && (message.Manner == link.Sent || s.carries(message.From, a.entity)) {
		a.inbox, s.due[actor] = append(a.inbox, *message), 0
	}
}

// earshot is how far speech carries in this scene, in metres.
func (s *Sim) earshot() float64 {
	if given := s.world.Things[s.world.Cast.World()].Attributes.Get("earshot"); given.Kind() == value.NumberKind {
		return given.Number()
	}
	return Earshot
}

// carries reports whether one entity can hear another speak. The world is everywhere.
func (s *Sim) carries(from, to int) bool {
	things, reach, world := s.world.Things, s.earshot(), s.world.Cast.World()
	if from == world || to == world {
		return true
	}
	if own := s.world.Scene.Entities[to].Hearing; own != nil {
		reach = *own
	}
	return things[from].Position.Sub(things[to].Position).Len() <= reach
}
