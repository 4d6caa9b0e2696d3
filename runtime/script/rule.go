package script

import (
	"cmp"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// rule is a compiled rule. Its condition is taken in two steps. The plain belief patterns among its outermost
// clauses are joined as facts come and go. For each set of facts that fits them, the other clauses are solved again
// only when something that they rest on may have changed.
type rule struct {
	Body
	label       value.Value
	priority    float64
	every, hold int // ticks; every is 0 for a rule that fires once

	patterns []*node
	clauses  []clause // the whole condition, in the order in which it is solved
	named    []int    // the slots that tell one match from another
}

// clause is one of the patterns, or else any other condition.
type clause struct {
	pattern int
	test    *node
}

// watch is a rule's interest in a relation.
type watch struct {
	rule    int
	pattern int   // which of its patterns a fact may fit, or -1 if another clause looks at the relation
	looks   *node // in that case, the pattern with which it does, if that says which sets of facts are affected
}

func (u *Unit) compileRule(source *syntax.Rule) *rule {
	r := &rule{label: value.Text(source.Name)}
	c := u.compiler(nil)
	c.declareAll(source.With)
	setting := func(e *syntax.Expr, what string) float64 {
		n := c.number(e, what)
		if n != nil && n.op != opConstant {
			u.problems.Add(diag.Errorf(e.Place, "a rule's %s must be a plain number", what))
		}
		if n == nil {
			return 0
		}
		return n.constant.Number()
	}
	if r.priority, r.hold = setting(source.Priority, "priority"), Ticks(setting(source.For, "for")); source.Every != nil {
		r.every = max(Ticks(setting(source.Every, "every")), 1)
	}
	r.split(conjuncts(c.condition(source.When), nil))
	for _, v := range c.visible {
		r.named = append(r.named, v.slot)
	}
	c.instant = "a rule takes"
	r.Body = c.body(source.Body)
	r.Name, r.Place = source.Name, source.Place
	return r
}

// conjuncts appends the clauses that and joins.
func conjuncts(n *node, into []*node) []*node {
	if n.op == opAnd {
		return conjuncts(n.args[1], conjuncts(n.args[0], into))
	}
	return append(into, n)
}

// walk visits a node and all within it, but not the conditions of the defines that it uses.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, arg := range n.args {
		arg.walk(visit)
	}
}

// split orders the clauses. A pattern goes first, so that its variables are known to the rest, unless an earlier
// clause has one of them and might mean something else with it bound, as a define with a not inside would.
func (r *rule) split(all []*node) {
	var later []clause
	touchy := map[int]bool{}
	for _, n := range all {
		if n.op == opBelieves && plain(n.args[0]) && n.args[0].op != opVariable {
			c, safe := clause{pattern: len(r.patterns)}, true
			n.walk(func(part *node) { safe = safe && (part.op != opVariable || !touchy[part.index]) })
			if r.patterns = append(r.patterns, n.args[0]); safe {
				r.clauses = append(r.clauses, c)
			} else {
				later = append(later, c)
			}
			continue
		}
		if later = append(later, clause{test: n}); n.op == opDefine || n.op == opOr || n.op == opAfresh {
			n.walk(func(part *node) { touchy[part.index] = touchy[part.index] || part.op == opVariable })
		}
	}
	r.clauses = append(r.clauses, later...)
}

func patternKey(pattern *node) Key {
	if pattern.op == opConstant {
		return KeyOf(pattern.constant)
	}
	return Key{Name: pattern.name, Arity: len(pattern.args)}
}

// indexRules puts the rules in the order in which they fire, and notes which relations each must hear of.
func (u *Unit) indexRules() {
	slices.SortStableFunc(u.rules, func(a, b *rule) int { return cmp.Compare(b.priority, a.priority) })
	u.watches = map[Key][]watch{}
	note := func(key Key, w watch) {
		if !slices.Contains(u.watches[key], w) {
			u.watches[key] = append(u.watches[key], w)
		}
	}
	for i, r := range u.rules {
		for k, pattern := range r.patterns {
			note(patternKey(pattern), watch{rule: i, pattern: k})
		}
		pinned := !slices.ContainsFunc(r.clauses[:len(r.patterns)], func(c clause) bool { return c.test != nil })
		seen := map[*define]bool{}
		var look func(n *node, narrows bool)
		look = func(n *node, narrows bool) {
			if n.op == opBelieves && (n.args[0].op == opData || n.args[0].op == opConstant) {
				w := watch{rule: i, pattern: -1}
				if narrows && plain(n.args[0]) {
					w.looks = n.args[0]
				}
				note(patternKey(n.args[0]), w)
			}
			if n.op == opDefine && !seen[n.define] {
				seen[n.define] = true
				look(n.define.test, false)
			}
			for _, arg := range n.args {
				look(arg, narrows && n.op != opAfresh)
			}
		}
		for _, c := range r.clauses {
			if c.test != nil {
				look(c.test, pinned)
			}
		}
	}
}
