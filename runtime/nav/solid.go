package nav

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Ground is what can be stood on or bumped into.
type Ground struct {
	Blocks    []geom.Block
	Triangles []geom.Triangle
}

// Solid is one thing in one place. It never changes: a thing that has moved is another Solid.
type Solid struct {
	Entity int
	// Key is a digest of all the rest. Solids with the same key are taken to be the same.
	Key uint64
	Ground
	Outline   geom.Block   // round all of it
	Unlocked  *Solid       // a locked door as it would otherwise be
	Threshold *geom.Block  // a door's opening, which is crossed along its Forward
	Landings  []mgl64.Vec3 // a lift's: where one waits for it on each floor
}

// share is the part of a solid that can affect one tile.
type share struct {
	solid             *Solid
	blocks, triangles []int32
}

// shares cuts a solid up among the tiles that are within reach of its pieces.
func (s *Solid) shares(reach float64) (keys []tileKey, shares []share) {
	index := map[tileKey]int{}
	each := func(box geom.Box, visit func(*share)) {
		for z := tileOf(box.Min[2] - reach); z <= tileOf(box.Max[2]+reach); z++ {
			for x := tileOf(box.Min[0] - reach); x <= tileOf(box.Max[0]+reach); x++ {
				i, found := index[tileKey{x, z}]
				if !found {
					i, index[tileKey{x, z}] = len(keys), len(keys)
					keys, shares = append(keys, tileKey{x, z}), append(shares, share{solid: s})
				}
				visit(&shares[i])
			}
		}
	}
	for i, b := range s.Blocks {
		each(b.Bounds(), func(part *share) { part.blocks = append(part.blocks, int32(i)) })
	}
	for i, t := range s.Triangles {
		each(t.Bounds(), func(part *share) { part.triangles = append(part.triangles, int32(i)) })
	}
	return keys, shares
}

// gather replaces the ground with the pieces of some shares.
func (g *Ground) gather(shares []share) {
	g.Blocks, g.Triangles = g.Blocks[:0], g.Triangles[:0]
	for _, part := range shares {
		for _, i := range part.blocks {
			g.Blocks = append(g.Blocks, part.solid.Blocks[i])
		}
		for _, i := range part.triangles {
			g.Triangles = append(g.Triangles, part.solid.Triangles[i])
		}
	}
}
