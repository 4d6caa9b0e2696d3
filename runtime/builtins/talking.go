package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var (
	hearer   = param("to", script.Audience)
	meaning  = param("meaning", script.Told)
	sentence = param("sentence", script.Anything)
	fact     = param("fact", script.Meaning)
)

var talking = []Builtin{
	{
		Signature: signature(script.Action, "say", "Speaks a line. Lines are spoken in order.", sentence),
		Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
			return link.Motion{Motor: link.Say, Named: call.Args[0].String(), Message: link.Message{To: link.Nobody}}, "", nil
		},
	},
	{
		Signature: signature(script.Action, "say", "Speaks a line, at whose end one character, or all, believes its meaning if within its hearing (world.earshot, or 10 m, unless given).",
			hearer, meaning, sentence),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return say(m, call, call.Args[2].String())
		},
	},
	{
		Signature: signature(script.Action, "say", "Likewise, in the words of a sentence that is declared for the meaning.", hearer, meaning),
		Act: func(m Mind, call script.Call) (link.Motion, link.Status, error) {
			return say(m, call, m.Wording(call.Args[1]))
		},
	},
	{
		Signature: signature(script.Command, "send", "Makes one entity, or all, believe a meaning in the next tick: silently, at any distance.", hearer, meaning),
		Apply: func(m Mind, call script.Call) value.Value {
			if message, known := m.Address(call, link.Sent); known {
				m.Send(message)
			}
			return value.Nothing
		},
	},
	{Signature: signature(script.Form, "wording", "A meaning in the words of a sentence that is declared for it.", param("meaning", script.Meaning))},
	{
		Signature: signature(script.Function, "teller", "Who said or sent a belief; self for one of its own.", fact),
		Apply: func(m Mind, call script.Call) value.Value {
			switch f := m.Belief(call.Args[0]); {
			case f == nil:
				return value.Nothing
			case f.Teller.Bound():
				return f.Teller
			}
			return m.Self()
		},
	},
	{
		Signature: signature(script.Function, "believed_at", "The time at which a belief came.", fact),
		Apply: func(m Mind, call script.Call) value.Value {
			if f := m.Belief(call.Args[0]); f != nil {
				return value.Number(float64(f.Tick) / script.TicksPerSecond)
			}
			return value.Nothing
		},
	},
}

func say(m Mind, call script.Call, words string) (link.Motion, link.Status, error) {
	message, known := m.Address(call, link.Spoken)
	motion := link.Motion{Motor: link.Say, Named: words, Message: message}
	if !known {
		return motion, link.Unknown, nil
	}
	return motion, "", nil
}
