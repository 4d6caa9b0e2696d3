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
		for i := range s.actors {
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

// carries reports whether one entity can hear another speak. The world is everywhere.
func (s *Sim) carries(from, to int) bool {
	things, reach := s.world.Things, float64(Earshot)
	world := s.world.Cast.World()
	if given := things[world].Attributes.Get("earshot"); given.Kind() == value.NumberKind {
		reach = given.Number()
	}
	if from == world || to == world {
		return true
	}
	if own := s.world.Scene.Entities[to].Hearing; own != nil {
		reach = *own
	}
	return things[from].Position.Sub(things[to].Position).Len() <= reach
}
