package sim

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// audience finds the actors that may hear something, so that a crowd's chatter does not cost the square of its size.
// It is scratch space, and is good only while it is open, when nobody moves.
type audience struct {
	open    bool
	asked   int     // since it was opened
	keenest float64 // the longest hearing in a scene, in metres, and at least Earshot
	keenIn  *scene.Scene
	side    int     // how many squares there are along each axis before they wrap round
	first   []int32 // for each square, one more than its first actor
	seats   []seat  // for each actor
	found   []int
	all     []int
}

type seat struct {
	x, z float64
	next int32 // one more than the next actor in its square
}

const (
	audienceSquare = 6.0 // metres
	// Up to so many sounds in a tick, it is quicker to ask everyone than to sort them into squares.
	fewSounds = 2
)

func audienceSquareOf(metres float64) int {
	return int(math.Floor(mgl64.Clamp(metres/audienceSquare, -1e9, 1e9)))
}

// hearers returns, in order, some actors among which are the world and all who can hear a sound from a point.
// The sound carries so many metres to the usual ear, and further to a keen one. The slice is valid until the next call.
func (s *Sim) hearers(from mgl64.Vec3, metres float64) []int {
	a := &s.audience
	if a.asked++; !a.open || a.asked <= fewSounds {
		return s.everyone()
	} else if a.asked == fewSounds+1 {
		s.seatAudience()
	}
	reach := metres * a.keenest / Earshot
	if !(reach < audienceSquare*float64(a.side-2)/2) {
		return s.everyone()
	}
	a.found = a.found[:0]
	if world := s.actorOf[s.world.Cast.World()]; world >= 0 {
		a.found = append(a.found, world)
	}
	for z := audienceSquareOf(from[2] - reach); z <= audienceSquareOf(from[2]+reach); z++ {
		for x := audienceSquareOf(from[0] - reach); x <= audienceSquareOf(from[0]+reach); x++ {
			for i := a.first[a.square(x, z)]; i != 0; i = a.seats[i-1].next {
				const slack = 1.000001 // for rounding
				if dx, dz := a.seats[i-1].x-from[0], a.seats[i-1].z-from[2]; dx*dx+dz*dz <= reach*reach*slack {
					a.found = append(a.found, int(i-1))
				}
			}
		}
	}
	slices.Sort(a.found)
	return a.found
}

// listeners is hearers for an entity's speech.
func (s *Sim) listeners(speaker int) []int {
	if speaker == s.world.Cast.World() {
		return s.everyone()
	}
	return s.hearers(s.world.Things[speaker].Position, max(s.earshot(), Earshot))
}

func (s *Sim) everyone() []int {
	a := &s.audience
	for len(a.all) < len(s.actors) {
		a.all = append(a.all, len(a.all))
	}
	return a.all[:len(s.actors)]
}

func (a *audience) square(x, z int) int { return z&(a.side-1)*a.side + x&(a.side-1) }

func (s *Sim) seatAudience() {
	a := &s.audience
	if len(a.seats) != len(s.actors) {
		a.side = 2 << (bits.Len(uint(len(s.actors))) / 2)
		a.first, a.seats = make([]int32, a.side*a.side), make([]seat, len(s.actors))
	}
	clear(a.first)
	if sc := s.world.Scene; a.keenIn != sc {
		a.keenest, a.keenIn = keenest(sc), sc
	}
	for i := range s.actors {
		entity := s.actors[i].entity
		if entity == s.world.Cast.World() {
			continue
		}
		at := &s.world.Things[entity].Position
		first := &a.first[a.square(audienceSquareOf(at[0]), audienceSquareOf(at[2]))]
		a.seats[i], *first = seat{at[0], at[2], *first}, int32(i+1)
	}
}

func keenest(sc *scene.Scene) float64 {
	metres := float64(Earshot)
	for i := range sc.Entities {
		if own := sc.Entities[i].Hearing; own != nil {
			metres = max(metres, *own)
		}
	}
	return metres
}
