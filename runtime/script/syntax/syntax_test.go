package syntax

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/diag"
)

// prefix writes an expression with every operator first, which shows how it was grouped.
func prefix(e *Expr) string {
	head := e.Text
	switch e.Kind {
	case Number:
		return fmt.Sprint(e.Number)
	case Quoted:
		return fmt.Sprintf("%q", e.Text)
	case Word, Variable:
		return e.Text
	case Vector, List, Index, Attribute:
		head = map[ExprKind]string{Vector: "vector", List: "list", Index: "index", Attribute: "." + e.Text}[e.Kind]
	}
	for _, arg := range e.Args {
		head += " " + prefix(arg)
	}
	return "(" + head + ")"
}

func TestGrouping(t *testing.T) {
	for source, want := range map[string]string{
		`1`:                          `1`,
		`-.5e1 - -?x`:                `(- -5 (- ?x))`,
		`1 + 2 * 3 % 4 - 5`:          `(- (+ 1 (% (* 2 3) 4)) 5)`,
		`a or not b == c and d`:      `(or a (and (not (== b c)) d))`,
		`not (a or b)`:               `(not (or a b))`,
		`self.rank[?boss] >= 2`:      `(>= (index (.rank self) ?boss) 2)`,
		`?x in [1, (0, 1, 2), ]`:     `(in ?x (list 1 (vector 0 1 2)))`,
		`on(key, in, not, or)`:       `(on key in not or)`,
		`"a\"b\n" + 'c' # a comment`: `(+ "a\"b\n" "c")`,
		`sieht(Zoë, ?猫)`:             `(sieht Zoë ?猫)`,
	} {
		e, problems := ParseExpr(source, diag.Place{})
		if got := prefix(e); got != want || len(problems) > 0 {
			t.Errorf("%s: got %s, want %s; %v", source, got, want, problems)
		}
	}
}

func TestWhereStatementsEnd(t *testing.T) {
	for source, want := range map[string]int{
		"":                                  0,
		"a(); b()\nc":                       3,
		"?x = 1 +\n 2":                      1,
		"log(1,\n 2\n)":                     1,
		"require a\n and b\n or c":          1,
		"if a\n{ b() }\nelse\n{ c() }\nd()": 2,
		"do { a() }\nuntil b every 1":       1,
		"par { a() }\nand { b() }":          1,
		"choose 3 { a() }\nor 1 { b() }":    1,
		"fail\nlog(1)":                      2,
		"?x = a\n(?x).b = 1":                2,
		"post.lit = true":                   1,
	} {
		if block, problems := ParseLine(source, diag.Place{}); len(block) != want || len(problems) > 0 {
			t.Errorf("%q: got %d statements, want %d; %v", source, len(block), want, problems)
		}
	}
}

func TestMistakesArePlacedAndExplained(t *testing.T) {
	for source, want := range map[string]string{
		"task a() { wait 1,5 }":                   "1:17: error: this number has a decimal comma; write 1.5",
		"task a() { log(“hi”) }":                  "1:16: error: this text is in curly quotes",
		"task a() {\n log(\"hi)\n}":               "2:6: error: this text has no closing quote",
		"task a() { if ?x = 1 { } }":              "to compare two values, write ==",
		"task a() {\n log(1\n wait 2\n}":          `2:6: error: expected ")" after "1"`,
		"task a() {\n wait 1\ntask b() { }":       `1:10: error: this "{" is never closed`,
		"task a() { whlie true { b() } }":         "did you mean while?",
		"task a() { wait 2s }":                    "2s is neither a number nor a name",
		"task a() { if a && b { } }":              "write and",
		"task a() { go((1, 2)) }":                 "a vector has three parts",
		"task a() {\n wait\n b()\n}":              `2:2: error: expected a value or a condition after "wait"`,
		"task a(x) { }":                           "write ?x",
		"plan for achieve a { }":                  "a plan needs a name and a goal",
		"plan p for maintain a { }":               "write for achieve",
		"plan p for perform a utilty 1 { }":       "did you mean utility?",
		"plan p for perform a when a when b { }":  "this plan has when already",
		"task a() { } on failure { }":             "there is no handler on failure",
		"task a() { } finally { } finally { }":    "this task has finally already",
		"rule when a { }":                         "a rule needs a name",
		"rule r { }":                              "the rule r has no condition",
		"rule r when a { } finally { }":           "a rule has no handlers",
		"post tidy(a)":                            "a goal starts with perform, achieve or maintain",
		"task wait() { }":                         "a task cannot be named wait",
		"walk_to(gate)":                           "put statements inside a task",
		"task a() { require 1 < 2 < 3 }":          "comparisons cannot be chained",
		"define a = " + strings.Repeat("(", 9999): "nested too deeply",
	} {
		_, problems := ParseFile(source, diag.Place{File: "s.act"})
		if len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%.40q: got %q, want only %q", source, problems.Error(), want)
		}
	}
}

func TestParsingCarriesOn(t *testing.T) {
	file, problems := ParseFile("task a() {\n  ?x = * 2\n  b()\n  if ) { c() }\n}\ntask ( {\n}\ntask b() { }\n", diag.Place{})
	if len(problems) != 3 || len(file.Tasks) != 2 || len(file.Tasks[0].Body) != 1 {
		t.Errorf("got %d tasks and:\n%v", len(file.Tasks), problems)
	}
}

func TestALineKeepsItsPlaceInItsFile(t *testing.T) {
	block, _ := ParseLine("a(); b()\n  c()", diag.Place{File: "m.yaml", Line: 7, Column: 11})
	if got := fmt.Sprint(block[1].Place, block[2].Place); got != "m.yaml:7:16 m.yaml:8:13" {
		t.Errorf("got %s", got)
	}
}

func TestRenameWord(t *testing.T) {
	for _, c := range []struct{ source, old, new, want string }{
		{`walk_to(gate); gate.open = ?gate # gate`, "gate", "door", `walk_to(door); door.open = ?gate # gate`},
		{`log("gate", self.gate); gate(); believe gate`, "gate", "door", `log("gate", self.gate); gate(); believe gate`},
		{`is(thief, thief) and ?x == thief`, "thief", "Al", `is(Al, thief) and ?x == Al`},
		{`start walk_to(start)`, "start", "old mill", `start walk_to("old mill")`},
		{`walk_to("old mill"`, "old mill", "mill", `walk_to(mill`},
	} {
		if got := RenameWord(c.source, c.old, c.new); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
