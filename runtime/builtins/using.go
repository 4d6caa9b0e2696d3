package builtins

import (
	"fmt"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var using = []Builtin{
	{
		Signature: script.Signature{Name: "use", Role: script.Action, Guided: true, Repeats: true,
			Help:   "Claims a prop and follows the steps of one of its interactions. It fails with unmet if what that needs does not hold.",
			Params: []script.Param{thing, param("interaction", script.InteractionName), optional("more", script.Anything)}},
	},
	{
		Signature: signature(script.Action, "stand_at", "Walks to one of a prop's spots, or the nearest for standing, and faces as the spot does.",
			thing, optional("spot", script.SpotName)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return atSpot(m, link.Motion{Motor: link.StandAt}, call.Args[0], call.Args[1:])
		},
	},
	{
		Signature: signature(script.Action, "operate", "Goes to a prop, lays a hand on a spot, sets an attribute, and stays until the parts that follow it have moved.",
			thing, param("attribute", script.AttributeName), param("setting", script.Anything), optional("spot", script.SpotName)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			name := call.Args[1].Text()
			if name == "name" || name == "class" {
				return link.Motion{}, "", fmt.Errorf("an entity's %s cannot be changed; use an attribute of your own", name)
			}
			return atSpot(m, link.Motion{Motor: link.Operate, Named: name, Value: call.Args[2]}, call.Args[0], call.Args[3:])
		},
	},
	{
		Signature: signature(script.Action, "work_on", "Keeps both hands busy at a prop's grasp spots for some seconds, as in typing.", thing, param("seconds", script.Number)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return lasting(m, link.Motion{Motor: link.WorkOn}, call.Args[0], call.Args[1:])
		},
	},
	{
		Signature: signature(script.Action, "ride", "Calls a lift, rides it to a floor, counted from 0, and steps out.", param("lift", script.Entity), param("floor", script.Int)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion, status, err := aim(m, link.Motion{Motor: link.Ride, Value: call.Args[1]}, call.Args[:1], nil)
			if status != "" {
				return motion, status, err
			}
			if floors, floor := len(motion.Targets[0].Floors()), call.Args[1].Number(); floors == 0 {
				err = fmt.Errorf("%s is no lift; give it the attribute floors, such as [0, 3]", call.Args[0])
			} else if floor < 0 || floor >= float64(floors) {
				err = fmt.Errorf("%s has floors 0 to %d, and no floor %s", call.Args[0], floors-1, call.Args[1])
			}
			return motion, "", err
		},
	},
	{
		Signature: signature(script.Function, "floor_by", "Which of a lift's floors is nearest to its own height, counted from 0.", param("lift", script.Entity)),
		Apply: func(m Mind, call script.Call) value.Value {
			if lift, self, known := pair(m, call.Args[0], m.Self()); known && lift.Floors() != nil {
				floor, _ := lift.Storey(self.Position)
				return value.Number(float64(floor))
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Function, "spot", "Where one of a prop's spots is, with its moving parts at rest. For a kind, such as grasp, it is the nearest of that kind.", thing, param("spot", script.SpotName)),
		Apply: func(m Mind, call script.Call) value.Value {
			p, self, known := pair(m, call.Args[0], m.Self())
			found, name := value.Nothing, call.Args[1].Text()
			for i := 0; known && i < len(p.Spots); i++ {
				at := p.ToWorld(p.Spots[i].At)
				if p.Spots[i].Name == name {
					return value.Vector(at)
				}
				if scene.SpotKinds[p.Spots[i].Kind] == name && (found.Kind() != value.VectorKind || at.Sub(self.Position).Len() < found.Vector().Sub(self.Position).Len()) {
					found = value.Vector(at)
				}
			}
			return found
		},
	},
	{
		Signature: signature(script.Question, "in_use", "Whether someone else has claimed a prop or one of its spots.", thing),
		Apply: func(m Mind, call script.Call) value.Value {
			p, self, known := pair(m, call.Args[0], m.Self())
			return value.Bool(known && p.UsedBy != 0 && p.UsedBy != self.Index+1)
		},
	},
}

// atSpot aims a motion at a prop and, if the call names one, at a spot of it.
func atSpot(m Mind, motion link.Motion, prop value.Value, spot []value.Value) (link.Motion, link.Status, error) {
	motion, status, err := aim(m, motion, []value.Value{prop}, nil)
	if status != "" || len(spot) == 0 {
		return motion, status, err
	}
	if motion.Spot = spot[0].Text(); motion.Targets[0].FindSpot(motion.Spot) < 0 {
		return motion, "", noSpot(prop, motion.Spot, motion.Targets[0].Spots)
	}
	return motion, "", nil
}

func noSpot(prop value.Value, name string, spots []scene.Spot) error {
	remedy, names := "add one to it", make([]string, len(spots))
	for i := range spots {
		names[i] = spots[i].Name
	}
	if len(names) > 0 {
		remedy = "it has " + strings.Join(names, ", ")
	}
	return fmt.Errorf("%s has no spot named %s; %s", prop, name, diag.DidYouMean(name, names, remedy))
}
