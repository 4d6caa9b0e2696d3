package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// segment is made ready to be tried against many boxes, with no division.
type segment struct {
	from, span mgl64.Vec3
	round      Box        // which rules out most
	inverse    mgl64.Vec3 // of the span; 0 along an axis on which it hardly moves, where round says enough
}

const slight = 1e-9 // metres

func segmentOf(from, span mgl64.Vec3) segment {
	s := segment{from: from, span: span}
	for i, length := range span {
		if s.round.Min[i], s.round.Max[i] = from[i]+min(length, 0)-slight, from[i]+max(length, 0)+slight; math.Abs(length) > slight {
			s.inverse[i] = 1 / length
		}
	}
	return s
}

// between returns a box round as much of the segment as lies between two values of Z.
func (s *segment) between(north, south float64) Box {
	b := s.round
	if slope := s.span[0] * s.inverse[2]; s.inverse[2] != 0 {
		one, other := s.from[0]+slope*(north-s.from[2]), s.from[0]+slope*(south-s.from[2])
		if one > other {
			one, other = other, one
		}
		if one-slight > b.Min[0] && one < b.Max[0] {
			b.Min[0] = one - slight
		}
		if other+slight < b.Max[0] && other > b.Min[0] {
			b.Max[0] = other + slight
		}
	}
	return b
}

// passes is true of every box that the segment crosses, and of some that it only grazes.
func (s *segment) passes(b *Box) bool {
	const slack = 1e-12 // for rounding
	enter, leave := 0.0, 1.0
	for i, inverse := range &s.inverse {
		near, far := (b.Min[i]-s.from[i])*inverse, (b.Max[i]-s.from[i])*inverse
		if inverse == 0 {
			continue
		} else if inverse < 0 {
			near, far = far, near
		}
		if near > enter { // max and min are slower, since they must mind NaN
			enter = near
		}
		if far < leave {
			leave = far
		}
	}
	return enter <= leave+slack
}
