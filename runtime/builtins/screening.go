package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Prompter is what a built-in can ask of a mind about the screen.
type Prompter interface {
	Cue(link.Cue)
	LastReply() value.Value
}

var gaugeLabel = param("label", script.Anything)

var screening = []Builtin{
	{
		Signature: signature(script.Command, "show", "Keeps a value on the screen: a meter for a number from 0 to 1 (or to most), and otherwise a line.",
			gaugeLabel, param("value", script.Anything), optional("most", script.Number)),
		Apply: func(m Mind, call script.Call) value.Value {
			cue := link.Cue{Showing: link.Gauge, Action: link.Action{Place: call.Place}, Text: call.Args[0].String(), Value: call.Args[1]}
			if len(call.Args) > 2 {
				cue.Most = call.Args[2].Number()
			}
			m.Cue(cue)
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Command, "unshow", "Takes a meter or a line off the screen.", gaugeLabel),
		Apply: func(m Mind, call script.Call) value.Value {
			m.Cue(link.Cue{Showing: link.Ungauge, Text: call.Args[0].String()})
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Action, "card", "Shows a page of text, and waits until the user has dismissed it.", param("text", script.Anything)),
		Cue:       func(args []value.Value) link.Cue { return link.Cue{Showing: link.Card, Text: args[0].String()} },
	},
	{
		Signature: signature(script.Action, "card", "Likewise, under a heading.", param("heading", script.Anything), param("text", script.Anything)),
		Cue: func(args []value.Value) link.Cue {
			return link.Cue{Showing: link.Card, Text: args[1].String(), Value: args[0]}
		},
	},
	{
		Signature: signature(script.Function, "last_reply", "The words of the reply that the user last chose from an ask of this character's."),
		Apply:     func(m Mind, _ script.Call) value.Value { return m.LastReply() },
	},
	{
		Signature: signature(script.Action, "finish", "Ends the play, and shows its outcome and score.", param("outcome", script.Anything), optional("score", script.Number)),
		Cue: func(args []value.Value) link.Cue {
			cue := link.Cue{Showing: link.Finish, Text: args[0].String()}
			if len(args) > 1 {
				cue.Value = args[1]
			}
			return cue
		},
	},
	{
		Signature: signature(script.Action, "restart", "Starts the play again from its first scene, with nothing kept."),
		Cue:       func([]value.Value) link.Cue { return link.Cue{Showing: link.Restart} },
	},
	{
		Signature: signature(script.Action, "go_to_scene", "Starts a scene. The world keeps the attributes that scripts have given it.", param("name", script.SceneName)),
		Cue:       func(args []value.Value) link.Cue { return link.Cue{Showing: link.GoToScene, Text: args[0].Text()} },
	},
}
