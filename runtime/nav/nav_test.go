package nav

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/value"
)

type vec = mgl64.Vec3

var human = Agent{Radius: 0.3, Height: 1.8}

func box(size, base vec, facing float64) geom.Block {
	return geom.BlockAt(geom.Pose{Position: base, Facing: facing},
		geom.Box{Min: vec{-size[0] / 2, 0, -size[2] / 2}, Max: vec{size[0] / 2, size[1], size[2] / 2}}, 0)
}

func floor(side float64) geom.Block { return box(vec{side, 1, side}, vec{0, -1, 0}, 0) }

// asMesh returns the same ground made of triangles, as an imported level would be.
func asMesh(blocks []geom.Block) (ground Ground) {
	for _, b := range blocks {
		for face := range 6 {
			corner := func(u, v float64) vec {
				var p vec
				p[face/2], p[(face/2+1)%3], p[(face/2+2)%3] = float64(face%2*2-1), u, v
				return b.At(p.Elem())
			}
			ground.Triangles = append(ground.Triangles,
				geom.Triangle{corner(-1, -1), corner(1, -1), corner(1, 1)}, geom.Triangle{corner(-1, -1), corner(1, 1), corner(-1, 1)})
		}
	}
	return ground
}

// route returns the way between two points with its start, or nil.
func route(s *Surface, a, b vec) []vec {
	within := Range{Across: 0.1, Down: 0.3, Up: 0.3}
	from, fromFound := s.Nearest(a, within)
	to, toFound := s.Nearest(b, within)
	if !fromFound || !toFound {
		return nil
	}
	if path, found := new(Search).Path(s, from, to, []vec{from.Position}); found {
		return path
	}
	return nil
}

func lengthOf(path []vec) (total float64) {
	for i := 1; i < len(path); i++ {
		total += geom.Apart(path[i-1], path[i])
	}
	return total
}

func stairs(rise, tread float64) []geom.Block {
	var blocks []geom.Block
	for i := range 12 {
		blocks = append(blocks, box(vec{2, rise * float64(i+1), tread}, vec{0, 0, 2 + tread*(float64(i)+0.5)}, 0))
	}
	return append(blocks, box(vec{6, 0.2, 4}, vec{0, rise*12 - 0.2, 4 + 12*tread}, 0))
}

func TestLayouts(t *testing.T) {
	door := func(width, height float64) []geom.Block {
		return []geom.Block{
			box(vec{20, 3, 0.05}, vec{-10 - width/2 + 0.03, 0, 3}, 0), box(vec{20, 3, 0.05}, vec{10 + width/2 + 0.03, 0, 3}, 0),
			box(vec{4, 1, 0.05}, vec{0, height, 3}, 0),
		}
	}
	for name, c := range map[string]struct {
		blocks   []geom.Block
		to       vec
		low, top float64 // the path's length; 0 for none
	}{
		"open ground":           {nil, vec{9, 0, 12}, 15, 15},
		"round a wall":          {[]geom.Block{box(vec{6, 2.5, 0.3}, vec{0, 0, 3}, 0)}, vec{0, 0, 6}, 9, 9.4},
		"round a low wall":      {[]geom.Block{box(vec{6, 0.4, 0.3}, vec{0, 0, 3}, 0)}, vec{0, 0, 6}, 8.9, 9.4},
		"over a kerb":           {[]geom.Block{box(vec{6, 0.15, 0.3}, vec{0, 0, 3}, 0)}, vec{0, 0, 6}, 6, 6},
		"through a door":        {door(0.8, 2), vec{0, 0, 6}, 6, 6.1},
		"too narrow a door":     {door(0.55, 2), vec{0, 0, 6}, 0, 0},
		"too low a door":        {door(1, 1.5), vec{0, 0, 6}, 0, 0},
		"off the floor":         {nil, vec{0, 0, 16}, 0, 0},
		"up stairs":             {stairs(0.18, 0.3), vec{0, 2.16, 8}, 8, 8.01},
		"up steep stairs":       {stairs(0.24, 0.25), vec{0, 2.88, 8}, 8, 8.01},
		"under the upper floor": {stairs(0.18, 0.3), vec{0, 0, 8}, 8.3, 9},
		"steps too high":        {stairs(0.4, 0.5), vec{0, 4.8, 10}, 0, 0},
	} {
		blocks := append(c.blocks, floor(30))
		for form, ground := range map[string]Ground{"blocks": {Blocks: blocks}, "mesh": asMesh(blocks)} {
			path := route(build(ground, human), vec{}, c.to)
			if got := lengthOf(path); got < c.low-1e-6 || got > c.top+1e-6 || (path != nil && path[len(path)-1].Sub(c.to).Len() > 1e-3) {
				t.Errorf("%s, as %s: %.2f m along %v", name, form, got, path)
			}
		}
	}
}

func TestRampsAreWalkedUpTo45Degrees(t *testing.T) {
	for degrees, want := range map[float64]bool{20: true, 44: true, 55: false} {
		top := 3 * math.Tan(mgl64.DegToRad(degrees))
		ground := Ground{
			Blocks:    []geom.Block{floor(20), box(vec{2, top, 2}, vec{0, 0, 5}, 0)},
			Triangles: []geom.Triangle{{{-1, 0, 1}, {1, 0, 1}, {1, top, 4}}, {{-1, 0, 1}, {1, top, 4}, {-1, top, 4}}},
		}
		if got := route(build(ground, human), vec{}, vec{0, top, 5}) != nil; got != want {
			t.Errorf("%v°: walked %v", degrees, got)
		}
	}
}

func TestNoGround(t *testing.T) {
	if route(build(Ground{}, human), vec{}, vec{1e300, 0, 0}) != nil {
		t.Error("found a path over nothing")
	}
}

func TestPathsKeepClearOfRandomWalls(t *testing.T) {
	random, found := value.NewRandom(1, "walls"), 0
	point := func() vec { return vec{random.Between(-11, 11), 0, random.Between(-11, 11)} }
	for range 12 {
		var walls []geom.Block
		for range 25 {
			size := vec{random.Between(0.05, 6), random.Between(0.6, 3), random.Between(0.05, 1)}
			walls = append(walls, box(size, point(), random.Between(0, 360)))
		}
		s := build(Ground{Blocks: append(slices.Clone(walls), floor(24))}, human)
		for range 40 {
			a, b := point(), point()
			path := route(s, a, b)
			if back := route(s, b, a); (path == nil) != (back == nil) || lengthOf(path) > 1.15*lengthOf(back) {
				t.Fatalf("there %.2f m, and back %.2f m", lengthOf(path), lengthOf(back))
			}
			for i := 1; i < len(path); i++ {
				found++
				for along := 0.0; along <= 1; along += 0.02 / (geom.Apart(path[i-1], path[i]) + 0.02) {
					p := geom.Lerp(path[i-1], path[i], along)
					if slices.ContainsFunc(walls, func(w geom.Block) bool { return w.Apart(p) < human.Radius-0.05 }) {
						t.Fatalf("%v touches a wall at %v", path, p)
					}
				}
			}
		}
	}
	if found < 500 {
		t.Errorf("only %d legs were tried", found)
	}
}

func build(ground Ground, agent Agent) *Surface { return Build(SetOf(&Solid{Ground: ground}), agent) }
