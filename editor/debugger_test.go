package editor

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

// watchfulYard is the storeyard with more that the guard is not doing, and a script that nobody has.
func watchfulYard() map[string]string {
	files := maps.Clone(storeyard)
	files["scripts/guarding.act"] += `plan arrest for perform stop_him(?who) when armed utility 2 { wait 1 }
rule alarm when clamour { post perform ring() priority 9 }
task ring() { wait 30 }
`
	files["scripts/spare.act"] = "rule yawn when time() > 99 { log(late) }\n"
	files["scripts/thieving.act"] = "task sneak() {\n  start say(\"Nobody about.\")\n  walk_to(corner)\n  walk_to((0, 0, -40))\n}\n"
	files["scenes/main.yaml"] = strings.Replace(files["scenes/main.yaml"], `goals: ["perform walk_to(corner)"]`, `scripts: [thieving], goals: ["perform sneak()"]`, 1)
	return files
}

// searching plays the watchfulYard, and pauses once the guard has lost the thief and the thief has failed.
func searching(t *testing.T, workspace string) *desk {
	d := newDesk(t, 1280, 720)
	d.lay("yard", watchfulYard())
	d.open(Options{Project: "yard", Workspace: workspace})
	d.key("Escape", "F5")
	d.see("time", "0:05.")
	d.key("F7")
	d.settle()
	return d
}

func (d *desk) fromMenu(at fyne.Position, item string) {
	d.Helper()
	d.point(at, "click", "3")
	d.click("item/" + item)
	d.gone("item/" + item)
}

func (d *desk) whyNot(at fyne.Position, answer string) {
	d.Helper()
	d.fromMenu(at, "why.this")
	d.see("why", answer)
}

func TestWhyNotIsInEveryContextMenu(t *testing.T) {
	d := searching(t, "modes")
	d.click("outliner/guard")
	d.whyNot(d.middle("mode/chase"), "crate_3 is in the way")
	d.whyNot(d.middle("edge/1"), "That edge leads out of chase, which it is not in")
	d.keep("edge")

	d.click("workspace/plans")
	d.click("layout/both")
	d.whyNot(d.middle("library/guarding/arrest"), "The plan arrest needs armed")
	d.whyNot(d.middle("block/6"), "The rule alarm needs clamour")
	d.click("text")
	d.key("ctrl+End", "Up")
	d.pointAtCaret("7:", "click", "3")
	d.see("item/why.this", "")
	d.keep("text")
	d.click("item/why.this")
	d.see("why", "The rule alarm would ask for ring")
	d.keep("asker")
	d.openTab("goals")
	d.whyNot(d.middle("goals/chase"), "chase needs sees(thief)")
	d.whyNot(d.middle("goals/perform stop_him(thief)"), "guard left chase for search")
	d.whyNot(d.middle("goals/challenge"), "The plan challenge applies, but")
	d.keep("goals")

	// Whoever has it is asked, whoever was selected.
	d.whyNot(d.middle("library/thieving/sneak"), "The goal sneak failed")
	d.see("mind/who", "thief")
	d.see("cone/thief", "")
	d.whyNot(d.middle("library/spare/yawn"), "Nobody in this play has the rule yawn")
	d.keep("nobody")
}

func TestTheInspectorsRowsHaveMenusAndTheConeStays(t *testing.T) {
	d := searching(t, "scene")
	d.click("outliner/guard")
	d.fromMenu(d.middle("mind/belief/on_duty"), "change")
	d.write("mind-change", "clamour")
	d.enter()
	d.see("mind/forgotten/on_duty", "forgotten")
	d.key("F10", "F10")
	d.see("mind/intention/search", "suspended")
	d.point(d.middle("mind/intention/search"), "click", "3")
	d.keep("menu")
	d.click("item/why.this")
	d.see("why", "the goal ring (priority 9) outranks it")
	d.click("why/close")
	d.gone("why")
	d.fromMenu(d.middle("mind/intention/ring"), "change")
	d.write("mind-change", "1")
	d.enter()
	d.see("mind/intention/ring", "suspended, 1")
	d.fromMenu(d.middle("mind/belief/clamour"), "forget")
	d.see("mind/forgotten/clamour", "forgotten")

	d.fromMenu(d.middle("mind/intention/ring/0"), "source")
	d.see("tab/script", "guarding.act")
	d.settle()
	d.see("cone/guard", "")
	d.keep("cone")
	d.fromMenu(d.middle("mind/belief/suspect(thief)"), "moment")
	d.see("time", "0:00.")
	d.see("mind/mode/chase", "")

	// A script that is chosen by itself keeps the mind that was shown, and its cone.
	d.click("workspace/scene")
	d.click("tab/scene")
	d.key("Escape")
	d.gone("cone/guard")
	d.click("outliner/guard")
	d.click("tab/assets")
	d.click("assets/scripts/guarding.act")
	d.settle()
	d.see("cone/guard", "")

	// A breakpoint in another's script turns to that one.
	d.click("library/thieving")
	d.click("block/4")
	d.key("F9", "F5")
	d.see("status", "stopped at thief")
	d.see("mind/who", "thief")
	d.see("cone/thief", "")
	d.keep("stopped")
}

// moment reads the timeline's tick, and its last.
func (d *desk) moment() (now, last int) {
	track, _ := d.spot("history/track")
	before, after, _ := strings.Cut(track.Text, "/")
	now, _ = strconv.Atoi(before) // 0 until there is a track
	last, _ = strconv.Atoi(after)
	return now, last
}

func TestTheTimelineZoomsAndExplains(t *testing.T) {
	d := searching(t, "scene")
	d.openTab("history")
	track := d.see("history/track", "/")
	_, last := d.moment()
	at := func(tick int, who string) fyne.Position {
		return fyne.NewPos(track.X+track.W*float32(tick)/float32(last), d.middle("history/lane/"+who).Y)
	}
	d.point(at(30, "guard"))
	d.see("tooltip", "guard is in chase from 0:00.0 to 0:0")
	d.keep("mode")
	d.point(d.middle("history/speech/thief/0"))
	d.see("tooltip", "thief says “Nobody about.”")
	failure := d.middle("history/failure/thief/0")
	d.point(failure)
	d.see("tooltip", "failed: unreachable")
	d.keep("cross")
	d.point(failure, "click", "1")
	d.until("the moment of the failure", func() bool { now, _ := d.moment(); return now < last })
	failed, _ := d.moment()

	d.pull("1", at(20, "guard"), at(40, "guard"))
	d.until("the drag to be followed", func() bool { now, _ := d.moment(); return now >= 39 && now <= 41 })
	d.key("Escape")
	d.xdotool("mouseup", "1")
	d.until("Esc to return", func() bool { now, _ := d.moment(); return now == failed })

	// What is under the pointer stays there.
	d.point(fyne.NewPos(failure.X, track.Centre().Y), "click", "--repeat", "6", "4")
	d.see("history/view", "0:02.")
	d.gone("history/speech/thief/0")
	d.settle()
	if now := d.middle("history/failure/thief/0"); max(now.X-failure.X, failure.X-now.X) > 6 {
		t.Errorf("the zoom has moved the mark from %v to %v", failure, now)
	}
	d.keep("zoomed")
	d.pull("2", failure, failure.AddXY(120, 0))
	d.xdotool("mouseup", "2")
	d.until("a middle drag to scroll", func() bool { s, _ := d.spot("history/failure/thief/0"); return s.X > failure.X+100 })
	d.xdotool("keydown", "shift", "click", "--repeat", "3", "5", "keyup", "shift")
	d.until("Shift and the wheel to scroll", func() bool { s, there := d.spot("history/failure/thief/0"); return there && s.X < failure.X+20 })
	d.click("history-whole")
	d.see("history/view", "0:00.0 to 0:10.0")
	d.xdotool("keydown", "ctrl")
	d.point(at(0, "guard"), "click", "4")
	d.see("history/view", "0:00.0 to 0:08.0")
	d.xdotool("keyup", "ctrl")
	d.click("history/lane/thief")
	d.see("mind/who", "thief")
}

func TestTheWheelReachesEveryLane(t *testing.T) {
	d, entities := newDesk(t, 1280, 720), "entities:\n"
	for i := range 12 {
		entities += fmt.Sprintf("  - {name: extra_%d, character: human, position: [%d, 0, 0]}\n", i, i-6)
	}
	d.lay("crowd", map[string]string{"troupe.yaml": "format: 1\n", "scenes/main.yaml": entities})
	d.open(Options{Project: "crowd"})
	d.key("F10")
	d.openTab("history")
	d.point(d.middle("history/lane/extra_1"), "click", "--repeat", "12", "5")
	d.gone("history/lane/extra_1")
	d.see("history/lane/extra_11", "")
	d.keep("scrolled")
}

func TestARehearsalLeadsToWhatNeverRanAndReplaysATest(t *testing.T) {
	d := newDesk(t, 1280, 720)
	files := watchfulYard()
	files["scenes/main.yaml"] += "  - {name: clerk, character: human, position: [-5, 0, 4], scripts: [asking], goals: [perform query()]}\nexpect:\n  - {never: clamour, who: guard}\n"
	files["scripts/asking.act"] = "task query() {\n  wait 99\n  ask {\n    \"Yes\" { wait 1 }\n  }\n}\n"
	files["modes/watch.yaml"] = strings.Replace(files["modes/watch.yaml"], "edges:", "  - {name: doze, at: [60, 30]}\nedges:", 1) + "  - {from: search, to: doze, after: 99}\n"
	d.lay("yard", files)
	d.open(Options{Project: "yard"})
	d.menu("View", "theme")
	d.click("outliner/guard")
	d.key("F5")
	d.see("time", "0:01.")
	d.key("F7", "ctrl+k")
	d.write("console-line", "believe clamour")
	d.key("Return")
	d.see("mind/belief/clamour", "you")
	d.key("Escape", "F10")
	d.menu("Rehearse", "test.save")
	d.see("field/tests/play_1", "play_1")
	d.key("F8")
	d.click("outliner/guard")
	d.fill("field/name", "sentry")
	d.see("outliner/sentry", "")

	d.openTab("rehearsal")
	d.fill("rehearsal-seeds", "3")
	d.fill("rehearsal-seconds", "8")
	d.click("rehearse")
	d.see("rehearsal-status", "3 of 4 runs passed")
	d.see("rehearsal-links/0", "test play_1")
	d.click("rehearsal-links/0")
	d.see("time", "0:01.")
	d.click("outliner/sentry")
	d.see("mind/belief/clamour", "you")
	d.keep("test")
	d.key("F8")

	for _, never := range [][4]string{
		{"mode", "doze", "title", "doze"}, {"edge", "doze", "field/to", "doze"}, {"plan", "arrest", "tab/script", "guarding.act"}, {"reply", "Yes", "tab/script", "asking.act"},
	} {
		d.openTab("rehearsal")
		d.click("rehearsal-topics/" + never[0])
		d.see("rehearsal-links/0", never[1])
		d.keep(never[0] + "-listed")
		d.click("rehearsal-links/0")
		if d.see(never[2], never[3]); d.now.Focused == "field/name" {
			t.Errorf("the link to the %s has begun to rename it", never[0])
		}
		d.keep(never[0])
	}
}
