package core_test

import (
	"strings"
	"testing"

	"troupe/editor/internal/coretest"
)

func steps(c *coretest.Core, count int) {
	for range count {
		c.Run("step")
	}
}

func TestARewindTakesTheLogAndTheMindsBack(t *testing.T) {
	c := coretest.Yard(t)
	steps(c, 150)
	lines, hash := len(c.Log()), c.CopyOfRun().Hash()
	if c.Seek(5); c.Status("guard").Name != "go" || len(c.Log()) >= lines || len(c.Lanes()[0].Modes) != 2 {
		t.Errorf("he is in %s, and the log has %d lines", c.Status("guard").Name, len(c.Log()))
	}
	if steps(c, 145); len(c.Log()) != lines || c.CopyOfRun().Hash() != hash || len(c.Lanes()[0].Modes) != 2 {
		t.Errorf("played again, the log has %d lines and not %d, or the run differs", len(c.Log()), lines)
	}
}

func TestAnEditResumesBesideTheGhostAndAnErrorDoesNot(t *testing.T) {
	c := coretest.Yard(t)
	steps(c, 150)
	c.Seek(10)
	c.Replace("modes/patrol.yaml", "walk_to(gate)", "walk_too(gate)")
	if steps(c, 1); !strings.Contains(c.Notice(), "old version is still playing") || c.LastTick() != 150 {
		t.Fatalf("the notice is %q, and the play ends at %d", c.Notice(), c.LastTick())
	}
	c.Replace("modes/patrol.yaml", "walk_too(gate)", "wait 99")
	steps(c, 100)
	_, now := c.Stage()
	old, then, _ := c.Ghost()
	if old == nil || then.Figures[0].Position[2] < 1.5 || now.Figures[0].Position[2] > 1 || c.LastTick() != 111 {
		t.Fatalf("he is at %v, and the play ends at %d", now.Figures[0].Position, c.LastTick())
	}
	// Play from before an edit has the project as it is now.
	c.Seek(0)
	if steps(c, 10); now.Figures[0].Position[2] != 0 || len(c.Edits()) != 1 || c.Edits()[0] != 0 {
		t.Errorf("he is at %v, after edits at %v", now.Figures[0].Position, c.Edits())
	}
}
