package builtins

import (
	"fmt"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// farthest bounds a distance in metres, and a search in seconds.
const farthest = 10_000

var metres = optional("metres", script.Number)

// bearings are in degrees from a character's facing.
var bearings = map[string]float64{"forward": 0, "forwards": 0, "left": 90, "back": 180, "backward": 180, "backwards": 180, "right": 270}

var spacing = []Builtin{
	{
		Signature: signature(script.Action, "walk", "Walks in a straight line: forward, back, left or right, or at so many degrees from its facing, without turning; "+
			"or along a vector, turning that way.", param("direction", script.Anything), param("metres", script.Number), speed),
		Act: walk,
	},
	keeping("back_away", "Steps back from someone, still facing them: 1.5 m, unless given.", link.BackAway, 1.5, param("from", script.Spot)),
	keeping("avoid", "Watches someone, and goes elsewhere whenever they come within 4 m, or as given. It goes on until it is cornered or stopped.",
		link.Avoid, 4, param("whom", script.Spot)),
	keeping("keep_space", "Steps aside from anyone who leaves a gap of under 0.6 m, or as given, until it is stopped.", link.KeepSpace, 0.6),
}

// amount returns an argument that must be above zero, or the usual value if it is left out.
func amount(args []value.Value, at int, usual float64, unit string) (float64, error) {
	if at >= len(args) {
		return usual, nil
	} else if n := args[at].Number(); n > 0 && n <= farthest {
		return n, nil
	}
	return usual, fmt.Errorf("the %s must be above 0 and at most %d, not %s", unit, farthest, args[at])
}

// keeping makes an action that keeps a distance, from a target if it has that parameter.
func keeping(name, help string, motor link.Motor, usual float64, target ...script.Param) Builtin {
	targets := len(target)
	return Builtin{
		Signature: signature(script.Action, name, help, append(target, metres, speed)...),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			distance, err := amount(call.Args, targets, usual, "metres")
			if err != nil {
				return link.Motion{}, "", err
			}
			return aim(m, link.Motion{Motor: motor, Distance: distance}, call.Args[:targets], call.Args[min(targets+1, len(call.Args)):])
		},
	}
}

func walk(m Mind, call script.Call) (link.Motion, link.Status, error) {
	motion, direction := link.Motion{Motor: link.Advance, Distance: call.Args[1].Number()}, call.Args[0]
	if motion.Distance < 0 || motion.Distance > farthest {
		return motion, "", fmt.Errorf("the metres must be from 0 to %d, not %s; to go the other way, change the direction", farthest, call.Args[1])
	}
	var way []value.Value
	switch degrees, named := bearings[direction.String()]; {
	case named:
		motion.Degrees = degrees
	case direction.Kind() == value.NumberKind:
		motion.Degrees = direction.Number()
	case direction.Kind() == value.VectorKind && direction.Vector().Len() > 1e-9:
		way = append(way, value.Vector(direction.Vector().Normalize()))
	default:
		return motion, "", fmt.Errorf("a direction is forward, back, left, right, a number of degrees or a vector with some length, not %s", direction.Describe())
	}
	return aim(m, motion, way, call.Args[2:])
}
