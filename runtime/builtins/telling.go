package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var telling = []Builtin{
	note(link.Log, "Writes a line in the log: the values, joined by spaces."),
	note(link.Think, "Records a thought: the values, joined by spaces."),
}

func note(topic link.Topic, help string) Builtin {
	s := signature(script.Command, string(topic), help, optional("value", script.Anything))
	s.Repeats = true
	return Builtin{Signature: s, Apply: func(m Mind, call script.Call) value.Value {
		text := value.Text(value.Join(call.Args, " "))
		m.Note(link.Note{Topic: topic, Text: text, Place: call.Place})
		return text // so that a long line costs more of the tick's budget
	}}
}
