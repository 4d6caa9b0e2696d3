package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// memory is what a mind has learnt of other entities, where that differs from what it knew at the start.
// It is in scene order.
type memory []link.Percept

// knewAtStart reports whether an entity was known before anything was seen.
func (r *Role) knewAtStart(p *link.Percept) bool {
	return r.Knows.All || !p.Tangible() || (r.Knows.Scenery && p.Kind == scene.Prop) || slices.Contains(r.Knows.Listed, p.Index)
}

// recall returns an entity as it is remembered, or nil.
func (m memory) recall(role *Role, entity int) *link.Percept {
	if at, found := slices.BinarySearchFunc(m, entity, link.ByIndex); found {
		return &m[at]
	}
	if p := &role.Cast.Start[entity]; role.knewAtStart(p) {
		return p
	}
	return nil
}

func (m *memory) learn(role *Role, p *link.Percept) {
	at, found := slices.BinarySearchFunc(*m, p.Index, link.ByIndex)
	switch start := &role.Cast.Start[p.Index]; {
	case found:
		(*m)[at] = *p
	case *start != *p || !role.knewAtStart(start):
		*m = slices.Insert(*m, at, *p)
	}
}

func (m memory) digest(d *value.Digest) {
	d.Int(len(m))
	for i := range m {
		m[i].Digest(d)
	}
}
