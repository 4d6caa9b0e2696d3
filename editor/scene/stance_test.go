package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

func TestACharacterIsSeatedInItsProperties(t *testing.T) {
	c, properties := open(t)
	c.Must(c.Edit("Add", func(ch *document.Change) error {
		return ch.EditScene(c.SceneName, func(s *document.Scene) {
			s.Entities = append(s.Entities, document.Entity{Name: "stool", Prop: "chair", Position: &mgl64.Vec3{4, 0, 0}}, document.Entity{Name: "sitter", Character: "human"})
		})
	}))
	c.Select(core.OfEntity("sitter"))
	built := func() scene.Entity { return c.Compiled().Entities[c.Compiled().Find("sitter")] }
	c.Must(c.Set(c.Find(properties(), "stance"), "sitting"))
	c.Must(c.Set(c.Find(properties(), "seat"), "stool"))
	if e := built(); e.Stance != scene.Sitting || e.Position[0] != 4 {
		t.Errorf("it is %s at %v", e.Stance, e.Position)
	}
	c.Must(c.Edit("Delete", func(ch *document.Change) error { return ch.DeleteEntities(c.SceneName, "stool") }))
	if e := built(); e.Stance != scene.Sitting || e.Perch.Prop != -1 {
		t.Errorf("with its seat gone, it is %s on %d", e.Stance, e.Perch.Prop)
	}
	c.Must(c.Set(c.Find(properties(), "stance"), "standing"))
	if e := built(); e.Stance != scene.Standing {
		t.Errorf("it is still %s", e.Stance)
	}
}
