// Package crowd keeps walking bodies out of each other's way. Each chooses its own velocity from where the others were
// at the last tick, so all can choose at once.
//
// Three things are laid over one another. Far off, a body leans aside from whoever it would meet. Close to, it keeps a
// headway, and never takes more than half of the gap to a neighbour in one tick, so two can never overlap. And where
// that brings it to a stand, right of way settles who goes first, and is handed on to those who must make room in turn.
package crowd

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec is a point or a velocity over the floor.
type Vec struct{ X, Z float64 }

// Over drops a vector's height.
func Over(v mgl64.Vec3) Vec { return Vec{v[0], v[2]} }

// Add returns the sum.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Z + b.Z} }

// Sub returns the difference.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Z - b.Z} }

// Mul scales the vector.
func (a Vec) Mul(k float64) Vec { return Vec{a.X * k, a.Z * k} }

// Dot returns the dot product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Z*b.Z }

// Len returns the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Capped returns the vector, shortened if it is longer than a length.
func (a Vec) Capped(length float64) Vec {
	if squared := a.Dot(a); squared > length*length {
		return a.Mul(length / math.Sqrt(squared))
	}
	return a
}

// right is the vector turned a quarter, to the right hand of someone who faces along it.
func (a Vec) right() Vec { return Vec{-a.Z, a.X} }

// Member is a body as the others find it.
type Member struct {
	At        Vec
	Radius    float64
	Base, Top float64 // heights
	Entity    int
	Fixed     bool // it will not make way
	Signals
}

// Crowd finds the members round a point. It is made afresh each tick, and is no part of the state.
type Crowd struct {
	// Members is filled in, in scene order, before Index is called.
	Members []Member

	tick     int
	widest   float64 // radius
	pressing bool    // somebody wants the way
	side     int     // how many squares there are along each axis before they wrap round
	first    []int32 // for each square, one more than its first member
	marks    []mark
}

// mark is as much of a member as it takes to pass it over, so that many fit in the processor's cache.
type mark struct {
	at   Vec
	next int32
}

// square is the side of one, in metres.
const square = 2.0

// squareOf counts from far away, so that dropping the fraction always rounds down.
func squareOf(metres float64) int { return int(metres/square + 1<<30) }

// Index makes the members ready to be found, for a tick.
func (c *Crowd) Index(tick int) {
	if len(c.marks) != len(c.Members) {
		c.side = 2 << (bits.Len(uint(len(c.Members))) / 2)
		c.first, c.marks = make([]int32, c.side*c.side), make([]mark, len(c.Members))
	}
	clear(c.first)
	c.tick, c.widest, c.pressing = tick, 0, false
	for i := range c.Members {
		m := &c.Members[i]
		first := &c.first[squareOf(m.At.Z)&(c.side-1)*c.side+squareOf(m.At.X)&(c.side-1)]
		c.marks[i], *first = mark{m.At, *first}, int32(i+1)
		if c.pressing = c.pressing || m.rank.held(); m.Radius > c.widest {
			c.widest = m.Radius
		}
	}
}

// Tick is the one for which the crowd was indexed.
func (c *Crowd) Tick() int { return c.tick }

// Pressing reports whether anybody is held up, and so may want others to make way.
func (c *Crowd) Pressing() bool { return c.pressing }

// Neighbour is a member as it lies from another.
type Neighbour struct {
	*Member
	Towards Vec     // a unit vector
	Gap     float64 // between their sides; below zero if they overlap
}

// Around appends the members on the same level as one, with up to a gap between their sides.
func (c *Crowd) Around(self *Member, gap float64, into []Neighbour) []Neighbour {
	const headroom = 0.1
	at, reach, wrap := self.At, self.Radius+gap+c.widest, c.side-1
	x0, z0 := squareOf(at.X-reach), squareOf(at.Z-reach)
	x1, z1 := min(squareOf(at.X+reach), x0+wrap), min(squareOf(at.Z+reach), z0+wrap)
	for z := z0; z <= z1; z++ {
		row := c.first[z&wrap*c.side:]
		for x := x0; x <= x1; x++ {
			for i := row[x&wrap]; i != 0; i = c.marks[i-1].next {
				offset := c.marks[i-1].at.Sub(at)
				squared := offset.Dot(offset)
				if squared > reach*reach {
					continue
				}
				other := &c.Members[i-1]
				if other.Entity == self.Entity || other.Base > self.Top-headroom || self.Base > other.Top-headroom {
					continue
				}
				// Two that were put in the very same place have no side to keep to.
				if apart := math.Sqrt(squared); apart > 1e-6 && apart-self.Radius-other.Radius <= gap {
					into = append(into, Neighbour{other, offset.Mul(1 / apart), apart - self.Radius - other.Radius})
				}
			}
		}
	}
	return into
}
