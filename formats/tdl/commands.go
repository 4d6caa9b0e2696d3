package tdl

import (
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// block = [ command ] { ( ";" | end of line ) [ command ] }
//
// A comma ends a branch of PAR.
func (r *reader) block(branch bool) syntax.Block {
	defer r.Nest()()
	ended := func() bool { return r.Peek().Is(")", "#end") || (branch && r.Peek().Is(",")) || r.atTask() }
	var block syntax.Block
	for r.More() && !ended() {
		if r.Accept(";") {
			continue
		}
		start := r.Peek()
		commands := r.command(branch)
		if r.More(";") && !ended() && !r.Peek().First {
			r.Unexpected(`";"`)
		}
		if !r.Lost {
			block = append(block, commands...)
		}
		open := r.Unclosed(start, "(", ")")
		r.Recover(start, func() bool {
			t := r.Peek()
			if t.Is("#end") || r.atTask() || (open <= 0 && t.Is(";", ")")) {
				return true
			}
			open += t.Opens("(", ")")
			return false
		})
	}
	return block
}

// bracketed = "(" block ")"
func (r *reader) bracketed(s *syntax.Stmt) {
	open := r.Peek()
	r.Expect("(")
	s.Blocks = append(s.Blocks, r.block(false))
	r.closeBlock(open)
	s.Braces = append(s.Braces, r.Since(open))
}

func (r *reader) closeBlock(open lex.Token) {
	if !r.Accept(")") {
		r.Fail(open, `this "(" is never closed`, `add the missing ")"`)
	}
}

// command = "PAR" "(" block { "," block } ")"
//
//	| "DO" bracketed "UNTIL" value [ "EVERY" value ]
//	| "IF" value "THEN" bracketed [ "ELSE" ( bracketed | command ) ]
//	| bracketed | action
func (r *reader) command(branch bool) syntax.Block {
	defer r.Nest()()
	t := r.Peek()
	s := t.Stmt(syntax.Par, nil)
	switch {
	case r.Lost:
	case t.Is("("):
		r.bracketed(s)
		return s.Blocks[0]
	case r.Accept("par"):
		open := r.Peek()
		r.Expect("(")
		for more := true; more; more = r.Accept(",") {
			s.Blocks = append(s.Blocks, r.block(true))
		}
		r.closeBlock(open)
	case r.Accept("do"):
		r.bracketed(s)
		r.Expect("UNTIL")
		if s.Kind, s.Expr = syntax.Until, r.condition(r.value(false)); r.Accept("every") {
			s.Extra = r.value(false)
		}
	case r.Accept("if"):
		s.Kind, s.Expr = syntax.If, r.condition(r.value(false))
		r.Expect("THEN")
		if r.bracketed(s); r.Accept("else") {
			if r.Peek().Is("if") {
				s.Blocks = append(s.Blocks, r.command(branch))
			} else {
				r.bracketed(s)
			}
		}
	case t.Is("then", "else", "until"):
		r.Fail(t, "this "+t.Text+" belongs to no command", "if there is a ; before it, remove that")
	case t.Kind != lex.Word:
		r.Misplaced("a command", "")
	default:
		s = r.action(branch)
	}
	s.Span = r.Since(t)
	return syntax.Block{s}
}

var synonyms = map[string]string{"anim": "play", "ik": "reach"}

// action = word ( "(" arguments ")" | { value } )
func (r *reader) action(branch bool) *syntax.Stmt {
	name := r.Next()
	args := r.operands(name, branch)
	word := strings.ToLower(name.Text)
	wants := func(count int, form string) bool {
		if len(args) != count {
			r.Fail(name, name.Text+" has the wrong number of arguments", "write "+word+" "+form)
		}
		return !r.Lost
	}
	switch task := r.tasks[script.Key{Name: name.Text, Arity: len(args)}]; {
	case task != nil:
		for i, p := range task.Params {
			if p.Type == "entity" {
				asEntity(args[i])
			}
		}
	case word == "set" && wants(2, "VARIABLE VALUE"):
		if r.declaredAs(args[0], "entity") {
			asEntity(args[1])
		}
		return name.Assign(r.target(name, args[0]), args[1])
	case word == "believe" && wants(1, "RELATION"):
		believed := fact(args[0])
		if len(believed.Args) == 0 {
			r.facts[believed.Text] = true
		}
		return name.Stmt(syntax.Believe, believed)
	case word == "forget" && wants(1, "RELATION"):
		return name.Stmt(syntax.Forget, fact(args[0]))
	case word == "wait" && wants(1, "SECONDS"):
		return name.Stmt(syntax.Wait, args[0])
	case word == "fail" && len(args) <= 1:
		return name.Stmt(syntax.Fail, append(args, nil)[0])
	case synonyms[word] != "":
		if name.Text = synonyms[word]; word == "ik" && len(args) > 0 && (args[0].Kind == syntax.List || r.declaredAs(args[0], "list")) {
			name.Text = "bend_to"
		}
		markEntities(name.Text, args)
	case lex.IsBuiltin(word, len(args), script.Action, script.Command):
		if name.Text = word; (word == "send" || word == "say") && len(args) > 1 {
			args[1] = fact(args[1])
		}
		markEntities(word, args)
	}
	return name.Stmt(syntax.Call, name.Apply(syntax.TaskName(name.Text), args...))
}

// declaredAs reports whether a value is one of the task's variables, of a type.
func (r *reader) declaredAs(e *syntax.Expr, kind string) bool {
	return e.Kind == syntax.Variable && r.variables[e.Text[1:]] == kind
}

// operands reads an action's arguments, in either form.
func (r *reader) operands(name lex.Token, branch bool) (args []*syntax.Expr) {
	if open := r.Peek(); open.Is("(") && !open.First {
		spaced := !r.Touching()
		r.Next()
		args = r.arguments(")")
		// In walk_to (1, 0, 2) the brackets are a vector's.
		if spaced && len(args) == 3 && r.tasks[script.Key{Name: name.Text, Arity: 3}] == nil && (args[0].Kind == syntax.Number || r.atOperand(branch)) {
			args = []*syntax.Expr{open.Expr(syntax.Vector, "", args...)}
		} else if len(args) != 1 {
			return args
		}
	}
	for r.atOperand(branch) || (name.Is("set") && len(args) == 1 && r.More(";", ")", ",", "#end")) {
		if args = append(args, r.value(true)); !branch {
			r.Accept(",")
		}
	}
	return args
}

// atOperand reports whether an action has another argument. A word at the start of a line begins the next command.
func (r *reader) atOperand(branch bool) bool {
	t := r.Peek()
	return r.More(";", ")", "#end") && (!branch || !t.Is(",")) && (!t.First || t.Kind != lex.Word || r.Ahead(-1).Is(","))
}

// target is what set assigns: a variable, another entity's attribute, or else one of the character's own.
func (r *reader) target(set lex.Token, e *syntax.Expr) *syntax.Expr {
	if name := unresolved(e); name != nil {
		r.attributes[name.Text] = true
		return set.Own(name.Text)
	}
	if e.Kind != syntax.Variable && e.Kind != syntax.Attribute {
		r.Fail(set, "only a variable or an attribute can be set", "write set VARIABLE VALUE")
	}
	return e
}

// fact reads a value again where a relation is expected, so that its name is not taken for a function's or an entity's.
func fact(e *syntax.Expr) *syntax.Expr {
	if name := unresolved(e); name != nil && name.Kind == syntax.Word {
		return lex.Token{Place: name.Place, Span: name.Span}.Word(name.Text)
	}
	for name, operator := range operators {
		if e.Kind == syntax.Binary && e.Text == operator && name != operator {
			return lex.Token{Place: e.Place, Span: e.Span}.Apply(name, e.Args...)
		}
	}
	return e
}
