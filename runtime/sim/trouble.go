package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// Walking reports whether a character is trying to get somewhere: it has a path, and is following it.
func (s *Sim) Walking(entity int) bool {
	b := s.actor(entity).body
	return b != nil && !s.world.Things[entity].Gone && b.Underway()
}

// Embedded returns the solid prop that a standing character's middle is inside of, or "".
func (s *Sim) Embedded(entity int) string {
	p := &s.world.Things[entity]
	if b := s.actor(entity).body; b == nil || p.Kind != scene.Character || p.Gone || p.Parent != nil || b.Perched() {
		return ""
	}
	// A ray finds what it starts inside of, and two that cross find a thin wall at any angle.
	const reach = 0.05 // metres
	middle := p.Position.Add(mgl64.Vec3{0, 0.6 * p.Height(), 0})
	for _, half := range [...]mgl64.Vec3{{reach, 0, 0}, {0, 0, reach}} {
		if other, _, hit := s.world.Ray(middle.Sub(half), middle.Add(half), entity); hit && other >= 0 {
			if thing := &s.world.Things[other]; !thing.Light() && !thing.Held && len(thing.Moving) == 0 {
				return thing.Name.Text()
			}
		}
	}
	return ""
}
