package sim

import (
	"slices"

	"troupe/runtime/body"
	"troupe/runtime/scene"
)

// Frame describes a moment for drawing: between is 0 for the tick before, and 1 for the latest.
// The frame's type is the application's own, and may change.
func (s *Sim) Frame(between float64, into *scene.Frame) {
	tick := s.tick
	if into.Screen = s.Screen(); into.Screen.Ending != nil {
		tick, between = s.story.frozen, 1
	}
	into.Time = max(float64(tick)-1+between, 0) / TicksPerSecond
	into.Figures = slices.Grow(into.Figures[:0], len(s.world.Scene.Entities))[:len(s.world.Scene.Entities)]
	s.holders = s.holders[:0]
	// It goes against the tick's order, so that each begins with the bodies that the other has left in the processor's cache.
	for i := len(into.Figures) - 1; i >= 0; i-- {
		s.fetchFigures(into.Figures, i)
		s.showEntity(i, between, into)
	}
	for _, i := range s.holders {
		s.actor(i).body.DrawHeld(&s.poser, s.world, into)
	}
	s.seatAttached(into)
	s.showSounds(into)
}

func (s *Sim) showEntity(entity int, between float64, into *scene.Frame) {
	f := &into.Figures[entity] // which is too large to build elsewhere and copy
	f.Position, f.Rotation = s.world.Shown(entity, between)
	f.Saying, f.Unseen, f.Dress, f.Moved = "", s.world.Unseen(entity), s.world.Dress(entity), s.world.Moved(entity, between)
	var b *body.Body
	if i := s.actorOf[entity]; i >= 0 && entity != s.world.Cast.World() {
		b, f.Saying = s.actors[i].body, s.actors[i].voice.Saying()
	}
	// Clearing a posture that is clear already would be most of the cost of a prop.
	if f.Posed && b == nil {
		f.Posture = scene.Posture{}
	}
	if f.Posed, f.Mouth = b != nil, 0; b == nil {
		return
	}
	b.Posture(into.Time, between, &f.Posture)
	if s.showCoarse(s.actor(entity), between, into); b.Handling() {
		s.holders = append(s.holders, entity)
	}
}
