package builtins

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// defaultSpacing is how far from a thing, in metres, the points round it are, unless world.spacing says otherwise.
const defaultSpacing = 0.5

// The sides of a thing, in its own space. With +Z in front and +Y up, +X is on its left.
var (
	frontSide, backSide = mgl64.Vec3{0, 0, 1}, mgl64.Vec3{0, 0, -1}
	leftSide, rightSide = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{-1, 0, 0}
	topSide, underSide  = mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, -1, 0}
)

var placing = []Builtin{
	spatial("on", "Whether a rests on top of b.", isOn),
	spatial("above", "Whether a is over b, at any height: along b's own up, or that of the side that it has fallen on.", isAbove),
	spatial("below", "Whether a is under b, at any depth.", func(a, b *link.Percept) bool { return isAbove(b, a) }),
	spatial("front_of", "Whether a is in front of b, as b faces.", beyond(frontSide)),
	spatial("behind", "Whether a is behind b, as b faces.", beyond(backSide)),
	spatial("left_of", "Whether a is on b's own left.", beyond(leftSide)),
	spatial("right_of", "Whether a is on b's own right.", beyond(rightSide)),
	relation("intersects", "Whether two things share some space, and do not only touch. A character is its limbs, as they are posed.", intersects),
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
				return value.Vector(topOf(&p))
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

func spatial(name, help string, holds func(a, b *link.Percept) bool) Builtin {
	return relation(name, help, func(_ Mind, a, b *link.Percept) bool { return holds(a, b) })
}

// relation makes a relation between two different things, as they are remembered.
func relation(name, help string, holds func(m Mind, a, b *link.Percept) bool) Builtin {
	return Builtin{
		Signature: signature(script.Question, name, help, a, b),
		Apply: func(m Mind, call script.Call) value.Value {
			p, known := spot(m, call.Args[0])
			q, alsoKnown := faced(m, call.Args[1])
			somewhere := !call.Args[0].Equal(worldName) && !call.Args[1].Equal(worldName)
			return value.Bool(known && alsoKnown && somewhere && !call.Args[0].Equal(call.Args[1]) && holds(m, &p, &q))
		},
	}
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
			best := pointOff(&p, sides[0], metres.Number())
			for _, side := range sides[1:] {
				if point := pointOff(&p, side, metres.Number()); geom.Apart(own.Position, point) < geom.Apart(own.Position, best) {
					best = point
				}
			}
			return value.Vector(best)
		},
	}
}
