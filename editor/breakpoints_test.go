package editor

import "testing"

func TestAPlayStopsAtABreakpointAndIsSteppedThrough(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.lay("hall", map[string]string{
		"troupe.yaml":      "format: 1\nstart: main\n",
		"scripts/host.act": "task main() {\n  wait 0.5\n  for ?n in [1, 2] {\n    log(?n)\n    turn_to(90 * ?n)\n  }\n}\n",
		"scenes/main.yaml": "entities:\n  - {name: host, character: human, scripts: [host], goals: [perform main()]}\n",
	})
	d.open(Options{Project: "hall", Workspace: "plans"})
	d.click("layout/both")
	d.click("text")
	d.key("ctrl+Home")
	for range 3 {
		d.key("Down")
	}
	d.key("F9")
	d.see("text/break/4", "")
	d.see("break/4", "")
	d.key("F5")
	d.see("status", "stopped at host: log(1)")
	d.key("F11")
	d.see("status", "stopped at host: turn_to(90 * 1)")
	d.keep("stepped")
	d.key("F5")
	d.see("status", "stopped at host: log(2)")
	d.openTab("breakpoints")
	d.see("breakpoints/0", "log(?n)")
	d.keep("listed")
	d.key("ctrl+z")
	d.gone("breakpoints/0")
}
