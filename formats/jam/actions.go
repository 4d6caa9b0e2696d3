package jam

import (
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

var (
	goalWords   = []string{"ACHIEVE", "PERFORM", "MAINTAIN", "QUERY"}
	testWords   = []string{"TEST", "FACT", "RETRIEVE", "("}
	actionWords = slices.Concat(goalWords, []string{
		"EXECUTE", "ASSIGN", "TEST", "FACT", "RETRIEVE", "ASSERT", "RETRACT", "UPDATE", "POST", "UNPOST", "SUCCEED", "FAIL", "WAIT",
		"AND", "OR", "DO_ALL", "DO_ANY", "PARALLEL", "WHEN", "WHILE", "DO", "ATOMIC",
	})
)

// moment is a wait, in seconds, that lasts until the next tick.
const moment = 0.01

// atAction reports whether a line starts with an action, which tells a forgotten semicolon from one more argument.
func (r *reader) atAction() bool { return r.Peek().First && r.Peek().Is(actionWords...) }

// actions = { action ";" }
func (r *reader) actions() (block syntax.Block) {
	r.items(func(lex.Token) {
		if action := r.action(); !r.Lost {
			block = append(block, action...)
		}
	})
	return block
}

// block = "{" actions "}"
func (r *reader) block(s *syntax.Stmt) {
	open := r.Peek()
	r.Expect("{")
	s.Blocks = append(s.Blocks, r.actions())
	if !r.Accept("}") {
		r.Fail(open, `this "{" is never closed`, `add the missing "}"`)
	}
	s.Braces = append(s.Braces, r.Since(open))
}

// action = goal | "POST" goal | "UNPOST" goal | condition | "EXECUTE" call | call | "ASSIGN" variable value
//
//	| "ASSERT" relation | "RETRACT" relation | "UPDATE" "(" relation ")" "(" relation ")" | "SUCCEED" | "FAIL" | compound
func (r *reader) action() syntax.Block {
	defer r.Nest()()
	t := r.Peek()
	switch {
	case r.Lost:
		return nil
	case t.Is(goalWords...):
		return r.pursue(t)
	case t.Is(testWords...):
		return syntax.Block{t.Stmt(syntax.Require, r.condition())}
	case r.Accept("post"):
		return syntax.Block{r.post(t)}
	case r.Accept("unpost"):
		r.Accept(goalWords...)
		defer r.modifiers()
		return r.remove(t, syntax.Drop)
	case r.Accept("execute"):
		return r.call(t)
	case r.Accept("assign"):
		return syntax.Block{t.Assign(r.Take(lex.Variable, "a variable").Value(), r.value())}
	case r.Accept("assert"):
		return syntax.Block{t.Stmt(syntax.Believe, r.relation())}
	case r.Accept("retract"):
		return r.remove(t, syntax.Forget)
	case r.Accept("update"):
		r.Expect("(")
		old := r.remove(t, syntax.Forget)
		r.Expect(")")
		r.Expect("(")
		defer r.Expect(")")
		return append(old, t.Stmt(syntax.Believe, r.relation()))
	case r.Accept("succeed"):
		return nil
	case r.Accept("fail"):
		return syntax.Block{t.Stmt(syntax.Fail, nil)}
	case r.Accept(actionWords...):
		return r.compound(t)
	case t.Is("load"):
		r.Fail(t, "Troupe does not play LOAD", "add the other file to the character's scripts")
	case t.Kind == lex.Word && t.Text != strings.ToUpper(t.Text):
		return r.call(t)
	default:
		r.Misplaced("an action", diag.DidYouMean(t.Text, actionWords, "to call a built-in, write EXECUTE before it"))
	}
	return nil
}

// remove reads a relation to forget or drop. A bare name stands for every relation of that name in the file.
func (r *reader) remove(t lex.Token, kind syntax.StmtKind) (block syntax.Block) {
	name := r.Peek()
	if next := r.Ahead(1); name.Kind != lex.Word || !next.Is(";", ")", "}", ":") {
		return syntax.Block{t.Stmt(kind, r.relation())}
	}
	counts := r.arities[r.Next().Text]
	if len(counts) == 0 {
		counts = []int{0}
	}
	for _, count := range counts {
		block = append(block, t.Stmt(kind, name.Fact(slices.Repeat([]*syntax.Expr{t.Expr(syntax.Variable, syntax.Wildcard)}, count)...)))
	}
	return block
}

// goal = ( "ACHIEVE" | "PERFORM" | "MAINTAIN" | "QUERY" ) relation modifiers
func (r *reader) post(at lex.Token) *syntax.Stmt {
	t := r.Peek()
	if !r.Accept(goalWords...) {
		r.Misplaced("a goal", r.Like(goalWords))
	}
	s := at.Stmt(syntax.Post, r.relation())
	switch s.Goal, s.Extra = syntax.Achieve, r.modifiers(); {
	case t.Is("perform"):
		s.Goal = syntax.Perform
	case t.Is("maintain"):
		s.Goal = syntax.Maintain
	}
	if s.Goal != syntax.Perform && !at.Is("goal") {
		s.Expr = lex.Believed(s.Expr)
	}
	return s
}

// modifiers = [ ":UTILITY" value ]
func (r *reader) modifiers() (utility *syntax.Expr) {
	for r.Accept(":") {
		if t := r.Peek(); t.Is("by", "not_by") {
			r.Fail(t, "Troupe does not play :BY or :NOT-BY", "choose among plans with PRECONDITION and UTILITY")
		}
		r.Expect("UTILITY")
		utility = r.value()
	}
	return utility
}

// subgoal returns the statement that pursues a kind of goal from inside a plan.
func subgoal(kind syntax.StmtKind) syntax.StmtKind {
	if kind == syntax.Maintain {
		return syntax.Achieve
	}
	return kind
}

func (r *reader) pursue(t lex.Token) syntax.Block {
	goal := r.post(t)
	if goal.Expr.Text == sender && !r.plans[sender] {
		return r.send(t, goal.Expr.Args)
	}
	return syntax.Block{t.Stmt(subgoal(goal.Goal), goal.Expr)}
}

// compound = ( "AND" | "OR" | "PARALLEL" | "DO_ALL" | "DO_ANY" | "ATOMIC" ) block { block }
//
//	| ( "WHEN" | "WHILE" ) ":" action block | "DO" block "WHILE" ":" action | "WAIT" wait
func (r *reader) compound(t lex.Token) syntax.Block {
	s := t.Stmt(syntax.If, nil)
	switch {
	case t.Is("wait"):
		return r.wait(t)
	case t.Is("when", "while"):
		r.Accept(":")
		test := r.action()
		r.block(s)
		return r.guarded(t, test, s)
	case t.Is("do"):
		r.block(s)
		r.Expect("WHILE")
		r.Accept(":")
		again := r.helper(t, "?again")
		s.Kind, s.Expr = syntax.While, again
		s.Blocks[0] = append(s.Blocks[0], t.Stmt(syntax.Try, nil, r.action(), set(t, again, "false")))
		return append(set(t, again, "true"), s)
	}
	for more := true; more; more = !r.Lost && r.Peek().Is("{") {
		r.block(s)
	}
	switch {
	case t.Is("and"):
		return slices.Concat(s.Blocks...)
	case t.Is("atomic"):
		s.Kind, s.Blocks = syntax.Atomic, []syntax.Block{slices.Concat(s.Blocks...)}
	case t.Is("or"):
		s.Kind = syntax.Try
	case t.Is("parallel"):
		s.Kind = syntax.Par
	default:
		return r.shuffle(t, s)
	}
	return syntax.Block{s}
}

// helper makes a variable that the file does not have.
func (r *reader) helper(t lex.Token, name string) *syntax.Expr {
	return t.Expr(syntax.Variable, r.helpers.Fresh(name))
}

func set(t lex.Token, variable *syntax.Expr, word string) syntax.Block {
	return syntax.Block{t.Assign(variable, t.Word(word))}
}

// asCondition returns what an action tests, if it does nothing else.
func asCondition(action syntax.Block) *syntax.Expr {
	if len(action) == 1 && action[0].Kind == syntax.Require {
		return action[0].Expr
	}
	return nil
}

// guarded makes WHEN or WHILE of an If that lacks its condition. Any action can be the test: it is whether that succeeds.
func (r *reader) guarded(t lex.Token, test syntax.Block, s *syntax.Stmt) syntax.Block {
	if s.Expr = asCondition(test); s.Expr != nil {
		if t.Is("while") {
			s.Kind = syntax.While
		}
		return syntax.Block{s}
	}
	s.Expr = r.helper(t, "?succeeded")
	attempt := syntax.Block{t.Stmt(syntax.Try, nil, test, set(t, s.Expr, "false")), s}
	if t.Is("while") {
		attempt = syntax.Block{t.Stmt(syntax.While, s.Expr, attempt)}
	}
	return append(set(t, s.Expr, "true"), attempt...)
}

// wait = [ ":" ] ( goal | action | relation | value )
//
// It waits for a goal's fact, for an action to succeed, for a fact, or for some seconds.
func (r *reader) wait(t lex.Token) syntax.Block {
	colon := r.Accept(":")
	switch next := r.Peek(); {
	case r.Accept("achieve", "maintain", "query") || (next.Kind == lex.Word && !next.Is(actionWords...)):
		defer r.modifiers()
		return syntax.Block{t.Stmt(syntax.WaitUntil, lex.Believed(r.relation()))}
	case next.Kind != lex.Word && (!colon || !next.Is("(")):
		e := r.value()
		if isCondition(e) {
			return syntax.Block{t.Stmt(syntax.WaitUntil, e)}
		}
		return syntax.Block{t.Stmt(syntax.Wait, e)}
	}
	action := r.action()
	if condition := asCondition(action); condition != nil {
		return syntax.Block{t.Stmt(syntax.WaitUntil, condition)}
	}
	waiting := r.helper(t, "?waiting")
	attempt := t.Stmt(syntax.Try, nil, append(action, set(t, waiting, "false")...), syntax.Block{t.Stmt(syntax.Wait, t.Numeral(moment))})
	return append(set(t, waiting, "true"), t.Stmt(syntax.While, waiting, syntax.Block{attempt}))
}

// shuffle runs a statement's blocks in an order that the seed picks: all of them for DO_ALL, and until one succeeds for DO_ANY.
func (r *reader) shuffle(t lex.Token, s *syntax.Stmt) syntax.Block {
	turn, turns := r.helper(t, "?turn"), t.Expr(syntax.List, "")
	var branches syntax.Block
	for i, block := range s.Blocks {
		turns.Args = append(turns.Args, t.Numeral(float64(i+1)))
		branch := t.Stmt(syntax.If, lex.Chain("==", turn, turns.Args[i]), block)
		branch.Braces = s.Braces[i : i+1]
		branches = append(branches, branch)
	}
	order := lex.Chain("in", turn, t.Apply("shuffled", turns))
	if t.Is("do_all") {
		return syntax.Block{t.Stmt(syntax.For, order, branches)}
	}
	done := r.helper(t, "?done")
	attempt := t.Stmt(syntax.Try, nil, append(branches, set(t, done, "true")...), nil)
	loop := t.Stmt(syntax.For, order, syntax.Block{t.Stmt(syntax.If, t.Not(done), syntax.Block{attempt})})
	return append(set(t, done, "false"), loop, t.Stmt(syntax.Require, done))
}
