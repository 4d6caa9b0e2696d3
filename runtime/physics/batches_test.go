package physics

import (
	"slices"
	"testing"

	"troupe/runtime/geom"
)

// stacks has the boxes of its stacks take turns in the list of bodies, so that each stack's lie far apart there.
func stacks(first, end, height int) *bench {
	b := newBench()
	for level := range height {
		for k := first; k < end; k++ {
			b.put(thing(geom.Cuboid, v3{0.5, 0.5, 0.5}, v3{2*float64(k) + 0.03*float64(level), 0.3 + 0.55*float64(level), 0}))
		}
	}
	return b
}

func TestAStackAmongManyFallsExactlyAsItDoesAlone(t *testing.T) {
	const count, height = 3 * perBatch, 3
	all := stacks(0, count, height)
	all.play(1)
	for k := range count {
		alone := stacks(k, k+1, height)
		alone.play(1)
		for level := range height {
			if got, want := all.Body(level*count+k), alone.Body(level); got.Centre != want.Centre || got.Rotation != want.Rotation {
				t.Fatalf("box %d of stack %d is at %v, and alone at %v", level, k, got.Centre, want.Centre)
			}
		}
	}
}

func TestAStackWakesWholeAndAlone(t *testing.T) {
	const count, height = 5, 4
	b := stacks(0, count, height)
	for _, level := range []int{2, 0, 3} {
		b.play(4)
		b.sleeps(t)
		at := b.Body(level*count + 1).Centre
		if b.Disturb(geom.Box{Min: at, Max: at}); !slices.Equal(b.Awake(), []int{1, 6, 11, 16}) {
			t.Errorf("a touch at level %d wakes %v", level, b.Awake())
		}
	}
}
