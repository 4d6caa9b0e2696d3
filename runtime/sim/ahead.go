package sim

import (
	"troupe/runtime/internal/ahead"
	"troupe/runtime/scene"
)

// lead is how many actors ahead of a quick loop their memory is asked for.
const lead = 6

// fetch asks for what the turns of the actors after the nth will read, in four rounds, each of which follows the
// pointers that the last has brought. The memory arrives while the nth has its own turn.
func (s *Sim) fetch(actors []int, n int) {
	if n+lead < len(actors) {
		ahead.Fetch(&s.actors[actors[n+lead]])
		ahead.Fetch(&s.requests[actors[n+lead]])
	}
	if n+3 < len(actors) {
		if a := &s.actors[actors[n+3]]; a.body != nil {
			a.body.Fetch()
			s.world.Things[a.entity].FetchBounds()
			a.mind.Fetch()
		}
	}
	if n+2 < len(actors) {
		if a := &s.actors[actors[n+2]]; a.body != nil {
			a.body.FetchParts()
			a.mind.FetchParts(s.tick, a.body.Looks())
			ahead.List(a.noises)
		}
	}
	if n+1 < len(actors) {
		if a := &s.actors[actors[n+1]]; a.body != nil {
			a.body.FetchLinks()
			a.mind.FetchLinks(s.tick, a.body.Looks())
		}
	}
}

// fetchShown asks for the rest of the next actor's body. It comes later in a turn than fetch, since a processor stalls
// when it is asked for too much at once.
func (s *Sim) fetchShown(actors []int, n int) {
	if n+1 < len(actors) {
		s.actors[actors[n+1]].body.FetchShown()
	}
}

// touch has the processor fetch the minds and messages of some actors that have no bodies, all at once.
func (s *Sim) touch(actors []int) (sum int) {
	for _, i := range actors {
		if a := &s.actors[i]; a.mind != nil && a.body == nil {
			r := &s.requests[i]
			sum += len(r.Commands) + len(r.Messages) + len(r.Reasons) + len(r.motions) + a.mind.Touch() + s.world.Things[a.entity].Index + int(s.world.Things[a.entity].Kind)
			for k := range a.inbox {
				sum += a.inbox[k].Meaning.Size()
			}
		}
	}
	return sum
}

// fetchFigures asks for what it takes to fill in those before the nth.
func (s *Sim) fetchFigures(figures []scene.Figure, n int) {
	if n >= lead {
		f := &figures[n-lead]
		ahead.Between(&f.Position, &f.Mouth)
		ahead.Fetch(&s.world.Things[n-lead])
		ahead.Fetch(&s.world.Before[n-lead])
		if i := s.actorOf[n-lead]; i >= 0 {
			ahead.Between(&s.actors[i].body, &s.actors[i].voice)
		}
	}
	if n >= 2 {
		if i := s.actorOf[n-2]; i >= 0 && s.actors[i].body != nil {
			s.actors[i].body.FetchShown()
			ahead.Between(&figures[n-2].Gaits, &figures[n-2].Hands.Physique)
		}
	}
}
