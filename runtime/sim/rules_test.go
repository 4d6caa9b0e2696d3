package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// alone plays a script on a prop, which thinks as a character does and costs no surface to walk on.
func alone(t testing.TB, source string, seconds int) *recording {
	t.Helper()
	prop := marker("actor", vec{})
	prop.Mind = scripted(source)
	return play(t, &scene.Scene{Entities: []scene.Entity{prop}}, seconds)
}

func expectAll(t *testing.T, seconds int, cases map[string][2]string) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { alone(t, c[0], seconds).expect(t, c[1]) })
	}
}

func TestRules(t *testing.T) {
	expectAll(t, 5, map[string][2]string{
		"by priority, source order, and oldest facts": {`
			rule second when b(?x) { log("second", ?x) }
			rule third when a(?x) and b(?y) { log("third", ?x, ?y) }
			rule first priority 1 when a(?x) { log("first", ?x) }
			task main() { believe b(2); believe a(9); believe b(1); believe a(8) }`,
			"first 9|first 8|second 2|second 1|third 9 2|third 9 1|third 8 2|third 8 1"},
		"only while the whole condition still holds": {`
			rule serve when order(?x) and not busy { believe busy; log(?x) }
			task main() { believe order(tea); believe order(cake); wait 1; forget order(tea); forget busy }`, "tea|cake"},
		"a match that lapses within a tick is new": {`
			rule seen priority 2 when lamp and not dark { log("lit") }
			rule off priority 1 when flick(1) { believe dark }
			rule on when flick(1) { forget dark }
			task main() { believe lamp; wait 1; believe flick(1) }`, "lit|lit"},
		"on an attribute, within the tick that changes it": {`
			rule low when self.calm < 0 { log("low", time()); self.calm = 1 }
			rule jolt when bang(?_) { self.calm = -1 }
			task main() { wait 29 / 30; believe bang(1); believe bang(2) }`, "low 1|low 1"},
		"every": {`rule tick every 0.5 when on { log(time()) }
			task main() { wait 29 / 30; believe on; wait 1.2; forget on }`, "1|1.5|2"},
		"for": {`rule long when hot(?x) for 1 { log(?x, time()) }
			task main() { believe hot(a); wait 0.5; forget hot(a); wait 14 / 30; believe hot(b) }`, "b 2"},
		"through a define": {`define idle(?x) = worker(?x) and not job(?x, ?_)
			rule rest when idle(?x) { log(?x) }
			task main() { believe worker(ann); believe worker(bob); believe job(bob, 1); wait 1; forget job(?_, ?_) }`, "ann|bob"},
		"what it starts goes on": {`rule r when true { start { wait 1; log(time()) }; log("now") }
			task main() { }`, "now|1"},
		"a fault is the rule's own": {`rule bad when n(?x) { log(1 / ?x) }
			task main() { believe n(0); believe n(2) }`, "folder/test.act:1:27 this divides by zero|0.5"},
		"a cycle is named and cut off": {`rule ping when ball(left) { forget ball(left); believe ball(right) }
			rule pong when ball(right) { forget ball(right); believe ball(left) }
			task main() { believe ball(left); wait 1; forget ball(?_); log("alive") }`,
			"folder/test.act:1:6 the rules ping, pong keep setting each other off, so the rest waits for the next tick; add a condition that the cycle makes false|alive"},
		"a long queue is no cycle": {`rule serve when ticket(?n) { forget ticket(?n); self.served += 1 }
			task main() { ?n = 0; while ?n < 3000 { ?n += 1; believe ticket(?n) }; wait 1; log(self.served) }`, "3000"},
	})
}

func TestLimitsAreStated(t *testing.T) {
	for source, want := range map[string]string{
		"rule r when true { while true { } }\ntask main() { }":                                                                     "must end within 1000000 steps",
		"rule r when true { ?n = 0; while true { ?n += 1; believe n(?n) } }\ntask main() { }":                                      "at most 100000 beliefs",
		"plan p for perform deep() { perform deep() }\ntask main() { perform deep() }":                                             "more than 1000 deep, in p called from line 1",
		"plan p for perform g() { fail } on fail { perform g() }\ntask main() { perform g() }":                                     "more than 1000 deep",
		"task t() { } finally { t(); t() }\ntask main() { t() }":                                                                   "more than 1000 deep",
		"sentence a(?x) = wording(a(?x)) + wording(a(?x))\ntask main() { say(all, a(1)) }":                                         "sentences word each other",
		"task nap() { wait 1 }\nrule r when true { nap() }\ntask main() { }":                                                       "cannot wait",
		"rule r when n(?a) and n(?b) { }\nrule f when true { ?n = 0; while ?n < 500 { ?n += 1; believe n(?n) } }\ntask main() { }": "more than 200000 matches",
	} {
		if got := alone(t, source, 1).said(); !strings.Contains(got, want) {
			t.Errorf("%s\ngave %.300q, want %q", source, got, want)
		}
	}
}

// conditions makes random ones over the relations p, q and r, of the variables ?a, ?b and ?c.
type conditions struct{ *rand.Rand }

func (c conditions) pick(options ...string) string { return options[c.IntN(len(options))] }

func (c conditions) atom(terms ...string) string {
	return c.pick("p("+c.pick(terms...)+")", "r("+c.pick(terms...)+")", "q("+c.pick(terms...)+", "+c.pick(terms...)+")", "q("+c.pick(terms...)+", "+c.pick(terms...)+")")
}

func (c conditions) condition() string {
	bound := []string{"?a", "?b", "1"}
	clauses := []string{c.pick("q(?a, ?b)", "p(?a) and r(?b)", "p(?a) and q(?a, ?b)", "lone(?a) and q(?b, ?a)", "(p(?a) or r(?a)) and q(?a, ?b)",
		"?a in [0, 1, 2] and q(?b, ?a)", "q(?a, ?b) and q(?b, ?a)")}
	for range c.IntN(3) {
		clauses = append(clauses, c.pick(c.atom(bound...), "not "+c.atom("?a", "?b", "?_", "?z"), "?a < ?b", "lone(?b)", "count("+c.atom("?a", "?n")+") > 1",
			"not ("+c.atom("?a", "?z")+" and "+c.atom("?b", "?z")+")", "("+c.atom(bound...)+" or not "+c.atom(bound...)+")", "self.limit > ?a", "p(?a + 1)"))
	}
	return strings.Join(clauses, " and ")
}

func TestIncrementalMatchingEqualsMatchingFromScratch(t *testing.T) {
	for seed := range uint64(150) {
		c := conditions{rand.New(rand.NewPCG(seed, 4))}
		condition, steps := c.condition(), "self.limit = 2\n"
		for range 85 {
			fact := c.atom("0", "1", "2", "3")
			steps += c.pick("believe "+fact, "believe "+fact, "forget "+fact, "believe "+fact, c.pick("forget "+fact, "self.limit = "+c.pick("1", "2", "3"))) + "; wait 0.01; look()\n"
		}
		r := alone(t, fmt.Sprintf(`define lone(?x) = p(?x) and not q(?x, ?x)
			rule holding every 0 when %[1]s { log("held", ?a, ?b) }
			rule fresh when %[1]s { log("new", ?a, ?b) }
			task look() { for %[1]s { log("found", ?a, ?b) } }
			task main() { %s }`, condition, steps), 3)
		logged := map[string][][]string{"held": make([][]string, 90), "new": make([][]string, 90), "found": make([][]string, 90)}
		for _, e := range r.events {
			if kind, match, _ := strings.Cut(e.Text, " "); e.Kind == sim.KindLog {
				logged[kind][e.Tick] = append(logged[kind][e.Tick], match)
			} else if e.Kind == sim.KindWarning {
				t.Fatal(e)
			}
		}
		sorted := func(matches []string) []string { return slices.Sorted(slices.Values(matches)) }
		for tick := 1; tick <= 85; tick++ {
			found := slices.Compact(sorted(logged["found"][tick]))
			added := slices.DeleteFunc(slices.Clone(found), func(m string) bool { return slices.Contains(logged["found"][tick-1], m) })
			if held, fired := sorted(logged["held"][tick]), sorted(logged["new"][tick]); !slices.Equal(held, found) || !slices.Equal(fired, added) {
				t.Fatalf("seed %d, tick %d, %s:\nmatches %q, want %q\nfired %q, want %q", seed, tick, condition, held, found, fired, added)
			}
		}
	}
}
