package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Box is an axis-aligned box.
type Box struct{ Min, Max mgl64.Vec3 }

// Union returns the box that holds both.
func (b Box) Union(other Box) Box {
	for i := range 3 {
		b.Min[i], b.Max[i] = min(b.Min[i], other.Min[i]), max(b.Max[i], other.Max[i])
	}
	return b
}

// Crosses reports whether the segment from a point along a span passes through the box, and does more than graze it.
func (b Box) Crosses(from, span mgl64.Vec3) bool {
	enter, leave := b.Span(from, span)
	return enter < leave
}

// Span returns where a segment enters the box and leaves it, from 0 to 1. If it misses, enter is not less than leave.
func (b Box) Span(from, span mgl64.Vec3) (enter, leave float64) {
	enter, leave = 0, 1
	for i := range 3 {
		if span[i] == 0 {
			if from[i] <= b.Min[i] || from[i] >= b.Max[i] {
				return 0, 0
			}
			continue
		}
		near, far := (b.Min[i]-from[i])/span[i], (b.Max[i]-from[i])/span[i]
		if near > far {
			near, far = far, near
		}
		if near > enter { // max and min are slower, since they must mind NaN
			enter = near
		}
		if far < leave {
			leave = far
		}
		if enter >= leave {
			return 0, 0
		}
	}
	return enter, leave
}

// Middle is the box's centre.
func (b Box) Middle() mgl64.Vec3 { return Lerp(b.Min, b.Max, 0.5) }

// Grown is the box with so many metres added all round.
func (b Box) Grown(metres float64) Box {
	by := mgl64.Vec3{metres, metres, metres}
	return Box{b.Min.Sub(by), b.Max.Add(by)}
}

// Overlaps reports whether two boxes share a point.
func (b *Box) Overlaps(other *Box) bool {
	return b.Min[0] <= other.Max[0] && other.Min[0] <= b.Max[0] && b.Min[2] <= other.Max[2] && other.Min[2] <= b.Max[2] &&
		b.Min[1] <= other.Max[1] && other.Min[1] <= b.Max[1]
}

// AppendFaces appends the twelve triangles of a box that is given in a pose's own space.
func (b Box) AppendFaces(into []Triangle, pose Pose) []Triangle {
	for axis := range 3 {
		for side, level := range [2]float64{b.Min[axis], b.Max[axis]} {
			u, v := (axis+2-side)%3, (axis+1+side)%3
			var quad [4]mgl64.Vec3
			for i, c := range corners {
				corner := b.Middle()
				corner[axis], corner[u], corner[v] = level, corner[u]+c[0]*(b.Max[u]-corner[u]), corner[v]+c[1]*(b.Max[v]-corner[v])
				quad[i] = pose.ToWorld(corner)
			}
			into = append(into, Triangle{quad[0], quad[1], quad[2]}, Triangle{quad[0], quad[2], quad[3]})
		}
	}
	return into
}

// Block is an upright box, turned about Y and perhaps rounded. With no width or depth it is a cylinder or a point.
type Block struct {
	Centre, Half mgl64.Vec3
	Forward      mgl64.Vec3 // where its +Z points
	Round        float64    // how far its sides stand out from the box
}

// BlockAt places a box that is given in a pose's own space. For a tilted pose, it is the block round the box.
func BlockAt(pose Pose, box Box, round float64) Block {
	if !pose.Upright() {
		return blockRound(pose, box, round)
	}
	forward := pose.Forward()
	return Block{
		Centre: turn(Lerp(box.Min, box.Max, 0.5), forward).Add(pose.Position), Half: box.Max.Sub(box.Min).Mul(0.5),
		Forward: forward, Round: round,
	}
}

// Top is the height of the upper face.
func (b Block) Top() float64 { return b.Centre[1] + b.Half[1] }

// Bottom is the height of the underside.
func (b Block) Bottom() float64 { return b.Centre[1] - b.Half[1] }

// Bounds is the axis-aligned box round the block.
func (b Block) Bounds() Box {
	sin, cos := math.Abs(b.Forward[0]), math.Abs(b.Forward[2])
	half := mgl64.Vec3{b.Half[0]*cos + b.Half[2]*sin + b.Round, b.Half[1], b.Half[0]*sin + b.Half[2]*cos + b.Round}
	return Box{b.Centre.Sub(half), b.Centre.Add(half)}
}

// At returns a point of the box by its place along each axis, from -1 to 1.
func (b Block) At(x, y, z float64) mgl64.Vec3 {
	return turn(mgl64.Vec3{x * b.Half[0], y * b.Half[1], z * b.Half[2]}, b.Forward).Add(b.Centre)
}

// Nearest is the point of the box, without its rounding, that is closest to p.
func (b Block) Nearest(p mgl64.Vec3) mgl64.Vec3 {
	local := unturn(p.Sub(b.Centre), b.Forward)
	for i := range 3 {
		local[i] = mgl64.Clamp(local[i], -b.Half[i], b.Half[i])
	}
	return turn(local, b.Forward).Add(b.Centre)
}

// Apart is the distance over the floor from p to the block's outline: 0 above, below or inside it.
func (b Block) Apart(p mgl64.Vec3) float64 {
	local := unturn(p.Sub(b.Centre), b.Forward)
	return max(length(max(math.Abs(local[0])-b.Half[0], 0), max(math.Abs(local[2])-b.Half[2], 0))-b.Round, 0)
}

// Gap is the least distance between two blocks: 0 if they touch.
func (b Block) Gap(other Block) float64 {
	across := 0.0
	if b.separates(other) || other.separates(b) {
		across = max(min(b.cornerGap(other)-b.Round, other.cornerGap(b)-other.Round), 0)
	}
	return length(across, max(math.Abs(b.Centre[1]-other.Centre[1])-b.Half[1]-other.Half[1], 0))
}

var corners = [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

func (b Block) cornerGap(other Block) float64 {
	least := math.Inf(1)
	for _, c := range corners {
		least = min(least, other.Apart(b.At(c[0], 0, c[1])))
	}
	return least
}

// separates reports whether the other box lies wholly beyond one of this one's sides.
func (b Block) separates(other Block) bool {
	other.Centre, other.Forward, other.Round = unturn(other.Centre.Sub(b.Centre), b.Forward), unturn(other.Forward, b.Forward), 0
	seen := other.Bounds()
	return seen.Min[0] > b.Half[0] || seen.Max[0] < -b.Half[0] || seen.Min[2] > b.Half[2] || seen.Max[2] < -b.Half[2]
}

// Crosses reports whether the segment from a point along a span passes through the box.
func (b Block) Crosses(from, span mgl64.Vec3) bool {
	return Box{b.Half.Mul(-1), b.Half}.Crosses(unturn(from.Sub(b.Centre), b.Forward), unturn(span, b.Forward))
}

// Meets returns how far along a span, from a point, a segment enters the box, in lengths of the span.
func (b Block) Meets(from, span mgl64.Vec3) (along float64, meets bool) {
	enter, leave := Box{b.Half.Mul(-1), b.Half}.Span(unturn(from.Sub(b.Centre), b.Forward), unturn(span, b.Forward))
	return enter, enter < leave
}

// Convex is the box as a shape, without its rounding.
func (b Block) Convex() Convex {
	return Convex{Centre: b.Centre, Half: b.Half, Axes: Axes{{b.Forward[2], 0, -b.Forward[0]}, {0, 1, 0}, b.Forward}}
}
