// Package nav works out where a body of a given size can walk, and finds paths there.
//
// The ground is sampled on a fine grid, with a sample for every level that has headroom, so stairs and several floors
// need nothing special. Samples that leave room for the body are merged into rectangles, tile by tile, and paths are
// searched over the portals between those.
package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

const (
	// Cell is the spacing of samples, in metres. A gap is sure to be passable if it is this much wider than a body needs.
	Cell = 0.1
	// Climb is the highest step that a body takes, in metres.
	Climb = 0.28
	// MaxArea is the most ground that a surface covers, in square metres.
	MaxArea = 5e6

	tileCells = 64
	// margin is added to a body's radius, since a path may pass through the corner of a cell and not only its centre.
	margin = 0.025
)

// Agent is the size of body that a surface is made for, in metres.
type Agent struct{ Radius, Height float64 }

// Surface is where one size of body can stand. It is read-only once built, and shares with the versions that are made
// from it every tile that they leave alone. What it answers depends only on its solids, and not on how it was made.
type Surface struct {
	family *family
	solids Set
	slots  map[tileKey]int32 // into tiles; a later version only adds to them
	tiles  []*tile

	// Patches, portals and parts are numbered through all the tiles.
	firstPatch, firstPortal, firstPart []int32 // for each tile, and one more
	islands                            sets    // for each part: the same for all that can be walked between
	ways                                       // the doors and lifts
}

// tileKey counts tiles along X and Z from the origin.
type tileKey [2]int

// tile is one square of a surface.
type tile struct {
	key     tileKey
	shares  []share
	patches []patch
	portals []portal
	parting
}

// patch is a rectangle of cells in which any straight line can be walked. Index 0 is X, and 1 is Z.
type patch struct {
	low, high [2]int    // cells; high is outside
	sides     [5]int32  // where its portals towards -X, +X, -Z and +Z begin, and where they end
	level     float64   // its height, if it is flat
	heights   []float32 // or else each cell's, row by row
	walls     []wall    // each cell's nearest; nil if none is near
}

// place names a patch.
type place struct{ tile, patch int32 }

// portal is a stretch of a patch's side through which another is entered.
type portal struct {
	to        place
	axis      uint8 // the one that is crossed
	rising    bool  // whether it is crossed towards greater values
	at        float64
	low, high float64 // along the other axis
}

// Spot is a point on one version of a surface.
type Spot struct {
	Position mgl64.Vec3
	place
}

// Range says how far from a point the surface is looked for, in metres.
type Range struct{ Across, Down, Up float64 }

func cellOf(metres float64) int { return int(math.Floor(metres / Cell)) }

func tileOf(metres float64) int { return int(math.Floor(metres / (Cell * tileCells))) }

func (p *patch) cellHeight(cell [2]int) float64 {
	if p.heights == nil {
		return p.level
	}
	return float64(p.heights[p.index(cell)])
}

// index counts row by row to the patch's cell that is closest to one.
func (p *patch) index(cell [2]int) int {
	x, z := min(max(cell[0], p.low[0]), p.high[0]-1), min(max(cell[1], p.low[1]), p.high[1]-1)
	return (z-p.low[1])*(p.high[0]-p.low[0]) + x - p.low[0]
}

// nearest returns the patch's point that is closest over the floor to x and z.
func (p *patch) nearest(x, z float64) mgl64.Vec3 {
	x = mgl64.Clamp(x, float64(p.low[0])*Cell, float64(p.high[0])*Cell)
	z = mgl64.Clamp(z, float64(p.low[1])*Cell, float64(p.high[1])*Cell)
	if p.heights == nil {
		return mgl64.Vec3{x, p.level, z}
	}
	return mgl64.Vec3{x, p.cellHeight([2]int{cellOf(x), cellOf(z)}), z}
}

// Nearest returns the closest spot to a point, within a range.
func (s *Surface) Nearest(point mgl64.Vec3, within Range) (Spot, bool) {
	return s.nearest(point, within, -1)
}

// NearestReachable is Nearest among the spots that can be come to from another.
func (s *Surface) NearestReachable(from Spot, point mgl64.Vec3, within Range) (Spot, bool) {
	return s.nearest(point, within, s.region(from.place))
}

func (s *Surface) nearest(point mgl64.Vec3, within Range, region int32) (best Spot, found bool) {
	const far = 1e9 // beyond it, the tile's number might not fit an int
	if math.Abs(point[0]) > far || math.Abs(point[2]) > far {
		return best, false
	}
	least := math.Inf(1)
	for z := tileOf(point[2] - within.Across); z <= tileOf(point[2]+within.Across); z++ {
		for x := tileOf(point[0] - within.Across); x <= tileOf(point[0]+within.Across); x++ {
			slot, there := s.slots[tileKey{x, z}]
			if !there {
				continue
			}
			for i := range s.tiles[slot].patches {
				patch, at := &s.tiles[slot].patches[i], place{slot, int32(i)}
				if reach := min(within.Across, least); patch.beyond(0, point[0], reach) || patch.beyond(1, point[2], reach) {
					continue
				}
				p := patch.nearest(point[0], point[2])
				across, rise := geom.Apart(p, point), p[1]-point[1]
				if across > within.Across || rise > within.Up || -rise > within.Down || (region >= 0 && s.region(at) != region) {
					continue
				}
				// What is within a step counts as level, or the foot of a stair would draw a point off it.
				if cost := across + max(math.Abs(rise)-Climb, 0); cost < least {
					best, found, least = Spot{p, at}, true, cost
				}
			}
		}
	}
	return best, found
}

func (p *patch) beyond(axis int, metres, reach float64) bool {
	return metres+reach < float64(p.low[axis])*Cell || metres-reach > float64(p.high[axis])*Cell
}

func (s *Surface) patch(at place) *patch { return &s.tiles[at.tile].patches[at.patch] }

// Connected reports whether there is a way between two spots, on foot or by lift.
func (s *Surface) Connected(a, b Spot) bool { return s.region(a.place) == s.region(b.place) }
