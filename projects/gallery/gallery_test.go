package gallery

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

func wantOutwardFaces(t *testing.T, name string, m *model.Model) {
	t.Helper()
	for _, mesh := range m.Parts[0].Meshes {
		for i := 0; i < len(mesh.Indices); i += 3 {
			a, b, c := mesh.Positions[mesh.Indices[i]], mesh.Positions[mesh.Indices[i+1]], mesh.Positions[mesh.Indices[i+2]]
			if facing := b.Sub(a).Cross(c.Sub(a)).Dot(mesh.Normals[mesh.Indices[i]]); !(facing > -1e-6) {
				t.Fatalf("%s: triangle %d faces inwards", name, i/3)
			}
		}
	}
}

func TestShapesHaveTheirSize(t *testing.T) {
	for _, prop := range []string{Box, Cylinder, Sphere} {
		for _, size := range []mgl32.Vec3{{0.001, 0.001, 0.001}, {1, 1, 1}, {6, 2.5, 0.3}} {
			m := Shape(prop, size)
			if box := m.Bounds(nil, nil); box.Size().Sub(size).Len() > 1e-4 || math.Abs(float64(box.Min[1])) > 1e-6 {
				t.Errorf("a %s of %v has the bounds %v", prop, size, box)
			}
			wantOutwardFaces(t, prop, m)
		}
	}
}
