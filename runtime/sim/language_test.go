package sim_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/program"
	"troupe/runtime/sim"
)

const family = `believe p(a, b); believe p(b, c); believe p(b, d); `

func TestLanguage(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"nothing":    {`;`, ``},
		"arithmetic": {`log(1 + 2 * 3, 7 / 2, -90 % 360, 0.1 + 0.2, -(1 - 1))`, `7 3.5 270 0.3 0`},
		"joining":    {`log("a" + 1, 2 + b, [1] + [c], (1, 0, 2) * 2 - (1, 1, 1), (4, 5, 6).y)`, `a1 2b [1, c] (1, -1, 3) 5`},
		"data":       {`log(job(report, 1 + 1), [x, y][1], [x][5], self, self.class)`, `job(report, 2) y unknown actor human`},
		"comparing":  {`log(1 < 2, b <= a, "x" == x, 1 != "1", 2 in [1, 2], not 2 >= 2)`, `true false true true true false`},
		"missing":    {`log(self.no == 1, self.no != 1, self.no + 1 < 5, not self.no)`, `false false false true`},
		"attributes": {`self.n += 2; self.n -= 0.5; self.r[a] = 1; self.r[a] += 1; log(self.n, self.r, self.r.a)`, `1.5 {a: 2} 2`},

		"oldest first":      {family + `if p(b, ?x) { log(?x) }`, `c`},
		"backtracking":      {family + `for p(?x, ?y) and p(?y, ?z) and ?z != c { log(?x, ?z) }`, `a d`},
		"or":                {family + `for p(?x, d) or p(?x, b) { log(?x) }`, `b|a`},
		"not binds nothing": {family + `for p(?_, ?x) and not p(?x, ?y) { log(?x) }`, `c|d`},
		"for is a snapshot": {family + `for p(b, ?x) { forget p(?_, ?_); believe p(b, e); log(?x) }`, `c|d`},
		"while is fresh":    {family + `while p(?x, ?y) { forget p(?x, ?y); log(?y) }`, `b|c|d`},
		"a repeated var":    {`believe q(1, 2); believe q(3, 3); for q(?x, ?x) { log(?x) }`, `3`},
		"nested patterns":   {`believe ask(job(7), [a, b]); if ask(job(?n), [?_, ?z]) { log(?n, ?z) }`, `7 b`},
		"facts as values":   {`?f = wet(2); believe ?f; believe dry; ?w = dry; log(believes(wet(2)), believes(?w)); if ?f { log(y) }`, `true true|y`},
		"aggregates": {
			`believe w(a, 3); believe w(b, 1); log(count(w(?_, ?_)), sum(?n, w(?_, ?n)), all(?x, w(?x, ?_)), lowest(?x, ?n, w(?x, ?n)), all(?x, w(?x, 9)))`,
			`2 4 [a, b] b []`,
		},
		"recursive define": {
			"define up(?a, ?c) = p(?a, ?c) or (p(?a, ?b) and up(?b, ?c))\ntask main() { " + family + `log(all(?x, up(a, ?x)), up(c, a)) }`, `[b, c, d] false`,
		},
		"known entities":    {`log(all(?x, is(?x, box)), all(?c, is(far, ?c)), all(?x, ?x.weight > 1), all(?x, distance(self, ?x) < 4))`, `[far, close] [box] [close] [actor, close]`},
		"nearest":           {`log(nearest(?x, is(?x, box))); if nearest(?x, is(?x, box)) { log(?x) }; if nearest(?y, is(?y, cow)) { log(?y) }`, `close|close`},
		"belief hides":      {`believe near(1, 2); log(all(?x, near(?x, 2)))`, `[1]`},
		"task hides":        {`task wander() { log(mine) }; task main() { wander }`, `mine`},
		"else if":           {`for ?n in [1, 2, 3] { if ?n == 1 { log(a) } else if ?n == 2 { log(b) } else { log(c) } }`, `a|b|c`},
		"outer variable":    {`?t = 0; for ?n in [1, 2] { ?t += ?n }; log(?t)`, `3`},
		"by value, and out": {`task f(?a, ?b) { ?a = 9; ?b = 8 }; task main() { ?a = 1; f(?a, ?b); log(?a, ?b) }`, `1 8`},
		"out is fresh":      {`task f(?n, ?r) { ?r = ?n }; task main() { for ?n in [1, 2] { f(?n, ?r); log(?r) } }`, `1|2`},
		"recursion":         {`task f(?n: int, ?r) { if ?n < 2 { ?r = 1; return }; f(?n - 1, ?s); ?r = ?n * ?s }; task main() { f(5, ?r); log(?r) }`, `120`},

		"wait":            {`wait 0; log(time()); wait 2; log(time()); wait until time() >= 3.5; log(time())`, `0|2|3.5`},
		"par":             {`par { wait 2; log(slow) } and { wait 1; log(quick) }; log(time())`, `quick|slow|2`},
		"par fails":       {`try { par { wait 2; log(no) } and { wait 1; fail x } } or { log(status(), time()) }; wait 3`, `x 1`},
		"return from par": {`task f() { par { wait 9 } and { wait 1; return }; log(no) }; task main() { f(); log(time()) }`, `1`},
		"try":             {`try { fail a } or { try { fail b } or { }; log(status()); require false } or { log(status()) }`, `a|failed`},
		"failure rises":   {`task f() { fail deep }; task main() { try { f(); log(no) } or { log(status()) } }`, `deep`},
		"do runs once":    {`do { log(a) } until true`, `a`},
		"until cuts":      {`do { log(a); wait 1 } until time() > 1.5 and ?x in [7]; log(?x, time() < 1.6)`, `a|a|7 true`},
		"until every":     {`do { wait 9 } until time() > 0.1 every 2; log(time())`, `2`},
		"choose":          {`choose 0 { log(no) } or 2 { log(yes) }; choose 0 { log(no) }`, `yes`},
		"start":           {`start { wait 1; log(b); wait 9; log(no) }; log(a); wait 2; log(c)`, `a|b|c`},
		"a long loop":     {`?n = 0; while ?n < 20000 { ?n += 1 }; log(?n, time() > 0)`, `20000 true`},

		"perform a value": {`task f(?x) { log(?x) }; task main() { ?g = f(3); perform ?g; perform f(4) }`, `3|4`},
		"post suspends": {
			`task f() { log(b); wait 2 }; task main() { par { wait 3; log(time()) } and { wait 1; post perform f() priority 1; log(c) } }`, `b|c|5`,
		},
		"a tie stays":       {`task f() { log(b) }; task main() { post perform f(); post perform f(); wait 1; log(a) }`, `a|b`},
		"atomic":            {`task f() { log(b) }; task main() { atomic { post perform f() priority 1; wait 1; log(a) }; wait 1; log(c) }`, `a|b|c`},
		"changing priority": {`task f() { log(time()) }; task main() { post perform f() priority time() - 2; wait 9 }`, `2.03333333333`},
		"drop":              {`task f(?n) { log(?n) }; task main() { post perform f(1); post perform f(2); drop f(1); drop main; log(no) }`, `2`},
		"an action as goal": {`task f() { log(facing(self)) }; task main() { post perform turn_to(90) priority 2; post perform f() }`, `90`},
	} {
		t.Run(name, func(t *testing.T) {
			near := box("close", mgl32.Vec3{1, 1, 1}, vec{0, 0, 3})
			near.Attributes = number("weight", 2)
			play(t, sceneOf(human("actor", vec{}, c.source), box("far", mgl32.Vec3{1, 1, 1}, vec{9, 0, 0}), near), 12).expect(t, c.want)
		})
	}
}

func TestAFaultFailsOneScriptAndIsPlaced(t *testing.T) {
	for source, want := range map[string]string{
		"task f(?n) {\n log(1 / ?n) }\ntask main() { try { f(0) } or { log(no) } }": "test.act:2:6 this divides by zero, in f called from line 3 of test.act",
		`?x = [1]; log(?x * 2)`:                                                   "[1] * 2 cannot be worked out",
		`?x = a; if ?x < 1 { }`:                                                   `"a" < 1 cannot be compared`,
		`?x = 1; if ?x { }`:                                                       "1 is neither true nor false",
		`?x = a; wait ?x`:                                                         `wait needs a number, not "a"`,
		`?x = 1; walk_to(?x)`:                                                     "walk_to needs an entity or a vector for target, not 1",
		`wander(0)`:                                                               "a speed must be above 0",
		`?x = nobody; ?x.a = 1`:                                                   "the scene has nothing named nobody",
		`self.a = x; self.a += 1`:                                                 "1 cannot be added to actor.a",
		`believe a(1); if a(1) or a(?x) { log(?x) }`:                              "?x has no value yet",
		`task f(?c: chair) { }; task main() { f(self) }`:                          "f needs an entity of class chair for ?c",
		`?g = nope(1); perform ?g`:                                                "there is no plan or task for the goal nope(1)",
		"?n = 0\nwhile true { ?n += 1 }":                                          "test.act:2:1 this loop goes round and round",
		"while true {\nfor ?n in [1, 2] { } }":                                    "test.act:1:15 this loop goes round and round",
		`task main() { main() }`:                                                  "tasks call each other more than 1000 deep",
		`task main() { wait 0.1; par { main() } and { main() } }`:                 "blocks are running at once",
		"define d(?x) = d(?x)\ntask main() { require d(1) }":                      "clauses deep",
		`?s = x; while true { ?s += ?s }`:                                         "has grown past 1000000",
		`?l = []; while true { ?l = [?l] }`:                                       "nested more than 200 deep",
		`?n = 2; while true { ?n = ?n * ?n }`:                                     "grown too large",
		`?n = 0; while true { start { wait 99 }; ?n += 1 }`:                       "started actions are going at once",
		`task f(?n) { }; task main() { while true { post perform f(random()) } }`: "at most 1000 goals",
		`?l = [1,2,3,4,5,6,7,8]; ?l += ?l + ?l + ?l; log(count(?a in ?l and ?b in ?l and ?c in ?l and ?d in ?l))`: "needs more than 1000000 steps",
	} {
		r := play(t, sceneOf(human("actor", vec{}, source), human("other", vec{2, 0, 0}, `wait 2; log(fine)`)), 3)
		if got := r.said(); !strings.Contains(got, want) || !strings.Contains(got, "fine") || strings.Contains(got, "|no|") {
			t.Errorf("%s\ngot  %.300s\nwant %s", source, got, want)
		}
	}
}

func TestAnEndlessLoopDoesNotStarveItsNeighbour(t *testing.T) {
	r := play(t, sceneOf(human("actor", vec{}, `par { while true { } } and { wait 1; log(alive, time()) }`)), 2)
	if !strings.HasSuffix(r.said(), "|alive 1") {
		t.Errorf("got %s", r.said())
	}
}

func TestChecker(t *testing.T) {
	for source, want := range map[string]string{
		"wait 1\n  wlak_to((1, 0, 1))":                                "2:3: error: there is no action or task named wlak_to; did you mean walk_to?",
		`log(sqrtt(4))`:                                               "sqrtt is no function, so this is only data; did you mean sqrt?",
		`log(2 * sqrtt(4))`:                                           "there is no function sqrtt with 1 argument; did you mean sqrt?",
		`log(1 + true)`:                                               "is no number, so + cannot be worked out",
		`if is(?x, humn) { log(?x) }`:                                 "nothing in the scene has the class humn; did you mean human?",
		`task main() { drop mian() }`:                                 "there is no goal mian; did you mean main?",
		`task main() with ?x { log(?x) }`:                             "?x is used, but nothing gives it a value",
		`rule r every -1 when true { }; task main() { }`:              "a rule's every cannot be negative",
		"rule r when true { }\nrule r when true { }; task main() { }": "there is already a rule r, on line 1",
		`plan p for perform g() { wait 1 }; rule r when true { perform g() }; task main() { }`: "a rule takes no time, but p may wait",
		`walk_to()`:                                      "walk_to cannot take 0 arguments; write walk_to(target, [speed])",
		`task f(?a) { }; task main() { f() }`:            "f takes 1 argument, not 0",
		`task f(?a: int) { }; task main() { f(1.5) }`:    "f needs a whole number for ?a, not 1.5",
		`task f(?a: nubmer) { }`:                         "warning: nubmer is taken as a class of entity; did you mean number?",
		`task f() { }; task f() { }`:                     "there is already a task f, on line 1 of test.act",
		`task f(?a, ?a) { }`:                             "two parameters named ?a",
		`task f(?a) { log(?a) }; task main() { f(?b) }`:  "?b has no value here, and f gives it none",
		`turn_to(north)`:                                 `turn_to needs a number for degrees, not "north"`,
		`walk_to(gaet)`:                                  "error: the scene has nothing named gaet; did you mean gate?",
		`walk_path([gate, gaet])`:                        "nothing named gaet",
		`?who = gate; walk_to(who)`:                      "did you mean ?who?",
		`log(sees(ghost))`:                               "warning: the scene has nothing named ghost",
		`?count = 1; log(?cuont)`:                        "?cuont has no value here; did you mean ?count?",
		`if true { ?x = 1 }; log(?x)`:                    "it was bound inside a block",
		`?x += 1`:                                        "?x has no value here",
		`x = 1`:                                          "write ?x for a variable, or self.x for an attribute",
		`self.name = a`:                                  "name cannot be changed",
		`sees(gate)`:                                     "sees asks something, and does nothing",
		`wait sees`:                                      "write wait until",
		`if 1 + 1 { }`:                                   "this is a value, not a condition",
		`believe a and b`:                                "one relation is needed here",
		`if seez(gate) { }`:                              "warning: nothing ever believes seez with 1 argument; did you mean sees?",
		`if sees(self, gate) { }`:                        "the built-in is sees(thing)",
		`believe open(gate); forget open`:                "elsewhere it has 1 argument",
		`believe near(a, b)`:                             "warning: this belief hides the built-in near",
		`post perform nothing()`:                         "there is no action or task named nothing",
		"define d = true\ntask main() { believe d }":     "d is a define",
		`task f(?r) { ?r = 1 }; task main() { f(?out) }`: "",
	} {
		_, problems := program.Compile(sceneOf(human("actor", vec{}, source), marker("gate", vec{})))
		if len(problems) != min(len(want), 1) || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", source, problems, want)
		}
	}
}

// FuzzScripts holds that whatever the checker lets through can be played.
func FuzzScripts(f *testing.F) {
	f.Add("define d(?a) = p(?a) or ?a.n > 1\ntask t(?n: int, ?r) { ?r = [?n, (1, 2, 3)][0] }\n" +
		"task main() { believe p(1); for d(?x) { t(1, ?y) }; par { wander() } and { try { fail x } or { self.n += count(d(?_)) } }\n" +
		"start { face(gate) }; do { follow(self, 1) } until nearest(?e, sees(?e)) every 1; post perform t(1, 2) priority 3; drop t(?_, 2) }")
	f.Add("rule a when p(?x) and not q(?x, ?_) { forget p(?x); believe q(?x, 1); send(self, p(?x + 1)) }\nrule b every 0 when q(?x, ?y) and exists(?y, p(?y)) for 0.05 { forget q(?x, ?y) }\n" +
		"plan c for achieve r(?x) while q(1, 1) utility 2 { perform g(?x) } on fail { achieve r(1) } finally { say(all, p(1)) }\nsentence p(?x) = \"p\" + ?x\n" +
		"task g(?x) needs p(?x) gives s(?x) and not p(?x) { wait 0.01 }\ntask main() { believe p(1); post maintain r(2); achieve s(1) }")
	f.Fuzz(func(t *testing.T, source string) {
		s := sceneOf(human("actor", vec{}, source), marker("gate", vec{1, 0, 1}))
		s.Floor = [2]float64{4, 4}
		if p, _ := program.Compile(s); p != nil {
			run := sim.New(p, 1)
			for range 5 {
				run.Step()
			}
			copied := sim.New(p, 2)
			if copied.Restore(run.Snapshot()); copied.Hash() != run.Hash() {
				t.Error("a restored run has another hash")
			}
		}
	})
}
