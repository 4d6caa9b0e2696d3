package nav_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
)

func TestTheOutlineOfAFloorHasNoSeamsBetweenTiles(t *testing.T) {
	floor := geom.BlockAt(geom.Pose{}, geom.Box{Min: mgl64.Vec3{-10, -1, -10}, Max: mgl64.Vec3{10, 0, 10}}, 0)
	triangles, edges := nav.Build(nav.SetOf(&nav.Solid{Ground: nav.Ground{Blocks: []geom.Block{floor}}}), nav.Agent{Radius: 0.3, Height: 1.8}).Outline()
	var area, length float64
	for _, t := range triangles {
		area += t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Len() / 2
	}
	for _, e := range edges {
		length += e[1].Sub(e[0]).Len()
	}
	if side := length / 4; side < 19 || side > 20.01 || math.Abs(area-side*side) > 0.1 {
		t.Errorf("%v m² lie within %v m of edge", area, length)
	}
}
