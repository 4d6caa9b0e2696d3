package scene

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/formats/gltf"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

var aView = camera.LookAt(mgl64.Vec3{3, 4, 5}, mgl64.Vec3{1, 0, -1}, 50)

func TestPiecesAndTheirLightsUndoToTheSameBytes(t *testing.T) {
	c, random := coretest.Yard(t), rand.New(rand.NewPCG(5, 5))
	before := c.Snapshot()
	slide := func(properties []ui.Property) {
		for _, p := range properties {
			if p.Control == ui.Slider {
				c.Must(p.SetValues([]float64{p.Min + (p.Max-p.Min)*random.Float64()}))
			}
		}
	}
	for _, p := range pieces {
		if p.entity.Character != "" {
			continue
		}
		if random.IntN(2) == 0 {
			c.Must(p.add(c.Core, aView))
		} else {
			drag := carry{core: c.Core, piece: p}
			c.Must(drag.moveTo(mgl64.Vec3{1, 0, 1}))
			c.Must(drag.moveTo(mgl64.Vec3{2, 0, 1}))
			drag.end(true)
		}
		slide(entityProperties(c.Core, c.Selection().Entity))
	}
	slide(worldProperties(c.Core, nil))
	if problems := c.Problems(); len(problems) > 0 {
		t.Errorf("the gallery's own pieces have problems: %v", problems)
	}
	for c.Command("undo").Usable() {
		c.Run("undo")
	}
	if !c.Snapshot().Equal(before) {
		t.Errorf("undo leaves\n%s", c.Snapshot().Text(c.Snapshot().Path(document.SceneFile, c.SceneName)))
	}
}

func TestACameraKeepsTheViewThatItIsGiven(t *testing.T) {
	c := coretest.Yard(t)
	c.Must(pieces[len(pieces)-1].add(c.Core, aView))
	sc, frame := c.Stage()
	got, _ := camera.Through(sc, frame, c.Selection().Entity, camera.Widescreen)
	if got.Eye().Sub(aView.Eye()).Len() > 0.01 || got.Target.Sub(aView.Target).Len() > 0.02 || got.Angle != aView.Angle {
		t.Errorf("got %+v, want %+v", got, aView)
	}
}

func TestAPropIsExportedAtItsSize(t *testing.T) {
	c, file := coretest.Yard(t), filepath.Join(t.TempDir(), "table.glb")
	c.Must(c.Place(document.Entity{Name: "table", Prop: "table", Size: &mgl64.Vec3{3, 1, 2}}))
	c.Select(core.OfEntity("table"))
	c.ExportModel(c.Exportable(), file)
	c.Finish()
	data, err := os.ReadFile(file)
	c.Must(err)
	m, _, err := gltf.Read(file, data, nil)
	c.Must(err)
	if size := scene.Widen(m.Bounds(nil, nil).Size()); size.Sub(mgl64.Vec3{3, 1, 2}).Len() > 1e-3 {
		t.Errorf("it measures %v", size)
	}
}

func TestWhatIsDroppedOnASideGoesOnTopOrStandsClear(t *testing.T) {
	c := coretest.Yard(t)
	c.Replace("scenes/main.yaml", "entities:", `entities:
  - {name: bar, prop: box, size: [2, 1, 0.8], position: [-3, 0, 0]}
  - {name: back, prop: wall, size: [2, 2.5, 0.2], position: [3, 0, 0]}`)
	small, large := mgl64.Vec3{0.2, 0.2, 0.2}, mgl64.Vec3{1, 1, 1}
	for _, test := range []struct{ aim, size, want mgl64.Vec3 }{
		{mgl64.Vec3{-3, 0.5, 0.4}, small, mgl64.Vec3{-3, 1, 0.27}},
		{mgl64.Vec3{-3, 0.5, 0.4}, large, mgl64.Vec3{-3, 0, 0.93}},
		{mgl64.Vec3{-2, 0.5, 0}, small, mgl64.Vec3{-2.13, 1, 0}},
		{mgl64.Vec3{-3, 1, 0}, large, mgl64.Vec3{-3, 1, 0}},
		{mgl64.Vec3{3, 1.2, 0.1}, small, mgl64.Vec3{3, 0, 0.23}},
		{mgl64.Vec3{0, 0, -1}, small, mgl64.Vec3{0, 0, -1}},
	} {
		eye := mgl64.Vec3{0, 4, 6}
		got, ok := stage.Landing(c.Compiled(), camera.Ray{Origin: eye, Direction: test.aim.Sub(eye).Normalize()}, test.size)
		if !ok || got.Sub(test.want).Len() > 0.04 {
			t.Errorf("%v aimed at %v lands at %v, want %v", test.size, test.aim, got, test.want)
		}
	}
}

func TestATillGoesOnACounterFromAnywhereOnItsFront(t *testing.T) {
	c := coretest.Yard(t)
	c.Replace("scenes/main.yaml", "entities:", "entities:\n  - {name: bar, prop: counter, position: [0, 0, -3]}")
	eye := mgl64.Vec3{2, 5, 3}
	for x := -1.0; x < 1; x += 0.07 {
		for y := 0.14; y < 0.9; y += 0.013 {
			ray := camera.Ray{Origin: eye, Direction: mgl64.Vec3{x, y, -2.77}.Sub(eye).Normalize()}
			if got, _ := stage.Landing(c.Compiled(), ray, gallery.DefaultSize("till")); math.Abs(got[1]-1.05) > 0.01 || got[2] > -2.8 {
				t.Fatalf("aimed at %.2f, %.2f it lands at %.2f", x, y, got)
			}
		}
	}
}
