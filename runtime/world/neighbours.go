package world

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// Neighbours finds the props and characters round a point. It is made afresh from the world each tick, and is no part of its state.
type Neighbours struct {
	large []int // too wide for any square, so always worth a look
	tiers [len(squares)]tier
	next  []int // for each entity, one more than the next in its bucket

	discs      []disc // for each entity in a bucket
	characters int
	props      int
	gone       *Neighbours // of the last places of what has been removed; nil until something is
}

// disc covers an entity, seen from above.
type disc struct{ x, z, radius float64 }

// The ground is cut into small squares and into large ones, of these metres. An entity goes in the first that suits its size.
var squares = [...]float64{4, 32}

// tier is the squares of one size, which wrap round onto buckets.
type tier struct {
	first  []int   // for each bucket, one more than its first entity
	side   int     // how many buckets there are along each axis: a power of two
	square float64 // metres
	used   bool
}

func (t *tier) squareOf(metres float64) int {
	return int(math.Floor(mgl64.Clamp(metres/t.square, -1e9, 1e9)))
}

func (t *tier) bucket(x, z int) *int { return &t.first[z&(t.side-1)*t.side+x&(t.side-1)] }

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
		n.next, n.discs = make([]int, len(w.Things)), make([]disc, len(w.Things))
	}
	for k := range n.tiers {
		t, side := &n.tiers[k], max(32, 1<<((bits.Len(uint(len(w.Things)))+1)/2))>>(2*k)
		if t.side != side {
			*t = tier{first: make([]int, side*side), side: side, square: squares[k]}
		}
		clear(t.first)
		t.used = false
	}
	n.large, n.characters, n.props = n.large[:0], 0, 0
	for i := range w.Things {
		if i+8 < len(w.Things) {
			w.Things[i+8].FetchBounds()
		}
		if w.Things[i].Kind == scene.Character && !w.Things[i].Gone {
			n.characters++
		} else if w.Things[i].Kind == scene.Prop {
			n.props++
		}
		switch p := &w.Things[i]; {
		case !p.Tangible():
		case p.Gone != gone:
			others = true
		case extent(p.Bounds)+p.Radius > squares[1]/2 || !p.Upright() && (p.Bounds.Max[1] > squares[0]/4 || extent(p.Bounds)+p.Radius > squares[0]/2):
			n.large = append(n.large, i)
		default:
			t, radius := &n.tiers[0], extent(p.Bounds)+p.Radius
			if radius > t.square/2 {
				t = &n.tiers[1]
			}
			first := t.bucket(t.squareOf(p.Position[0]), t.squareOf(p.Position[2]))
			n.next[i], *first, n.discs[i], t.used = *first, i+1, disc{p.Position[0], p.Position[2], radius}, true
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
	found := append(scratch[:0], n.large...)
	for k := range n.tiers {
		t := &n.tiers[k]
		if !t.used {
			continue
		}
		reach := max(far, near) + t.square/2
		x0, z0 := t.squareOf(point[0]-reach), t.squareOf(point[2]-reach)
		x1, z1 := min(t.squareOf(point[0]+reach), x0+t.side-1), min(t.squareOf(point[2]+reach), z0+t.side-1)
		for z := z0; z <= z1; z++ {
			for x := x0; x <= x1; x++ {
				for i := *t.bucket(x, z); i != 0; i = n.next[i-1] {
					d := &n.discs[i-1]
					dx, dz := d.x-point[0], d.z-point[2]
					apart := math.Sqrt(dx*dx+dz*dz) - d.radius
					if apart <= near || apart <= far && dx*forward[0]+dz*forward[2]+3*d.radius >= cosine*apart {
						found = append(found, i-1)
					}
				}
			}
		}
	}
	slices.Sort(found)
	return found
}
