package scene

import "slices"

// Origin names what a spawned entity is a copy of: one of the scene's Entities, or of its Patterns.
type Origin struct {
	Index   int
	Pattern bool
}

// FindOrigin looks a name up among the entities, and then the patterns.
func (s *Scene) FindOrigin(name string) (Origin, bool) {
	if i := s.Find(name); i >= 0 {
		return Origin{Index: i}, true
	}
	i := slices.IndexFunc(s.Patterns, func(e Entity) bool { return e.Name == name })
	return Origin{Index: i, Pattern: true}, i >= 0
}

// Source returns the entity that an origin names.
func (s *Scene) Source(o Origin) *Entity {
	if o.Pattern {
		return &s.Patterns[o.Index]
	}
	return &s.Entities[o.Index]
}
