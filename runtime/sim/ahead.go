package sim

import (
	"troupe/runtime/internal/ahead"
	"troupe/runtime/scene"
)

// lead is how many actors ahead of a quick loop their memory is asked for.
const lead = 16

// fetchPages has the processor look up the pages of several bodies together. That takes it little longer than one does.
func (s *Sim) fetchPages(actors []int, n int) {
	const group = 8
	if n%group != 0 || n+3*group > len(actors) {
		return
	}
	for _, i := range actors[n+2*group : n+3*group] {
		ahead.Fetch(&s.actors[i].body)
	}
	for _, i := range actors[n+group : n+2*group] {
		s.actors[i].body.FetchPages()
	}
}

// fetch asks for what the turns of the actors after the nth will read, in rounds, each of which follows the
// pointers that the last has brought. The memory arrives while the nth has its own turn.
func (s *Sim) fetch(actors []int, n int) {
	s.fetchPages(actors, n)
	if n+5 < len(actors) {
		ahead.Fetch(&s.actors[actors[n+5]])
		ahead.Fetch(&s.requests[actors[n+5]])
		ahead.Fetch(&s.world.Things[s.actors[actors[n+4]].entity])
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
		if a := &s.actors[actors[n+1]]; a.body != nil {
			a.body.FetchShown()
			a.mind.FetchAims(s.tick, a.body.Looks())
		}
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

// fetchEars asks for what tells whether each of a few actors hears a noise, and for where it will be put.
func (s *Sim) fetchEars(actors []int) {
	if len(actors) > lead {
		return
	}
	for _, i := range actors {
		ahead.Between(&s.actors[i].entity, &s.actors[i].noises)
	}
	for _, i := range actors {
		if entity := s.actors[i].entity; entity != s.world.Cast.World() {
			ahead.Fetch(&s.world.Scene.Entities[entity].Hearing)
			ahead.Fetch(&s.world.Things[entity])
		}
	}
}

// fetchFigures asks for what it takes to fill in those before the nth.
func (s *Sim) fetchFigures(figures []scene.Figure, n int) {
	if n >= lead {
		ahead.Between(&figures[n-lead].Position, &figures[n-lead].Mouth)
	}
	if k := n - 4; k >= 0 && s.actorOf[k] >= 0 {
		ahead.Fetch(&s.world.Things[k])
		ahead.Fetch(&s.world.Before[k])
		ahead.Between(&s.actors[s.actorOf[k]].body, &s.actors[s.actorOf[k]].voice)
	}
	if n >= 2 {
		if i := s.actorOf[n-2]; i >= 0 && s.actors[i].body != nil {
			ahead.Fetch(&s.world.Scene.Entities[n-2].Look)
			s.actors[i].body.FetchShown()
			ahead.Between(&figures[n-2].Gaits, &figures[n-2].Hands.Physique)
		}
	}
}
