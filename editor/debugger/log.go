package debugger

import (
	"fmt"
	"image/color"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/sim"
)

// NewLog makes the tab that lists what happened in the last play. A click on a line goes to what caused it.
func NewLog(c *core.Core) ui.Tab {
	list := ui.NewList("log", func() int { return len(c.Log()) }, func(i int) ui.Row {
		e := c.Log()[i]
		return ui.Row{Key: fmt.Sprint(i), Lead: Clock(e.Time), Text: words(e), Ink: ink(e)}
	})
	list.Mono, list.Follow, list.RowHeight = true, true, 20
	list.Empty = "Press Play (F5), and what the characters do, say and think appears here."
	list.OnChoose = func(i int) { c.Reveal(c.SourceOf(c.Log()[i])) }
	c.Listen(core.Logged, list.Refresh)

	details := ui.NewButton("log-details", "Details", ui.Raised, nil)
	details.Tip = "Also list rules, beliefs, attributes, and the actions and plans that did not fail"
	details.Do = func() {
		c.SetDetailed(!c.Detailed())
		details.On = c.Detailed()
		details.Refresh()
	}
	tab := ui.NewTab("log", "Log", list)
	tab.Switches = []*ui.Button{details}
	return tab
}

// words puts an event as a sentence.
func words(e sim.Event) string {
	switch plan := e.Kind == sim.KindPlan; {
	case e.Kind == sim.KindBelief && e.Status == "believed":
		return e.Who + " believes " + e.Text
	case e.Kind == sim.KindBelief:
		return e.Who + " forgets " + e.Text
	case e.Kind == sim.KindRule:
		return e.Who + " fires the rule " + e.Text
	case plan && e.Status == "chosen":
		return e.Who + " takes up the plan " + e.Text
	case plan && strings.Contains(e.Text, " "): // the planner's reason, and not a plan's name
		return e.Who + ": " + e.Text
	case plan && e.Status == "completed":
		return e.Who + " completes the plan " + e.Text
	case plan:
		return fmt.Sprintf("%s gives up the plan %s (%s)", e.Who, e.Text, e.Status)
	}
	return e.String()
}

func ink(e sim.Event) color.NRGBA {
	colours := ui.Colours()
	switch e.Kind {
	case sim.KindLog:
		return colours.Text
	case sim.KindSay:
		return colours.Green
	case sim.KindThink:
		return colours.Purple
	case sim.KindMode, sim.KindResume:
		return colours.Accent
	case sim.KindWarning:
		return colours.Red
	}
	return colours.Dim
}

// Clock writes a time of play as minutes, seconds and tenths.
func Clock(seconds float64) string {
	tenths := int(seconds*10 + 1e-6)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
