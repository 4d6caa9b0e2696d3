package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// typeText types whatever has the keyboard. To xdotool, Enter is a carriage return.
func (d *desk) typeText(text string) {
	d.Helper()
	d.xdotool("type", "--delay", "8", "--", strings.ReplaceAll(text, "\n", "\r"))
}

// pointAtCaret puts the pointer just after the text's caret.
func (d *desk) pointAtCaret(place string, then ...string) {
	d.Helper()
	d.point(d.see("text/caret", place).Centre().AddXY(10, 0), then...)
}

func TestAScriptIsWrittenInTheTextView(t *testing.T) {
	d := newDesk(t, 1280, 720)
	const script = "# Waves to someone who is near.\r\ntask greet(?who) {\r\n  if distance(self, ?who) < 3 { play(wave) }\r\n  say(\"Hello!\")\r\n}\r\n"
	d.lay("hall", map[string]string{
		"troupe.yaml":      "format: 1\n",
		"scripts/host.act": script,
		"modes/host.yaml":  "modes:\n  - {name: work, behaviours: [{do: \"greet(guest)\"}]}\n",
		"scenes/main.yaml": "floor: [10, 10]\nentities:\n  - {name: host, character: human, scripts: [host, std/emotion], modes: host}\n" +
			"  - {name: guest, character: human, position: [2, 0, 1]}\n  - {name: gate, prop: marker, position: [0, 0, 3]}\n",
	})
	d.open(Options{Project: "hall", Workspace: "plans"})
	d.click("field/goals/0")
	d.write("field/goals/0", "perform gr")
	d.see("offers", "greet(who)")
	d.keep("field")
	d.key("Tab")
	d.typeText("guest)")
	d.enter()
	d.see("field/goals/0", "perform greet(guest)")

	d.click("layout/text")
	d.click("text")
	d.key("ctrl+End")
	d.typeText("\ntask main() {\nwalk_t")
	d.see("offers", "walk_to(target")
	d.key("Tab")
	d.see("offer/gate", "marker")
	d.picture("text")
	d.click("offer/gate")
	d.typeText(")\nfeel(joy, 1); gret(guest)\n}")
	d.see("text", "task main() {\n  walk_to(gate)\n  feel(joy, 1); gret(guest)\n}")
	d.see("text/mark/9", "greet")
	d.key("F4")
	d.see("text/status", "greet")
	d.pointAtCaret("9:17")
	d.see("fault/help", "gret")
	d.keep("fault")
	d.key("ctrl+shift+Right")
	d.typeText("greet")
	d.gone("text/mark/9")
	d.key("ctrl+Left")
	d.point(d.see("text/caret", "9:17").Centre().AddXY(20, 0)) // help comes only after the pointer has moved
	d.see("help", "task greet(who)")
	d.keep("help")

	d.menu("View", "theme")
	d.pointAtCaret("9:17", "click", "1")
	d.key("F2")
	d.write("dialog/text", "welcome")
	d.enter()
	d.see("text", "task welcome(?who)")
	d.key("F12")
	d.see("text/caret", "2:6")
	d.key("ctrl+h")
	d.write("find/text", "?WHO")
	d.see("find/count", "1 of 2")
	d.click("find/with")
	d.write("find/with", "?x")
	d.keep("find")
	d.click("find/all")
	d.see("text", "distance(self, ?x)")
	d.key("ctrl+z", "Escape")
	d.see("text", "distance(self, ?who)")

	// What has just been typed is saved, though it does not parse.
	d.key("ctrl+End")
	d.typeText(" {")
	d.key("ctrl+s")
	want := strings.Replace(script, "greet", "welcome", 1) + "\r\ntask main() {\r\n  walk_to(gate)\r\n  feel(joy, 1); welcome(guest)\r\n} {"
	d.poll("the script and the graph to be saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(d.dir, "hall/scripts/host.act"))
		graph, _ := os.ReadFile(filepath.Join(d.dir, "hall/modes/host.yaml"))
		return string(saved) == want && strings.Contains(string(graph), "welcome(guest)")
	})
	d.key("ctrl+z", "F5")
	d.see("text/running", "")
	d.keep("running")
	d.key("F8", "Up", "Home")
	d.xdotool("keydown", "ctrl")
	d.pointAtCaret("9:3", "click", "1")
	d.xdotool("keyup", "ctrl")
	d.see("text", "task feel(")
	d.see("text/caret", ":6")
}
