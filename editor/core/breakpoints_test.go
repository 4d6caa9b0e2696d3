package core_test

import (
	"fmt"
	"testing"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/projects/document"
)

const counting = `define late() = self.n >= 3
task count() {
  while true {
    wait 1
    self.n += 1
    log(gate)
  }
}
`

// counter returns a guard who counts the seconds, with some breakpoints.
func counter(t *testing.T, points ...document.Breakpoint) *coretest.Core {
	c := coretest.Yard(t)
	c.Replace("scripts/guard.act", "task stand_easy() { wait 1 }\n", counting)
	c.Replace("scenes/main.yaml", `["calm"]}`, `["calm"], attributes: {n: 0}, goals: [perform count() priority 5]}`)
	for _, p := range points {
		c.Must(c.ToggleBreakpoint(p))
	}
	if c.Run("step"); !c.Playing() {
		t.Fatal(c.Problems())
	}
	return c
}

// stopsNext plays until a breakpoint stops it, or for five seconds.
func stopsNext(t *testing.T, c *coretest.Core, want string) {
	t.Helper()
	got := "never"
	for range 150 {
		if c.Run("step"); c.Stop() != nil {
			got = fmt.Sprintf("%.0f s, line %d: %s", c.Time(), c.Stop().Place.Line, c.Stop().Text)
			break
		}
	}
	if got != want {
		t.Errorf("it stops at %q, want %q", got, want)
	}
}

func TestAConditionStopsOnlyWhereItComesTrueAfterASeek(t *testing.T) {
	c := counter(t, document.Breakpoint{When: "late()", Who: "guard"})
	const stop = "3 s, line 0: late() has come true"
	stopsNext(t, c, stop)
	tick := c.Tick()
	stopsNext(t, c, "never")
	c.Seek(tick - 1)
	stopsNext(t, c, stop)
	c.Seek(5)
	steps(c, 1)
	if c.Seek(tick + 20); c.Stop() != nil {
		t.Errorf("it is still stopped at %v", c.Stop())
	}
	stopsNext(t, c, "never")
}

func TestBreakpointsKeepToTheVersionThatIsPlaying(t *testing.T) {
	c := counter(t, document.Breakpoint{File: "scripts/guard.act", Line: 5})
	stopsNext(t, c, "1 s, line 5: self.n += 1")
	c.Replace("scripts/guard.act", "task count", "task broken( {\ntask count")
	stopsNext(t, c, "2 s, line 5: self.n += 1")
	c.Replace("scripts/guard.act", "task broken( {", "# Counts.")
	if c.TakeUpEdits(); c.Stop() != nil {
		t.Errorf("it is still stopped at %v, in the old text", c.Stop())
	}
	stopsNext(t, c, "3 s, line 6: self.n += 1")
	c.Seek(40)
	stopsNext(t, c, "2 s, line 6: self.n += 1")

	c.Run("break.clear")
	c.Must(c.ToggleBreakpoint(document.Breakpoint{When: "late()", Who: "guard"}))
	c.Replace("scripts/guard.act", ">= 3", ">= 4")
	stopsNext(t, c, "4 s, line 0: late() has come true")
}

func TestBreakpointsFollowRenames(t *testing.T) {
	c := counter(t, document.Breakpoint{File: "scripts/guard.act", Line: 6, Who: "guard"}, document.Breakpoint{Mode: "rest"},
		document.Breakpoint{When: "late() and near(guard, gate)", Who: "guard"})
	c.Run("stop")
	c.Replace("scripts/guard.act", "task count", "\n\ntask count")
	for name, what := range map[string]core.Selection{
		"sentry": core.OfEntity("guard"), "door": core.OfEntity("gate"), "sleep": {Kind: core.Mode, Graph: "patrol", Name: "rest"}, "counting": core.OfFile("scripts/guard.act"),
	} {
		c.Select(what)
		c.Must(c.Rename(name))
	}
	c.Must(c.Edit("Rename", func(ch *document.Change) error {
		return assist.Rename(ch, assist.Symbol{Kind: assist.Belief, Name: "late"}, "overdue")
	}))
	var got string
	for _, p := range c.Breakpoints() {
		got += fmt.Sprintln(p.File, p.Line, p.Mode, p.When, p.Who)
	}
	if want := "scripts/counting.act 8   sentry\n 0 sleep  \n 0  overdue() and near(sentry, door) sentry\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
