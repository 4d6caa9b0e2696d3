// Package masonry works out the pieces of a run of walls, and of a wall with a doorway in it.
package masonry

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

type vec = mgl64.Vec3

// Piece is a length of wall, which runs along its own X.
type Piece struct {
	Position vec     // the middle of its underside
	Facing   float64 // degrees
	Length   float64 // metres
}

// Way is the direction in which the piece runs.
func (p Piece) Way() vec { return scene.Turn(p.Facing).Rotate(vec{1, 0, 0}) }

// Along is how far from the piece's middle, along it, a point lies.
func (p Piece) Along(point vec) float64 { return point.Sub(p.Position).Dot(p.Way()) }

// part is the stretch between two distances from the middle.
func (p Piece) part(from, to float64) Piece {
	at := p.Position.Add(p.Way().Mul((from + to) / 2))
	return Piece{vec{tidy(at[0]), at[1], tidy(at[2])}, p.Facing, tidy(to - from)}
}

func tidy(v float64) float64 { return mgl64.Round(v, 3) + 0 }

// Lay returns a wall from each corner to the next. If the last corner is the first again, the ends are joined too.
// Corners that follow one another must be more than the thickness apart.
func Lay(corners []vec, thickness float64) []Piece {
	var pieces []Piece
	for i := 1; i < len(corners); i++ {
		span := corners[i].Sub(corners[i-1])
		facing := tidy(mgl64.RadToDeg(math.Atan2(-span[2], span[0])))
		pieces = append(pieces, Piece{corners[i-1].Add(span.Mul(0.5)), facing, span.Len()})
	}
	n := len(pieces)
	closed := n > 2 && corners[0] == corners[n]
	laid := make([]Piece, n)
	for i, p := range pieces {
		var before, after float64
		if i > 0 || closed {
			_, before = joint(pieces[(i+n-1)%n], p, thickness)
		}
		if i < n-1 || closed {
			after, _ = joint(p, pieces[(i+1)%n], thickness)
		}
		laid[i] = p.part(-p.Length/2-before, p.Length/2+after)
	}
	return laid
}

// joint returns how far past their corner two walls must each run, so that the outside has no notch and no spur.
func joint(in, out Piece, thickness float64) (first, second float64) {
	turn := mgl64.DegToRad(math.Abs(math.Remainder(out.Facing-in.Facing, 360)))
	if math.Abs(turn-math.Pi/2) < 1e-3 {
		return thickness / 2, -thickness / 2 // one butts against the other, and no faces overlap
	}
	mitre := math.Tan(turn / 2)
	past := thickness / 2 * min(mitre, 1/mitre) // in a sharp corner, a full mitre would come out through the other wall
	return past, past
}

// sliver is the shortest wall that is left beside a doorway, in metres. Any less is taken into the doorway.
const sliver = 0.1

// Pierce cuts a doorway of a width into a wall, as near as fits to a distance from its middle. It returns the doorway
// and what is left on either side, or false if the wall is too short.
func Pierce(wall Piece, along, width float64) (doorway Piece, rest []Piece, fits bool) {
	half := wall.Length / 2
	if width > wall.Length+1e-3 {
		return Piece{}, nil, false
	}
	from := max(-half, min(along-width/2, half-width))
	to := from + width
	if from+half < sliver {
		from = -half
	} else {
		rest = append(rest, wall.part(-half, from))
	}
	if half-to < sliver {
		to = half
	} else {
		rest = append(rest, wall.part(to, half))
	}
	return wall.part(from, to), rest, true
}

// Meets reports whether another piece lies in line with this one, end to end.
func (p Piece) Meets(other Piece) bool {
	const play = 0.02 // metres
	along := p.Along(other.Position)
	return other.Position.Sub(p.Position.Add(p.Way().Mul(along))).Len() < play && math.Abs(p.Way().Dot(other.Way())) > 0.9999 &&
		math.Abs(math.Abs(along)-(p.Length+other.Length)/2) < play
}

// Slide moves a doorway some way along itself, or as far as leaves a sliver of each wall that it meets. Those walls follow
// it with their near ends.
func Slide(doorway Piece, walls []Piece, by float64) (Piece, []Piece) {
	for _, w := range walls {
		if room := max(0, w.Length-sliver); doorway.Along(w.Position) > 0 {
			by = min(by, room)
		} else {
			by = max(by, -room)
		}
	}
	followed := make([]Piece, len(walls))
	for i, w := range walls {
		if shift := by * doorway.Way().Dot(w.Way()); w.Along(doorway.Position) > 0 {
			followed[i] = w.part(-w.Length/2, w.Length/2+shift)
		} else {
			followed[i] = w.part(-w.Length/2+shift, w.Length/2)
		}
	}
	return doorway.part(by-doorway.Length/2, by+doorway.Length/2), followed
}
