package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
)

// muffled is the share of its range that a noise has through something solid.
const muffled = 0.5

// mostNoises is how many a mind hears at once. Past that, the oldest give way.
const mostNoises = 32

// spread puts a noise where those who hear it will find it in the next tick.
func (s *Sim) spread(noise link.Noise) {
	noise.Tick = s.tick + 1
	hearers := s.mayHear(&noise)
	s.fetchEars(hearers)
	for _, i := range hearers {
		if a := &s.actors[i]; a.mind != nil && a.entity != noise.From && s.reaches(&noise, a.entity) {
			a.noises, s.due[i] = append(a.noises[max(len(a.noises)-mostNoises+1, 0):], noise), 0
		}
	}
}

func (s *Sim) mayHear(noise *link.Noise) []int {
	if noise.Range == 0 || noise.From == s.world.Cast.World() {
		return s.listeners(noise.From)
	}
	return s.hearers(noise.Where, noise.Range)
}

func (s *Sim) reaches(noise *link.Noise, entity int) bool {
	if noise.Range == 0 {
		return s.carries(noise.From, entity)
	} else if world := s.world.Cast.World(); entity == world || noise.Played && noise.From == world {
		return true
	}
	hearer, reach := &s.world.Things[entity], noise.Range
	if own := s.world.Scene.Entities[entity].Hearing; own != nil {
		reach *= *own / Earshot
	}
	const overFloor = 0.3 // metres, so that the ground and a step on it muffle nothing
	if apart := noise.Where.Sub(hearer.Position).Len(); apart <= muffled*reach || apart > reach {
		return apart <= reach
	}
	source := noise.Where.Add(mgl64.Vec3{0, max(0.9*s.world.Things[noise.From].Height(), overFloor), 0})
	ear := hearer.Position.Add(mgl64.Vec3{0, hearer.Height() + 0.01, 0})
	return s.world.Clear(source, ear, noise.From)
}

// fade forgets the noises that have died away.
func (a *actor) fade(now int) {
	a.noises = slices.DeleteFunc(a.noises, func(n link.Noise) bool { return n.Tick+link.Echo <= now })
}
