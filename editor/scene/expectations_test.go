package scene

import (
	"strings"
	"testing"
)

func TestAnExpectationIsEditedAndUndone(t *testing.T) {
	c, properties := open(t)
	steps := []struct{ id, typed, want string }{
		{"expectations", "!Add an expectation", "near(guard, gate)"},
		{"expectations/0/demand", "at the end", "at_end: "},
		{"expectations/0/who", "guard", "who: guard"},
		{"expectations/0/within", "12,5", "within: 12.5"},
		{"expectations/0/condition", "near(guard", "near(guard"},
	}
	for _, step := range steps {
		if c.Must(c.Set(c.Find(properties(), step.id), step.typed)); !strings.Contains(c.Snapshot().Text("scenes/main.yaml"), step.want) {
			t.Fatalf("%s: the scene lacks %q:\n%s", step.id, step.want, c.Snapshot().Text("scenes/main.yaml"))
		}
	}
	if condition := c.Find(properties(), "expectations/0/condition"); condition.Fault == "" || c.Set(condition, " ") == nil {
		t.Errorf("a broken condition has the fault %q, or an empty one was taken", condition.Fault)
	}
	for range steps {
		c.Run("undo")
	}
	if c.Dirty() {
		t.Error("an edit took more than one step")
	}
}
