package editor

import (
	"strings"
	"testing"
)

// storeyard is a guard who only shouts at a thief, so that the thief walks off behind the crates.
var storeyard = map[string]string{
	"troupe.yaml": "format: 1\n",
	"scenes/main.yaml": `title: Store yard
floor: [16, 12]
camera: {position: [5, 6.5, 7], target: [0, 0.6, -0.3], angle: 38}
entities:
  - {name: guard, character: human, colour: "#3f6fb5", position: [-3, 0, 0], facing: 90, sight: {range: 9, angle: 130},
     modes: watch, scripts: [guarding], beliefs: [on_duty], attributes: {calm: 1}}
  - {name: thief, character: human, colour: "#b5483f", position: [2, 0, 3], facing: 180, goals: ["perform walk_to(corner)"]}
  - {name: corner, prop: marker, position: [2, 0, -2]}
  - {name: chest, prop: chest, position: [2, 0, -3]}
  - {name: crate_1, prop: crate, position: [0.2, 0, -3.2], facing: 12, colour: "#a87a48"}
  - {name: crate_3, prop: crate, size: [1.6, 2, 2], position: [0, 0, -1], colour: "#c79a63"}
`,
	"modes/watch.yaml": `modes:
  - {name: watch, priority: 1, at: [60, 130], behaviours: [{do: "wait 60"}]}
  - {name: chase, priority: 5, at: [380, 30], enter: 'believe suspect(thief); self.calm -= 0.6', behaviours: [{do: "perform stop_him(thief)"}]}
  - {name: search, priority: 3, at: [600, 150], enter: 'think("Where did he go?"); self.calm += 0.2', behaviours: [{do: "wait 60"}]}
edges:
  - {from: any, to: chase, when: "sees(thief)"}
  - {from: chase, to: search, when: "not sees(thief)", for: 1}
`,
	"scripts/guarding.act": "plan challenge for perform stop_him(?who) {\n  say(\"Stop, thief!\")\n  wait 30\n}\n",
}

func TestWhyDidHeStop(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.lay("yard", storeyard)
	d.open(Options{Project: "yard", Workspace: "modes"})
	d.key("Escape", "F5")
	d.see("outliner/guard", "search")
	d.until("the thief to be at the chest", func() bool { return d.position("thief")[2] < -1.8 })
	d.key("F7")
	d.click("outliner/chest")
	d.settle()

	d.click("figure/guard")
	d.see("mind/who", "guard")
	d.see("mind/thought/0", "Where did he go?")
	d.see("mind/belief/suspect(thief)", "watch.yaml:3")
	d.see("believed/thief", "ago")
	d.click("why.not")
	d.write("search", "chase")
	d.key("Return")
	if answer := d.see("why", "chase needs sees(thief), false since ").Text; !strings.Contains(answer, "crate_3 is in the way") {
		t.Fatal(answer)
	}
	d.picture("why-not")

	d.click("why/thing/crate_3")
	d.see("mind/who", "crate_3")
	d.click("why/line/sees(thief)")
	d.see("field/from", "any")
	d.click("tab/mind")
	_, since, _ := strings.Cut(d.see("why", "").Text, "false since ")
	seconds, _, _ := strings.Cut(since, " ")
	d.click("why/moment/" + seconds + " s")
	d.see("mind/mode/chase", "")
	d.click("why/close")

	// Back to when he had only just seen the thief, and to the plan that he was following.
	d.openTab("history")
	track := d.see("history/track", "")
	d.drag(track.Centre(), track.Pos().AddXY(track.W*0.08, track.H/2))
	d.see("time", "0:00.")
	d.see("mind/intention/chase/0", "challenge")
	d.click("mind/intention/chase/1")
	d.click("layout/text")
	d.click("text")
	d.key("ctrl+Home", "End")
	d.typeText("\nfollow(?who, 1, 3)")
	d.see("text", "follow(?who, 1, 3)\n  say")
	d.see("status", "no problems")
	d.click("play")
	d.until("the guard to go after the thief", func() bool { return d.position("guard")[0] > -1 })
	d.key("F7")
	d.see("mind/intention/chase/1", "follow(thief")
	d.see("ghost/guard", "")
	d.keep("resumed")

	// What is in a mind can be changed, from the inspector and from the console.
	d.menu("View", "theme")
	d.click("mind/attribute/calm/note")
	d.write("mind-change", "0,9")
	d.keep("change")
	d.enter()
	d.see("mind/attribute/calm", "0.90")
	d.key("ctrl+k")
	d.write("console-line", "believe suspect(che")
	d.see("offer/chest", "")
	d.key("Tab")
	d.typeText(")\nsuspect(?who)\n")
	d.see("mind/belief/suspect(chest)", "you")
	d.see("console/3", "?who = chest")
	d.key("Up")
	d.see("console-line", "suspect(?who)")
	d.click("why.doing")
	d.see("why", "the plan challenge")
	d.picture("console")
	d.key("F8")
	d.gone("mind")
}
