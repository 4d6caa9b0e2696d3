package blocks

import (
	"slices"
	"testing"
)

func TestABlockFromAScriptThatIsLackingBringsTheScript(t *testing.T) {
	for source, want := range map[string][]string{
		"task stand_easy() { join_queue(gate) }":             {"guard", "std/queue"},
		"task stand_easy() { require in_queue(self, gate) }": {"guard", "std/queue"},
		"task stand_easy() { patrol() }\ntask patrol() { }":  {"guard"},
		"task stand_easy() { log(idle) }":                    {"guard"},
	} {
		c, g := opened(t, "task stand_easy() { }")
		c.Must(g.put(source))
		if guard, _ := c.Entity("guard"); !slices.Equal(guard.Scripts, want) || len(c.Problems()) > 0 {
			t.Errorf("after %q the guard has %v, with problems %v", source, guard.Scripts, c.Problems())
		}
		c.Run("undo")
		if guard, _ := c.Entity("guard"); len(guard.Scripts) != 1 || c.Snapshot().Text(file) != "task stand_easy() { }" {
			t.Errorf("%q took more than one step", source)
		}
	}
}
