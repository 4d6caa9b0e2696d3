package builtins

import (
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var (
	thing     = param("thing", script.Entity)
	a, b      = param("a", script.Spot), param("b", script.Spot)
	worldName = value.Text("world")
)

// defaultNear is the gap, in metres, under which things are near, unless world.near says otherwise.
const defaultNear = 1

var asking = []Builtin{
	{
		Signature: signature(script.Question, "is", "Whether a thing has a class: its own, or its character or prop.", thing, param("class", script.Class)),
		Apply: func(m Mind, call script.Call) value.Value {
			p := m.Recall(call.Args[0])
			return value.Bool(p != nil && p.Is(call.Args[1].Text()))
		},
		Candidates: func(m Mind, call script.Call, argument int, into []value.Value) ([]value.Value, bool) {
			if argument == 0 {
				return into, false
			} else if p := m.Recall(call.Args[0]); p != nil {
				into = append(into, p.Classes...)
			}
			return into, true
		},
	},
	{
		Signature: signature(script.Question, "knows", "Whether it has seen a thing, or knew of it from the start.", thing),
		Apply:     func(m Mind, call script.Call) value.Value { return value.Bool(m.Recall(call.Args[0]) != nil) },
	},
	{
		Signature: signature(script.Question, "near", "Whether the gap between two different things is under 1 m, or world.near if that is set.", a, b),
		Apply: func(m Mind, call script.Call) value.Value {
			limit := m.Recall(worldName).Attributes.Get("near")
			if limit.Kind() != value.NumberKind {
				limit = value.Number(defaultNear)
			}
			p, q, known := pair(m, call.Args[0], call.Args[1])
			return value.Bool(known && (p.Identity == nil || p.Identity != q.Identity) && p.Block().Gap(q.Block()) < limit.Number())
		},
	},
	{
		Signature: signature(script.Question, "inside", "Whether a thing's base is in a zone.", param("thing", script.Spot), param("zone", script.Entity)),
		Apply: func(m Mind, call script.Call) value.Value {
			const slack = 0.05 // metres: a zone is often drawn a hair above the floor
			p, zone, known := pair(m, call.Args[0], call.Args[1])
			if !known || p.Identity == zone.Identity {
				return value.Bool(false)
			}
			space, height := zone.Block(), p.Position[1]
			return value.Bool(space.Apart(p.Position) == 0 && height >= space.Bottom()-slack && height <= space.Top())
		},
	},
	{
		Signature: signature(script.Function, "position", "Where a thing's base is, or was when last seen.", param("thing", script.Spot)),
		Apply: func(m Mind, call script.Call) value.Value {
			if p, known := spot(m, call.Args[0]); known {
				return value.Vector(p.Position)
			}
			return value.Nothing
		},
	},
	measured("facing", "Which way a thing faces, in degrees from 0 up to 360.", func(p *link.Percept) value.Value { return value.Number(p.Facing) }),
	{
		Signature: signature(script.Function, "distance", "The metres between two positions.", a, b),
		Apply: func(m Mind, call script.Call) value.Value {
			if p, q, known := pair(m, call.Args[0], call.Args[1]); known {
				return value.Number(p.Position.Sub(q.Position).Len())
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Function, "midpoint", "The point halfway between two positions.", a, b),
		Apply: func(m Mind, call script.Call) value.Value {
			if p, q, known := pair(m, call.Args[0], call.Args[1]); known {
				return value.Vector(geom.Lerp(p.Position, q.Position, 0.5))
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Function, "time", "The seconds since the scene began."),
		Apply:     func(m Mind, _ script.Call) value.Value { return value.Number(m.Seconds()) },
	},
	{Signature: signature(script.Form, "believes", "Whether a fact is believed, even if a define or built-in has its name.", param("fact", script.Relation))},
	{Signature: signature(script.Form, "status", "In a later block of a try, how the one before failed.")},
}

func pair(m Mind, first, second value.Value) (p, q link.Percept, known bool) {
	if p, known = spot(m, first); known {
		q, known = spot(m, second)
	}
	return p, q, known
}
