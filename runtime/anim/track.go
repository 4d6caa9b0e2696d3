package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Loop brings a time into the clip, as if the clip repeated for ever.
func (c *Clip) Loop(time float64) float32 {
	length := float64(c.Duration)
	if length <= 0 {
		return 0
	}
	return float32(time - length*math.Floor(time/length))
}

// Width is how many numbers make up one value of the track.
func (t *Track) Width() int {
	if len(t.Times) == 0 {
		return 0
	}
	width := len(t.Values) / len(t.Times)
	if t.Interpolation == Cubic {
		return width / 3
	}
	return width
}

// span is a moment between two keys. Outside a track's keys, from and to are the same.
type span struct {
	from, to int
	along    float32 // 0 at from, 1 at to
	seconds  float32 // between the two keys
}

// locate finds a moment among times, which must not be empty.
func locate(times []float32, time float32) span {
	last := len(times) - 1
	if !(time > times[0]) || last == 0 {
		return span{}
	}
	if time >= times[last] {
		return span{from: last, to: last}
	}
	// Most clips are baked at an even rate, so a proportional guess usually saves the search.
	low := max(0, min(int((time-times[0])/(times[last]-times[0])*float32(last)), last-1))
	if times[low] > time || times[low+1] <= time {
		low = 0
		for high := last; high-low > 1; {
			if middle := (low + high) / 2; times[middle] <= time {
				low = middle
			} else {
				high = middle
			}
		}
	}
	seconds := times[low+1] - times[low]
	return span{from: low, to: low + 1, along: (time - times[low]) / seconds, seconds: seconds}
}

// number is one of the width numbers of the track's value at a moment.
func (t *Track) number(at *span, width, i int) float32 {
	switch t.Interpolation {
	case Step:
		return t.Values[at.from*width+i]
	case Cubic:
		from, to := t.Values[at.from*3*width+i:], t.Values[at.to*3*width+i:]
		u, rest := at.along, 1-at.along
		eased := u * u * (3 - 2*u)
		return from[width] + (to[width]-from[width])*eased + (from[2*width]*rest-to[0]*u)*u*rest*at.seconds
	}
	from := t.Values[at.from*width+i]
	return from + (t.Values[at.to*width+i]-from)*at.along
}

// addVector adds a translation or scale track's difference from rest, by a weight.
func (t *Track) addVector(at *span, sum, rest *mgl32.Vec3, weight float32) {
	for i := range sum {
		sum[i] += (t.number(at, 3, i) - rest[i]) * weight
	}
}

// rotation is the value of a rotation track, by any interpolation.
func (t *Track) rotation(at *span) (x, y, z, w float32) {
	q := mgl32.Quat{V: mgl32.Vec3{t.number(at, 4, 0), t.number(at, 4, 1), t.number(at, 4, 2)}, W: t.number(at, 4, 3)}
	if t.Interpolation == Linear {
		a, b := mgl32.Vec4(t.Values[at.from*4:]), mgl32.Vec4(t.Values[at.to*4:])
		if a.Dot(b) < 0 {
			b = b.Mul(-1)
		}
		angle, along := math.Acos(min(float64(a.Dot(b)), 0.9999)), float64(at.along)
		v := a.Mul(float32(math.Sin((1 - along) * angle))).Add(b.Mul(float32(math.Sin(along * angle))))
		q = mgl32.Quat{V: v.Vec3(), W: v.W()}
	}
	normalise(&q)
	return q.V[0], q.V[1], q.V[2], q.W
}

// normalise scales a rotation to unit length. One with no length becomes the identity.
func normalise(q *mgl32.Quat) {
	square := q.V[0]*q.V[0] + q.V[1]*q.V[1] + q.V[2]*q.V[2] + q.W*q.W
	if square < 1e-20 {
		*q = mgl32.Quat{W: 1}
		return
	}
	scale := 1 / float32(math.Sqrt(float64(square)))
	q.V[0], q.V[1], q.V[2], q.W = q.V[0]*scale, q.V[1]*scale, q.V[2]*scale, q.W*scale
}
