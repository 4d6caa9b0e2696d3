package pddl

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Domain is the kinds of things and the actions that problems share.
type Domain struct {
	name       *form
	types      names
	parents    [][]int // for each type
	constants  []typed
	predicates signatures
	functions  signatures
	actions    []*action
}

type signatures struct {
	names
	heads  []*form
	params [][]typed
}

type action struct {
	span           syntax.Span
	name           *form
	params         []typed
	variables      names
	needs, effects []literal
	cost           float64
	costs          []literal // functions whose values are added to it
}

// ReadDomain reads a domain. The result is of use only if there are no errors.
func ReadDomain(source string, place diag.Place) (*Domain, diag.List) {
	r := &reader{}
	if def, found := r.only("domain", source, place); found {
		d := r.domain(def)
		return d, r.problems.Sorted()
	}
	return nil, r.problems.Sorted()
}

func (r *reader) domain(def definition) *Domain {
	d := &Domain{name: def.name}
	d.addType(anyType)
	for _, section := range def.sections {
		switch section.head() {
		case ":requirements":
			r.requirements(section)
		case ":types":
			for _, t := range r.typedList(section.items[1:], false) {
				child := d.addType(t.word)
				for _, parent := range t.types {
					at := d.addType(parent.word)
					d.parents[child] = append(d.parents[child], at)
				}
			}
		case ":constants":
			d.constants = append(d.constants, r.typedList(section.items[1:], false)...)
		case ":predicates":
			r.signatures(section.items[1:], &d.predicates)
		case ":functions":
			r.signatures(r.withoutNumberTypes(section.items[1:]), &d.functions)
		case ":action":
			if a := r.action(section); a != nil {
				d.actions = append(d.actions, a)
			}
		default:
			r.unknownSection(section, ":requirements", ":types", ":constants", ":predicates", ":functions", ":action")
		}
	}
	r.checkDomain(d, slices.ContainsFunc(def.sections, func(f *form) bool { return f.head() == ":predicates" }))
	return d
}

func (d *Domain) addType(word string) int {
	at, isNew := d.types.add(word)
	if isNew {
		d.parents = append(d.parents, nil)
	}
	return at
}

// kinds returns, for each type, whether something declared with some types has it.
func (d *Domain) kinds(declared ...int) []bool {
	has := make([]bool, len(d.parents))
	for open := append([]int{0}, declared...); len(open) > 0; open = open[1:] {
		if !has[open[0]] {
			has[open[0]], open = true, append(open, d.parents[open[0]]...)
		}
	}
	return has
}

// numbers returns the types of a name, with an unknown one taken as any.
func (d *Domain) numbers(t typed) []int {
	if len(t.types) == 0 {
		return []int{0}
	}
	list := make([]int, len(t.types))
	for i, f := range t.types {
		list[i] = d.types.at[f.word]
	}
	return list
}

func (r *reader) withoutNumberTypes(items []*form) (kept []*form) {
	for i := 0; i < len(items); i++ {
		if items[i].word != "-" || i+1 == len(items) {
			kept = append(kept, items[i])
		} else if i++; items[i].word != "number" {
			r.fail(items[i], supported, "a function that gives %s belongs to :object-fluents, which is not supported", items[i])
		}
	}
	return kept
}

func (r *reader) signatures(items []*form, into *signatures) {
	for _, f := range items {
		if f.head() == "" || f.head()[0] == '?' {
			r.fail(f, "write (name ?variable …)", "%s declares nothing", f)
		} else if !into.declare(f.items[0], r.typedList(f.items[1:], true)) {
			r.fail(f, "remove or rename one", "%s is declared twice", f.items[0])
		}
	}
}

func (s *signatures) declare(head *form, params []typed) bool {
	_, isNew := s.add(head.word)
	if isNew {
		s.heads, s.params = append(s.heads, head), append(s.params, params)
	}
	return isNew
}

// action reads: (:action NAME [:parameters (VARIABLES)] [:precondition FORMULA] [:effect FORMULA])
func (r *reader) action(section *form) *action {
	if len(section.items) < 2 || section.items[1].isList() || section.items[1].word[0] == ':' {
		r.fail(section, "write (:action NAME …)", "this action has no name")
		return nil
	}
	a, fields := &action{span: section.span, name: section.items[1]}, []string{":parameters", ":precondition", ":effect"}
	var given names
	for rest := section.items[2:]; len(rest) > 0; rest = rest[2:] {
		key := rest[0]
		if !slices.Contains(fields, key.word) {
			r.fail(key, diag.DidYouMean(key.word, fields, "choose from "+strings.Join(fields, ", ")+", each with one list"), "%s is no part of an action", key)
			return nil
		} else if len(rest) < 2 || !rest[1].isList() {
			r.fail(key, "put a list in brackets after it", "%s has no value", key)
			return nil
		} else if _, isNew := given.add(key.word); !isNew {
			r.fail(key, "join the two", "%s is given twice", key)
		}
		switch key.word {
		case ":parameters":
			a.params = r.typedList(rest[1].items, true)
		case ":precondition":
			a.needs = r.literals(rest[1], false, nil)
		default:
			a.effects = r.literals(rest[1], false, func(f *form) { r.increase(f, a) })
		}
	}
	return a
}

// increase reads: (increase (total-cost) NUMBER) | (increase (total-cost) (FUNCTION WORD...))
func (r *reader) increase(f *form, a *action) {
	switch {
	case len(f.items) != 3:
		r.fail(f, "write (increase (total-cost) 1)", "increase takes two arguments")
	case f.items[1].head() != totalCost && f.items[1].word != totalCost:
		r.fail(f, supported, "increasing anything but total-cost belongs to :numeric-fluents, which is not supported")
	case !f.items[2].isList():
		a.cost += r.number(f.items[2])
	case r.isAtom(f.items[2]):
		a.costs = append(a.costs, literal{form: f.items[2]})
	}
}

func (r *reader) checkTypes(d *Domain, list []typed) {
	var last *form
	for _, t := range list {
		if len(t.types) > 0 && t.types[0] != last {
			last = t.types[0]
			for _, f := range t.types {
				r.find(f, &d.types, "type", "the domain's :types")
			}
		}
	}
}

// checkDomain checks every name. If there is no list of predicates, each is declared by its first use.
func (r *reader) checkDomain(d *Domain, listed bool) {
	var constants, actions names
	for _, c := range d.constants {
		constants.add(c.word)
	}
	for _, list := range slices.Concat(d.predicates.params, d.functions.params, [][]typed{d.constants}) {
		r.checkTypes(d, list)
	}
	for _, a := range d.actions {
		if _, isNew := actions.add(a.name.word); !isNew {
			r.fail(a.name, "rename one", "there are two actions named %s", a.name)
		}
		r.checkTypes(d, a.params)
		for _, p := range a.params {
			if _, isNew := a.variables.add(p.word); !isNew {
				r.fail(p.form, "rename one", "there are two parameters named %s", p.form)
			}
		}
		for _, l := range a.effects {
			if l.head() == "=" {
				r.fail(l.form, "move it to the :precondition", "= cannot be an effect")
			}
		}
		for _, l := range slices.Concat(a.needs, a.effects) {
			if !listed && l.head() != "=" {
				d.predicates.declare(l.items[0], make([]typed, len(l.args())))
			}
			r.checkUse(l, &d.predicates, "predicate")
		}
		for _, l := range a.costs {
			r.checkUse(l, &d.functions, "function")
		}
		for _, l := range slices.Concat(a.needs, a.effects, a.costs) {
			for _, arg := range l.args() {
				if arg.word[0] == '?' {
					r.find(arg, &a.variables, "variable", "the action's :parameters")
				} else {
					r.find(arg, &constants, "constant", "the domain's :constants")
				}
			}
		}
	}
}

// checkUse checks the name of a predicate or function, and how many arguments it is given.
func (r *reader) checkUse(l literal, among *signatures, kind string) {
	if l.head() == "=" && kind == "predicate" {
		return
	}
	at := r.find(l.items[0], &among.names, kind, "the domain's :"+kind+"s")
	if at >= 0 && len(among.params[at]) != len(l.args()) {
		r.fail(l.form, "see "+among.heads[at].place.String(), "%s takes %s, not %d", l.items[0], diag.Counted(len(among.params[at]), "argument"), len(l.args()))
	}
}
