package debugger

import (
	"testing"

	"troupe/editor/internal/coretest"
)

func TestAddingAConditionNeverTakesOneAway(t *testing.T) {
	c := coretest.Yard(t)
	c.Must(addCondition(c.Core, "guard", "calm"))
	c.Must(addCondition(c.Core, "", "calm"))
	for _, refused := range []string{"calm", "calm and", ""} {
		if err := addCondition(c.Core, "guard", refused); err == nil || len(c.Breakpoints()) != 2 {
			t.Errorf("after %q: %v, and the list is %v", refused, err, c.Breakpoints())
		}
	}
}
