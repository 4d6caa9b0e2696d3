package builtins

import (
	"slices"

	"troupe/runtime/script"
	"troupe/runtime/value"
)

var anyA, anyB = param("a", script.Anything), param("b", script.Anything)

// comparing is the operators under the names that the task definition language gives them.
var comparing = []Builtin{
	relate("eq", "Whether two values are the same, as ==.", func(a, b value.Value) value.Value {
		return value.Bool(a.Kind() != value.Missing && a.Equal(b))
	}),
	relate("ne", "Whether two values differ, as !=.", func(a, b value.Value) value.Value {
		return value.Bool(a.Kind() != value.Missing && b.Kind() != value.Missing && !a.Equal(b))
	}),
	ordered("lt", "Whether a number or text comes before another, as <.", -1, -1),
	ordered("le", "Whether a number or text is at most another, as <=.", -1, 0),
	ordered("gt", "Whether a number or text comes after another, as >.", 1, 1),
	ordered("ge", "Whether a number or text is at least another, as >=.", 0, 1),
	relate("add", "The sum of two numbers or vectors, or two texts or lists joined.", add),
	relate("sub", "A number or vector less another.", func(a, b value.Value) value.Value {
		return add(a, multiply(b, value.Number(-1)))
	}),
	relate("mul", "The product of two numbers, or of a vector and a number.", multiply),
	relate("div", "A number or vector divided by a number. By 0 it has no value.", func(a, b value.Value) value.Value {
		switch {
		case b.Kind() != value.NumberKind || b.Number() == 0:
			return value.Nothing
		case a.Kind() == value.NumberKind:
			return value.Number(a.Number() / b.Number())
		}
		return multiply(a, value.Number(1/b.Number()))
	}),
}

func relate(name, help string, f func(a, b value.Value) value.Value) Builtin {
	return pure(name, help, func(args []value.Value) value.Value { return f(args[0], args[1]) }, anyA, anyB)
}

// pure makes a built-in whose answer depends only on its arguments.
func pure(name, help string, f func(args []value.Value) value.Value, params ...script.Param) Builtin {
	return Builtin{
		Signature: signature(script.Function, name, help, params...),
		Apply:     func(_ Mind, call script.Call) value.Value { return f(call.Args) },
	}
}

func ordered(name, help string, least, most int) Builtin {
	return relate(name, help, func(a, b value.Value) value.Value {
		order, ok := a.Compare(b)
		return value.Bool(ok && order >= least && order <= most)
	})
}

func add(a, b value.Value) value.Value {
	switch kind := a.Kind(); {
	case kind == value.Missing || b.Kind() == value.Missing:
	case kind == value.TextKind || b.Kind() == value.TextKind:
		return value.Text(a.String() + b.String())
	case kind != b.Kind():
	case kind == value.NumberKind:
		return value.Number(a.Number() + b.Number())
	case kind == value.VectorKind:
		return value.Vector(a.Vector().Add(b.Vector()))
	case kind == value.ListKind:
		return value.List(slices.Concat(a.Items(), b.Items()))
	}
	return value.Nothing
}

func multiply(a, b value.Value) value.Value {
	if a.Kind() != value.NumberKind {
		a, b = b, a
	}
	switch {
	case a.Kind() != value.NumberKind:
	case b.Kind() == value.NumberKind:
		return value.Number(a.Number() * b.Number())
	case b.Kind() == value.VectorKind:
		return value.Vector(b.Vector().Mul(a.Number()))
	}
	return value.Nothing
}
