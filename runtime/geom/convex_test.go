package geom

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func anyVector(r *rand.Rand) mgl64.Vec3 {
	return mgl64.Vec3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}
}

func anyRotation(r *rand.Rand) mgl64.Quat {
	return mgl64.Quat{W: r.NormFloat64(), V: anyVector(r)}.Normalize()
}

func TestAPoseKeepsAnyRotation(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		q, point := anyRotation(r), anyVector(r)
		if i == 0 {
			q = mgl64.QuatRotate(math.Pi, mgl64.Vec3{0.6, 0, 0.8}) // upside down
		}
		pose, other := Posed(anyVector(r), q), Posed(anyVector(r), anyRotation(r))
		world := pose.ToWorld(point)
		if world.Sub(pose.Position.Add(q.Rotate(point))).Len() > 1e-6 || pose.ToLocal(world).Sub(point).Len() > 1e-6 ||
			pose.Holding(pose.Relative(other)).ToWorld(point).Sub(other.ToWorld(point)).Len() > 1e-6 {
			t.Fatalf("%v became %+v", q, pose)
		}
	}
}

// The gap between convex shapes is the widest along any direction, so none may beat it, and its own must match it.
func TestAGapIsTheWidestAlongAnyDirection(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	shape := func() Convex {
		switch form := Form(r.IntN(5)); form {
		case Facet:
			return Triangle{anyVector(r), anyVector(r), anyVector(r)}.Convex()
		case Capsule:
			return CapsuleOn(anyVector(r), anyVector(r), 0.2)
		default:
			return ConvexAt(form, Posed(anyVector(r), anyRotation(r)), Box{Max: mgl64.Vec3{0.1 + r.Float64(), 0.1 + r.Float64(), 0.1 + r.Float64()}})
		}
	}
	for range 2000 {
		a, b := shape(), shape()
		along := func(d mgl64.Vec3) float64 { return b.Centre.Sub(a.Centre).Dot(d) - a.Reach(d) - b.Reach(d.Mul(-1)) }
		gap := a.Gap(&b)
		if gap > 1e-3 && math.Abs(along(a.Between(&b).Normalize())-gap) > 1e-3 {
			t.Fatalf("the gap of %v between %+v and %+v is not found along its own direction", gap, a, b)
		}
		for range 30 {
			if wider := along(anyVector(r).Normalize()); wider > gap+1e-6 {
				t.Fatalf("%+v and %+v are %v apart, not %v", a, b, wider, gap)
			}
		}
	}
}

func TestAnIndexFindsBoxesWhereverTheyHaveMoved(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	anyBox := func() Box {
		at := anyVector(r).Mul(3)
		return Box{at, at}.Grown(2 * r.Float64())
	}
	for _, count := range []int{1, 2, 17, 90} {
		boxes := make([]Box, count)
		var index Index
		index.Reset(count, func(i int) Box { return boxes[i] })
		for range 700 {
			for range 1 + r.IntN(2)*r.IntN(20) {
				moved := r.IntN(count)
				boxes[moved] = anyBox()
				index.Move(moved, boxes[moved])
			}
			index.Mend()
			query := anyBox()
			var want []int
			for i := range boxes {
				if boxes[i].Overlaps(&query) {
					want = append(want, i)
				}
			}
			if got := slices.Sorted(slices.Values(index.Within(query, nil))); !slices.Equal(got, want) {
				t.Fatalf("it found %v, want %v", got, want)
			}
		}
	}
}
