package core_test

import (
	"fmt"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
)

func TestEditsActOnEverySelectedEntityAsOneStep(t *testing.T) {
	for _, test := range []struct {
		commands []string
		selected string
		count    int
	}{
		{[]string{"delete"}, "[]", 0},
		{[]string{"cut"}, "[]", 0},
		{[]string{"duplicate"}, "[guard_2 gate_2]", 4},
		{[]string{"copy", "paste"}, "[guard_2 gate_2]", 4},
	} {
		c := coretest.Yard(t)
		c.SelectEntities("guard", "nobody", "gate", "guard")
		for _, id := range test.commands {
			c.Run(id)
		}
		if got := fmt.Sprint(c.Entities()); got != test.selected || len(c.Scene().Entities) != test.count {
			t.Errorf("%v leaves %s selected, of %d", test.commands, got, len(c.Scene().Entities))
		}
		if c.Run("undo"); c.Dirty() {
			t.Errorf("%v took more than one step", test.commands)
		}
	}
}

func TestTheSelectedEntitiesFollowClicksAndEdits(t *testing.T) {
	c := coretest.Yard(t)
	want := func(all, tops string) {
		t.Helper()
		if fmt.Sprint(c.Entities()) != all || fmt.Sprint(c.Tops()) != tops {
			t.Errorf("%v are selected, with %v at the top; want %s and %s", c.Entities(), c.Tops(), all, tops)
		}
	}
	c.ToggleEntity("gate")
	c.ToggleEntity("guard")
	want("[gate guard]", "[gate guard]")
	c.Must(c.Group())
	c.ToggleEntity("gate")
	want("[group gate]", "[group]")
	if at, _ := c.Compiled().Start(1); at[2] != 2 {
		t.Errorf("grouping took the gate to %v", at)
	}
	c.ToggleEntity("gate")
	c.SelectEntities("guard", "group")
	c.Run("undo")
	want("[guard]", "[guard]")
	c.ToggleEntity("gate")
	c.Select(core.OfEntity("gate"))
	want("[gate]", "[gate]")
}
