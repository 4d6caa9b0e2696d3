package builtins

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

const (
	// restingSlack is how far, in metres, a thing may be above or sunk into another and still be on it.
	restingSlack = 0.03
	// grazing is the overlap, in metres, up to which two things only touch.
	grazing = 0.005
	// defaultSpacing is how far from a thing, in metres, the points round it are, unless world.spacing says otherwise.
	defaultSpacing = 0.5
)

// The sides of a thing, in its own space. With +Z in front and +Y up, +X is on its left.
var (
	frontSide, backSide = mgl64.Vec3{0, 0, 1}, mgl64.Vec3{0, 0, -1}
	leftSide, rightSide = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{-1, 0, 0}
	topSide, underSide  = mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, -1, 0}
)

var placing = []Builtin{
	spatial("on", "Whether a rests on top of b.", func(a, b geom.Block) bool {
		return isAbove(a, b) && a.Bottom() <= b.Top()+restingSlack
	}),
	spatial("above", "Whether a is over b, at any height.", isAbove),
	spatial("below", "Whether a is under b, at any depth.", func(a, b geom.Block) bool { return isAbove(b, a) }),
	toward("front_of", "Whether a is in front of b, as b faces.", frontSide),
	toward("behind", "Whether a is behind b, as b faces.", backSide),
	toward("left_of", "Whether a is on b's own left.", leftSide),
	toward("right_of", "Whether a is on b's own right.", rightSide),
	spatial("intersects", "Whether two things share some space, and do not only touch.", func(a, b geom.Block) bool {
		return shrunk(a).Gap(shrunk(b)) == 0
	}),
	pointAt("point_front_of", "A point on the ground in front of a thing: 0.5 m from it, or world.spacing. A bare point faces as the character does.", frontSide),
	pointAt("point_behind", "A point behind a thing.", backSide),
	pointAt("point_left_of", "A point on a thing's own left.", leftSide),
	pointAt("point_right_of", "A point on a thing's own right.", rightSide),
	pointAt("point_beside", "The point on a thing's left or right, whichever is nearer to the character.", leftSide, rightSide),
	pointAt("point_above", "A point over a thing's top.", topSide),
	pointAt("point_below", "A point under a thing's base.", underSide),
	{
		Signature: signature(script.Function, "point_on", "The middle of a thing's top.", param("thing", script.Spot)),
		Apply: func(m Mind, call script.Call) value.Value {
			if p, known := spot(m, call.Args[0]); known {
				return value.Vector(p.Block().At(0, 1, 0))
			}
			return value.Nothing
		},
	},
}

// faced is spot, with a bare point turned as the character is.
func faced(m Mind, v value.Value) (link.Percept, bool) {
	p, known := spot(m, v)
	if own := m.Recall(m.Self()); p.Identity == nil && own != nil {
		p.Facing = own.Facing
	}
	return p, known
}

// spatial makes a relation between two different things, as they are remembered.
func spatial(name, help string, holds func(a, b geom.Block) bool) Builtin {
	return Builtin{
		Signature: signature(script.Question, name, help, a, b),
		Apply: func(m Mind, call script.Call) value.Value {
			p, known := spot(m, call.Args[0])
			q, alsoKnown := faced(m, call.Args[1])
			somewhere := !call.Args[0].Equal(worldName) && !call.Args[1].Equal(worldName)
			return value.Bool(known && alsoKnown && somewhere && !call.Args[0].Equal(call.Args[1]) && holds(p.Block(), q.Block()))
		},
	}
}

func shrunk(b geom.Block) geom.Block {
	for i := range b.Half {
		b.Half[i] = max(b.Half[i]-grazing, 0)
	}
	b.Round = max(b.Round-grazing, 0)
	return b
}

func isAbove(a, b geom.Block) bool {
	if a.Bottom() < b.Top()-restingSlack || a.Centre[1] <= b.Centre[1] {
		return false
	}
	a.Centre[1] = b.Centre[1]
	return shrunk(a).Gap(shrunk(b)) == 0
}

// toward holds where a's middle is beyond one of b's sides, and further beyond it than beyond the two next to it.
func toward(name, help string, side mgl64.Vec3) Builtin {
	return spatial(name, help, func(a, b geom.Block) bool {
		const tie = 1e-9 // metres: on a diagonal, both sides hold
		offset := a.Centre.Sub(b.Centre)
		local := mgl64.Vec3{offset.Dot(topSide.Cross(b.Forward)), 0, offset.Dot(b.Forward)}
		across := topSide.Cross(side)
		beyond := local.Dot(side) - math.Abs(b.Half.Dot(side))
		return beyond > tie && beyond+tie >= math.Abs(local.Dot(across))-math.Abs(b.Half.Dot(across))
	})
}

// pointAt makes the function that finds a point off one of a thing's sides: of several, the nearest.
func pointAt(name, help string, sides ...mgl64.Vec3) Builtin {
	return Builtin{
		Signature: signature(script.Function, name, help, param("thing", script.Spot), optional("metres", script.Number)),
		Apply: func(m Mind, call script.Call) value.Value {
			p, known := faced(m, call.Args[0])
			if !known {
				return value.Nothing
			}
			metres := m.Recall(worldName).Attributes.Get("spacing")
			if len(call.Args) > 1 {
				metres = call.Args[1]
			} else if metres.Kind() != value.NumberKind {
				metres = value.Number(defaultSpacing)
			}
			own, _ := spot(m, m.Self())
			best := pointOff(p.Block(), sides[0], metres.Number())
			for _, side := range sides[1:] {
				if point := pointOff(p.Block(), side, metres.Number()); geom.Apart(own.Position, point) < geom.Apart(own.Position, best) {
					best = point
				}
			}
			return value.Vector(best)
		},
	}
}

func pointOff(b geom.Block, side mgl64.Vec3, metres float64) mgl64.Vec3 {
	if side[1] != 0 {
		return b.At(0, side[1], 0).Add(side.Mul(metres))
	}
	outward := b.Forward.Mul(side[2]).Add(topSide.Cross(b.Forward).Mul(side[0]))
	return b.At(side[0], -1, side[2]).Add(outward.Mul(b.Round + metres))
}
