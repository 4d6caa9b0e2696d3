package body

import "troupe/runtime/link"

// claim asks for a prop's spot, or link.Whole, and must be called in every tick for as long as that is wanted.
// It returns link.Completed once it is this body's, link.Busy while it is another's, and "" in the tick of asking.
func (m *Mover) claim(entity, spot int) link.Status {
	c := link.Claim{Entity: entity, Spot: spot, User: m.index}
	m.claimed = append(m.claimed, c)
	return m.world.Claims.Answer(c)
}

// TakeClaims appends those that the last Move made.
func (m *Mover) TakeClaims(into []link.Claim) []link.Claim {
	into, m.claimed = append(into, m.claimed...), m.claimed[:0]
	return into
}
