package debugger

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/internal/coretest"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

const guarding = `believe likes(ann, "two words", 0.1, [1, 2])
believe likes(bob, tea, 2, [])
task stand_easy() { think("Quiet."); self.ease += 1; wait 100 }
task fetch() gives key { wait 50 }
task unlock() needs key gives unlocked { wait 1 }
rule alarm when noise { post achieve unlocked priority 5 }
`

// yard returns a play, paused after a second, of a guard who stands easy before a crate.
func yard(t *testing.T) *coretest.Core {
	c := coretest.Yard(t)
	c.Replace("scripts/guard.act", "task stand_easy() { wait 1 }\n", guarding)
	c.Replace("modes/patrol.yaml", "walk_to(gate)", "stand_easy()")
	c.Replace("scenes/main.yaml", `["calm"]}`, `["calm"], attributes: {ease: 0}}`+"\n  - {name: crate, prop: crate, position: [0, 0, 3], attributes: {full: false}}")
	if steps(c, sim.TicksPerSecond); !c.Playing() {
		t.Fatal(c.Problems())
	}
	return c
}

func steps(c *coretest.Core, n int) {
	for range n {
		c.Run("step")
	}
}

func rowsOf(c *coretest.Core, who, filter string) (rows []row, text string) {
	for _, s := range read(c.Core, who, filter) {
		for _, r := range s.rows {
			rows, text = append(rows, r), text+fmt.Sprintf("%s%s | %s\n", strings.Repeat(" ", r.depth), r.text, r.note)
		}
	}
	return rows, text
}

func find(t *testing.T, c *coretest.Core, who, key string) row {
	t.Helper()
	rows, text := rowsOf(c, who, "")
	i := slices.IndexFunc(rows, func(r row) bool { return strings.HasPrefix(r.key, key) })
	if i < 0 {
		t.Fatalf("there is no row %s in\n%s", key, text)
	}
	return rows[i]
}

func shows(t *testing.T, c *coretest.Core, who string, lines ...string) {
	t.Helper()
	_, text := rowsOf(c, who, "")
	for _, line := range lines {
		if absent, negated := strings.CutPrefix(line, "!"); strings.Contains(text, absent) == negated {
			t.Errorf("want %q in\n%s", line, text)
		}
	}
}

func TestAMindIsShownAndChanged(t *testing.T) {
	c := yard(t)
	shows(t, c, "guard", "“Quiet.” | 1.0 s ago", "go | for 1.0 s", " stand_easy() | task", "  wait | 99.0 s more", "calm | from the start", "ease | 1")
	if at := find(t, c, "guard", "intention/go/1").place; at.Line != 3 || at.Base() != "guard.act" {
		t.Errorf("the wait leads to %v", at)
	}

	c.Must(find(t, c, "guard", "attribute/ease").change.apply(c.Core, "guard", "2,5"))
	c.Must(find(t, c, "crate", "attribute/full").change.apply(c.Core, "crate", "true"))
	c.Must(find(t, c, "guard", "intention/go").change.apply(c.Core, "guard", "3"))
	c.Must(find(t, c, "guard", "belief/likes(ann").change.apply(c.Core, "guard", "rested"))
	shows(t, c, "crate", "full | true")
	shows(t, c, "guard", "ease | 2.50", "go | 3\n", "rested | you, 0.0 s", "[1, 2]) | forgotten", "likes(bob", "  wait | 98.9 s more")
	if ease := find(t, c, "guard", "attribute/ease").plot; ease[0] != 0 || ease[10] != 0.4 || ease[len(ease)-1] != 1 || !find(t, c, "guard", "belief/rested").fresh {
		t.Errorf("the plot is %v, or the new belief does not flash", ease)
	}

	c.Must(change{kind: newBelief}.apply(c.Core, "guard", "noise"))
	steps(c, 5)
	shows(t, c, "guard", "unlocked | 5", "achieve unlocked | step 1 of 2", "1. fetch | now", "2. unlock", "go | suspended, 3")
	c.Must(find(t, c, "guard", "intention/unlocked").change.apply(c.Core, "guard", "1"))
	shows(t, c, "guard", "unlocked | suspended, 1", "go | 3\n")
	if _, text := rowsOf(c, "guard", "LIKES"); strings.Contains(text, "calm") || !strings.Contains(text, "likes(bob") || !strings.Contains(text, "forgotten") {
		t.Errorf("the filter leaves\n%s", text)
	}

	run := c.Watched()
	again, inputs := new(sim.Sim), run.Inputs()
	for again.Restore(c.Past()(0)); again.Tick() < run.Tick(); again.Step() {
		for _, input := range inputs[len(again.Inputs()):] {
			if input.Tick == again.Tick() {
				c.Must(again.Give(input))
			}
		}
	}
	if again.Hash() != run.Hash() {
		t.Error("the changes do not replay")
	}
}

func TestABadChangeIsRefusedAndLookingChangesNothing(t *testing.T) {
	c := yard(t)
	before := c.Watched().Hash()
	for typed, ch := range map[string]change{
		"high": {kind: modePriority, name: "go"}, "1": {kind: goalPriority, name: "nothing"}, "open(": {kind: newBelief},
		"": {kind: oldBelief, name: "calm"}, "1; wait 3": {kind: attribute, name: "ease"}, "?x": {kind: attribute, name: "ease"},
	} {
		if err := ch.apply(c.Core, "guard", typed); err == nil || strings.Contains(err.Error(), "typed:") {
			t.Errorf("%q gives %v", typed, err)
		}
	}
	log := transcript{core: c.Core, heard: -1}
	for _, who := range []string{"guard", "crate", theWorld, "nobody"} {
		read(c.Core, who, "")
		log.enter(who, "random()")
	}
	if c.Watched().Hash() != before {
		t.Error("the run has changed")
	}
}

func TestAThingMovedBehindItsBackIsAMistake(t *testing.T) {
	c := yard(t)
	shows(t, c, "guard", "!crate")
	c.Must(c.Put("guard", mgl64.Vec3{}, 180))
	steps(c, 10)
	c.Must(c.Put("crate", mgl64.Vec3{2, 0, 3}, 0))
	steps(c, 20)
	shows(t, c, "guard", "crate, by 2.0 m | seen")
}

func TestTheConsole(t *testing.T) {
	c := yard(t)
	log := transcript{core: c.Core, heard: -1}
	for _, step := range [][3]string{
		{"guard", "1 + 2", "3"},
		{"guard", "self.ease", "1"},
		{"guard", "calm", "true"},
		{"guard", "likes(?who, ?_, ?n, ?_)", "?who = ann, ?n = 0.1\n?who = bob, ?n = 2"},
		{"guard", "sees(crate) and self.ease > 3", "false"},
		{"guard", "position(gate)", "(0, 0, 2)"},
		{"guard", "wlak_to(gate)", "false (no script believes wlak_to"},
		{"guard", "believe tired; log(believes(tired))", "true"},
		{"guard", "tired", "true"},
		{"guard", "believe (", "expected"},
		{"guard", "1 / 0", "zero"},
		{theWorld, "world.alarm = 2; log(distance(guard, gate))", "2"},
		{theWorld, "world.alarm", "2"},
		{theWorld, "walk_to(gate)", "needs a body"},
		{"crate", "1", "crate has no mind"},
	} {
		log.entries = nil
		log.enter(step[0], step[1])
		var lines []string
		for _, e := range log.entries[1:] {
			lines = append(lines, e.text)
		}
		if got := strings.Join(lines, "\n"); !strings.Contains(got, step[2]) {
			t.Errorf("%s> %s gives %q, want %q", step[0], step[1], got, step[2])
		}
	}
	shows(t, c, "guard", "go | 0\n", "!suspended")
	if got := []string{log.recall(1, "dra"), log.recall(1, ""), log.recall(-1, ""), log.recall(-1, ""), log.recall(-1, "dra")}; !slices.Equal(got, []string{"1", "walk_to(gate)", "1", "dra", "dra"}) {
		t.Errorf("the history is %q", got)
	}
}

func TestAQuestionIsAnsweredWhileThePlayGoesOn(t *testing.T) {
	c := yard(t)
	q := ask(c.Core, "guard", why.Subject{Kind: why.Rule, Name: "alarm"}, func() {})
	c.Must(change{kind: newBelief}.apply(c.Core, "guard", "noise"))
	c.Until(func() bool { return q.answered })
	if got := q.lines().String(); !strings.Contains(got, "needs noise, false since the start") {
		t.Fatal(got)
	}
	follow(c.Core, "guard", q.answer[0].Parts[1])
	if got := c.Selection().Name; got != "scripts/guard.act" {
		t.Errorf("the rule's name leads to %q", got)
	}
}
