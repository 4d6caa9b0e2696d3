package masonry

import (
	"fmt"
	"math"
	"testing"

	"troupe/runtime/scene"
)

func covering(pieces []Piece, p vec, thickness float64) (n int) {
	for _, piece := range pieces {
		own := scene.Turn(-piece.Facing).Rotate(p.Sub(piece.Position))
		if math.Abs(own[0]) < piece.Length/2 && math.Abs(own[2]) < thickness/2 {
			n++
		}
	}
	return n
}

func TestASquareRoomHasNoGapOverlapOrSpur(t *testing.T) {
	pieces := Lay([]vec{{-2, 0, -1}, {2, 0, -1}, {2, 0, 1}, {-2, 0, 1}, {-2, 0, -1}}, 0.2)
	for x := -2.475; x < 2.5; x += 0.05 {
		for z := -1.475; z < 1.5; z += 0.05 {
			want := 0
			if math.Abs(max(math.Abs(x)-2, math.Abs(z)-1)) < 0.1 {
				want = 1
			}
			if got := covering(pieces, vec{x, 0, z}, 0.2); got != want {
				t.Fatalf("%d walls stand at %.3f, %.3f", got, x, z)
			}
		}
	}
}

func TestABluntCornerIsFilledToItsMitre(t *testing.T) {
	for _, turn := range []float64{0, 10, 45, -45, 80} {
		pieces := Lay([]vec{{-2, 0, 0}, {}, scene.Turn(turn).Rotate(vec{2, 0, 0})}, 0.2)
		out := scene.Turn(turn / 2).Rotate(vec{0, 0, math.Copysign(0.1, turn) / math.Cos(turn*math.Pi/360)}).Add(vec{1e-4, 0, 0})
		if covering(pieces, out.Mul(0.95), 0.2) == 0 || covering(pieces, out.Mul(1.05), 0.2) > 0 {
			t.Errorf("a turn of %v° gives %v", turn, pieces)
		}
	}
}

func TestPierce(t *testing.T) {
	for _, test := range []struct {
		length, along float64
		want          string
	}{
		{0.9, 0, "{[0 0 0] 0 0} [] false"},
		{1.1, 0, "{[0 0 0] 0 1.1} [] true"},
		{4, 0.5, "{[0.5 0 0] 0 1} [{[-1 0 0] 0 2} {[1.5 0 0] 0 1}] true"},
		{4, -9, "{[-1.5 0 0] 0 1} [{[0.5 0 0] 0 3}] true"},
	} {
		if got := fmt.Sprint(Pierce(Piece{Length: test.length}, test.along, 1)); got != test.want {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}
