package pddl

import (
	"slices"
	"strconv"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
)

const (
	anyType   = "object"
	totalCost = "total-cost"
)

var requirements = []string{":strips", ":typing", ":negative-preconditions", ":equality", ":action-costs"}

// beyond gives, for each construct that is not read, the requirement that it belongs to.
var beyond = map[string]string{
	"or": ":disjunctive-preconditions", "imply": ":disjunctive-preconditions", "exists": ":existential-preconditions",
	"forall": ":universal-preconditions or :conditional-effects", "when": ":conditional-effects", "preference": ":preferences",
	"<": ":numeric-fluents", ">": ":numeric-fluents", "<=": ":numeric-fluents", ">=": ":numeric-fluents",
	"+": ":numeric-fluents", "-": ":numeric-fluents", "*": ":numeric-fluents", "/": ":numeric-fluents", "increase": ":numeric-fluents",
	"decrease": ":numeric-fluents", "assign": ":numeric-fluents", "scale-up": ":numeric-fluents", "scale-down": ":numeric-fluents",
	":durative-action": ":durative-actions", ":derived": ":derived-predicates", ":axiom": ":domain-axioms", ":constraints": ":constraints",
	"oneof": ":non-deterministic", "probabilistic": ":probabilistic-effects",
}

var supported = "use only " + strings.Join(requirements, ", ")

func (r *reader) refuse(f *form) {
	r.fail(f, supported, "%s belongs to %s, which is not supported", f.items[0], beyond[f.head()])
}

func (r *reader) unknownSection(f *form, known ...string) {
	if beyond[f.head()] != "" {
		r.refuse(f)
		return
	}
	r.fail(f, diag.DidYouMean(f.head(), known, "choose from "+strings.Join(known, ", ")), "%s is no section that can stand here", f)
}

func (r *reader) requirements(section *form) {
	for _, f := range section.items[1:] {
		if !slices.Contains(requirements, f.word) {
			r.fail(f, diag.DidYouMean(f.word, requirements, supported), "the requirement %s is not supported", f)
		}
	}
}

// typed is a name with its type, or with several if it may be either.
type typed struct {
	*form
	types []*form
}

// typedList reads: NAME... - TYPE NAME... - (either TYPE...) NAME...
func (r *reader) typedList(items []*form, variables bool) (list []typed) {
	untyped := 0
	for i := 0; i < len(items); i++ {
		switch f := items[i]; {
		case f.word == "-":
			if i++; i == len(items) {
				r.fail(f, "name one after the dash", "a type is missing")
				break
			}
			types := items[i : i+1]
			if items[i].head() == "either" {
				types = items[i].items[1:]
			}
			if len(types) == 0 || slices.ContainsFunc(types, func(t *form) bool { return t.isList() || t.word[0] == '?' }) {
				r.fail(items[i], "write a name, or (either NAME NAME)", "%s is not a type", items[i])
				types = nil
			}
			for ; untyped < len(list); untyped++ {
				list[untyped].types = types
			}
		case variables && !strings.HasPrefix(f.word, "?"):
			r.fail(f, "start it with a question mark, and put a space before the dash of a type", "%s is not a variable", f)
		case !variables && (f.isList() || f.word[0] == '?' || f.word[0] == ':'):
			r.fail(f, "write a word that starts with a letter", "%s is not a name", f)
		default:
			list = append(list, typed{form: f})
		}
	}
	return list
}

// literal is (PREDICATE WORD...), perhaps inside a not.
type literal struct {
	*form
	not bool
}

func (l literal) args() []*form { return l.items[1:] }

func (r *reader) isAtom(f *form) bool {
	switch {
	case beyond[f.head()] != "" && (slices.ContainsFunc(f.items, (*form).isList) || !isName(f.head())):
		r.refuse(f)
	case f.head() == "=" && slices.ContainsFunc(f.items, (*form).isList):
		r.fail(f, supported, "comparing numbers belongs to :numeric-fluents, which is not supported")
	case f.head() == "" || f.head()[0] == '?' || slices.ContainsFunc(f.items, (*form).isList):
		r.fail(f, "write (predicate argument …), and join several with (and …)", "%s is not a fact", f)
	case f.head() == "=" && len(f.items) != 3:
		r.fail(f, "write (= A B)", "= takes two arguments")
	default:
		return true
	}
	return false
}

func isName(word string) bool { return word[0] >= 'a' && word[0] <= 'z' }

// literals reads: () | (and FORMULA...) | (not FORMULA) | ATOM. If increase is not nil, it is given each (increase …).
func (r *reader) literals(f *form, not bool, increase func(*form)) (list []literal) {
	switch {
	case f.isList() && len(f.items) == 0 && !not:
	case f.head() == "and" && not && len(f.items) != 2:
		r.fail(f, supported, "not around an and belongs to :disjunctive-preconditions, which is not supported")
	case f.head() == "and":
		for _, part := range f.items[1:] {
			list = append(list, r.literals(part, not, increase)...)
		}
	case f.head() == "not" && len(f.items) != 2:
		r.fail(f, "write (not (predicate argument …))", "not takes one fact")
	case f.head() == "not":
		return r.literals(f.items[1], !not, nil)
	case f.head() == "increase" && increase != nil:
		increase(f)
	case r.isAtom(f):
		return []literal{{f, not}}
	}
	return list
}

func (r *reader) number(f *form) float64 {
	n, err := strconv.ParseFloat(f.word, 64)
	if pointed := strings.Replace(f.word, ",", ".", 1); pointed != f.word {
		r.fail(f, "write "+pointed, "%s has a decimal comma", f)
		return 0
	} else if err != nil || !(n >= 0 && n <= planner.MaxCost) {
		r.fail(f, "write a number from 0 to 1000000", "%s is not a cost", f)
		return 0
	}
	return n
}

// names holds declarations in their order, each under its word.
type names struct {
	words []string
	at    map[string]int
}

// add returns a word's number, and whether it is new.
func (n *names) add(word string) (int, bool) {
	if at, known := n.at[word]; known {
		return at, false
	}
	if n.at == nil {
		n.at = map[string]int{}
	}
	n.at[word], n.words = len(n.words), append(n.words, word)
	return len(n.words) - 1, true
}

// find returns a word's number, or reports it and returns -1.
func (r *reader) find(f *form, among *names, kind, section string) int {
	at, known := among.at[f.word]
	if known {
		return at
	}
	if len(r.problems) < maxProblems {
		r.fail(f, diag.DidYouMean(f.word, among.words, "declare it in "+section), "there is no %s named %s", kind, f)
	}
	return -1
}
