package builtins

import (
	"fmt"

	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var seconds = optional("seconds", script.Number)

var handling = []Builtin{
	{
		Signature: signature(script.Action, "reach",
			"Touches a point or a thing with the end of an IK chain, such as right_arm, or of something held; and stays there for some seconds.",
			param("chain", script.Text), param("target", script.Spot), seconds),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return lasting(m, link.Motion{Motor: link.Reach, Named: call.Args[0].Text()}, call.Args[1], call.Args[2:])
		},
	},
	{
		Signature: signature(script.Action, "take", "Goes to a prop and picks it up: in the left or the right hand if that is given, and in both if it is bulky.",
			thing, optional("hand", script.Text)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion := link.Motion{Motor: link.Take}
			if len(call.Args) > 1 {
				if motion.Named = call.Args[1].Text(); motion.Named != string(rig.Left) && motion.Named != string(rig.Right) {
					return motion, "", fmt.Errorf("a hand is left or right, not %s", call.Args[1])
				}
			}
			return handle(m, motion, call.Args[:1])
		},
	},
	{
		Signature: signature(script.Action, "put", "Sets a prop down on a point, on top of a small thing, or on a free place of a large one. It takes the prop first if need be.",
			thing, param("onto", script.Spot)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion, status, err := handle(m, link.Motion{Motor: link.Put}, call.Args)
			if err == nil && status == "" && motion.Targets[1].Identity != nil && motion.Targets[1].Kind == scene.Character {
				err = fmt.Errorf("%s is a character; use give", call.Args[1])
			}
			return motion, status, err
		},
	},
	{
		Signature: signature(script.Action, "give", "Goes to someone and hands a prop over. Their body takes it by itself, unless their hands are full.", thing, param("to", script.Entity)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion, status, err := handle(m, link.Motion{Motor: link.Give}, call.Args)
			if err == nil && status == "" && motion.Targets[1].Kind != scene.Character {
				err = fmt.Errorf("%s is no character; use put", call.Args[1])
			} else if call.Args[1].Equal(m.Self()) {
				motion.Motor, motion.Targets = link.Take, motion.Targets[:min(1, len(motion.Targets))]
			}
			return motion, status, err
		},
	},
	{
		Signature: signature(script.Action, "let_go", "Lets a prop fall from the hand; with none given, all that is held.", optional("thing", script.Entity)),
		Act:       handles(link.Drop),
	},
	{
		Signature: signature(script.Action, "throw", "Throws a prop at a point, onto a thing, or to someone's hands.", thing, param("target", script.Spot)),
		Act:       handles(link.Throw),
	},
	{
		Signature: signature(script.Action, "catch", "Waits for a prop to come flying, steps to meet it, and holds it.", thing),
		Act:       handles(link.Catch),
	},
	{
		Signature: signature(script.Action, "hit", "Strikes a thing or someone, with a hand or with something long that it holds. A light prop flies off, towards a target if one is given.",
			thing, optional("towards", script.Spot)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion, status, err := aim(m, link.Motion{Motor: link.Hit}, call.Args, nil)
			if status == "" && (!motion.Targets[0].Tangible() || call.Args[0].Equal(m.Self())) {
				err = fmt.Errorf("only a prop or another character can be hit, and %s is neither", call.Args[0])
			}
			return motion, status, err
		},
	},
	{
		Signature: signature(script.Action, "drink", "Brings a prop to the lips and tips it, for a second or as long as is given.", thing, seconds),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			if _, status, err := handle(m, link.Motion{}, call.Args[:1]); status != "" || err != nil {
				return link.Motion{}, status, err
			}
			return lasting(m, link.Motion{Motor: link.Drink, Seconds: 1}, call.Args[0], call.Args[1:])
		},
	},
	{
		Signature: signature(script.Question, "holds", "Whether it has a prop in its hands or its mouth.", thing),
		Apply:     func(m Mind, call script.Call) value.Value { return holds(m, m.Self(), call.Args[0]) },
	},
	{
		Signature: signature(script.Question, "holds", "Whether someone had it when it was last seen.", param("who", script.Entity), thing),
		Apply:     func(m Mind, call script.Call) value.Value { return holds(m, call.Args[0], call.Args[1]) },
	},
}

func holds(m Mind, who, thing value.Value) value.Value {
	p := m.Recall(thing)
	return value.Bool(p != nil && p.Held && p.Parent.Name.Equal(who))
}

func handles(motor link.Motor) func(Mind, script.Call) (link.Motion, link.Status, error) {
	return func(m Mind, call script.Call) (link.Motion, link.Status, error) {
		return handle(m, link.Motion{Motor: motor}, call.Args)
	}
}

// handle gives a motion its targets, of which the first is a prop to be held.
func handle(m Mind, motion link.Motion, targets []value.Value) (link.Motion, link.Status, error) {
	motion, status, err := aim(m, motion, targets, nil)
	switch {
	case status != "" || len(targets) == 0:
	case motion.Targets[0].Kind != scene.Prop:
		err = fmt.Errorf("only a prop can be held, and %s is none", targets[0])
	case len(targets) > 1 && targets[0].Equal(targets[1]):
		err = fmt.Errorf("%s is given twice; the second is where it should go", targets[0])
	}
	return motion, status, err
}

// lasting gives a motion its target, and its seconds if the call has any.
func lasting(m Mind, motion link.Motion, target value.Value, seconds []value.Value) (link.Motion, link.Status, error) {
	if len(seconds) > 0 {
		var err error
		if motion.Seconds, err = duration(seconds[0]); err != nil {
			return motion, "", err
		}
	}
	return aim(m, motion, []value.Value{target}, nil)
}
