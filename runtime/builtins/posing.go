package builtins

import (
	"fmt"
	"math"

	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var posing = []Builtin{
	posed("sit", "Walks to a seat and sits on it; at a table or desk, on a free chair; at a point or a character, on the ground there. "+
		"It stays seated until it is told to stand or walk. Fails as busy if every place is taken.", link.Sit, param("seat", script.Spot)),
	posed("sit", "Sits on the ground, or sits up where it lies.", link.Sit),
	posed("lie", "Walks to a bed, or anything long enough, and lies on it; at a point, on the ground there.", link.Lie, param("bed", script.Spot)),
	posed("lie", "Lies down on the ground, or on the bed that it sits on.", link.Lie),
	posed("crouch", "Crouches, which hides it behind something low. It stays so, and walks slowly, until it is told to stand.", link.Crouch),
	posed("stand", "Stands up from a crouch, a seat or a bed.", link.Stand),
	{
		Signature: signature(script.Question, "stance", "Whether a character is standing, crouching, sitting or lying, as last seen.",
			param("who", script.Entity), script.Param{Name: "how", Type: script.Text, Found: true}),
		Apply: func(m Mind, call script.Call) value.Value {
			p := m.Recall(call.Args[0])
			return value.Bool(p != nil && p.Kind == scene.Character && p.Stance.String() == call.Args[1].Text())
		},
		Candidates: func(m Mind, call script.Call, argument int, into []value.Value) ([]value.Value, bool) {
			if argument == 0 {
				return into, false
			} else if p := m.Recall(call.Args[0]); p != nil {
				into = append(into, value.Text(p.Stance.String()))
			}
			return into, true
		},
	},
	{
		Signature: signature(script.Action, "look_at", "Turns its eyes, head and trunk to a thing or a point, and looks for some seconds. "+
			"With none given it ends once it is looking, and the look lingers a moment.", param("target", script.Spot), optional("seconds", script.Number)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			motion := link.Motion{Motor: link.LookAt}
			if len(call.Args) > 1 {
				if motion.Distance = call.Args[1].Number(); motion.Distance < 0 {
					return motion, "", fmt.Errorf("a look lasts 0 seconds or more, not %s", call.Args[1])
				}
			}
			return aim(m, motion, call.Args[:1], nil)
		},
	},
	{
		Signature: signature(script.Action, "keep_looking_at", "Follows a thing with its gaze until it loses it or is stopped. Use it with start.", param("target", script.Spot)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return aim(m, link.Motion{Motor: link.LookAt, Distance: math.MaxFloat32}, call.Args, nil)
		},
	},
	posed("look_ahead", "Lets go of its gaze, and ends the looks that were begun with start.", link.LookAhead),
}

func posed(name, help string, motor link.Motor, where ...script.Param) Builtin {
	return Builtin{
		Signature: signature(script.Action, name, help, where...),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return aim(m, link.Motion{Motor: motor}, call.Args, nil)
		},
	}
}
