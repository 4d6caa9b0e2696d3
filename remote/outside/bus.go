package outside

import (
	"slices"

	"troupe/runtime/sim"
)

// welcomeListener opens the bus afresh, from where everything is now. Any other listener must then start from there too.
func (h *Host) welcomeListener(s *sim.Sim, g *guest, m *Message) {
	if !g.greeted || !slices.ContainsFunc(h.guests, func(other *guest) bool { return other != g && other.hello.Role == RoleBus && other.welcomed }) {
		s.SetClock(g.hello.Clock)
	}
	things := sim.Truth(s).Things
	for i := range things {
		g.told.add(s, &things[i], m)
	}
	for _, other := range h.guests {
		if !g.greeted && other != g && other.hello.Role == RoleBus && other.welcomed {
			other.send(m)
		}
	}
}

func (g *guest) tellListener(s *sim.Sim) {
	m, truth, began := &Message{Type: "motions", Tick: s.Tick(), Time: s.Time()}, sim.Truth(s), sim.SceneBegan(s)
	for i := len(g.told); i < len(truth.Things); i++ {
		g.told.add(s, &truth.Things[i], m)
	}
	for _, each := range s.Motions() {
		m.Motions = append(m.Motions, Motion{truth.Cast.Names[each.Entity].Text(), each.Motor, began + each.From, began + each.To, each.Move, each.Turn, each.Named})
	}
	if len(m.Motions)+len(m.Things) > 0 {
		g.send(m)
	}
}
