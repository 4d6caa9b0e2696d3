package editor

import "testing"

func TestF1OpensTheManual(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{Project: "example:guard", Workspace: "modes"})
	d.key("F1")
	d.see("manual/page", "docs/modes.md")
	d.gone("viewport")
	d.key("Delete") // which must not reach the guard, who is selected

	d.click("manual/list/README.md")
	d.key("Next")
	d.click("manual/link/docs/installing.md")
	d.see("manual/page", "docs/installing.md")
	d.click("manual/back")
	d.see("manual/page", "README.md")
	d.fill("manual/search", "rewind resume")
	d.see("manual/page", "docs/timeline.md")
	d.keep("wide")

	d.click("manual/move")
	d.see("viewport", "")
	d.key("F5")
	d.until("the play to run", func() bool { return d.now.Tick > 0 })
	d.see("manual/page", "docs/timeline.md")
	if _, there := d.now.Figures["guard"]; !there {
		t.Error("a key reached the editor under the manual")
	}
	d.keep("beside")
	d.key("F8", "ctrl+2") // whose three lists now take turns
	d.gone("bone/head")
	if joints := d.see("joints", ""); joints.W < 500 {
		t.Errorf("beside the manual, the joints have a width of %v", joints.W)
	}
	d.click("skeleton/body")
	d.see("bone/head", "head")
	d.key("F1")
	d.gone("manual/page")
}
