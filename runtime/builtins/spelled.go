package builtins

import (
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// toRelation reads a name and then arguments, which have spaces between them or are written as in a script.
func toRelation(v value.Value) value.Value {
	if v.Kind() == value.RelationKind {
		return v
	}
	text := strings.TrimSpace(v.Text())
	name, _, _ := strings.Cut(text, " ")
	if strings.Contains(name, "(") {
		if whole := literal(text); whole.Kind() == value.RelationKind {
			return whole
		}
		return value.Nothing
	}
	var args []value.Value
	for _, word := range commandWords(text[len(name):]) {
		args = append(args, literal(word))
	}
	return value.Relation(strings.ReplaceAll(name, "-", "_"), args)
}

// commandWords splits a text at the spaces that are outside brackets and double quotes.
func commandWords(text string) []string {
	open, quoted := 0, false
	var words []string
	start := 0
	for i, r := range text + " " {
		switch {
		case r == '"':
			quoted = !quoted
		case quoted && i < len(text):
		case r == '(' || r == '[':
			open++
		case r == ')' || r == ']':
			open--
		case i == len(text) || (r == ' ' && open <= 0):
			if i > start {
				words = append(words, text[start:i])
			}
			start = i + 1
		}
	}
	return words
}

// literal returns the value that a text spells, or else the text itself.
func literal(text string) value.Value {
	if e, problems := syntax.ParseExpr(text, diag.Place{}); len(problems) == 0 && !strings.HasPrefix(text, "#") {
		if v, ok := constant(e); ok {
			return v
		}
	}
	return value.Text(text)
}

func constant(e *syntax.Expr) (v value.Value, ok bool) {
	items := make([]value.Value, len(e.Args))
	for i, arg := range e.Args {
		if items[i], ok = constant(arg); !ok || (e.Kind == syntax.Vector && items[i].Kind() != value.NumberKind) {
			return v, false
		}
	}
	switch {
	case e.Kind == syntax.Number:
		v = value.Number(e.Number)
	case e.Kind == syntax.Word && (e.Text == "true" || e.Text == "false"):
		v = value.Bool(e.Text == "true")
	case e.Kind == syntax.Word || e.Kind == syntax.Quoted:
		v = value.Text(e.Text)
	case e.Kind == syntax.Vector:
		v = value.Vector([3]float64{items[0].Number(), items[1].Number(), items[2].Number()})
	case e.Kind == syntax.List:
		v = value.List(items)
	case e.Kind == syntax.Relation:
		v = value.Relation(e.Text, items)
	}
	return v, v.Bound()
}
