package scene

import (
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/projects/std"
)

func TestALibraryScriptIsAddedReadAndCopied(t *testing.T) {
	for _, name := range std.Names() {
		c, properties := open(t)
		c.Select(core.OfEntity("guard"))
		c.Must(c.Set(c.Find(properties(), "scripts/add"), name))
		c.Must(c.Set(c.Find(properties(), "scripts/1"), "!Read the script"))
		page, source, stem := c.Find(properties(), "text"), std.Script(name).Text.Source, strings.TrimPrefix(name, "std/")
		if page.Text != source || page.SetText("") == nil || len(c.Problems()) > 0 {
			t.Errorf("%s is not shown, or can be changed, or has problems: %v", name, c.Problems())
		}
		c.Must(c.Set(c.Find(properties(), "copy"), "!Copy into the project"))
		guard, _ := c.Entity("guard")
		if c.Snapshot().Script(stem) != source || guard.Scripts[1] != stem || c.Selection().Name != "scripts/"+stem+".act" || len(c.Problems()) > 0 {
			t.Errorf("after copying %s the guard has %v, with problems %v", name, guard.Scripts, c.Problems())
		}
	}
}
