package sim

import "troupe/runtime/internal/ahead"

// lead is how many actors ahead of a quick loop their memory is asked for.
const lead = 6

// fetch asks for what the turns of the actors after the nth will read, in three rounds, each of which follows the
// pointers that the last has brought. The memory arrives while the nth has its own turn.
func (s *Sim) fetch(actors []int, n int) {
	if n+3 < len(actors) {
		if a := &s.actors[actors[n+3]]; a.body != nil {
			ahead.Fetch(a.body)
			ahead.Fetch(a.mind)
		}
	}
	if n+2 < len(actors) {
		if a := &s.actors[actors[n+2]]; a.body != nil {
			a.body.FetchParts()
			a.mind.FetchParts(a.body.Looks())
			ahead.List(a.noises)
		}
	}
	if n+1 < len(actors) {
		if a := &s.actors[actors[n+1]]; a.body != nil {
			a.body.FetchLinks()
			a.mind.FetchLinks()
		}
	}
}

// touch has the processor fetch the minds and messages of some actors, all at once.
func (s *Sim) touch(actors []int) (sum int) {
	for _, i := range actors {
		if a := &s.actors[i]; a.mind != nil {
			r := &s.requests[i]
			sum += len(r.Commands) + len(r.Messages) + len(r.Reasons) + len(r.motions) + a.mind.Touch() + s.world.Things[a.entity].Index + int(s.world.Things[a.entity].Kind)
			for k := range a.inbox {
				sum += a.inbox[k].Meaning.Size()
			}
		}
	}
	return sum
}

// fetchMember asks for the little that the world reads of a body.
func (s *Sim) fetchMember(a *actor) {
	a.body.FetchOutline()
	s.world.Things[a.entity].FetchBounds()
}
