package body

import "troupe/runtime/link"

// claim asks for a prop's spot, or link.Whole, and must be called in every tick for as long as that is wanted.
// It returns link.Completed once it is this body's, link.Busy while it is another's, and "" in the tick of asking.
func (m *Mover) claim(entity, spot int) link.Status {
	c := link.Claim{Entity: entity, Spot: spot, User: m.index}
	m.orders.Claims = append(m.orders.Claims, c)
	return m.world.Claims.Answer(c)
}
