package mind

import "troupe/runtime/internal/ahead"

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
