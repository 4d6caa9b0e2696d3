package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// Neighbours finds the props and characters round a point. It is made afresh from the world each tick, and is no part of its state.
type Neighbours struct {
	large []int // too wide for a square, so always worth a look
	first []int // for each bucket, one more than its first entity
	next  []int // for each entity, one more than the next in its bucket

	discs      []disc // for each entity in a bucket
	characters int
	props      int
	gone       *Neighbours // of the last places of what has been removed; nil until something is
}

// disc covers an entity, seen from above.
type disc struct{ x, z, radius float64 }

// The ground is cut into squares, which wrap round onto a fixed number of buckets.
const (
	square  = 4.0 // metres
	buckets = 32  // along each axis
)

func squareOf(metres float64) int { return int(math.Floor(mgl64.Clamp(metres/square, -1e9, 1e9))) }

func bucket(x, z int) int { return z&(buckets-1)*buckets + x&(buckets-1) }

// extent is how far over the floor a box reaches from its own origin.
func extent(b geom.Box) float64 {
	return geom.Apart(mgl64.Vec3{}, mgl64.Vec3{max(-b.Min[0], b.Max[0]), 0, max(-b.Min[2], b.Max[2])})
}

// Update indexes the world as it is now.
func (n *Neighbours) Update(w *World) {
	if !n.index(w, false) {
		n.gone = nil
		return
	} else if n.gone == nil {
		n.gone = &Neighbours{}
	}
	n.gone.index(w, true)
}

// Gone is Around for the entities that have been removed.
func (n *Neighbours) Gone(point mgl64.Vec3, reach float64, scratch []int) []int {
	if n.gone == nil {
		return scratch[:0]
	}
	return n.gone.Around(point, reach, scratch)
}

// index takes in those that are gone, or those that are not, and reports whether there are others.
func (n *Neighbours) index(w *World, gone bool) (others bool) {
	if len(n.next) != len(w.Things) {
		n.first, n.next, n.discs = make([]int, buckets*buckets), make([]int, len(w.Things)), make([]disc, len(w.Things))
	}
	clear(n.first)
	n.large, n.characters, n.props = n.large[:0], 0, 0
	for i := range w.Things {
		if w.Things[i].Kind == scene.Character && !w.Things[i].Gone {
			n.characters++
		} else if w.Things[i].Kind == scene.Prop {
			n.props++
		}
		switch p := &w.Things[i]; {
		case !p.Tangible():
		case p.Gone != gone:
			others = true
		case extent(p.Bounds)+p.Radius > square/2 || !p.Upright() && p.Bounds.Max[1] > square/4:
			n.large = append(n.large, i)
		default:
			b := bucket(squareOf(p.Position[0]), squareOf(p.Position[2]))
			n.next[i], n.first[b], n.discs[i] = n.first[b], i+1, disc{p.Position[0], p.Position[2], extent(p.Bounds) + p.Radius}
			if !p.Upright() {
				n.discs[i].radius += p.Bounds.Max[1]
			}
		}
	}
	return others
}

// Characters returns how many the world has.
func (n *Neighbours) Characters() int { return n.characters }

// Props returns how many the world has, or has had.
func (n *Neighbours) Props() int { return n.props }

// Around returns, in scene order and in the memory of scratch, every entity within reach of a point, and some that are not.
func (n *Neighbours) Around(point mgl64.Vec3, reach float64, scratch []int) []int {
	return n.Before(point, mgl64.Vec3{}, -1, reach, reach, scratch)
}

// Before is Around for those that are within a wedge, whose half-angle has a cosine, or else are close on any side.
func (n *Neighbours) Before(point, forward mgl64.Vec3, cosine, far, near float64, scratch []int) []int {
	found, reach := append(scratch[:0], n.large...), max(far, near)+square/2
	x0, z0 := squareOf(point[0]-reach), squareOf(point[2]-reach)
	for z := z0; z <= min(squareOf(point[2]+reach), z0+buckets-1); z++ {
		for x := x0; x <= min(squareOf(point[0]+reach), x0+buckets-1); x++ {
			for i := n.first[bucket(x, z)]; i != 0; i = n.next[i-1] {
				d := &n.discs[i-1]
				dx, dz := d.x-point[0], d.z-point[2]
				apart := math.Sqrt(dx*dx+dz*dz) - d.radius
				if apart <= near || apart <= far && dx*forward[0]+dz*forward[2]+3*d.radius >= cosine*apart {
					found = append(found, i-1)
				}
			}
		}
	}
	slices.Sort(found)
	return found
}
