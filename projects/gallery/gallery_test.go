package gallery

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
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

func TestTheHumanStandsOnTheFloor(t *testing.T) {
	m := NewHuman(mgl32.Vec3{1, 0, 0})
	if box := m.Bounds(nil, nil); math.Abs(float64(box.Min[1])) > 0.002 || math.Abs(float64(box.Max[1])-1.8) > 0.005 {
		t.Errorf("its bounds are %v", box)
	}
	wantOutwardFaces(t, Human, m)
	idle, walk, run := HumanGaits()
	pose := anim.NewPose(&m.Skeleton)
	for name, gait := range map[string]scene.Gait{"idle": idle, "walk": walk, "run": run} {
		clip := &m.Clips[gait.Clip]
		if speed, _ := m.MeasureGait(gait.Clip); clip.Name != name || math.Abs(speed-gait.Speed) > 0.08*gait.Speed {
			t.Errorf("%s: the clip %s moves its feet at %.2f m/s, want %.2f", name, clip.Name, speed, gait.Speed)
		}
		for step := range 50 {
			pose.Sample(clip, clip.Duration*float32(step)/50)
			if low := m.Bounds(pose, nil).Min[1]; low < -0.012 || low > 0.012 && name != "run" {
				t.Errorf("%s: at step %d the lowest point is at %.3f m", name, step, low)
			}
		}
	}
}
