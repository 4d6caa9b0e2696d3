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
	numeric("abs", "A number without its sign.", math.Abs, "number"),
	numeric("floor", "The whole number at or below a number.", math.Floor, "number"),
	numeric("round", "The nearest whole number.", math.Round, "number"),
	ofNumbers("min", "The smaller of two numbers.", func(n [3]float64) float64 { return min(n[0], n[1]) }, "a", "b"),
	ofNumbers("max", "The greater of two numbers.", func(n [3]float64) float64 { return max(n[0], n[1]) }, "a", "b"),
}
