package mind

import "troupe/runtime/internal/ahead"

// FetchParts asks for what a mind with a body reads in every tick, and for its memory if it is about to look.
func (m *Mind) FetchParts(looks bool) {
	if m == nil {
		return
	}
	ahead.Fetch(m.role)
	ahead.List(m.intentions)
	ahead.Fetch(m.modes)
	if looks {
		ahead.List(m.memory.traces)
	}
}

// FetchLinks asks for what those parts lead to.
func (m *Mind) FetchLinks() {
	if m == nil {
		return
	}
	if m.modes != nil {
		ahead.List(m.modes.visits)
		ahead.List(m.modes.held)
	}
	for _, in := range m.intentions[:min(len(m.intentions), 2)] {
		if in != nil {
			ahead.Fetch(&in.process)
		}
	}
}
