package projects

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/world"
)

func setOf(text string) *document.Snapshot {
	return document.NewSnapshot(map[string][]byte{
		"troupe.yaml": []byte("format: 1\nstart: main\n"), "scenes/main.yaml": []byte(text),
		"scripts/go.act": []byte("task main() { walk_to(spot) }"),
	})
}

func TestPropsAreWalkedThroughAndUp(t *testing.T) {
	for prop, c := range map[string]struct {
		to      mgl64.Vec3
		reached bool
	}{
		"doorway": {mgl64.Vec3{0, 0, -3}, true}, "door": {mgl64.Vec3{0, 0, -3}, true}, "shed": {mgl64.Vec3{0, 0, -0.6}, true},
		"stairs": {mgl64.Vec3{0, 2.55, -1.9}, true}, "ramp": {mgl64.Vec3{0, 0.85, -1.4}, true},
		"lift": {mgl64.Vec3{0, 0.08, 0}, true}, "floor": {mgl64.Vec3{0, 0.1, 0}, true},
	} {
		_, program, problems := compile.New().Program(setOf(fmt.Sprintf(`floor: [1.5, 12]
entities:
  - {name: ann, character: human, position: [0, 0, 5], scripts: [go], goals: ["perform main()"]}
  - {name: spot, prop: marker, position: [%v, %v, %v]}
  - {name: it, prop: %s}`, c.to[0], c.to[1], c.to[2], prop)), "")
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		s := sim.New(program, 1)
		for range 400 {
			s.Step()
		}
		var frame scene.Frame
		s.Frame(1, &frame)
		if at := frame.Figures[0].Position; at.Sub(c.to).Len() < 0.45 != c.reached {
			t.Errorf("with a %s, the walk to %v ends at %v", prop, c.to, at)
		}
	}
}

func TestADoorwayIsSeenThrough(t *testing.T) {
	sc, _ := compile.New().Scene(setOf("entities: [{name: it, prop: doorway, facing: 90}]"), "")
	layout := world.NewLayout(sc)
	for at, want := range map[[2]float64]bool{{1.6, 0}: true, {2.3, 0}: false, {1.6, 0.62}: false} {
		if clear := world.New(layout).Clear(mgl64.Vec3{-2, at[0], at[1]}, mgl64.Vec3{2, at[0], at[1]}, -1); clear != want {
			t.Errorf("at the height and offset %v, clear is %v", at, clear)
		}
	}
}

func TestCamerasKeepTheirReferences(t *testing.T) {
	doc := document.New(setOf("start_camera: eye\nentities: [{name: eye, prop: camera, follow: spot}, {name: spot, prop: lamp}]"))
	for _, step := range []struct {
		edit   func(*document.Change) error
		camera string
		follow int
	}{
		{func(ch *document.Change) error { return ch.RenameEntity("main", "eye", "глаз") }, "глаз", 1},
		{func(ch *document.Change) error { return ch.RenameEntity("main", "spot", "post") }, "глаз", 1},
		{func(ch *document.Change) error { return ch.DeleteEntities("main", "post") }, "глаз", -1},
		{func(ch *document.Change) error { return ch.DeleteEntities("main", "глаз") }, "", -1},
	} {
		if err := doc.Edit("", step.edit); err != nil {
			t.Fatal(err)
		}
		sc, problems := compile.New().Scene(doc.Snapshot(), "")
		if len(problems) > 0 || sc.StartCamera != step.camera || step.camera != "" && sc.Entities[0].Lens.Follow != step.follow {
			t.Fatalf("%v in\n%s", problems, doc.Snapshot().Text("scenes/main.yaml"))
		}
	}
}

func TestFaultsOfLightsAndCameras(t *testing.T) {
	for text, want := range map[string]string{
		"sky: {like: nite}":    "night",
		"sky: {sun_height: 0}": "sun_height",
		"start_camera: it\nentities: [{name: it, prop: box}]":    "no camera named it",
		"entities: [{name: it, prop: camera, follow: ann}]":      `no entity named "ann"`,
		"entities: [{name: it, prop: box, follow: it}]":          "follow does nothing",
		"entities: [{name: it, prop: light, light: {range: 0}}]": "range",
	} {
		if _, problems := compile.New().Scene(setOf(text), ""); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s gives %v, not %q", text, problems, want)
		}
	}
}
