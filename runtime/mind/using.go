package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Offers reports whether a known entity has one of the scene's interactions.
func (t *Thinker) Offers(entity value.Value, interaction int) bool {
	p := t.Recall(entity)
	return p != nil && slices.Contains(p.Interactions, interaction)
}

// Claim asks for a prop for this tick, unless it is shared, and returns how that stands.
func (t *Thinker) Claim(entity value.Value, shared bool) value.Value {
	p, status := t.Recall(entity), link.Completed
	if p == nil {
		status = link.Vanished
	} else if !shared {
		claim := link.Claim{Entity: p.Index, Spot: link.Whole, User: t.role.Self}
		t.orders.Claims, status = append(t.orders.Claims, claim), t.report.Claims.Answer(claim)
	}
	if status == "" {
		return value.Value{}
	}
	return value.Text(string(status))
}

// hinder tells a process of the barriers that stopped an action. The mind has found out that they are locked, even if
// it could not see them.
func (t *Thinker) hinder(p *script.Process, exit *link.Exit) {
	names := make([]value.Value, len(exit.Barriers))
	for i := range exit.Barriers {
		names[i] = exit.Barriers[i].Name
		t.memory.learn(t.role, &exit.Barriers[i], t.report.Tick)
	}
	p.Hinder(exit.Ticket, names)
}
