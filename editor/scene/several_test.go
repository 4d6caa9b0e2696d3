package scene

import (
	"math"
	"slices"
	"strings"
	"testing"

	"troupe/editor/ui"
)

func TestPropertiesEditSeveralThingsAtOnce(t *testing.T) {
	c, properties := open(t)
	c.SelectEntities("guard", "gate")
	position := c.Find(properties(), "position")
	if position.Values[0] != 0 || !math.IsNaN(position.Values[2]) {
		t.Errorf("the positions are shown as %v", position.Values)
	}
	if slices.ContainsFunc(properties(), func(p ui.Property) bool { return p.ID == "name" || p.ID == "speed" }) {
		t.Error("a row that is not for both is shown")
	}
	position.Values[0] = 3
	c.Must(position.SetValues(position.Values))
	if text := c.Snapshot().Text("scenes/main.yaml"); !strings.Contains(text, "[3, 0, 0]") || !strings.Contains(text, "[3, 0, 2]") {
		t.Errorf("the scene is\n%s", text)
	}
	if title := c.Command("undo").Title(); title != "Undo Change position of 2 things" {
		t.Errorf("the step is %q", title)
	}
	if c.Run("undo"); c.Dirty() {
		t.Error("it took more than one step")
	}
	if err := c.Set(c.Find(properties(), "position"), "1e30 0 0"); err == nil || c.Dirty() {
		t.Error("a bad position was taken")
	}
	c.Must(c.Set(c.Find(properties(), "class"), "post"))
	if text := c.Snapshot().Text("scenes/main.yaml"); strings.Count(text, "class: post") != 2 {
		t.Errorf("the scene is\n%s", text)
	}
}
