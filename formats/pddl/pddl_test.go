package pddl

import (
	"strings"
	"testing"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// outcome returns the plan on one line, or else all problems.
func outcome(domainText, problemText string, optimal bool) string {
	domain, problems := ReadDomain(domainText, diag.Place{File: "d"})
	problem, more := ReadProblem(problemText, diag.Place{File: "p"}, domain)
	if problems.Add(more...); problems.HasErrors() {
		return problems.Error()
	}
	solution, err := Solve(domain, problem, Limits(optimal))
	if err != nil {
		return err.Error()
	}
	return strings.Join(solution.Actions, " ")
}

func TestPlansKeepTheSpellingAndFollowTheCosts(t *testing.T) {
	const cheap = "(drive-on Red-Car Home) (Sail Home rock) (Sail rock isle) (drop Red-Car isle)"
	const short = "(drive-on Red-Car Home) (Sail Home isle) (drop Red-Car isle)"
	for _, c := range []struct{ domain, problem, want string }{
		{ferry, crossing, cheap},
		{ferry + crossing, ferry + crossing, cheap},
		{strings.ReplaceAll(ferry, "- port", "-port"), crossing, cheap},
		{ferry, strings.Replace(crossing, "(:metric minimize (total-cost))", "", 1), short},
		{ferry, strings.Replace(crossing, "(= (sea-miles home rock) 2)", "", 1), short},
		{ferry, strings.Replace(crossing, "red-car isle", "red-car home", 1), ""},
		{"(define (domain d) (:action a :effect (p)))", "(define (problem p) (:goal (p)))", "(a)"},
	} {
		for _, optimal := range []bool{false, true} {
			if got := outcome(c.domain, c.problem, optimal); got != c.want {
				t.Errorf("got %q, want %q, for\n%s", got, c.want, c.problem)
			}
		}
	}
}

func TestMistakesAreReportedAtTheirPlaces(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{":equality", ":adl", "d:3:58: error: the requirement :adl is not supported"},
		{":equality", ":equalty", "did you mean :equality?"},
		{"(not (full)) (on", "(or (full) (full)) (on", "d:12:24: error: or belongs to :disjunctive-preconditions"},
		{"(in ?v) (full) (not", "(when (full) (full)) (not", "when belongs to :conditional-effects"},
		{"(:action drop", "(:durative-action drop", ":durative-action belongs to :durative-actions"},
		{"(total-cost) 1)", "(total-cost) -1)", "-1 is not a cost"},
		{"(docked ?from) (not", "(dockd ?from) (not", "d:9:25: error: there is no predicate named dockd; did you mean docked?"},
		{"(docked ?to)", "(docked ?to ?to)", "docked takes 1 argument, not 2"},
		{"(docked ?to)", "(docked ?too)", "there is no variable named ?too"},
		{"(?from ?to - port)", "(?from ?to - prt)", "there is no type named prt"},
		{"(?v ?p)", "(v ?p)", "v is not a variable"},
		{"(total-cost) 1)))", "(total-cost) 1))", "d:11:3: error: (:action …) is not closed"},
		{"(total-cost) 1)))", "(total-cost) 1))))", "this section stands outside"},
		{"red-car isle", "red-car aisle", "p:5:27: error: there is no object named aisle"},
		{"red-car isle", "red-car ?p", "a problem cannot have a variable"},
		{"minimize", "maximize", "this :metric is not supported"},
		{"(docked home)", "", "p:5:3: error: no plan: (docked Home) cannot be reached; the goal needs (on Red-Car isle), which needs (in Red-Car), which needs (docked Home)"},
		{"(not (full))))\n  (:metric", "(in red-car)))\n  (:metric", "no plan: (in Red-Car) and (on Red-Car isle) cannot be reached together"},
	} {
		if got := outcome(strings.Replace(ferry, c.old, c.new, 1), strings.Replace(crossing, c.old, c.new, 1), false); !strings.Contains(got, c.want) {
			t.Errorf("with %s, got:\n%s\nwant: %s", c.new, got, c.want)
		}
	}
}

func TestReadingCarriesOn(t *testing.T) {
	got := outcome(strings.NewReplacer(":strips", ":fluents", "(in ?v) (docked", "(inn ?v) (docked").Replace(ferry), ferry, false)
	for _, want := range []string{"d:3:", "d:15:", "this is a domain, where a problem is needed"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
	for _, source := range []string{"", "words", strings.Repeat("(", 100_000), "(define (domain))"} {
		if _, problems := Script(source, diag.Place{File: "d"}); len(problems) != 1 {
			t.Errorf("%.20q gave %v", source, problems)
		}
	}
}

func TestAScriptHasTasksBeliefsAndAGoal(t *testing.T) {
	file, problems := Script(ferry+crossing, diag.Place{File: "d"})
	printed := syntax.Print(file)
	if _, more := syntax.ParseFile(printed, diag.Place{}); len(problems)+len(more) > 0 {
		t.Fatalf("%v %v in\n%s", problems, more, printed)
	}
	for _, want := range []string{
		"# A ferry takes one vehicle at a time.",
		"task sail(?from, ?to)", "?from != ?to and believes(sea_miles(?from, ?to, ?Cost1))", "cost ?Cost1",
		"(believes(has_type(?v, car)) or believes(has_type(?v, vehicle)) or believes(has_type(?v, van)) or believes(has_type(?v, bike)))",
		"task drop_(?v, ?p) needs believes(in_(?v))", "cost 0",
		"believe has_type(home, port)", "believe on(red_car, home)", "believe sea_miles(rock, isle, 2.5)",
		"post achieve believes(on(red_car, isle)) and not believes(full)",
	} {
		if !strings.Contains(strings.Join(strings.Fields(printed), " "), want) {
			t.Errorf("%q is missing from:\n%s", want, printed)
		}
	}
}
