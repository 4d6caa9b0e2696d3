package scene

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/internal/coretest"
	"troupe/projects/document"
	"troupe/stage/camera"
)

func TestADoorFromTheGalleryGoesIntoAWallOrADoorway(t *testing.T) {
	door := pieces[slices.IndexFunc(pieces, func(p piece) bool { return p.entity.Prop == "door" })]
	wall, doorway, floor := mgl64.Vec3{1, 1, -2.9}, mgl64.Vec3{7, 1, -3}, mgl64.Vec3{3, 0, 1}
	for _, test := range []struct {
		through []mgl64.Vec3
		want    string
		at      mgl64.Vec3
	}{
		{[]mgl64.Vec3{floor, {-1, 1, -2.9}, wall}, "wall doorway wall door", mgl64.Vec3{1, 0, -3}},
		{[]mgl64.Vec3{wall, doorway}, "wall door", mgl64.Vec3{7, 0, -3}},
		{[]mgl64.Vec3{wall, doorway, floor}, "wall doorway door", floor},
	} {
		c := coretest.Yard(t)
		c.Must(c.Edit("Set up", func(ch *document.Change) error {
			return ch.PutText("scenes/main.yaml", "entities:\n  - {name: long, prop: wall, size: [6, 2.5, 0.2], position: [0, 0, -3]}\n"+
				"  - {name: way, prop: doorway, position: [7, 0, -3]}\n")
		}))
		before, drag, eye := c.Snapshot(), carry{core: c.Core, piece: door}, mgl64.Vec3{3, 4, 8}
		for _, aim := range test.through {
			c.Must(drag.along(camera.Ray{Origin: eye, Direction: aim.Sub(eye).Normalize()}))
		}
		drag.end(true)
		var props []string
		for _, e := range c.Scene().Entities {
			props = append(props, e.Prop)
		}
		if at, _ := c.Snapshot().WorldPose(c.Scene(), c.Selection().Entity); strings.Join(props, " ") != test.want || at != test.at {
			t.Errorf("through %v there are %v, and %v is at %v", test.through, props, c.Selection(), at)
		}
		if c.Run("undo"); !c.Snapshot().Equal(before) {
			t.Errorf("through %v, one undo leaves %s", test.through, c.Snapshot().Text("scenes/main.yaml"))
		}
	}
}

func TestADoorStandsBeforeAWallThatWasSpawned(t *testing.T) {
	c := coretest.Yard(t)
	c.Must(c.Edit("Set up", func(ch *document.Change) error {
		return cmp.Or(ch.PutText("scenes/main.yaml", "scripts: [builder]\ngoals: [perform build()]\n"),
			ch.PutText("scripts/builder.act", "task build() { spawn(wall, (0, 0, 0)) }"))
	}))
	for range 3 {
		c.Run("step")
	}
	if sc, _ := c.Stage(); !slices.Contains(sc.Entities[len(sc.Entities)-1].Classes, "wall") {
		t.Fatalf("no wall was spawned; %v", c.Problems())
	}
	drag := carry{core: c.Core, piece: piece{entity: document.Entity{Name: "door", Prop: "door"}}}
	c.Must(drag.along(camera.Ray{Origin: mgl64.Vec3{0, 3, 4}, Direction: mgl64.Vec3{0, -2, -4}.Normalize()}))
	if drag.end(true); len(c.Scene().Entities) != 1 {
		t.Errorf("the scene has %v", c.Scene().Entities)
	}
}
