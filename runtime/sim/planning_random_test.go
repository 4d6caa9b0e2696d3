package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/value"
)

// randomCondition is about p, q and the attribute n, which steps change, and s, which none does.
func randomCondition(r *value.Random, depth int, terms []string) string {
	pick := func(among ...string) string { return among[int(r.Float()*float64(len(among)))] }
	inner := func() string { return randomCondition(r, depth-1, terms) }
	if depth == 0 {
		term := pick(terms...)
		return pick("p("+term+")", "q("+term+")", "s("+term+")", "either("+term+")", "bare", "p(?_)", "self.n == "+term, "self.n > "+term, term+" != 1")
	}
	variable := fmt.Sprintf("?v%d_%d", depth, int(r.Float()*1e6))
	switch pick("and", "and", "or", "not", "not", "some") {
	case "and":
		return "(" + inner() + " and " + inner() + ")"
	case "or":
		return "(" + inner() + " or " + inner() + ")"
	case "not":
		return "not (" + inner() + ")"
	}
	return "(" + pick("p("+variable+")", variable+" in [1, 2]") + " and " + randomCondition(r, depth-1, append([]string{variable, variable}, terms...)) + ")"
}

// Steps can make every state, so a goal can be achieved exactly if the script itself finds that it holds in one.
func TestThePlannerReadsConditionsAsScriptsDo(t *testing.T) {
	r, tried := value.NewRandom(1, "goals"), map[string]int{}
	for range 120 {
		goal := randomCondition(&r, 3, []string{"1", "2"})
		s := sceneOf(human("actor", vec{}, strings.ReplaceAll(`
define either(?x) = p(?x) or (s(?x) and not q(?x))
define bare = not q(?_)
task add_p(?x) needs ?x in [1, 2] gives p(?x) { }
task cut_p(?x) needs p(?x) gives not p(?x) { }
task add_q(?x) needs ?x in [1, 2] gives q(?x) { }
task cut_q(?x) needs q(?x) gives not q(?x) { }
task set_n(?x) needs ?x in [1, 2] gives self.n == ?x { self.n = ?x }
task main() {
  believe s(2); ?can = false
  for ?ps in [[], [2], [1, 2], [1]] and ?qs in [[], [1], [1, 2], [2]] and ?n in [2, 1] {
    forget p(?_); forget q(?_); self.n = ?n
    for ?x in ?ps { believe p(?x) }
    for ?x in ?qs { believe q(?x) }
    if GOAL { ?can = true }
  }
  try { achieve GOAL; log(?can, "done") } or { log(?can, status()) }
}`, "GOAL", goal)))
		if _, problems := program.Compile(s); len(problems) > 0 && !problems.HasErrors() {
			continue // the checker has said that the planner cannot follow it
		}
		run := play(t, s, 1)
		if tried[run.said()]++; (run.said() != "true done" && run.said() != "false no_plan") || strings.Contains(run.planned(), "no longer fits") {
			t.Errorf("%s gave %q, by %s", goal, run.said(), run.planned())
		}
	}
	if tried["true done"] < 50 || tried["false no_plan"] < 3 {
		t.Errorf("the goals were too much alike: %v", tried)
	}
}
