package crowd

import "troupe/runtime/internal/ahead"

// Met is some of the members that a body has found round it, and so is likely to find again. It is no part of the state.
type Met [6]*Member

func (m *Met) note(near []Neighbour) {
	*m = Met{}
	for i := range min(len(near), len(m)) {
		m[i] = near[i].Member
	}
}

// Recall gives those whom the body that was last steered has met, if it has just looked round.
func (s *Steering) Recall(into *Met) {
	if s.looked {
		*into = s.met
	}
}

// Fetch asks the processor for them.
func (m *Met) Fetch() {
	for i := 0; i < len(m) && m[i] != nil; i++ {
		ahead.Fetch(m[i])
	}
}
