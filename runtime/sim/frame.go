package sim

import (
	"slices"

	"troupe/runtime/internal/ahead"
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
	for i := range s.world.Scene.Entities {
		if i+lead < len(into.Figures) {
			ahead.Fetch(&into.Figures[i+lead].Position)
			ahead.Fetch(&into.Figures[i+lead].Dress)
			ahead.Fetch(&into.Figures[i+lead].Mouth)
		}
		position, rotation := s.world.Shown(i, between)
		f := &into.Figures[i] // which is too large to build elsewhere and copy
		f.Position, f.Rotation, f.Saying, f.Unseen, f.Dress, f.Moved = position, rotation, "", s.world.Unseen(i), s.world.Dress(i), s.world.Moved(i, between)
		// Clearing a posture that is clear already would be most of the cost of a prop.
		posed := s.actorOf[i] >= 0 && s.actors[s.actorOf[i]].body != nil
		if f.Posed && !posed {
			f.Posture = scene.Posture{}
		}
		f.Posed, f.Mouth = posed, 0
	}
	for i := range s.actors {
		if i+2 < len(s.actors) && s.actors[i+2].body != nil {
			ahead.Fetch(s.actors[i+2].body)
			ahead.Fetch(&into.Figures[s.actors[i+2].entity])
		}
		a := &s.actors[i]
		if a.entity < len(into.Figures) && a.entity != s.world.Cast.World() {
			into.Figures[a.entity].Saying = a.voice.Saying()
		}
		if a.body != nil {
			a.body.Posture(into.Time, between, &into.Figures[a.entity].Posture)
			a.body.DrawHeld(&s.poser, s.world.Things, into)
			s.showCoarse(a, between, into)
		}
	}
	s.seatAttached(into)
	s.showSounds(into)
}
