package builtins

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/physics"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Stagehand is what the primitives need of a mind. They need no body, and work on things that it does not know.
type Stagehand interface {
	// Affect asks the world for something that takes no time, and reports nothing but faults.
	Affect(link.Effect, script.Call, error)
	// Whole returns the index of the entity that a name stands for, and which of its parts the name is, or "".
	Whole(name value.Value) (entity int, part string, found bool)
	// Spawned returns the name of the last entity that the mind has spawned.
	Spawned() value.Value
	// Shapes appends what an entity is made of: a character's limbs, the flesh of a joint, or else its one shape.
	Shapes(p *link.Percept, into []geom.Convex) []geom.Convex
}

// worldsEnd is in metres from the origin, as in a scene's file.
const worldsEnd = 100_000

var (
	destination = param("where", script.Spot)
	velocity    = param("velocity", script.Vector)
)

var primitive = []Builtin{
	{
		Signature: signature(script.Action, "place", "Sets a thing down at a point or marker, or on top of a prop: at once, at rest, and the way up that it began.",
			thing, destination, optional("facing", script.Number)),
		Effect: func(m Mind, call script.Call) (link.Effect, error) {
			e, err := aimed(m, link.Place, call)
			if e.Keep = len(call.Args) < 3; !e.Keep {
				e.Pose.Facing = geom.Wrap(call.Args[2].Number())
			}
			return e, err
		},
	},
	{
		Signature: signature(script.Action, "glide", "Moves a thing there steadily, in a straight line. It carries and pushes movable things, and nothing stops it.",
			thing, destination, param("seconds", script.Number)),
		Effect: func(m Mind, call script.Call) (link.Effect, error) {
			e, err := aimed(m, link.Glide, call)
			return timed(e, err, call.Args[2:])
		},
	},
	{
		Signature: signature(script.Action, "rotate", "Turns a thing to its left, at once or steadily. Given an axis in its own space, such as (1, 0, 0), it turns about that, through its middle.",
			thing, param("degrees", script.Number), optional("seconds", script.Number), optional("axis", script.Vector)),
		Effect: func(m Mind, call script.Call) (link.Effect, error) {
			e, err := done(m, link.Rotate, call.Args[0])
			if e.Degrees = call.Args[1].Number(); len(call.Args) > 3 {
				var fault error
				if e.Axis, fault = direction(call.Args[3]); fault != nil {
					return e, fault
				}
			}
			return timed(e, err, call.Args[2:])
		},
	},
	{
		Signature: signature(script.Action, "attach", "Makes a thing move with another, or with a part of one. It jumps to a part, but stays where it is on a whole entity, unless jump says otherwise. To hold a thing in a hand, use take.",
			thing, param("parent", script.Entity), optional("jump", script.Bool)),
		Effect: func(m Mind, call script.Call) (link.Effect, error) {
			e, err := done(m, link.Attach, call.Args[0])
			parent, part, found := m.Whole(call.Args[1])
			if e.Other, e.Named, e.Snap = parent, part, part != ""; !found {
				e.Refusal = link.Unknown
			} else if call.Args[1].Equal(worldName) {
				e.Deed = link.Detach
			}
			if len(call.Args) > 2 {
				e.Snap = call.Args[2].True()
			}
			return e, err
		},
	},
	plain("detach", "Lets a thing go from whatever it is attached to or held by. One with a mass falls.", link.Detach),
	{
		Signature: signature(script.Action, "spawn", "Makes a new entity: a copy of one as it began, of a template, or of a model from the gallery or the project. Copies of ball are named ball_1, ball_2 and so on.",
			param("what", script.PatternName), destination, optional("name", script.Text)),
		Effect: func(m Mind, call script.Call) (link.Effect, error) {
			e := link.Effect{Deed: link.Spawn, Like: call.Args[0].Text(), Keep: true}
			if len(call.Args) > 2 {
				e.Named = call.Args[2].Text()
			}
			if at := m.Recall(call.Args[1]); at != nil && at.Kind == scene.Marker {
				e.Pose.Facing, e.Keep = at.Facing, false
			}
			return e, sendTo(m, &e, call.Args[1])
		},
	},
	{
		Signature: signature(script.Function, "spawned", "The last entity that it has spawned."),
		Apply:     func(m Mind, _ script.Call) value.Value { return m.Spawned() },
	},
	plain("remove", "Takes an entity out of the world, with the props attached to it. Whoever has not looked still remembers it.", link.Remove),
	instant(signature(script.Command, "push", "Adds to a prop's velocity, in m/s. One with no mass flies like one of 1 kg, until it comes to rest.", thing, velocity),
		func(m Mind, call script.Call) (link.Effect, error) { return flung(m, link.Push, call) }),
	instant(signature(script.Command, "set_velocity", "Sets a prop's velocity, in m/s, and its spin about each of the world's axes, in degrees a second.", thing, velocity, optional("spin", script.Vector)),
		func(m Mind, call script.Call) (link.Effect, error) { return flung(m, link.SetVelocity, call) }),
}

// instant makes a command of an effect.
func instant(s script.Signature, effect func(Mind, script.Call) (link.Effect, error)) Builtin {
	return Builtin{Signature: s, Apply: func(m Mind, call script.Call) value.Value {
		e, err := effect(m, call)
		m.Affect(e, call, err)
		return value.Nothing
	}}
}

func plain(name, help string, deed link.Deed) Builtin {
	return Builtin{
		Signature: signature(script.Action, name, help, thing),
		Effect:    func(m Mind, call script.Call) (link.Effect, error) { return done(m, deed, call.Args[0]) },
	}
}

// done is a deed that is done to a whole entity.
func done(m Mind, deed link.Deed, to value.Value) (link.Effect, error) {
	entity, part, found := m.Whole(to)
	e := link.Effect{Deed: deed, Entity: entity}
	switch {
	case !found:
		e.Refusal = link.Unknown
	case part != "" && deed == link.Rotate:
		return e, fmt.Errorf("%s is only a part; name the whole entity, or use bend for a character's own joint", to)
	case part != "":
		return e, fmt.Errorf("%s is only a part; name the whole entity", to)
	case to.Equal(worldName):
		return e, fmt.Errorf("that cannot be done to the world itself; name one of its entities")
	}
	return e, nil
}

// aimed is a deed that takes a call's first argument to its second.
func aimed(m Mind, deed link.Deed, call script.Call) (link.Effect, error) {
	e, err := done(m, deed, call.Args[0])
	if err != nil {
		return e, err
	}
	return e, sendTo(m, &e, call.Args[1])
}

func sendTo(m Mind, e *link.Effect, where value.Value) error {
	p, known := spot(m, where)
	if e.Pose.Position = p.Position; !known {
		e.Refusal = link.Unknown
	} else if p.Identity != nil && p.Kind == scene.Prop {
		e.Pose.Position = topOf(&p)
	}
	if !(e.Pose.Position.Len() <= worldsEnd) {
		return fmt.Errorf("a position must lie within %d m of the origin, not at %s", worldsEnd, where)
	}
	return nil
}

func timed(e link.Effect, err error, seconds []value.Value) (link.Effect, error) {
	if len(seconds) > 0 {
		var fault error
		if e.Seconds, fault = duration(seconds[0]); fault != nil {
			return e, fault
		}
	}
	return e, err
}

func duration(seconds value.Value) (float64, error) {
	if seconds.Number() < 0 {
		return 0, fmt.Errorf("seconds cannot be below 0, as %s is", seconds)
	}
	return seconds.Number(), nil
}

// direction returns an axis with the length 1.
func direction(axis value.Value) (mgl64.Vec3, error) {
	unit := axis.Vector().Normalize()
	if !(math.Abs(unit.Len()-1) < 1e-6) {
		return mgl64.Vec3{}, fmt.Errorf("an axis must be a direction, such as (1, 0, 0), not %s", axis)
	}
	return unit, nil
}

func flung(m Mind, deed link.Deed, call script.Call) (link.Effect, error) {
	const topSpin = 5000 // degrees a second
	e, err := done(m, deed, call.Args[0])
	if e.Velocity = call.Args[1].Vector(); len(call.Args) > 2 {
		e.Spin = call.Args[2].Vector()
	}
	if !(e.Velocity.Len() <= physics.TopSpeed && e.Spin.Len() <= topSpin) {
		return e, fmt.Errorf("a thing can be given at most %d m/s, and a spin of %d degrees a second", physics.TopSpeed, topSpin)
	}
	return e, err
}
