package scene

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/store"
	"troupe/stage/camera"
)

func TestTheOpeningViewCanBeTyped(t *testing.T) {
	c, properties := open(t)
	c.Must(keepCamera(c.Core, camera.LookAt(mgl64.Vec3{5, 5, 5}, mgl64.Vec3{}, 45)))
	for id, typed := range map[string]string{"camera/position": "0 6 13", "camera/target": "0 1 0", "camera/angle": "30"} {
		c.Must(c.Set(c.Find(properties(), id), typed))
	}
	if own := c.Compiled().Camera; own.Position != (mgl64.Vec3{0, 6, 13}) || own.Target != (mgl64.Vec3{0, 1, 0}) || own.Angle != 30 {
		t.Errorf("the view is %+v", own)
	}
}

func TestASceneTitlesOnlyAnUntitledProject(t *testing.T) {
	for before, want := range map[string]string{store.Untitled: "Gate", "Farm": "Farm"} {
		c, properties := open(t)
		c.Replace("troupe.yaml", "Yard", before)
		c.Must(c.Set(c.Find(properties(), "title"), "Gate"))
		if project, _ := c.Snapshot().Project(); project.Title != want {
			t.Errorf("the project %s became %s", before, project.Title)
		}
	}
}

func TestAFaultThatIsMadeTwiceIsToldOnce(t *testing.T) {
	c, properties := open(t)
	c.Select(core.OfEntity("guard"))
	c.Must(c.Set(c.Find(properties(), "goals/0"), "perform stand_easy() priority ?x + ?x"))
	if fault := c.Find(properties(), "goals/0").Fault; fault == "" || strings.Contains(fault, "\n") {
		t.Errorf("the fault is %q, of %v", fault, c.Problems())
	}
}
