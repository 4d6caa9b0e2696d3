package geom

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/value"
)

func block(x, z, facing, width, depth, round float64) Block {
	return BlockAt(Pose{Position: mgl64.Vec3{x, 0, z}, Facing: facing}, Box{mgl64.Vec3{-width / 2, 0, -depth / 2}, mgl64.Vec3{width / 2, 2, depth / 2}}, round)
}

func TestGap(t *testing.T) {
	raised := block(0, 0, 0, 1, 1, 0)
	raised.Centre[1] += 5
	for name, c := range map[string]struct {
		a, b Block
		want float64
	}{
		"two points":          {block(0, 0, 0, 0, 0, 0), block(3, 4, 0, 0, 0, 0), 5},
		"two cylinders":       {block(0, 0, 0, 0, 0, 0.3), block(2, 0, 45, 0, 0, 0.5), 1.2},
		"beside a long wall":  {block(0, 0, 90, 20, 0.2, 0), block(1, 8, 0, 0, 0, 0.3), 0.6},
		"a cross":             {block(0, 0, 0, 10, 0.2, 0), block(0, 0, 90, 10, 0.2, 0), 0},
		"a corner to a side":  {block(0, 0, 0, 2, 2, 0), block(4, 0, 45, 2, 2, 0), 3 - math.Sqrt2},
		"one above the other": {block(0, 0, 0, 1, 1, 0), raised, 3},
	} {
		if got := c.a.Gap(c.b); math.Abs(got-c.want) > 1e-9 || math.Abs(c.b.Gap(c.a)-got) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestFacings(t *testing.T) {
	east := Pose{Position: mgl64.Vec3{1, 0, 1}, Facing: 90}
	ahead := east.ToWorld(mgl64.Vec3{0, 0, 2})
	if Apart(ahead, mgl64.Vec3{3, 0, 1}) > 1e-9 || Apart(east.ToLocal(ahead), mgl64.Vec3{0, 0, 2}) > 1e-9 {
		t.Errorf("2 m ahead of %v is %v", east, ahead)
	}
	if got := []float64{Wrap(-90), Wrap(360), Wrap(-1e-20), Swing(350, 10), Swing(10, 350)}; !slices.Equal(got, []float64{270, 0, 0, 20, -20}) {
		t.Errorf("got %v", got)
	}
}

func TestTreeFindsWhatAFullSearchFinds(t *testing.T) {
	random := value.NewRandom(1, "tree")
	point := func(size float64) mgl64.Vec3 {
		return mgl64.Vec3{random.Between(0, size), random.Between(0, size), random.Between(0, size)}
	}
	for _, count := range []int{0, 1, 2, 100} {
		boxes := make([]Box, count)
		for i := range boxes {
			boxes[i].Min = point(10)
			boxes[i].Max = boxes[i].Min.Add(point(3))
		}
		tree := NewTree(boxes)
		for range 200 {
			from, found := point(10), map[int]bool{}
			span := point(10).Sub(from)
			tree.First(from, span, func(i int) bool { found[i] = true; return false })
			for i, box := range boxes {
				if box.Crosses(from, span) != found[i] {
					t.Fatalf("box %d of %d: the tree says %v", i, count, found[i])
				}
			}
		}
	}
}
