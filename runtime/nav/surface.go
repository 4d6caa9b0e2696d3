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

// Ground is what can be stood on or bumped into.
type Ground struct {
	Blocks    []geom.Block
	Triangles []geom.Triangle
}

// Surface is where one size of body can stand. It is read-only once built.
type Surface struct {
	tiles   map[tileKey]tile
	patches []patch
	portals []portal
}

// tileKey counts tiles along X and Z from the origin.
type tileKey [2]int

// tile is a range of patches.
type tile struct{ first, end int }

// patch is a rectangle of cells in which any straight line can be walked. Index 0 is X, and 1 is Z.
type patch struct {
	low, high  [2]int    // cells; high is outside
	level      float64   // its height, if it is flat
	heights    []float32 // or else each cell's, row by row
	first, end int       // its portals
	island     int       // the same for all patches that can reach each other
}

// portal is a stretch of a patch's side through which another is entered.
type portal struct {
	to        int
	axis      int  // the one that is crossed
	rising    bool // whether it is crossed towards greater values
	at        float64
	low, high float64 // along the other axis
}

// Spot is a point on the surface.
type Spot struct {
	Position mgl64.Vec3
	patch    int
}

// Range says how far from a point the surface is looked for, in metres.
type Range struct{ Across, Down, Up float64 }

func cellOf(metres float64) int { return int(math.Floor(metres / Cell)) }

func tileOf(metres float64) int { return int(math.Floor(metres / (Cell * tileCells))) }

func (p *patch) cellHeight(cell [2]int) float64 {
	if p.heights == nil {
		return p.level
	}
	x, z := min(max(cell[0], p.low[0]), p.high[0]-1), min(max(cell[1], p.low[1]), p.high[1]-1)
	return float64(p.heights[(z-p.low[1])*(p.high[0]-p.low[0])+x-p.low[0]])
}

// nearest returns the patch's point that is closest over the floor to x and z.
func (p *patch) nearest(x, z float64) mgl64.Vec3 {
	x = mgl64.Clamp(x, float64(p.low[0])*Cell, float64(p.high[0])*Cell)
	z = mgl64.Clamp(z, float64(p.low[1])*Cell, float64(p.high[1])*Cell)
	return mgl64.Vec3{x, p.cellHeight([2]int{cellOf(x), cellOf(z)}), z}
}

// Nearest returns the closest spot to a point, within a range.
func (s *Surface) Nearest(point mgl64.Vec3, within Range) (Spot, bool) {
	return s.nearest(point, within, -1)
}

// NearestReachable is Nearest among the spots that can be walked to from another.
func (s *Surface) NearestReachable(from Spot, point mgl64.Vec3, within Range) (Spot, bool) {
	return s.nearest(point, within, s.patches[from.patch].island)
}

func (s *Surface) nearest(point mgl64.Vec3, within Range, island int) (best Spot, found bool) {
	const far = 1e9 // beyond it, the tile's number might not fit an int
	if math.Abs(point[0]) > far || math.Abs(point[2]) > far {
		return best, false
	}
	least := math.Inf(1)
	for z := tileOf(point[2] - within.Across); z <= tileOf(point[2]+within.Across); z++ {
		for x := tileOf(point[0] - within.Across); x <= tileOf(point[0]+within.Across); x++ {
			t := s.tiles[tileKey{x, z}]
			for i := t.first; i < t.end; i++ {
				p := s.patches[i].nearest(point[0], point[2])
				across, rise := geom.Apart(p, point), p[1]-point[1]
				if across > within.Across || rise > within.Up || -rise > within.Down || (island >= 0 && s.patches[i].island != island) {
					continue
				}
				// What is within a step counts as level, or the foot of a stair would draw a point off it.
				if cost := across + max(math.Abs(rise)-Climb, 0); cost < least {
					best, found, least = Spot{p, i}, true, cost
				}
			}
		}
	}
	return best, found
}

// Connected reports whether there is a path between two spots.
func (s *Surface) Connected(a, b Spot) bool {
	return s.patches[a.patch].island == s.patches[b.patch].island
}
