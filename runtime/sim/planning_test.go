package sim_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

const walking = `task go(?here, ?there)
  needs at(?here) and link(?here, ?there)
  gives at(?there) and not at(?here)
{ wait 0.5; log(?there) }
`

// planned returns what the trace says about plans, with "|" between lines.
func (r *recording) planned() string {
	var lines []string
	for _, e := range r.events {
		if e.Kind == sim.KindPlan {
			lines = append(lines, e.Text)
		}
	}
	return strings.Join(lines, "|")
}

func classed(class, name string, at vec, attributes ...scene.Attribute) scene.Entity {
	e := box(name, size{0.15, 0.15, 0.15}, at)
	e.Classes, e.Attributes = []string{class}, attributes
	return e
}

func textual(name, word string) scene.Attribute {
	return scene.Attribute{Name: name, Value: scene.Literal{Kind: scene.Word, Word: word}}
}

func TestWhatThePlannerCanUse(t *testing.T) {
	for _, c := range []struct{ name, script, want string }{
		{"or in needs, and costs", `
task walk() needs dry or has(coat) gives there cost 1 { log("walk") }
task ride() gives there cost 5 { log("ride") }
task dress(?thing) needs ?thing in [hat, coat] gives has(?thing) { log("wear", ?thing) }
task main() { believe dry; forget dry; achieve there; log(there and has(coat)) }`, "wear coat|walk|true"},
		{"a goal with variables and comparisons", walking + `
task main() { believe at(1); for ?n in [1, 2, 3, 4] { believe link(?n, ?n + 1) }; ?least = 2; achieve at(?n) and ?n > ?least; log("at", ?n) }`, "2|3|at 3"},
		{"or and not in a goal", walking + `
task main() { believe at(a); believe link(a, b); believe link(b, c); achieve at(z) or not (at(a) or at(b)) }`, "b|c"},
		{"a goal in a variable", walking + `task main() { believe at(a); believe link(a, b); ?g = at(b); achieve ?g }`, "b"},
		{"an unchanging define, and a parameter that is bound late", `
define safe(?x) = not mined(?x)
task go(?there) needs safe(?there) and at(?here) and link(?here, ?there) gives at(?there) and not at(?_) { log(?here, ?there) }
task main() { believe mined(b); believe at(a); for [?x, ?y] in [[a, b], [b, e], [a, c], [c, d], [d, e]] { believe link(?x, ?y) }
  achieve at(e); log(count(at(?_))) }`, "a c|c d|d e|1"},
		{"a define over what steps change", `
define tidy = not (lying(?x) and toy(?x))
task pack(?x) needs lying(?x) gives not lying(?x) { log(?x) }
task main() { believe lying(cat); believe lying(ball); believe toy(ball); achieve tidy }`, "ball"},
		{"worked-out arguments", `
task double(?n) needs count_is(?n) and ?n < 20 gives count_is(?n * 2) and not count_is(?n) { log("double") }
task step_up(?n) needs count_is(?n) and ?n < 20 gives count_is(?n + 1) and not count_is(?n) { log("up") }
task main() { believe count_is(2); achieve count_is(9) }`, "double|double|up"},
		{"relations within relations", `
task fetch(?d) needs sold(key(?d)) gives has(key(?d)) { log("fetch", ?d) }
task unlock(?d) needs has(key(?d)) and not has(curse(?_)) gives open(?d) { log("open", ?d) }
task main() { believe sold(key(gate)); believe has(hat); achieve open(gate) }`, "fetch gate|open gate"},
		{"a count with no end", `
task earn() gives self.coins == self.coins + 1 { self.coins += 1; log("earn") }
task main() { self.coins = 0; achieve self.coins >= 2 }`, "earn|earn"},
		{"attributes", `
task earn() needs self.coins < 5 gives self.coins == self.coins + 2 { self.coins += 2; log("earn") }
task pay() needs self.coins >= 3 and not self.paid gives self.paid { self.paid = true; log("pay") }
task main() { self.coins = 0; achieve self.paid == true; log(self.coins) }`, "earn|earn|pay|4"},
	} {
		t.Run(c.name, func(t *testing.T) { play(t, sceneOf(human("actor", vec{}, c.script)), 5).expect(t, c.want) })
	}
}

// The paper's figure 5. Blocks are placed and not carried, but what is on what is perceived.
const boxes = `
define upon(?a, ?b) = ?a.under == ?b
define on_top(?x) = not (is(?y, block) and ?y.under == ?x)
define empty_handed = not (is(?y, block) and ?y.under == self)

task pick_up(?b: block, ?under)
  needs ?b.under == ?under and ?under != self and on_top(?b) and empty_handed
  gives ?b.under == self and on_top(?under) and not empty_handed and not on_top(?b)
{ wait 0.3; ?b.under = self; log("pickup", ?b) }

task stack(?b: block, ?onto: block)
  needs ?b.under == self and on_top(?onto) and ?b != ?onto
  gives ?b.under == ?onto and empty_handed and on_top(?b) and not on_top(?onto)
{ wait 0.3; ?b.under = ?onto; log("put", ?b, ?onto) }

task set_down(?b: block, ?t: table)
  needs ?b.under == self
  gives ?b.under == ?t and empty_handed and on_top(?b)
{ wait 0.3; ?b.under = ?t; log("put", ?b, ?t) }

task main() { achieve upon(c, table2) and upon(b, c) and upon(a, b); log("built") }`

func tables(others ...scene.Entity) *scene.Scene {
	return sceneOf(append([]scene.Entity{
		human("actor", vec{}, boxes), classed("table", "table1", vec{-2, 0, 4}), classed("table", "table2", vec{2, 0, 4}),
		classed("block", "a", vec{-1, 0, 4}, textual("under", "table1")), classed("block", "b", vec{0, 0, 4}, textual("under", "table1")),
		classed("block", "c", vec{1, 0, 4}, textual("under", "a")),
	}, others...)...)
}

func TestSimHumanBlocksWorld(t *testing.T) {
	play(t, tables(), 5).expect(t, "pickup c|put c table2|pickup b|put b c|pickup a|put a b|built")
}

func TestSimHumanAnotherAgentSpoilsThePlan(t *testing.T) {
	r := play(t, tables(human("rival", vec{0, 0, 8}, ""), func() scene.Entity {
		e := marker("imp", vec{})
		e.Mind = scripted("wait until b.under == c; b.under = a")
		return e
	}()), 8)
	r.expect(t, "pickup c|put c table2|pickup b|put b c|pickup b|put b c|pickup a|put a b|built")
}

func TestSimHumanRelationsComeFromGeometry(t *testing.T) {
	script := `task approach(?e: bell) gives near(self, ?e) { walk_to(?e) }
task ring(?e: bell) needs near(self, ?e) gives rung(?e) { log("ring", ?e, distance(self, ?e) < 2) }
task main() { achieve rung(?which); log(?which) }`
	play(t, sceneOf(human("actor", vec{}, script), classed("stone", "rock", vec{1, 0, 0}), classed("bell", "tom", vec{0, 0, 6})), 8).expect(t, "ring tom true|tom")
}

func TestSimHumanMonitoringDropsAPlanMidStep(t *testing.T) {
	r := play(t, sceneOf(human("actor", vec{}, walking+`
task main() {
  believe at(a); believe link(a, b); believe link(b, e); believe link(a, c); believe link(c, d); believe link(d, e)
  par { achieve at(e) } and { wait 0.2; forget link(b, e); wait 0.2; forget link(a, c) }
}`)), 3)
	// The first loss is of what a later step needs. The second is of what the running step needed, which is not tested again.
	if r.expect(t, "c|d|e"); !strings.Contains(r.planned(), "go(a, b); go(b, e)|the plan no longer fits: it needs link(b, e)|go(a, c)") {
		t.Errorf("got %s", r.planned())
	}
}

func TestSimHumanPlansWhileTheBodyActs(t *testing.T) {
	r := play(t, sceneOf(human("actor", vec{}, piles(12, "start walk_to((0, 0, 15))"))), 3)
	for _, e := range r.events {
		if e.Kind == sim.KindPlan {
			if walked := r.tracks[e.Tick][0].Position[2]; e.Tick < 10 || walked < 0.2 {
				t.Errorf("the plan came at tick %d, after %v m", e.Tick, walked)
			}
			return
		}
	}
	t.Error("no plan came")
}

// piles has a pile of numbers to be stacked in another order.
func piles(count int, first string) string {
	start, goal := "", []string{}
	for i := 1; i < count; i++ {
		start, goal = start+fmt.Sprintf("believe over(%d, %d); ", i, i-1), append(goal, fmt.Sprintf("over(%d, %d)", i*5%count, (i-1)*5%count))
	}
	return fmt.Sprintf(`
task lift(?a, ?b) needs over(?a, ?b) and top(?a) and idle gives held(?a) and top(?b) and not top(?a) and not idle and not over(?a, ?b) { }
task raise(?a) needs low(?a) and top(?a) and idle gives held(?a) and not top(?a) and not idle and not low(?a) { }
task lower(?a) needs held(?a) gives low(?a) and top(?a) and idle and not held(?a) { }
task pile(?a, ?b) needs held(?a) and top(?b) gives over(?a, ?b) and top(?a) and idle and not held(?a) and not top(?b) { wait 0.05 }
task main() { %s; %s believe low(0); believe top(%d); believe idle; achieve %s; log("piled") }`, first, start, count-1, strings.Join(goal, " and "))
}

func TestASnapshotInTheMiddleOfASearchGoesOnAsTheRunDid(t *testing.T) {
	const ticks = 75
	run := sim.New(compile(t, sceneOf(human("actor", vec{}, piles(12, "wait 0")))), 1)
	r := &recording{Sim: run}
	var snapshots []*sim.Snapshot
	for run.Tick() < ticks {
		snapshots, r.events = append(snapshots, run.Snapshot()), append(r.events, run.Step()...)
	}
	r.expect(t, "piled")
	again := sim.New(compile(t, sceneOf()), 2)
	for from, snapshot := range append(snapshots, snapshots[:12]...) { // twice, to show that playing on left it alone
		for again.Restore(snapshot); again.Tick() < ticks; {
			again.Step()
		}
		if again.Hash() != run.Hash() {
			t.Fatalf("from tick %d, the hash differs", from%ticks)
		}
	}
}

func TestAFailedStepIsNotRetriedForEver(t *testing.T) {
	const door = `task push() gives open { log("push"); fail stuck }
task main() { try { achieve open; log("in") } or { log(status()) } }
`
	for script, want := range map[string]string{
		door: "push|push|push|stuck",
		door + `task smash() gives open cost 9 { log("smash") }`:                                                           "push|smash|in",
		`task wish() gives self.rich { log("wish") }` + "\ntask main() { try { achieve self.rich } or { log(status()) } }": "wish|wish|wish|failed",
	} {
		play(t, sceneOf(human("actor", vec{}, script)), 5).expect(t, want)
	}
}

func TestNoPlanNamesTheFactThatCannotBeReached(t *testing.T) {
	for script, want := range map[string]string{
		walking + `task main() { believe at(a); believe link(a, b); achieve at(z) }`:                 "no plan: link(a, z) cannot be reached; the goal needs at(z), which needs link(a, z)",
		walking + `task main() { believe at(a); believe link(a, b); achieve at(a) and at(b) }`:       "no plan: at(a) and at(b) cannot be reached together",
		`task buy() needs self.coins > 2 gives fed { }` + "\ntask main() { achieve fed }":            "no plan: self.coins > 2 cannot be reached",
		`task buy() needs -(self.coins + 1) * 2 > 9 gives fed { }` + "\ntask main() { achieve fed }": "no plan: -(self.coins + 1) * 2 > 9 cannot be reached",
		`task milk(?c: cow) gives fed { }` + "\ntask main() { achieve fed }":                         "no plan: is(?, cow) cannot be reached",
	} {
		if got := play(t, sceneOf(human("actor", vec{}, script)), 1).planned(); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAHugeGroundingGivesUpAndNamesTheTask(t *testing.T) {
	r := play(t, sceneOf(human("actor", vec{}, `task main() { ?n = 0; while ?n < 40 { believe n(?n); ?n += 1 }; try { achieve done } or { log(status()) } }
task mix(?a, ?b, ?c, ?d) needs n(?a) and n(?b) and n(?c) and n(?d) gives done { }`)), 30)
	if got := r.said(); !strings.Contains(got, "test.act:2:") || !strings.Contains(got, "too many ways to fill in mix") || !strings.HasSuffix(got, "|gave_up") {
		t.Errorf("got %s", got)
	}
}

func TestTheCheckerKnowsWhatThePlannerCannotUse(t *testing.T) {
	for script, want := range map[string]string{
		"task t() gives a or b { }":                                "1:16: error: the planner cannot tell what this part of gives changes",
		"task t() gives self.calm > 1 { }":                         "error: the planner cannot tell",
		"task t() gives at(?where) { }":                            "1:19: error: ?where has no value here",
		"task t() gives ?door.open == true { }":                    "error: ?door has no value here",
		"task t(?x) needs count(a(?_)) < 2 gives a(?x) { }":        "warning: steps change this condition in a way that the planner cannot follow",
		"task t() gives opened { }\ntask main() { achieve opend }": "no task gives any part of it; did you mean opened?",
	} {
		if _, problems := program.Compile(sceneOf(human("actor", vec{}, script))); !strings.Contains(problems.Error(), want) {
			t.Errorf("%s gave:\n%s\nwant: %s", script, problems, want)
		}
	}
}

func TestThePlannersPageLogsWhatItShows(t *testing.T) {
	page, err := os.ReadFile("../../docs/planner.md")
	script := regexp.MustCompile("(?s)```act\n(.*?)```").FindStringSubmatch(string(page))
	if err != nil || script == nil {
		t.Fatalf("no script: %v", err)
	}
	var want []string
	for _, line := range regexp.MustCompile("# → (.*)").FindAllStringSubmatch(script[1], -1) {
		want = append(want, line[1])
	}
	play(t, sceneOf(human("actor", vec{}, script[1])), 10).expect(t, strings.Join(want, "|"))
}
