package scene

import (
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
	"troupe/runtime/scene"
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
