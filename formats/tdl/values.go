package tdl

import (
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/builtins"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// resolver is the built-in that tells, in play, whether a name is one of the character's attributes or an entity's name.
const resolver = "by_name"

// unresolved returns the name that an expression looks up in play, or nil.
func unresolved(e *syntax.Expr) *syntax.Expr {
	if e.Kind == syntax.Relation && e.Text == resolver && len(e.Args) == 1 && e.Args[0].Kind == syntax.Word {
		return e.Args[0]
	}
	return nil
}

// asEntity reads a value again where an entity is expected, so that a name may also be one of the character's own parts.
func asEntity(e *syntax.Expr) {
	if unresolved(e) != nil {
		e.Text = "entity_named"
	}
}

// markEntities does that for the arguments of a built-in.
func markEntities(builtin string, args []*syntax.Expr) {
	for _, s := range builtins.Signatures {
		for i := 0; s.Name == builtin && s.Takes(len(args)) && i < len(args); i++ {
			if kind := s.Param(i).Type; kind == script.Entity || kind == script.Spot {
				asEntity(args[i])
			}
		}
	}
}

// value = number | quoted | word [ "(" arguments ")" ] | "[" value "]" word
//
//	| "(" value [ "," value "," value ] ")" | "[" arguments "]" | "{" arguments "}"
//
// Among values that have only spaces between them, a space also parts a name from the vector or name after it.
func (r *reader) value(spaced bool) *syntax.Expr {
	defer r.Nest()()
	if n, found := r.Signed(); found {
		return n.Value()
	}
	t := r.Peek()
	switch {
	case r.Lost:
	case t.Kind == lex.Quoted:
		return r.Next().Value()
	case t.Kind == lex.Word && !t.Is("then", "else", "until"):
		if r.Next(); r.Peek().Is("(") && (r.Touching() || r.variables[t.Text] == "" && (!spaced || t.Is("vector") || !r.atVector())) {
			r.Next()
			return r.function(t, r.arguments(")"))
		}
		return r.name(t)
	case r.Accept("["):
		items := r.arguments("]")
		if next := r.Peek(); len(items) == 1 && next.Kind == lex.Word && !next.First && !next.Is("then", "every") && (r.Touching() || !spaced) {
			return t.Expr(syntax.Attribute, r.Next().Text, items[0])
		}
		return t.Expr(syntax.List, "", items...)
	case r.Accept("{"):
		return t.Expr(syntax.List, "", r.arguments("}")...)
	case r.Accept("("):
		switch items := r.arguments(")"); len(items) {
		case 0:
			return t.Expr(syntax.List, "")
		case 1:
			return items[0]
		case 3:
			return t.Expr(syntax.Vector, "", items...)
		}
		r.Fail(t, "a vector has three parts", "write (x, y, z), or a list as [a, b]")
	default:
		r.Unexpected("a value")
	}
	return t.Expr(syntax.Broken, "")
}

// atVector reports whether three numbers in brackets come next.
func (r *reader) atVector() bool {
	c := r.Fork()
	for _, before := range []string{"(", ",", ","} {
		if !c.Accept(before) {
			return false
		} else if _, found := c.Signed(); !found {
			return false
		}
	}
	return c.Accept(")")
}

// arguments = [ value { "," value } ]
func (r *reader) arguments(closing string) (args []*syntax.Expr) {
	for more := r.More(closing); more; more = r.Accept(",") {
		args = append(args, r.value(false))
	}
	r.Expect(closing)
	return args
}

func (r *reader) name(t lex.Token) *syntax.Expr {
	switch {
	case r.variables[t.Text] != "":
		return t.Expr(syntax.Variable, "?"+t.Text)
	case t.Is("true", "false"):
		return t.Value()
	case t.Is("self"):
		return t.Word("self")
	case t.Text == "_":
		return t.Expr(syntax.Variable, syntax.Wildcard)
	case r.attributes[t.Text]:
		return t.Own(t.Text)
	}
	return t.Apply(resolver, t.Value())
}

// condition reads a value again where it is tested: a relation, in a variable or by its bare name, asks the beliefs.
func (r *reader) condition(e *syntax.Expr) *syntax.Expr {
	if name := unresolved(e); name != nil && r.facts[name.Text] {
		return fact(e)
	}
	if r.declaredAs(e, "relation") {
		return lex.Token{Place: e.Place, Span: e.Span}.Apply("believes", e)
	}
	return e
}

var operators = map[string]string{
	"and": "and", "or": "or", "eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "add": "+", "sub": "-", "mul": "*", "div": "/",
}

// function writes what Troupe has an operator for with that operator. A name that is no built-in is a relation.
func (r *reader) function(t lex.Token, args []*syntax.Expr) *syntax.Expr {
	word := strings.ToLower(t.Text)
	for i, arg := range args {
		if t.Is("and", "or", "not") || (t.Is("exists") && i == len(args)-1) {
			args[i] = r.condition(arg)
		}
	}
	switch {
	case r.Lost:
	case operators[word] != "" && (len(args) == 2 || len(args) > 2 && t.Is("and", "or", "add", "mul")):
		return lex.Chain(operators[word], args...)
	case word == "not" && len(args) == 1:
		return t.Not(args[0])
	case t.Is("and", "or", "not", "eq", "ne", "lt", "le", "gt", "ge"):
		r.Fail(t, t.Text+" has the wrong number of arguments", "not takes one, and the comparisons two")
	case word == "exists":
		return r.exists(t, args)
	case word == "vector" && len(args) == 3:
		return t.Expr(syntax.Vector, "", args...)
	case word == "list":
		return t.Expr(syntax.List, "", args...)
	case word == "intersect" && len(args) == 2:
		t.Text = "intersects"
	case word == "believes" && len(args) == 1:
		return t.Apply(word, fact(args[0]))
	case lex.IsBuiltin(word, len(args), script.Question, script.Function, script.Form):
		t.Text = word
	}
	if markEntities(t.Text, args); len(args) == 0 {
		r.facts[t.Text] = true
	}
	return t.Apply(t.Fact().Text, args...)
}

// exists = "exists" "(" variable { "," variable } "," value ")"
func (r *reader) exists(t lex.Token, args []*syntax.Expr) *syntax.Expr {
	last := len(args) - 1
	if last < 1 || slices.ContainsFunc(args[:last], func(e *syntax.Expr) bool { return e.Kind != syntax.Variable }) {
		r.Fail(t, "exists takes one of the task's variables, and then a condition", "declare it under #Variables, as in entity e ''")
		return t.Expr(syntax.Broken, "")
	}
	// An entity variable ranges over what is known, whatever the condition does with it.
	var parts []*syntax.Expr
	for _, v := range args[:last] {
		if r.declaredAs(v, "entity") {
			parts = append(parts, t.Apply("knows", v))
		}
	}
	args[last] = lex.Chain("and", append(parts, args[last])...)
	return t.Apply("exists", args...)
}
