package world

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// grid sorts some entities by where they are on the ground. Fill it with reset, add and sort.
type grid struct {
	large []int // too wide for any square, so always worth a look
	tiers [len(squares)]tier
}

// disc covers an entity, seen from above.
type disc struct {
	x, z, radius   float64
	entity, bucket int32
}

// The ground is cut into small squares and into large ones, of these metres. An entity goes in the first that suits its size.
var squares = [...]float64{4, 32}

// tier is the squares of one size, which wrap round onto buckets.
type tier struct {
	added, discs []disc  // the second by bucket, so that a row of squares is one stretch of memory
	starts       []int32 // of each bucket's, and last their end
	side         int     // how many buckets there are along each axis: a power of two
	square       float64 // metres
}

func (t *tier) squareOf(metres float64) int {
	return int(math.Floor(mgl64.Clamp(metres/t.square, -1e9, 1e9)))
}

func (t *tier) bucket(x, z int) int { return z&(t.side-1)*t.side + x&(t.side-1) }

// extent is how far over the floor a box reaches from its own origin.
func extent(b geom.Box) float64 {
	return geom.Apart(mgl64.Vec3{}, mgl64.Vec3{max(-b.Min[0], b.Max[0]), 0, max(-b.Min[2], b.Max[2])})
}

// reset empties the grid, and makes it suit so many entities.
func (g *grid) reset(count int) {
	g.large = g.large[:0]
	for k := range g.tiers {
		t := &g.tiers[k]
		t.added, t.side, t.square = t.added[:0], max(32, 1<<((bits.Len(uint(count))+1)/2))>>(2*k), squares[k]
	}
}

// bulk is all that a grid needs of an identity.
type bulk struct {
	of             *link.Identity
	radius, height float64
	index          int32
	kind           scene.Kind
}

func bulkOf(id *link.Identity) bulk {
	return bulk{id, extent(id.Bounds) + id.Radius, id.Bounds.Max[1], int32(id.Index), id.Kind}
}

func (g *grid) add(b bulk, p *geom.Pose) {
	t, radius := &g.tiers[0], b.radius
	if radius > squares[1]/2 || !p.Upright() && (b.height > squares[0]/4 || radius > squares[0]/2) {
		g.large = append(g.large, int(b.index))
		return
	} else if radius > t.square/2 {
		t = &g.tiers[1]
	}
	if !p.Upright() {
		radius += b.height
	}
	bucket := t.bucket(t.squareOf(p.Position[0]), t.squareOf(p.Position[2]))
	t.added = append(t.added, disc{p.Position[0], p.Position[2], radius, b.index, int32(bucket)})
}

func (g *grid) sort() {
	for k := range g.tiers {
		t := &g.tiers[k]
		if t.discs = slices.Grow(t.discs[:0], len(t.added))[:len(t.added)]; len(t.added) == 0 {
			continue
		}
		t.starts = slices.Grow(t.starts[:0], t.side*t.side+1)[:t.side*t.side+1]
		clear(t.starts)
		for i := range t.added {
			t.starts[t.added[i].bucket]++
		}
		for i := range t.starts[1:] {
			t.starts[i+1] += t.starts[i]
		}
		for _, d := range t.added {
			t.starts[d.bucket]--
			t.discs[t.starts[d.bucket]] = d
		}
	}
}

func (g *grid) count() int { return len(g.large) + len(g.tiers[0].discs) + len(g.tiers[1].discs) }

// wedge is the ground within far of a point and within an angle of a direction, or else within near on any side.
type wedge struct {
	point, forward    mgl64.Vec3
	cosine, far, near float64
}

// within appends every entity in a wedge, and some that are not.
func (g *grid) within(w *wedge, found []int) []int {
	found = append(found, g.large...)
	for k := range g.tiers {
		t := &g.tiers[k]
		if len(t.discs) == 0 {
			continue
		}
		reach := max(w.far, w.near) + t.square/2
		x0, z0 := t.squareOf(w.point[0]-reach), t.squareOf(w.point[2]-reach)
		x1, z1 := min(t.squareOf(w.point[0]+reach), x0+t.side-1), min(t.squareOf(w.point[2]+reach), z0+t.side-1)
		for z := z0; z <= z1; z++ {
			first, last := t.bucket(x0, z), t.bucket(x1, z)
			if row := t.bucket(0, z); last < first { // it wraps round
				found, first = w.pick(t.discs[t.starts[first]:t.starts[row+t.side]], found), row
			}
			found = w.pick(t.discs[t.starts[first]:t.starts[last+1]], found)
		}
	}
	return found
}

// addDisc is add for anything that has a number.
func (g *grid) addDisc(number int, middle mgl64.Vec3, radius float64) {
	g.add(bulk{radius: radius, index: int32(number)}, &geom.Pose{Position: middle})
}

// around returns, in order and in the memory of scratch, all within reach of a point, and some that are not.
func (g *grid) around(point mgl64.Vec3, reach float64, scratch []int) []int {
	found := g.within(&wedge{point: point, cosine: -1, far: reach, near: reach}, scratch[:0])
	slices.Sort(found)
	return found
}

func (w *wedge) pick(discs []disc, found []int) []int {
	for i := range discs {
		d := &discs[i]
		dx, dz := d.x-w.point[0], d.z-w.point[2]
		apart := math.Sqrt(dx*dx+dz*dz) - d.radius
		if apart <= w.near || apart <= w.far && dx*w.forward[0]+dz*w.forward[2]+3*d.radius >= w.cosine*apart {
			found = append(found, int(d.entity))
		}
	}
	return found
}
