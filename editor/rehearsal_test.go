package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troupe/projects/examples"
)

func TestRehearsingAndReplaying(t *testing.T) {
	d := newDesk(t, 1280, 720)
	example, _ := examples.FS("guard")
	d.must(os.CopyFS(filepath.Join(d.dir, "yard"), example))
	file := filepath.Join(d.dir, "yard/scenes/yard.yaml")
	scene, err := os.ReadFile(file)
	d.must(err)
	d.must(os.WriteFile(file, append(scene, "  - {eventually: \"sees(thief)\", who: guard, within: 12}\n  - {never: \"inside(thief, yard)\"}\n"...), 0o666))

	d.open(Options{Project: "yard"})
	d.openTab("rehearsal")
	d.fill("rehearsal-seeds", "5000")
	d.click("rehearse")
	d.see("rehearsal-status", "of 5000 runs")
	d.click("rehearse")
	d.see("rehearse", "Rehearse")
	d.fill("rehearsal-seeds", "12")
	d.fill("rehearsal-seconds", "30")
	d.key("ctrl+r")
	d.see("rehearsal-status", "0 of 12 runs passed")

	d.click("rehearsal-export")
	d.click("item/rehearse.junit")
	d.write("picker/name", "report")
	d.enter()
	d.see("status", "report.xml")
	before := d.see("rehearsal-histogram", "").Text
	d.doubleClick(d.middle("rehearsal-topics/3"))
	d.until("another expectation's chart", func() bool {
		chart, _ := d.spot("rehearsal-histogram")
		return chart.Text != before
	})
	d.see("field/expectations/3/demand", "never")
	seed, _, _ := strings.Cut(d.see("rehearsal-links/1", "seed").Text, ":")
	d.click("rehearsal-links/1")
	d.see("seed", seed)
	d.until("the thief to come in", func() bool { return d.now.Figures["thief"].Position[0] < 6.6 })
	d.picture("rehearsal")

	d.menu("Rehearse", "test.save")
	d.see("field/tests/play_1", "play_1")
	d.keep("test")
	d.menu("File", "replay.save")
	d.write("picker/name", "caught")
	d.enter()
	d.see("status", "caught.replay")
	saved := d.see("time", "").Text
	d.key("F8", "ctrl+s")
	d.see("status", "Saved")
	d.click("rehearsal-topics/edge")
	d.keep("never")
	d.key("ctrl+q")
	d.ended()

	d.open(Options{Project: "yard", Replay: "caught.replay"})
	d.see("time", saved)
	d.see("seed", seed)
	d.keep("replay")
}
