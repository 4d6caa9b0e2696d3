package builtins

import (
	"fmt"
	"math"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var bending = []Builtin{
	{
		Signature: signature(script.Action, "bend", "Turns one of its own joints, which then stays so on top of any clip. "+
			"With no axis a finger curls, a knee folds and the rest swing forward. It ends blocked at the joint's limit.",
			param("joint", script.Text), param("degrees", script.Number), seconds, optional("axis", script.Vector)),
		Act: bend,
	},
	{
		Signature: signature(script.Action, "bend_to", "Bends an IK chain, or a list of its own joints, until the last is at a point or a thing; "+
			"and follows that for some seconds. It does not walk, and the joints stay so.",
			param("chain", script.Anything), param("target", script.Spot), seconds),
		Act: bendTo,
	},
	{
		Signature: signature(script.Action, "unbend", "Gives a joint, and those that hang from it, back to the clips; with none given, all of them.",
			optional("joint", script.Text)),
		Act: func(m Mind, call script.Call) (motion link.Motion, _ link.Status, err error) {
			if motion.Motor = link.Unbend; len(call.Args) > 0 {
				motion.Named, err = ownJoint(m, call.Args[0])
			}
			return motion, "", err
		},
	},
}

// ownJoint returns the name of a joint that is given by its name, or as a part of the character itself.
func ownJoint(m Mind, joint value.Value) (string, error) {
	if joint.Kind() != value.TextKind {
		return "", fmt.Errorf("a joint is given by its name, such as right_forearm, and not as %s", joint.Describe())
	}
	_, part, _ := m.Whole(joint)
	switch {
	case part == "":
		return joint.Text(), nil
	case !link.PartName(m.Self(), part).Equal(joint):
		return "", fmt.Errorf("only its own joints can be bent, and %s is another's", joint)
	}
	return part, nil
}

func bend(m Mind, call script.Call) (motion link.Motion, _ link.Status, err error) {
	const usualRate = 120 // degrees a second
	degrees := call.Args[1].Number()
	motion = link.Motion{Motor: link.Bend, Degrees: degrees, Seconds: math.Abs(degrees) / usualRate}
	if !(math.Abs(degrees) <= 360) {
		return motion, "", fmt.Errorf("a joint bends by at most 360 degrees either way, not %s", call.Args[1])
	}
	if len(call.Args) > 2 {
		if motion.Seconds, err = duration(call.Args[2]); err != nil {
			return motion, "", err
		}
	}
	if len(call.Args) > 3 {
		axis, err := direction(call.Args[3])
		if err != nil {
			return motion, "", err
		}
		motion.Value = value.Vector(axis)
	}
	motion.Named, err = ownJoint(m, call.Args[0])
	return motion, "", err
}

func bendTo(m Mind, call script.Call) (link.Motion, link.Status, error) {
	motion, chain := link.Motion{Motor: link.BendTo}, call.Args[0]
	switch {
	case chain.Kind() == value.Missing:
		return motion, link.Unknown, nil
	case chain.Kind() == value.TextKind:
		motion.Named = chain.Text()
	case chain.Kind() != value.ListKind || len(chain.Items()) < 2:
		return motion, "", fmt.Errorf("a chain is a name, such as right_arm, or a list of two or more joints; not %s", chain)
	default:
		var joints []value.Value
		for _, item := range chain.Items() {
			name, err := ownJoint(m, item)
			if err != nil {
				return motion, "", err
			}
			joints = append(joints, value.Text(name))
		}
		motion.Value = value.List(joints)
	}
	return lasting(m, motion, call.Args[1], call.Args[2:])
}
