package builtins

import (
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var modeName = param("mode", script.ModeName)

var deciding = []Builtin{
	{Signature: signature(script.Form, "pursues", "Whether it has a goal of its own that fits a pattern.", param("goal", script.Relation))},
	{
		Signature: signature(script.Question, "in_mode", "Whether a mode is the current one, or holds the graph of the current one.", modeName),
		Apply:     func(m Mind, call script.Call) value.Value { return value.Bool(m.InMode(call.Args[0].Text())) },
	},
	{
		Signature: signature(script.Command, "set_priority", "Changes a mode's priority for the rest of the play.", modeName, param("priority", script.Number)),
		Apply: func(m Mind, call script.Call) value.Value {
			m.SetPriority(call.Args[0].Text(), call.Args[1])
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Function, "priority_of", "A mode's priority now.", modeName),
		Apply:     func(m Mind, call script.Call) value.Value { return m.Priority(call.Args[0].Text()) },
	},
	{Signature: func() script.Signature {
		s := signature(script.Form, "exists", "Whether a condition holds with some variables unbound. If so, they keep their new values.", each, condition)
		s.Repeats = true
		return s
	}()},
}
