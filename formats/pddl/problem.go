package pddl

import (
	"slices"

	"troupe/runtime/diag"
)

// Problem is objects, a starting state and a goal.
type Problem struct {
	name, domainName *form
	objects          []typed
	start            []literal
	values           []amount
	goal             []literal
	goalPlace        diag.Place
	priced           bool // it asks for the least total-cost; otherwise every action costs one
}

// amount is a function's value for some objects.
type amount struct {
	literal
	value float64
}

// ReadProblem reads a problem, and checks it against its domain unless that is nil. The result is of use only if there are no errors.
func ReadProblem(source string, place diag.Place, d *Domain) (*Problem, diag.List) {
	r := &reader{}
	def, found := r.only("problem", source, place)
	if !found {
		return nil, r.problems.Sorted()
	}
	p := r.problem(def)
	if d != nil {
		r.checkProblem(p, d)
	}
	return p, r.problems.Sorted()
}

func (r *reader) problem(def definition) *Problem {
	p := &Problem{name: def.name, goalPlace: def.name.place}
	for _, section := range def.sections {
		switch section.head() {
		case ":domain":
			if len(section.items) != 2 || section.items[1].isList() {
				r.fail(section, "write (:domain NAME)", "the domain's name is missing")
			} else {
				p.domainName = section.items[1]
			}
		case ":requirements":
			r.requirements(section)
		case ":objects":
			p.objects = append(p.objects, r.typedList(section.items[1:], false)...)
		case ":init":
			for _, f := range section.items[1:] {
				r.initial(f, p)
			}
		case ":goal":
			p.goalPlace = section.place
			for _, f := range section.items[1:] {
				p.goal = append(p.goal, r.literals(f, false, nil)...)
			}
		case ":metric":
			if p.priced = len(section.items) == 3 && section.items[1].word == "minimize" && (section.items[2].head() == totalCost || section.items[2].word == totalCost); !p.priced {
				r.fail(section, "write (:metric minimize (total-cost)), or leave it out", "this :metric is not supported")
			}
		case ":length": // a hint for planners of the first competitions
		default:
			r.unknownSection(section, ":domain", ":requirements", ":objects", ":init", ":goal", ":metric")
		}
	}
	if len(r.problems) == 0 && !slices.ContainsFunc(def.sections, func(f *form) bool { return f.head() == ":goal" }) {
		r.fail(def.name, "add (:goal (and …))", "the problem has no goal")
	}
	for _, l := range p.facts() {
		for _, arg := range l.args() {
			if arg.word[0] == '?' {
				r.fail(arg, "name an object", "a problem cannot have a variable such as %s", arg)
			}
		}
	}
	return p
}

func (p *Problem) facts() []literal {
	list := slices.Concat(p.start, p.goal)
	for _, v := range p.values {
		list = append(list, v.literal)
	}
	return list
}

// initial reads: LITERAL | (= (FUNCTION OBJECT...) NUMBER)
func (r *reader) initial(f *form, p *Problem) {
	switch {
	case f.head() == "=" && len(f.items) == 3 && f.items[1].isList():
		if r.isAtom(f.items[1]) && f.items[1].head() != totalCost {
			p.values = append(p.values, amount{literal{form: f.items[1]}, r.number(f.items[2])})
		}
	case f.head() == "at" && len(f.items) == 3 && f.items[2].isList():
		r.fail(f, supported, "a fact with a time belongs to :timed-initial-literals, which is not supported")
	default:
		for _, l := range r.literals(f, false, nil) {
			if l.head() == "=" {
				r.fail(l.form, "remove it", "= between objects cannot be stated")
			} else if !l.not { // what is not stated is false anyway
				p.start = append(p.start, l)
			}
		}
	}
}

func (r *reader) checkProblem(p *Problem, d *Domain) {
	if p.domainName != nil && p.domainName.word != d.name.word {
		r.problems.Add(diag.Warningf(p.domainName.place, "the problem is for the domain %s, and this one is %s", p.domainName, d.name).
			Suggest("check that the two files belong together"))
	}
	r.checkTypes(d, p.objects)
	var objects names
	for _, o := range slices.Concat(d.constants, p.objects) {
		objects.add(o.word)
	}
	for _, l := range slices.Concat(p.start, p.goal) {
		r.checkUse(l, &d.predicates, "predicate")
	}
	for _, v := range p.values {
		r.checkUse(v.literal, &d.functions, "function")
	}
	for _, l := range p.facts() {
		for _, arg := range l.args() {
			if arg.word[0] != '?' {
				r.find(arg, &objects, "object", ":objects")
			}
		}
	}
}
