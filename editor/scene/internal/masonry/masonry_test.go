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

func TestADoorwaySlidesWithNoGapAndLeavesSomeOfEachWall(t *testing.T) {
	for _, facing := range []float64{0, 90, 33, -140} {
		whole := Piece{vec{1, 0, 2}, facing, 6}
		doorway, walls, _ := Pierce(whole, 0.5, 1.4)
		walls[1].Facing += 180
		for by, want := range map[float64]float64{0: 0.5, 1: 1.5, -2: -1.5, 9: 2.2, -9: -2.2} {
			slid, followed := Slide(doorway, walls, by)
			length := slid.Length + followed[0].Length + followed[1].Length
			if math.Abs(whole.Along(slid.Position)-want) > 0.005 || math.Abs(length-6) > 0.005 || !slid.Meets(followed[0]) || !slid.Meets(followed[1]) {
				t.Errorf("facing %v, by %v: the doorway is %v between %v", facing, by, slid, followed)
			}
		}
		if doorway.Meets(whole) || doorway.Meets(Piece{walls[0].Position, facing + 90, walls[0].Length}) {
			t.Errorf("facing %v, it meets a wall that is not end to end with it", facing)
		}
	}
}
