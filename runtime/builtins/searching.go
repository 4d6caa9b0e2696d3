package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
)

var searching = []Builtin{
	{
		Signature: signature(script.Action, "look_around", "Turns the head to each side, and sight with it: in 3 seconds, unless given.", optional("seconds", script.Number)),
		Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
			seconds, err := amount(call.Args, 0, 3, "seconds")
			return link.Motion{Motor: link.LookAround, Distance: seconds}, "", err
		},
	},
	{
		Signature: signature(script.Action, "look_for", "Goes to where a thing was last, turns round and strolls about until it sees it. "+
			"After 20 seconds, or as given, it ends with timeout.", thing, optional("seconds", script.Number)),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			seconds, err := amount(call.Args, 1, 20, "seconds")
			motion := link.Motion{Motor: link.LookFor, Named: call.Args[0].Text(), Distance: seconds}
			if _, exists := m.IndexOf(call.Args[0]); !exists {
				return motion, link.Unknown, err
			} else if last := m.Recall(call.Args[0]); last != nil {
				motion.Targets = []link.Percept{*last}
			}
			return motion, "", err
		},
	},
}
