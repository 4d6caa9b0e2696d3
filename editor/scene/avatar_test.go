package scene

import (
	"slices"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/projects/document"
)

func TestAnAvatarAndItsControlsAreMadeInProperties(t *testing.T) {
	c, properties := open(t)
	set := func(id, text string) { t.Helper(); c.Must(c.Set(c.Find(properties(), id), text)) }
	c.Must(c.Edit("Add", func(ch *document.Change) error {
		return ch.EditScene(c.SceneName, func(s *document.Scene) {
			s.Entities = append(s.Entities, document.Entity{Name: "hero", Character: "human"})
		})
	}))
	c.Select(core.OfEntity("hero"))
	c.Must(c.Find(properties(), "avatar").SetOn(true))
	c.Must(c.Find(properties(), "focus").SetValues([]float64{2, 40}))
	c.Select(core.Selection{})
	set("start_camera", "behind")
	for range 2 {
		c.Must(c.Find(properties(), "controls").Actions[0].Do())
	}
	if keys := c.Find(properties(), "controls/1/key").Options; slices.Contains(keys, "1") || !slices.Contains(keys, "2") {
		t.Errorf("the second control may have the keys %q", keys)
	}
	set("controls/1/button", "a")
	set("controls/1/do", "face(hero); play(wav)")
	if problems := c.ProblemsOf(core.Selection{}); len(problems) != 1 || problems[0].Source.Field != "controls/1" || !strings.Contains(problems[0].Suggestion, "wave") {
		t.Errorf("a misspelt clip gives %v", problems)
	}
	c.Must(c.Edit("Rename", func(ch *document.Change) error { return ch.RenameEntity(c.SceneName, "hero", "kim") }))
	sc := c.Compiled()
	if e := &sc.Entities[sc.Find("kim")]; sc.Avatar != "kim" || sc.Controls[1].Button != "a" || e.Mind.Controls[1].Source != "face(kim); play(wav)" || e.Focus.Angle != 40 {
		t.Errorf("the avatar is %q, with %v and %v", sc.Avatar, sc.Controls, e.Mind.Controls)
	}
	set("controls/1/do", "log(1)")
	c.Must(c.Edit("Delete", func(ch *document.Change) error { return ch.DeleteEntities(c.SceneName, "kim") }))
	if errors, _ := c.Count(); errors > 0 {
		t.Errorf("with the avatar gone: %v", c.Problems())
	}
}
