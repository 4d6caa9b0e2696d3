package simplify

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// sheet is a grid of triangles whose left half is red and whose right is blue, with vertices of their own.
func sheet(place func(u, v float32) mgl32.Vec3) *model.Mesh {
	const side = 40
	m := &model.Mesh{}
	for half, colour := range []mgl32.Vec4{{1, 0, 0, 1}, {0, 0, 1, 1}} {
		for i := range side/2 + 1 {
			for k := range side + 1 {
				if v := uint32(len(m.Positions)); i < side/2 && k < side {
					m.Indices = append(m.Indices, v, v+side+1, v+1, v+1, v+side+1, v+side+2)
				}
				m.Positions, m.Colours = append(m.Positions, place(float32(half*side/2+i)/side, float32(k)/side)), append(m.Colours, colour)
			}
		}
	}
	return m
}

func flat(u, v float32) mgl32.Vec3 { return mgl32.Vec3{u, v, 0} }

func TestAFlatSheetKeepsItsOutlineAndItsColours(t *testing.T) {
	m := sheet(flat)
	levels := Levels(m)
	if len(levels) == 0 || len(levels[len(levels)-1].Indices) > len(m.Indices)/50 {
		t.Fatalf("there are %d levels, and the last is not small", len(levels))
	}
	for _, level := range levels {
		var areas mgl32.Vec4
		for c := range slices.Chunk(level.Indices, 3) {
			area := m.Positions[c[1]].Sub(m.Positions[c[0]]).Cross(m.Positions[c[2]].Sub(m.Positions[c[0]])).Z() / 2
			if areas = areas.Add(m.Colours[c[0]].Mul(area)); area < 0 {
				t.Fatalf("within %v, a triangle has turned over", level.Error)
			}
		}
		if mgl32.Abs(areas[0]-0.5) > level.Error || mgl32.Abs(areas[2]-0.5) > level.Error {
			t.Errorf("within %v, the halves cover %v and %v", level.Error, areas[0], areas[2])
		}
	}
}

func TestABallStaysRoundWithinEachLevelsError(t *testing.T) {
	m := sheet(func(u, v float32) mgl32.Vec3 {
		return mgl32.SphericalToCartesian(1, math.Pi*v, 2*math.Pi*float32(math.Mod(float64(u), 1)))
	})
	levels := Levels(m)
	if len(levels) < 4 || len(levels[len(levels)-1].Indices) > len(m.Indices)/8 {
		t.Fatalf("there are %d levels, and the last is not small", len(levels))
	}
	for _, level := range levels {
		for c := range slices.Chunk(level.Indices, 3) {
			if sunk := 1 - m.Positions[c[0]].Add(m.Positions[c[1]]).Add(m.Positions[c[2]]).Len()/3; sunk > 0.005+1.5*level.Error {
				t.Fatalf("within %v, a triangle has sunk by %v", level.Error, sunk)
			}
		}
	}
}

func TestWhatAMorphMovesIsKept(t *testing.T) {
	const bump = 430
	m := sheet(flat)
	m.Morphs = []model.Morph{{Positions: make([]mgl32.Vec3, len(m.Positions))}}
	m.Morphs[0].Positions[bump] = mgl32.Vec3{0, 0, 1}
	for _, level := range Levels(m) {
		if !slices.Contains(level.Indices, bump) {
			t.Errorf("within %v, the bump has gone", level.Error)
		}
	}
}

func TestAMeshWithNoSizeOrNoPlaceHasNoLevels(t *testing.T) {
	for _, at := range []float32{0, float32(math.NaN()), float32(math.Inf(1))} {
		if levels := Levels(sheet(func(_, _ float32) mgl32.Vec3 { return mgl32.Vec3{at, at, at} })); levels != nil {
			t.Errorf("at %v it has %d levels", at, len(levels))
		}
	}
}
