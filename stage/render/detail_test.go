package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

func TestTheLevelOfDetailIsTheCoarsestThatIsCloseEnough(t *testing.T) {
	mesh := &loadedMesh{box: model.Box{Max: mgl32.Vec3{100, 0, 0}}, levels: []level{{1, 900, 300}, {4, 1200, 90}}} // in centimetres
	p := piece{source: &model.Mesh{Indices: make([]uint32, 900)}, mesh: mesh, box: model.Box{Max: mgl32.Vec3{0, 0, 1}}}
	for metres, want := range map[float32]int{0: 900, 0.009: 900, 0.011: 300, 0.039: 300, 5: 90} {
		if got := p.within(metres); got.count != want {
			t.Errorf("within %v m it draws %+v, want %d indices", metres, got, want)
		}
	}
}
