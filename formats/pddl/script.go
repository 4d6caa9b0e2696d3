package pddl

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// hasType is the relation between an object and the type that it was declared with.
const hasType = "has_type"

// Script reads a domain or a problem, or both, as a script. Actions become tasks with needs, gives and a cost. Objects,
// with their types, and the starting state become beliefs, and the goal one to achieve.
func Script(source string, place diag.Place) (*syntax.File, diag.List) {
	r, file := &reader{}, &syntax.File{}
	var domain *Domain
	for _, def := range r.definitions(source, place) {
		if def.kind == "domain" {
			if domain = r.domain(def); !r.problems.HasErrors() {
				domain.write(file)
			}
			continue
		}
		p := r.problem(def)
		if domain != nil {
			r.checkProblem(p, domain)
		}
		if !r.problems.HasErrors() {
			p.write(file)
		}
	}
	file.Source, file.Comments = source, r.comments
	return file, r.problems.Sorted()
}

// plain returns a word with only what a script's names may have.
func plain(word string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return c
		}
		return '_'
	}, word)
}

// relationName steers clear of the words that a script reserves.
func relationName(word string) string {
	name := plain(word)
	if !syntax.IsWord(name + "_") {
		return "_" + name
	} else if !syntax.IsWord(name) || name == hasType {
		return name + "_"
	}
	return name
}

func variableName(word string) string {
	if name := plain(word[1:]); name != "" && unicode.IsLetter([]rune(name)[0]) {
		return "?" + name
	}
	return "?v" + plain(word[1:])
}

func term(f *form) *syntax.Expr {
	e := &syntax.Expr{Kind: syntax.Word, Place: f.place, Text: strings.ReplaceAll(f.word, "-", "_")}
	if f.word[0] == '?' {
		e.Kind, e.Text = syntax.Variable, variableName(f.word)
	} else if !syntax.IsWord(e.Text) {
		e.Kind = syntax.Quoted
	}
	return e
}

func call(at diag.Place, name string, args ...*syntax.Expr) *syntax.Expr {
	if len(args) == 0 {
		return &syntax.Expr{Kind: syntax.Word, Place: at, Text: name}
	}
	return &syntax.Expr{Kind: syntax.Relation, Place: at, Text: name, Args: args}
}

func believes(fact *syntax.Expr) *syntax.Expr { return call(fact.Place, "believes", fact) }

func (l literal) fact(more ...*syntax.Expr) *syntax.Expr {
	var args []*syntax.Expr
	for _, arg := range l.args() {
		args = append(args, term(arg))
	}
	return call(l.place, relationName(l.head()), append(args, more...)...)
}

func conditions(literals []literal) (list []*syntax.Expr) {
	for _, l := range literals {
		e := believes(l.fact())
		switch {
		case l.head() == "=":
			e = &syntax.Expr{Kind: syntax.Binary, Place: l.place, Text: "==", Args: e.Args[0].Args}
			if l.not {
				e.Text = "!="
			}
		case l.not:
			e = &syntax.Expr{Kind: syntax.Unary, Place: l.place, Text: "not", Args: []*syntax.Expr{e}}
		}
		list = append(list, e)
	}
	return list
}

// joined puts an operator between expressions. It returns nil for none.
func joined(operator string, parts []*syntax.Expr) (whole *syntax.Expr) {
	for _, part := range parts {
		if whole == nil {
			whole = part
		} else {
			whole = &syntax.Expr{Kind: syntax.Binary, Place: whole.Place, Text: operator, Args: []*syntax.Expr{whole, part}}
		}
	}
	return whole
}

func believe(file *syntax.File, fact *syntax.Expr) {
	file.Opening = append(file.Opening, &syntax.Stmt{Kind: syntax.Believe, Place: fact.Place, Expr: fact})
}

func declare(file *syntax.File, objects []typed) {
	for _, o := range objects {
		types := o.types
		if len(types) == 0 {
			types = []*form{{place: o.place, word: anyType}}
		}
		for _, t := range types {
			believe(file, call(o.place, hasType, term(o.form), term(t)))
		}
	}
}

func (p *Problem) write(file *syntax.File) {
	declare(file, p.objects)
	for _, l := range p.start {
		believe(file, l.fact())
	}
	for _, v := range p.values {
		believe(file, v.fact(&syntax.Expr{Kind: syntax.Number, Place: v.place, Number: v.value}))
	}
	if goal := joined("and", conditions(p.goal)); goal != nil {
		file.Opening = append(file.Opening, &syntax.Stmt{Kind: syntax.Post, Goal: syntax.Achieve, Place: p.goalPlace, Expr: goal})
	}
}

func (d *Domain) write(file *syntax.File) {
	declare(file, d.constants)
	priced := slices.ContainsFunc(d.actions, func(a *action) bool { return a.cost > 0 || len(a.costs) > 0 })
	for _, a := range d.actions {
		if len(a.effects) > 0 { // one that changes nothing is in no plan
			file.Tasks = append(file.Tasks, d.task(a, priced))
		}
	}
}

func (d *Domain) task(a *action, priced bool) *syntax.Task {
	t := &syntax.Task{Head: syntax.Head{Place: a.name.place, Span: a.span, Name: relationName(a.name.word)}, Gives: joined("and", conditions(a.effects))}
	if slices.Contains(syntax.StatementWords(), t.Name) {
		t.Name += "_"
	}
	// A condition is read from left to right, so what binds variables comes first.
	binds := func(l literal) bool { return !l.not && l.head() != "=" }
	facts := slices.DeleteFunc(slices.Clone(a.needs), func(l literal) bool { return !binds(l) })
	needs := conditions(facts)
	for _, p := range a.params {
		t.Params = append(t.Params, syntax.Param{Place: p.place, Name: variableName(p.word)})
		bound := slices.ContainsFunc(facts, func(l literal) bool {
			return slices.ContainsFunc(l.args(), func(arg *form) bool { return arg.word == p.word })
		})
		if !bound || !slices.Contains(d.numbers(p), 0) {
			needs = append(needs, d.typeTest(p))
		}
	}
	needs = append(needs, conditions(slices.DeleteFunc(slices.Clone(a.needs), binds))...)
	var costs []*syntax.Expr
	if priced && (a.cost > 0 || len(a.costs) == 0) {
		costs = append(costs, &syntax.Expr{Kind: syntax.Number, Place: a.name.place, Number: a.cost})
	}
	for i, l := range a.costs {
		amount := syntax.Expr{Kind: syntax.Variable, Place: l.place, Text: fmt.Sprintf("?Cost%d", i+1)} // no PDDL name has a capital
		again := amount
		needs, costs = append(needs, believes(l.fact(&amount))), append(costs, &again)
	}
	t.Needs, t.Cost = joined("and", needs), joined("+", costs)
	return t
}

// typeTest asks whether a parameter has its type, or one below it.
func (d *Domain) typeTest(p typed) *syntax.Expr {
	test := func(kind *syntax.Expr) *syntax.Expr { return believes(call(p.place, hasType, term(p.form), kind)) }
	wanted := d.numbers(p)
	if slices.Contains(wanted, 0) {
		return test(&syntax.Expr{Kind: syntax.Variable, Place: p.place, Text: syntax.Wildcard})
	}
	var tests []*syntax.Expr
	for i, word := range d.types.words {
		if kinds := d.kinds(i); slices.ContainsFunc(wanted, func(t int) bool { return kinds[t] }) {
			tests = append(tests, test(term(&form{place: p.place, word: word})))
		}
	}
	return joined("or", tests)
}
