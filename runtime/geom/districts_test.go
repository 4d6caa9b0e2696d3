package geom

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestALargeTreeFindsWhatALookAtEveryBoxWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func(size float64) mgl64.Vec3 {
		return mgl64.Vec3{size * random.Float64(), min(size, 3) * random.Float64(), size * random.Float64()}
	}
	boxes := []Box{{Min: mgl64.Vec3{0, -1, 0}, Max: mgl64.Vec3{100, 0.1, 100}}}
	for i := range 2000 {
		at := point(100)
		boxes = append(boxes, Box{at, at.Add(point(float64(1 + i%6)))})
	}
	tree := NewTree(boxes)
	if tree.districts == nil {
		t.Fatal("it has no districts")
	}
	for i := range 1500 {
		from, span := point(130).Sub(mgl64.Vec3{15, 0.5, 15}), point(float64(1+i%60))
		for axis := range span {
			span[axis] *= []float64{1, -1, 1, -1, 0, 1e-7}[random.IntN(6)]
		}
		asked := Box{from, from}.Union(Box{from.Add(span), from.Add(span)})
		var overlapping, crossed, met []int
		for item, b := range boxes {
			if b.Overlaps(&asked) {
				overlapping = append(overlapping, item)
			}
			if b.Crosses(from, span) {
				crossed = append(crossed, item)
			}
		}
		tree.First(from, span, func(item int) bool { met = append(met, item); return false })
		found := tree.Within(asked, nil)
		slices.Sort(found)
		slices.Sort(met)
		if met = slices.Compact(met); !slices.Equal(found, overlapping) || !slices.Equal(met, crossed) {
			t.Fatalf("in %v it finds %v and meets %v; want %v and %v", asked, found, met, overlapping, crossed)
		}
	}
}

func TestHalvingPutsTheLesserHalfFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for count := 2; count < 200; count++ {
		leaves := make([]treeNode, count)
		for i := range leaves {
			leaves[i].box.Max[2] = float64([]int{random.IntN(3), random.IntN(1000), i, max(i, count-i)}[count%4])
		}
		halve(leaves, 2)
		by := func(a, b treeNode) int { return int(a.box.Max[2] - b.box.Max[2]) }
		if by(slices.MaxFunc(leaves[:count/2], by), slices.MinFunc(leaves[count/2:], by)) > 0 {
			t.Fatalf("the halves of %d overlap", count)
		}
	}
}
