package script

import (
	"cmp"
	"slices"

	"troupe/runtime/belief"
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
	needs    belief.Heads

	// Most rules have only variables that stand directly in their patterns. Then a support is at most one match,
	// and its variables are read from its facts.
	direct bool
	takes  []take
	// A factual rule is a direct one whose other clauses only deny the absent patterns.
	factual bool
	absent  []*node
}

// take is a variable that holds an argument of the fact that fits a pattern.
type take struct{ slot, pattern, argument int }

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
		} else if what != "priority" && n.constant.Number() < 0 {
			u.problems.Add(diag.Errorf(e.Place, "a rule's %s cannot be negative", what).Suggest("give it in seconds"))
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
	c.checkWith(source.With)
	u.name("rule", source.Name, source.Place)
	r.findTakes()
	r.findShortcuts()
	return r
}

// pinned reports whether all the patterns come before the other clauses.
func (r *rule) pinned() bool {
	return !slices.ContainsFunc(r.clauses[:len(r.patterns)], func(c clause) bool { return c.test != nil })
}

func (r *rule) findTakes() {
	taken := map[int]bool{}
	for k, pattern := range r.patterns {
		r.needs |= belief.HeadsOf(patternHead(pattern))
		for i, arg := range pattern.args {
			if arg.op == opVariable && !taken[arg.index] {
				taken[arg.index], r.takes = true, append(r.takes, take{arg.index, k, i})
			}
		}
	}
	r.direct = r.pinned() && !slices.ContainsFunc(r.named, func(slot int) bool { return !taken[slot] })
	for _, c := range r.clauses {
		if c.test != nil {
			c.test.walk(func(n *node) { r.direct = r.direct && n.op != opAfresh })
		}
	}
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

func patternHead(pattern *node) value.Head {
	if pattern.op == opConstant {
		return pattern.constant.Head()
	}
	return pattern.head
}

// indexRules puts the rules in the order in which they fire, and notes which relations each must hear of.
func (u *Unit) indexRules() {
	slices.SortStableFunc(u.rules, func(a, b *rule) int { return cmp.Compare(b.priority, a.priority) })
	u.watches = value.HeadMap[[]watch]{}
	note := func(key value.Head, w watch) {
		if watches, _ := u.watches.Get(key); !slices.Contains(watches, w) {
			u.watches.Put(key, append(watches, w))
		}
	}
	for i, r := range u.rules {
		for k, pattern := range r.patterns {
			note(patternHead(pattern), watch{rule: i, pattern: k})
		}
		u.standing = u.standing || len(r.patterns) == 0
		seen := map[*define]bool{}
		var look func(n *node, narrows bool)
		look = func(n *node, narrows bool) {
			if n.op == opBelieves && (n.args[0].op == opData || n.args[0].op == opConstant) {
				w := watch{rule: i, pattern: -1}
				if narrows && plain(n.args[0]) {
					w.looks = n.args[0]
				}
				note(patternHead(n.args[0]), w)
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
				look(c.test, r.pinned())
			}
		}
	}
}

func (r *rule) condition() (clauses []*node) {
	for _, c := range r.clauses {
		if c.test == nil {
			c.test = &node{op: opBelieves, place: r.patterns[c.pattern].place, args: []*node{r.patterns[c.pattern]}}
		}
		clauses = append(clauses, c.test)
	}
	return clauses
}
