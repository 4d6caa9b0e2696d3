package sim

import "troupe/runtime/body"

// exchangeOffers carries each giver's offer to its taker, in scene order.
func (s *Sim) exchangeOffers() {
	for _, i := range s.busy {
		if giver := s.actors[i].body; giver != nil {
			if to, offering := giver.Offering(); offering {
				body.Exchange(giver, s.actor(to).body, s.world.Scene.Entities)
			}
		}
	}
}
