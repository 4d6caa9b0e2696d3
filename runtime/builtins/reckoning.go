package builtins

import (
	"math"

	"troupe/runtime/script"
	"troupe/runtime/value"
)

var (
	each      = param("?x", script.Anything)
	condition = param("condition", script.Bool)
)

var reckoning = []Builtin{
	{Signature: signature(script.Form, "count", "How many solutions a condition has.", condition)},
	{Signature: signature(script.Form, "sum", "The total of a number over a condition's solutions.", each, condition)},
	{Signature: signature(script.Form, "all", "A list of a value for each of a condition's solutions.", each, condition)},
	{Signature: signature(script.Form, "lowest", "The value from the solution with the lowest score.", each, param("score", script.Number), condition)},
	{Signature: signature(script.Form, "nearest", "The closest of the things that a condition finds.", each, condition)},
	{
		Signature: signature(script.Function, "random", "A number from 0 up to 1, from this character's own seeded stream."),
		Apply:     func(m Mind, _ script.Call) value.Value { return value.Number(m.Random().Float()) },
	},
	ofOne("abs", "A number without its sign.", math.Abs),
	ofOne("floor", "The whole number at or below a number.", math.Floor),
	ofOne("round", "The nearest whole number.", math.Round),
	ofTwo("min", "The smaller of two numbers.", math.Min),
	ofTwo("max", "The greater of two numbers.", math.Max),
}

func ofOne(name, help string, f func(float64) float64) Builtin {
	return Builtin{
		Signature: signature(script.Function, name, help, param("number", script.Number)),
		Apply:     func(_ Mind, call script.Call) value.Value { return value.Number(f(call.Args[0].Number())) },
	}
}

func ofTwo(name, help string, f func(float64, float64) float64) Builtin {
	return Builtin{
		Signature: signature(script.Function, name, help, param("a", script.Number), param("b", script.Number)),
		Apply: func(_ Mind, call script.Call) value.Value {
			return value.Number(f(call.Args[0].Number(), call.Args[1].Number()))
		},
	}
}
