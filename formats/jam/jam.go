// Package jam reads JAM agents into the script syntax tree.
package jam

import (
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script/syntax"
)

type reader struct {
	*lex.Cursor
	file    *syntax.File
	arities map[string][]int // for each relation, the numbers of arguments that the file gives it
	plans   map[string]bool  // the names of goals that have plans
	names   lex.Names        // of plans and rules
	helpers lex.Names        // the variables that are taken: the file's own, and those that the reader adds
}

// Script reads a file. It carries on after errors, and returns what it could read.
func Script(source string, place diag.Place) (*syntax.File, diag.List) {
	c := lex.New(source, place, lex.Dialect{Sigil: '$', LongTexts: true})
	r := &reader{Cursor: c.Fork(), arities: map[string][]int{}, plans: map[string]bool{}}
	r.agent() // only to learn the relations and plans, which may be used before they appear
	r.Cursor = c
	r.agent()
	r.addStatuses()
	return c.Finish(r.file)
}

var sections = []string{"GOALS", "FACTS", "OBSERVER", "PLAN"}

func (r *reader) atLabel(names ...string) bool { return r.Peek().Is(names...) && r.Ahead(1).Is(":") }

func (r *reader) atSection() bool {
	return r.atLabel(sections...) || (r.Peek().Is("plan", "observer") && r.Peek().First && r.Ahead(1).Is("{"))
}

// agent = { "GOALS:" { goal ";" } | "FACTS:" { "FACT" relation ";" } | "OBSERVER:" block | "PLAN:" plan }
func (r *reader) agent() {
	r.file, r.names, r.helpers = &syntax.File{}, lex.Names{}, lex.Names{}
	for c := r.Fork(); c.More(); {
		if t := c.Next(); t.Kind == lex.Variable {
			r.helpers[t.Text] = 1
		}
	}
	for r.More() {
		start := r.Peek()
		if r.Accept(";") {
			continue
		} else if !r.Accept(sections...) {
			r.Misplaced("a section and a colon", r.Like(sections))
		}
		if !r.Peek().Is("{") {
			r.Expect(":")
		}
		switch {
		case r.Lost:
		case start.Is("goals"):
			r.opening(r.post)
		case start.Is("facts"):
			r.opening(r.givenFact)
		case start.Is("observer"):
			r.observer(start)
		default:
			r.plan(start)
		}
		r.Recover(start, r.atSection)
	}
}

// items reads things that each end in a semicolon, up to a closing brace or a label.
func (r *reader) items(item func(start lex.Token)) {
	ended := func() bool { return r.Peek().Is("}") || r.atSection() || r.atLabel(fields...) }
	for r.More() && !ended() {
		if r.Accept(";") {
			continue
		}
		start := r.Peek()
		if item(start); !r.Accept(";") && !r.Ahead(-1).Is("}") && !r.Peek().Is("}") {
			r.Unexpected(`";"`)
		}
		open := r.Unclosed(start, "{", "}")
		r.Recover(start, func() bool {
			t := r.Peek()
			if r.atSection() || r.atLabel(fields...) || (open <= 0 && (t.Is(";", "}") || r.atAction())) {
				return true
			}
			open += t.Opens("{", "}")
			return false
		})
	}
}

func (r *reader) opening(item func(lex.Token) *syntax.Stmt) {
	r.items(func(start lex.Token) {
		if s := item(start); !r.Lost {
			r.file.Opening = append(r.file.Opening, s)
		}
	})
}

func (r *reader) givenFact(t lex.Token) *syntax.Stmt {
	if !r.Accept("fact") {
		r.Misplaced("FACT", `write FACT name arguments;`)
	}
	return t.Stmt(syntax.Believe, r.relation())
}

// addStatuses gives the facts about exit statuses that the Puppet report's plans test, if the file mentions them.
func (r *reader) addStatuses() {
	end := lex.Token{Place: r.Peek().Place, Span: r.Peek().Span}
	for _, fact := range [][2]string{{"ACTION_COMPLETED", string(link.Completed)}, {"OBJECT_VANISHED", string(link.Vanished)}} {
		if slices.Contains(r.arities[fact[0]], 1) {
			r.file.Opening = append(r.file.Opening, end.Stmt(syntax.Believe, end.Apply(fact[0], end.Word(fact[1]))))
		}
	}
}

// observer runs its block every tick. An action that fails only ends that tick's run.
func (r *reader) observer(start lex.Token) {
	quiet := start.Stmt(syntax.Try, nil)
	r.block(quiet)
	quiet.Blocks = append(quiet.Blocks, nil)
	rule := &syntax.Rule{Place: start.Place, Span: r.Since(start), Name: r.names.Fresh("observer"), When: start.Word("true"), Every: start.Numeral(0)}
	rule.Body = syntax.Block{quiet}
	rule.With = lasting(&syntax.File{Rules: []*syntax.Rule{rule}}, nil)
	r.file.Rules = append(r.file.Rules, rule)
}

var fields = []string{
	"NAME", "DOCUMENTATION", "ATTRIBUTES", "GOAL", "CONCLUDE", "PRECONDITION", "CONTEXT", "UTILITY", "BODY", "EFFECTS", "FAILURE",
}

// plan = "{" { field } "}"
func (r *reader) plan(start lex.Token) {
	open, known := r.Peek(), len(r.Problems)
	plan := &syntax.Plan{Place: start.Place}
	var seen []string
	for r.Expect("{"); r.More("}") && !r.atSection(); {
		label := r.Peek()
		name := strings.ToUpper(label.Text)
		switch {
		case r.Accept(";"):
		case !r.atLabel(fields...):
			r.Misplaced("a plan's field and a colon", r.Like(fields))
		case slices.Contains(seen, name) || (label.Is("goal", "conclude") && plan.Goal != nil):
			r.Fail(label, "this plan has such a field already", "a plan has each field once, and either GOAL or CONCLUDE")
		default:
			seen = append(seen, name)
			r.Next()
			r.Next()
			r.field(label, plan)
		}
		r.Recover(label, func() bool {
			return r.atLabel(fields...) || r.atSection() || (r.Peek().Is("}") && r.Peek().Place.Column <= start.Place.Column)
		})
	}
	if !r.Accept("}") && (r.Peek().Kind != lex.End || !r.Problems.HasErrors()) {
		r.Fail(open, `this "{" is never closed`, `add the missing "}"`)
	}
	if plan.Goal == nil {
		if len(r.Problems) == known {
			r.Problems.Add(diag.Errorf(start.Place, "this plan has no GOAL and no CONCLUDE").Suggest("add one, as in GOAL: ACHIEVE tidy $room;"))
		}
		return
	}
	plan.Span = r.Since(start)
	r.finish(plan, slices.Contains(seen, "CONCLUDE"))
}

// field = ( "NAME:" | "DOCUMENTATION:" | "ATTRIBUTES:" ) quoted | "GOAL:" goal ";" | "CONCLUDE:" relation ";" | "UTILITY:" value ";"
//
//	| ( "PRECONDITION:" | "CONTEXT:" ) { condition ";" } | ( "BODY:" | "EFFECTS:" | "FAILURE:" ) { action ";" }
func (r *reader) field(label lex.Token, plan *syntax.Plan) {
	conditions := func(into **syntax.Expr) {
		r.items(func(lex.Token) { *into = lex.Chain("and", *into, r.condition()) })
	}
	switch name := strings.ToUpper(label.Text); name {
	case "NAME":
		plan.Name = lex.Title(r.Take(lex.Quoted, "a quoted text").Text)
	case "DOCUMENTATION", "ATTRIBUTES":
		for r.Peek().Kind == lex.Quoted {
			r.Remark(r.Next(), label.Span.Start)
		}
	case "GOAL":
		goal := r.post(label)
		plan.Kind, plan.Goal = subgoal(goal.Goal), goal.Expr
		if r.plans[goal.Expr.Text] = true; plan.Utility == nil {
			plan.Utility = goal.Extra
		}
	case "CONCLUDE":
		r.Accept("fact")
		plan.Goal = r.relation()
	case "UTILITY":
		plan.Utility = r.value()
	case "PRECONDITION":
		conditions(&plan.When)
	case "CONTEXT":
		conditions(&plan.While)
	default:
		part := slices.Index([]string{"BODY", "EFFECTS", "FAILURE"}, name)
		*plan.Parts()[part] = append(syntax.Block{}, r.actions()...)
		plan.Braces[part] = r.Since(label)
	}
}

// finish adds a plan that has been read to the file.
func (r *reader) finish(plan *syntax.Plan, concludes bool) {
	if plan.Name == "" {
		plan.Name = lex.Title(plan.Goal.Text)
	}
	plan.Name = r.names.Fresh(plan.Name)
	// In JAM a plan is not chosen unless its context holds, and the context's variables are bound then.
	plan.When = lex.Chain("and", plan.When, plan.While)
	plan.With = lasting(&syntax.File{Plans: []*syntax.Plan{plan}}, plan.Goal)
	if concludes {
		r.conclude(plan)
		return
	}
	if plan.Kind == syntax.Achieve {
		plan.Goal = lex.Believed(plan.Goal)
	}
	r.file.Plans = append(r.file.Plans, plan)
}

// conclude makes a rule of a plan that follows from a fact. A rule takes no time, so one that needs any posts a goal for it.
func (r *reader) conclude(plan *syntax.Plan) {
	at := lex.Token{Place: plan.Place, Span: syntax.Span{Start: plan.Span.Start, End: plan.Span.Start}}
	rule := &syntax.Rule{Place: plan.Place, Span: plan.Span, Name: plan.Name, When: lex.Chain("and", lex.Believed(plan.Goal), plan.When)}
	r.file.Rules = append(r.file.Rules, rule)
	if takesTime(plan.Body) {
		rule.Name = r.names.Fresh(plan.Name + "_follows")
		goal := at.Apply(r.names.Fresh("after_"+plan.Name), lex.Variables(plan.Goal)...)
		post := at.Stmt(syntax.Post, goal)
		post.Goal, rule.Body = syntax.Perform, syntax.Block{post}
		plan.Kind, plan.Goal = syntax.Perform, goal
		r.file.Plans = append(r.file.Plans, plan)
		return
	}
	rule.Body, rule.Braces = slices.Concat(plan.Body, plan.OnSuccess), plan.Span
	if plan.OnFail != nil {
		rule.Body = syntax.Block{at.Stmt(syntax.Try, nil, rule.Body, plan.OnFail)}
	}
	if rule.With = plan.With; len(lex.Variables(plan.Utility)) == 0 {
		rule.Priority = plan.Utility
	}
}

func takesTime(b syntax.Block) (takes bool) {
	b.Walk(func(s *syntax.Stmt) {
		takes = takes || slices.Contains([]syntax.StmtKind{syntax.Perform, syntax.Achieve, syntax.Wait, syntax.WaitUntil}, s.Kind) ||
			(s.Kind == syntax.Call && s.Expr.Text != "log" && s.Expr.Text != "think" && s.Expr.Text != "send")
	})
	return takes
}

// lasting declares the variables of a routine for the whole of it, but for those that its goal gives and those that must be new at each test.
func lasting(routine *syntax.File, goal *syntax.Expr) (with []syntax.Param) {
	var exprs []*syntax.Expr
	given := map[string]bool{}
	for _, v := range lex.Variables(goal) {
		given[v.Text] = true
	}
	routine.WalkExprs(func(e *syntax.Expr) bool {
		if e.Kind == syntax.Binary && e.Text == "in" { // JAM has no such operator, so the reader wrote it
			for _, v := range lex.Variables(e.Args[0]) {
				given[v.Text] = true
			}
		}
		exprs = append(exprs, e)
		return false
	})
	for _, v := range lex.Variables(exprs...) {
		if !given[v.Text] {
			with = append(with, syntax.Param{Place: v.Place, Name: v.Text})
		}
	}
	return with
}
