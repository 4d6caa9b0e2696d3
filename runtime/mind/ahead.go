package mind

import (
	"troupe/runtime/internal/ahead"
	"troupe/runtime/link"
)

// Fetch asks for what a mind reads even while it waits.
func (m *Mind) Fetch() {
	if m != nil {
		ahead.Between(&m.role, &m.written)
	}
}

// FetchParts asks for what a thought or a look reads, if there is to be one in a tick.
func (m *Mind) FetchParts(tick int, looks bool) {
	if m != nil && (looks || m.wake <= tick) {
		ahead.Fetch(m)
		ahead.Fetch(m.role)
	}
}

// FetchLinks asks for what those parts lead to.
func (m *Mind) FetchLinks(tick int, looks bool) {
	if m == nil || !looks && m.wake > tick {
		return
	}
	ahead.List(m.intentions)
	if ahead.Fetch(m.modes); looks {
		ahead.List(m.memory.traces)
		ahead.List(m.memory.percepts)
	}
}

// FetchAims asks for what its intentions and modes are at. It follows FetchLinks.
func (m *Mind) FetchAims(tick int, looks bool) {
	if m == nil || !looks && m.wake > tick {
		return
	}
	for _, in := range m.intentions[:min(len(m.intentions), 2)] {
		ahead.Fetch(in)
	}
	if m.modes != nil {
		ahead.List(m.modes.visits)
		ahead.List(m.modes.held)
	}
}

// fetch asks for what learning some percepts, which are in scene order, will read and write over.
func (m *memory) fetch(role *Role, seen []link.Percept) {
	traces := m.traces
	for i := range seen {
		entity := int32(seen[i].Index)
		for len(traces) > 0 && traces[0].entity < entity {
			traces = traces[1:]
		}
		if len(traces) > 0 && traces[0].entity == entity && traces[0].percept >= 0 {
			ahead.Fetch(m.percept(traces[0].percept))
		} else {
			ahead.Fetch(&role.Cast.Start[entity])
		}
	}
}
