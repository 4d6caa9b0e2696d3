package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// bare takes believes( ) off a fact.
func bare(e *syntax.Expr) *syntax.Expr {
	if e.Kind == syntax.Relation && e.Text == "believes" && len(e.Args) == 1 {
		return e.Args[0]
	}
	return e
}

// routine compiles a block and its handlers, which see the variables that there are so far.
func (c *compiler) routine(source *syntax.Routine, while *syntax.Expr) Body {
	var body Body
	if while != nil {
		end := c.scope()
		body.whileFresh[0] = len(c.bindable)
		body.while = c.condition(while)
		body.whileFresh[1] = len(c.bindable)
		end()
	}
	body.block = c.block(source.Body)
	c.instant = "a handler takes"
	body.onSuccess, body.onFail, body.finally = c.block(source.OnSuccess), c.block(source.OnFail), c.block(source.Finally)
	body.onSuspend, body.onResume = c.block(source.OnSuspend), c.block(source.OnResume)
	body.Given, body.slots = c.given, len(c.bindable)
	c.checkWith(source.With)
	return body
}

// declareAll makes the variables of a with, but for those that there are already.
func (c *compiler) declareAll(with []syntax.Param) {
	for _, p := range with {
		if c.slot(p.Name) < 0 {
			c.declare(p.Name)
		}
	}
}

// head compiles the arguments of a plan's goal or a sentence's meaning, as patterns.
func (c *compiler) head(e *syntax.Expr) (patterns []*node) {
	for _, arg := range e.Args {
		patterns = append(patterns, c.pattern(arg))
	}
	return patterns
}

// declarePlan makes a plan's goal known, and returns what compiles the rest once all names are.
func (u *Unit) declarePlan(source *syntax.Plan) func() {
	p, goal, plans := &plan{label: value.Text(source.Name)}, bare(source.Goal), u.performs
	if source.Kind == syntax.Achieve {
		plans = u.achieves
	}
	if !named(goal) {
		if goal.Kind != syntax.Broken {
			u.problems.Add(diag.Errorf(goal.Place, "a plan's goal is one relation").Suggest("name the condition with a define, and write the plan for that"))
		}
		return func() {}
	}
	u.name("plan", source.Name+" for "+keyOf(goal).String(), source.Place)
	plans[keyOf(goal)] = append(plans[keyOf(goal)], p)
	return func() {
		c := u.compiler(nil)
		p.goal = c.head(goal)
		if c.declareAll(source.With); source.When != nil {
			p.when = c.condition(source.When)
		}
		p.utility = c.number(source.Utility, "utility")
		p.Body = c.routine(&source.Routine, source.While)
		p.Name, p.Place = source.Name, source.Place
	}
}

func (u *Unit) compileSentence(source *syntax.Sentence) {
	if !named(source.Meaning) {
		u.problems.Add(diag.Errorf(source.Place, "a sentence is for one relation").Suggest(`write it like sentence hello(?who) = "Hello."`))
		return
	}
	c := u.compiler(nil)
	s := &sentence{meaning: c.head(source.Meaning)}
	if source.When != nil {
		s.when = c.condition(source.When)
	}
	s.words = c.value(source.Words)
	s.slots = len(c.bindable)
	u.sentences[keyOf(source.Meaning)] = append(u.sentences[keyOf(source.Meaning)], s)
}

// perform compiles a goal to perform. One for which there can be no plan is a plain call.
func (c *compiler) perform(e *syntax.Expr, out *statement) {
	if named(e) && !c.borrowed && c.plansFor(syntax.Perform, keyOf(e)) == nil {
		out.kind = syntax.Call
		c.call(e, out)
		return
	}
	if out.goal = c.fact(e, c.pattern); c.instant != "" && named(e) {
		for _, p := range c.plansFor(syntax.Perform, keyOf(e)) {
			c.hurried = append(c.hurried, hurry{&p.Body, e.Place, c.instant})
		}
	}
}

func (c *compiler) achieve(e *syntax.Expr, out *statement) {
	out.kind, out.node, out.words = syntax.Achieve, c.condition(e), value.Text(e.String())
	out.slots = c.bound
	switch n := out.node; n.op {
	case opBelieves:
		out.goal = n.args[0]
	case opDefine, opQuestion:
		out.goal = &node{op: opData, place: n.place, name: n.name, head: value.HeadOf(n.name, len(n.args)), args: n.args}
	}
	c.achieved = append(c.achieved, out)
}

// inTurn rewrites a goal of several relations, each of which has plans, to achieve one after another. Others are left
// as they are.
func (c *compiler) inTurn(s *syntax.Stmt) *syntax.Stmt {
	var parts syntax.Block
	for rest := []*syntax.Expr{s.Expr}; len(rest) > 0; rest = rest[1:] {
		switch e := rest[0]; {
		case e.Kind == syntax.Binary && e.Text == "and":
			rest = slices.Insert(rest, 1, e.Args...)
		case named(bare(e)) && c.achieves[keyOf(bare(e))] != nil:
			parts = append(parts, &syntax.Stmt{Kind: syntax.Achieve, Place: e.Place, Expr: e})
		default:
			return s
		}
	}
	if len(parts) < 2 {
		return s
	}
	return &syntax.Stmt{Kind: syntax.Try, Place: s.Place, Blocks: []syntax.Block{append(parts, &syntax.Stmt{Kind: syntax.Require, Place: s.Place, Expr: s.Expr})}}
}

// goal compiles a post, whose one block is the statement that the intention will run.
func (c *compiler) goal(s *syntax.Stmt, out *statement) {
	defer c.scope()()
	defer func(instant string) { c.instant = instant }(c.instant)
	c.instant = ""
	out.extra, out.maintained = c.number(s.Extra, "priority"), s.Goal == syntax.Maintain
	inner := &statement{kind: syntax.Perform, place: s.Place, own: true}
	out.blocks = []block{{inner}}
	if s.Goal != syntax.Perform {
		inner.fresh[0], c.bound = len(c.bindable), nil
		c.achieve(s.Expr, inner)
		inner.fresh[1] = len(c.bindable)
		if turns := c.inTurn(s); turns != s {
			inner.blocks = []block{c.block(syntax.Block{turns})}
		}
		return
	}
	before := len(c.problems)
	if named(s.Expr) && !c.borrowed && c.plansFor(syntax.Perform, keyOf(s.Expr)) == nil {
		c.call(s.Expr, &statement{}) // for its checks
	}
	if len(c.problems) == before {
		out.goal = c.fact(s.Expr, c.pattern)
	}
	inner.goal = &node{op: opVariable, place: s.Place, index: c.declare(syntax.Wildcard)}
}
