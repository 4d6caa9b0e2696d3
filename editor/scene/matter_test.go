package scene

import (
	"testing"

	"troupe/editor/core"
	"troupe/projects/document"
	"troupe/runtime/geom"
)

func TestAPropIsMadeMovableInItsProperties(t *testing.T) {
	c, properties := open(t)
	c.Must(c.Edit("Add", func(ch *document.Change) error {
		return ch.EditScene(c.SceneName, func(s *document.Scene) {
			s.Entities = append(s.Entities, document.Entity{Name: "cask", Prop: "barrel"})
		})
	}))
	c.Select(core.OfEntity("cask"))
	c.Must(c.Find(properties(), "movable").SetOn(true))
	c.Must(c.Set(c.Find(properties(), "bounce"), "0.5"))
	c.Must(c.Set(c.Find(properties(), "tilt"), "30 0"))
	built := func() int { return c.Compiled().Find("cask") }
	if e := c.Compiled().Entities[built()]; e.Mass != 40 || e.Bounce != 0.5 || e.Form != geom.Cylinder || e.Tilt != geom.Leaning(30, 0) {
		t.Errorf("it has %+v and %v", e.Matter, e.Tilt)
	}
	if err := c.Set(c.Find(properties(), "bounce"), "2"); err == nil {
		t.Error("a bounce above 1 was taken")
	}
	c.Must(c.Find(properties(), "movable").SetOn(false))
	if e, _ := c.Entity("cask"); e.Mass != nil {
		t.Errorf("it still has a mass of %v", *e.Mass)
	}
}
