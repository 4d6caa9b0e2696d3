package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// setOn gives one of an entity's properties a value.
func setOn(c *coretest.Core, name, id, typed string) {
	c.Select(core.OfEntity(name))
	c.Must(c.Set(c.Find(entityProperties(c.Core, name), id), typed))
}

func TestSixGuardsWithTheirOwnRoutesAreChangedInOnePlace(t *testing.T) {
	c := coretest.Yard(t)
	before := c.Snapshot()
	setOn(c, "guard", "attributes/", "route: gate")
	setOn(c, "guard", "like", "!New")
	guards := []string{"guard"}
	for i := range 5 {
		c.Must(c.Place(entity{Name: fmt.Sprint("post_", i), Prop: "marker"}))
		c.Must(placeLike(c.Core, "guard"))
		guards = append(guards, c.Selection().Entity)
		setOn(c, c.Selection().Entity, "attributes/route", fmt.Sprint("post_", i))
	}
	setOn(c, guards[1], "speed", "3")
	setOn(c, guards[2], "shared", "on")
	setOn(c, guards[2], "speed", "2")
	setOn(c, guards[2], "facing", "90")
	describe := func() (all string) {
		for _, name := range guards {
			e, _ := c.Entity(name)
			all += fmt.Sprintf("%s %v %v %s|", e.Modes, *e.Speed, document.Or(e.Facing, 0), e.Attributes[0].Value.Word)
		}
		return all
	}
	const want = "patrol 2 0 gate|patrol 3 0 post_0|patrol 2 90 post_1|patrol 2 0 post_2|patrol 2 0 post_3|patrol 2 0 post_4|"
	if got := describe(); got != want || strings.Contains(c.Snapshot().Text("scenes/main.yaml"), "patrol") {
		t.Fatalf("got %s, from\n%s", got, c.Snapshot().Text("scenes/main.yaml"))
	}
	setOn(c, guards[1], "own/speed", "!Give to all")
	setOn(c, guards[1], "own/attributes/route", "!Revert")
	shared := strings.NewReplacer(" 2 ", " 3 ", "post_0", "gate").Replace(want)
	if got := describe(); got != shared {
		t.Errorf("got %s, want %s", got, shared)
	}
	c.Select(core.OfFile("templates/guard.yaml"))
	if c.Run("delete"); describe() != shared || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], guards[5]) {
		t.Errorf("without their template they are %s, after the warning %q", describe(), c.Warnings)
	}
	for c.Command("undo").Usable() {
		c.Run("undo")
	}
	if !c.Snapshot().Equal(before) || c.Failures != nil {
		t.Errorf("undo did not restore the project: %v", c.Failures)
	}
}

func TestAnAttributeHasTheControlOfItsType(t *testing.T) {
	c := coretest.Yard(t)
	for i, want := range []ui.Control{ui.Numbers, ui.Check, ui.Line, ui.Choice, ui.Code, ui.Code} {
		name := fmt.Sprint("храбрость", i)
		setOn(c, "guard", "attributes/type/", attributeTypes[i].name)
		setOn(c, "guard", "attributes/", name)
		if got := c.Find(entityProperties(c.Core, "guard"), "attributes/"+name).Control; got != want {
			t.Errorf("a %s has the control %d, want %d", attributeTypes[i].name, got, want)
		}
	}
	setOn(c, "guard", "attributes/храбрость2", "true")
	if e, _ := c.Entity("guard"); e.Attributes[2].Value.Word != "true" {
		t.Errorf("text did not stay text: %+v", e.Attributes[2].Value)
	}
}

func TestDeletingListsTheUsesFirst(t *testing.T) {
	for _, test := range []struct {
		of   core.Selection
		want []string
	}{
		{core.OfEntity("gate"), []string{"It is used by:\n• the mode go, in patrol"}},
		{core.OfFile("scripts/guard.act"), []string{"It is used by:\n• guard"}},
		{core.OfFile("modes/patrol.yaml"), []string{"It is used by:\n• guard"}},
		{core.OfEntity("guard"), nil},
	} {
		c := coretest.Yard(t)
		c.Select(test.of)
		if c.Run("delete"); !slices.Equal(c.Warnings, test.want) || !c.Dirty() {
			t.Errorf("deleting %s warned %q, want %q", test.of, c.Warnings, test.want)
		}
	}
}

func TestScenesAreAddedRenamedAndDeleted(t *testing.T) {
	c := coretest.Yard(t)
	c.Run("scene.duplicate")
	c.Must(c.RenameScene("двор"))
	c.Run("scene.new")
	c.Must(c.RenameScene("attic"))
	if c.SceneName != "attic" || c.Snapshot().StartScene() != "main" || len(c.Compiled().Entities) != 0 {
		t.Fatalf("%s is open, and %s starts", c.SceneName, c.Snapshot().StartScene())
	}
	c.ShowScene("двор")
	c.Run("scene.start")
	if c.Run("scene.delete"); len(c.Warnings) != 1 || c.SceneName == "двор" {
		t.Errorf("%s is open, after the warnings %q", c.SceneName, c.Warnings)
	}
	for c.Command("undo").Usable() {
		c.Run("undo")
	}
	if c.Dirty() || c.SceneName != "main" || c.Failures != nil {
		t.Errorf("after undo %s is open: %v", c.SceneName, c.Failures)
	}
}

func TestACharacterIsPastedIntoAnotherProjectWithAllThatItNeeds(t *testing.T) {
	c := coretest.Yard(t)
	put := func(files map[string]string) {
		c.Must(c.Edit("Put", func(ch *document.Change) error {
			for file, text := range files {
				c.Must(ch.PutText(file, text))
			}
			return nil
		}))
	}
	put(map[string]string{
		"scenes/main.yaml":      "entities: [{name: guard, like: sentry}]\n",
		"templates/sentry.yaml": "{character: knave, modes: patrol, scripts: [guard, std/idle]}\n",
		"models/knave.yaml":     "build: {}\n",
		"modes/patrol.yaml":     "modes: [{name: all, graph: inner}]\n",
		"modes/inner.yaml":      "modes: [{name: bow, behaviours: [{do: \"play(salute); stand_easy()\"}]}]\n",
		"clips/salute.yaml":     "from: wave\n",
		"clips/salute_not.yaml": "from: nod\n",
		"scripts/other.act":     "",
	})
	c.Select(core.OfEntity("guard"))
	c.Run("copy")
	c.NewProject()
	put(map[string]string{"scripts/guard.act": "# another\n"})
	c.Run("paste")
	const want = "clips/salute.yaml models/knave.yaml modes/inner.yaml modes/patrol.yaml scenes/main.yaml scripts/guard.act scripts/guard_2.act templates/sentry.yaml troupe.yaml"
	if got := strings.Join(c.Snapshot().Paths(), " "); got != want || c.Snapshot().Script("guard") != "# another\n" || len(c.Problems())+len(c.Failures) > 0 {
		t.Errorf("it has %s\nwith %v %v", got, c.Problems(), c.Failures)
	}
}
