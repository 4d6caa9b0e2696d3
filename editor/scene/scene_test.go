package scene

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

func open(t *testing.T) (*coretest.Core, func() []ui.Property) {
	c := coretest.Yard(t)
	w := New(c.Core, &viewport.Viewport{})
	c.Register(w.Commands...)
	return c, func() []ui.Property { return Describe(c.Core, []workspace.Workspace{w}) }
}

func TestPropertiesReachTheFiles(t *testing.T) {
	for _, test := range []struct{ on, id, typed, want string }{
		{"", "floor", "12 8", "floor: [12, 8]"},
		{"", "title", "Gate", "title: Gate"},
		{"", "attributes/", "hour: 9", "hour: 9"},
		{"guard", "name", "sentry", "name: sentry"},
		{"guard", "parent", "gate", "position: [0, 0, -2]"},
		{"guard", "position", "1 0 1,5", "position: [1, 0, 1.5]"},
		{"guard", "facing", "90", "facing: 90"},
		{"guard", "colour", "#c8504a", "#c8504a"},
		{"guard", "sight", "5 90", "sight: {range: 5, angle: 90}"},
		{"guard", "modes", "!New", "modes: guard"},
		{"guard", "goals/0", "perform stand_easy()", "perform stand_easy()"},
		{"guard", "goals/0", "perform idle()", "scripts: [guard, std/idle]"},
		{"guard", "beliefs/1", "post(gate)", "post(gate)"},
		{"guard", "beliefs/0", "", "scripts: [guard]}"},
		{"guard", "scripts/0", "!Remove", "modes: patrol, beliefs"},
		{"guard", "scripts", "!New script", "scripts: [guard, guard_2]"},
	} {
		c, properties := open(t)
		c.Select(core.OfEntity(test.on))
		c.Must(c.Set(c.Find(properties(), test.id), test.typed))
		if text := c.Snapshot().Text("scenes/main.yaml"); !strings.Contains(text, test.want) {
			t.Errorf("%s = %s: the scene lacks %q:\n%s", test.id, test.typed, test.want, text)
		}
		if c.Run("undo"); c.Dirty() {
			t.Errorf("%s = %s took more than one step", test.id, test.typed)
		}
	}
}

func TestBadValuesAreRefusedWithNothingChanged(t *testing.T) {
	for id, typed := range map[string]string{
		"name": "gate", "speed": "-1", "colour": "reddish", "position": "1e30 0 0", "attributes/": "two words", "radius": "0",
	} {
		c, properties := open(t)
		c.Select(core.OfEntity("guard"))
		if err := c.Set(c.Find(properties(), id), typed); err == nil || c.Dirty() {
			t.Errorf("%s = %s was taken", id, typed)
		}
	}
}

func TestEveryPieceOfTheGalleryIsSound(t *testing.T) {
	c, properties := open(t)
	for _, p := range pieces {
		if c.Must(p.add(c.Core, aView)); c.Find(properties(), "name").Text != p.entity.Name || len(c.Problems()) > 0 {
			t.Errorf("%s: problems %v, failures %v", p.entity.Name, c.Problems(), c.Failures)
		}
	}
	c.Select(core.OfEntity("route"))
	c.Must(c.Set(c.Find(properties(), "points"), "!Add a point"))
	c.Must(c.Set(c.Find(properties(), "points/0"), "!Remove"))
	if route, _ := c.Entity("route"); fmt.Sprint(route.Points) != "[[2 0 -1] [2 0 2] [2 0 4]]" {
		t.Errorf("the route's points are %v", route.Points)
	}
}

func TestASceneThatDoesNotParseIsMendedAsText(t *testing.T) {
	c, properties := open(t)
	sound := c.Snapshot().Text("scenes/main.yaml")
	c.Select(core.OfEntity("guard"))
	c.Replace("scenes/main.yaml", "[10, 10]", "[10, 10")
	text := c.Find(properties(), "text")
	if !strings.HasPrefix(text.Fault, "line ") {
		t.Errorf("the text's fault is %q", text.Fault)
	}
	if c.Must(text.SetText(sound)); len(c.Problems()) > 0 {
		t.Error(c.Problems())
	}
}

func TestAModelKeepsItsSettingsWhenItIsDroppedAgain(t *testing.T) {
	const knight = "../../../shared/corpus/gltf/kaykit-adventurers/Knight.glb"
	if _, err := os.Stat(knight); err != nil {
		t.Skip("the corpus is not here")
	}
	c, properties := open(t)
	c.Import([]string{knight}, true)
	c.Finish()
	c.Must(c.Set(c.Find(properties(), "character"), "!Its parts, clips and scale"))
	for id, typed := range map[string]string{"parts/2H_Sword": "off", "walk": "Walking_B", "turn": "180", "scale": "0,5"} {
		c.Must(c.Set(c.Find(properties(), id), typed))
	}
	c.Import([]string{knight}, true)
	c.Finish()
	asset, _ := c.Asset("Knight")
	if asset.Styles[0].Clips["walk"].Name != "Walking_B" || asset.Scale != 0.5 || c.Find(properties(), "parts/2H_Sword").On || len(c.Scene().Entities) != 3 {
		t.Errorf("the settings are\n%s\nand there are %d entities", c.Snapshot().Text("models/Knight.yaml"), len(c.Scene().Entities))
	}
}

func TestOutline(t *testing.T) {
	entities := []document.Entity{
		{Name: "lid", Parent: "crate"}, {Name: "crate", Prop: "box"}, {Name: "stray", Parent: "gone"}, {Name: "a", Parent: "b"}, {Name: "b", Parent: "a"},
	}
	for _, test := range []struct{ search, folded, want string }{
		{"", "", "crate1 lid2 stray1 a1 b2"},
		{"", "crate", "crate1 stray1 a1 b2"},
		{"LID", "crate", "crate1 lid2"},
		{"box", "", "crate1"},
		{"nothing", "", ""},
	} {
		var got []string
		for _, b := range outline(entities, test.search, map[string]bool{test.folded: true})[1:] {
			got = append(got, fmt.Sprint(b.entity.Name, b.depth))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%+v gives %v", test, got)
		}
	}
}
