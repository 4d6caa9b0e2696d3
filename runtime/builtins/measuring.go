package builtins

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// measured makes a function of an entity as it is remembered.
func measured(name, help string, measure func(*link.Percept) value.Value) Builtin {
	return Builtin{Signature: signature(script.Function, name, help, thing), Apply: func(m Mind, call script.Call) value.Value {
		if p := m.Recall(call.Args[0]); p != nil {
			return measure(p)
		}
		return value.Nothing
	}}
}

var measuring = []Builtin{
	{
		Signature: signature(script.Function, "part", "A joint, socket or spot of a thing, as an entity: for position, distance, intersects, attach and the like.", thing, param("name", script.Text)),
		Apply: func(m Mind, call script.Call) value.Value {
			if name := link.PartName(call.Args[0], call.Args[1].Text()); m.Recall(name) != nil {
				return name
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Question, "attached", "Whether a thing hangs from another, or is held by it.", thing, param("parent", script.Entity)),
		Apply: func(m Mind, call script.Call) value.Value {
			p := m.Recall(call.Args[0])
			return value.Bool(p != nil && p.Parent != nil && p.Parent.Name.Equal(call.Args[1]))
		},
	},
	measured("velocity_of", "How fast a thing moves along each axis, in m/s; (0, 0, 0) once it is at rest.", func(p *link.Percept) value.Value {
		v := p.Velocity
		return value.Vector(mgl64.Vec3{mgl64.Round(float64(v[0]), 4), mgl64.Round(float64(v[1]), 4), mgl64.Round(float64(v[2]), 4)})
	}),
	measured("tilt_of", "How far a thing leans, in degrees: 0 upright, 90 on its side, 180 upside down.", func(p *link.Percept) value.Value {
		return value.Number(p.Tilt.Degrees())
	}),
	measured("size_of", "A thing's width, height and depth in metres, along its own sides. A character is as high as it stands or sits.", func(p *link.Percept) value.Value {
		half := p.Shape().Half
		return value.Vector(mgl64.Vec3{mgl64.Round(2*half[0], 4), mgl64.Round(2*half[1], 4), mgl64.Round(2*half[2], 4)})
	}),
	measured("mass_of", "A thing's mass in kilograms; 0 for one that stays where it is put.", func(p *link.Percept) value.Value { return value.Number(p.Mass) }),
}
