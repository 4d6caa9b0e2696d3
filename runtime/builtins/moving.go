package builtins

import (
	"fmt"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// maxSpeed is in m/s.
const maxSpeed = 100

const turnUnit = "degrees a second"

var speed, rate = optional("speed", script.Number), optional("rate", script.Number)

var moving = []Builtin{
	{
		Signature: signature(script.Action, "walk_to",
			"Walks to a point or marker, or to within arm's reach of a prop or character.", param("target", script.Spot), speed),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return aim(m, link.Motion{Motor: link.Walk}, call.Args[:1], call.Args[1:])
		},
	},
	{
		Signature: signature(script.Action, "walk_path",
			"Walks to each point of a route or list in turn; once round a route that loops.", param("path", script.Way), speed),
		Act: walkPath,
	},
	{
		Signature: signature(script.Action, "wander", "Walks to a spot a few metres away, picked at random.", speed),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return aim(m, link.Motion{Motor: link.Wander}, nil, call.Args)
		},
	},
	{
		Signature: signature(script.Action, "follow", "Keeps within a distance of someone, until it loses them or is stopped.",
			param("target", script.Entity), param("distance", script.Number), speed),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return aim(m, link.Motion{Motor: link.Follow, Distance: call.Args[1].Number()}, call.Args[:1], call.Args[2:])
		},
	},
	{
		Signature: signature(script.Action, "turn_to", "Turns to a facing: 0 is +Z, 90 is +X.", param("degrees", script.Number), rate),
		Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
			rate, err := amount(call.Args, 1, 0, turnUnit)
			return link.Motion{Motor: link.Turn, Degrees: geom.Wrap(call.Args[0].Number()), Speed: rate}, "", err
		},
	},
	{
		Signature: signature(script.Action, "turn_by", "Turns by so many degrees to its left, or with fewer than 0 to its right, the shorter way.", param("degrees", script.Number), rate),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			rate, err := amount(call.Args, 1, 0, turnUnit)
			return link.Motion{Motor: link.Turn, Degrees: geom.Wrap(m.Recall(m.Self()).Facing + call.Args[0].Number()), Speed: rate}, "", err
		},
	},
	{
		Signature: signature(script.Action, "face", "Turns towards a point, or to where something was last seen.", param("target", script.Spot), rate),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			rate, err := amount(call.Args, 1, 0, turnUnit)
			if err != nil {
				return link.Motion{}, "", err
			}
			return aim(m, link.Motion{Motor: link.Face, Speed: rate}, call.Args[:1], nil)
		},
	},
	{
		Signature: signature(script.Command, "stop", "Stops the actions that were begun with start."),
		Apply: func(m Mind, _ script.Call) value.Value {
			m.Halt()
			return value.Nothing
		},
	},
}

// aim gives a motion its targets, and its speed if the call has one.
func aim(m Mind, motion link.Motion, targets, speed []value.Value) (link.Motion, link.Status, error) {
	if len(speed) > 0 {
		if motion.Speed = speed[0].Number(); motion.Speed <= 0 || motion.Speed > maxSpeed {
			return motion, "", fmt.Errorf("a speed must be above 0 and at most %d m/s, not %s", maxSpeed, speed[0])
		}
	}
	for _, target := range targets {
		p, known := spot(m, target)
		if !known {
			return motion, link.Unknown, nil
		}
		motion.Targets = append(motion.Targets, p)
	}
	return motion, "", nil
}

func walkPath(m Mind, call script.Call) (link.Motion, link.Status, error) {
	motion, path := link.Motion{Motor: link.Walk}, call.Args[0]
	if path.Kind() == value.ListKind {
		for _, item := range path.Items() {
			if !script.Spot.Accepts(item) && item.Kind() != value.Missing {
				return motion, "", fmt.Errorf("a path holds entities and vectors, not %s", item.Describe())
			}
		}
		return aim(m, motion, path.Items(), call.Args[1:])
	}
	route := m.Recall(path)
	if route == nil {
		return motion, link.Unknown, nil
	} else if route.Kind != scene.Route {
		return motion, "", fmt.Errorf("%s is no route; use walk_to, or give a list", path)
	}
	for _, point := range route.Points {
		motion.Targets = append(motion.Targets, link.Percept{Pose: geom.Pose{Position: route.ToWorld(point)}})
	}
	if route.Loop && len(motion.Targets) > 1 {
		motion.Targets = append(motion.Targets, motion.Targets[0])
	}
	return aim(m, motion, nil, call.Args[1:])
}
