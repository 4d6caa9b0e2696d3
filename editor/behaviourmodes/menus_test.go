package behaviourmodes

import (
	"slices"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// TestTheManualsGuard follows docs/modes.md, with nothing typed but names and a number.
func TestTheManualsGuard(t *testing.T) {
	c, m := open(t)
	c.Replace("scenes/main.yaml", "modes: patrol, ", "")
	c.Replace("scenes/main.yaml", "entities:", `entities:
  - {name: round, prop: route, points: [[0, 0, 0], [0, 0, 3]]}
  - {name: thief, character: human, position: [0, 0, 4]}`)
	c.Select(core.OfEntity("guard"))
	take := func(menu ui.Chooser, key string) {
		t.Helper()
		options := menu.Options(key)
		i := slices.IndexFunc(options, func(o ui.Option) bool { return o.Key == key })
		if i < 0 {
			t.Fatalf("the menu has no %s", key)
		}
		c.Must(options[i].Do())
	}
	chip := func(row, name, key string) {
		t.Helper()
		chips := c.Find(m.properties(), row).Chips()
		take(chips[slices.IndexFunc(chips, func(c ui.Chip) bool { return c.Name == name })].Menu(), key)
	}
	add := func(from, step, name string) {
		take(m.additions(m.freeSpot, from), step)
		c.Must(c.Rename(name))
	}
	add("", "walk_path", "patrol")
	add("patrol", "follow", "chase")
	c.Select(c.OfEdge(0))
	chip("when", "+", "sees")
	chip("when", "+", "and is")
	c.Select(c.OfMode("chase"))
	chip("behaviours/0/do", "1", "?who")
	add("chase", "wander", "search")
	c.Select(c.OfEdge(1))
	chip("when", "+", "not sees")
	c.Must(m.link("search", "patrol"))
	c.Must(c.Set(c.Find(m.properties(), "after"), "10"))
	text := c.Snapshot().Text("modes/guard.yaml")
	for _, want := range []string{"walk_path(round)", "follow(?who, ", "sees(?who) and is(?who, ", "not sees(?who)", "after: 10"} {
		if !strings.Contains(text, want) || len(c.Problems()) > 0 {
			t.Fatalf("wanted %s and no problems, and have %v in\n%s", want, c.Problems(), text)
		}
	}
}

func TestAModesUsesFollowARenameAndAreListed(t *testing.T) {
	c, m := open(t)
	c.Replace("scripts/guard.act", "wait 1", `if in_mode(rest) { log(rest); set_priority("rest", 2) }`)
	c.Replace("modes/patrol.yaml", `"walk_to(gate)"`, `"walk_to(gate)", when: "not in_mode(rest)"`)
	c.Select(c.OfMode("rest"))
	c.Must(c.Rename("покой"))
	if text := c.Snapshot().Script("guard"); !strings.Contains(text, "in_mode(покой) { log(rest); set_priority(покой, 2)") {
		t.Errorf("the script is %s", text)
	}
	if uses := c.Snapshot().ModeMentions("patrol", m.parts()); len(uses) != 2 {
		t.Errorf("the uses are %q", uses)
	}
	if uses := c.Snapshot().ModeMentions("patrol", document.Parts{Modes: []string{"go", "покой"}}); len(uses) != 1 {
		t.Errorf("with the mode that names it gone too, the uses are %q", uses)
	}
}
