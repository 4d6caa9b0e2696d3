package gallery

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

var red = vec{1, 0, 0}

func usual(name string) (*Prop, vec) {
	d := Find(name)
	size := vec{float32(d.Size[0]), float32(d.Size[1]), float32(d.Size[2])}
	return d.Make(size, 1, red), size
}

func triangles(p *Prop) int { return len(p.Model.Triangles(nil, identity)) }

func TestPropsFillTheirSize(t *testing.T) {
	for _, d := range designs {
		p, size := usual(d.Name)
		if p == nil {
			continue
		}
		box, slack := p.Model.Bounds(nil, nil), 0.12*size.Len()
		if box.Size().Sub(size).Len() > slack || math.Abs(float64(box.Min[1])) > 0.002 || box.Centre().Sub(vec{0, size[1] / 2, 0}).Len() > slack/2 {
			t.Errorf("a %s of %v has the bounds %v", d.Name, size, box)
		}
		if count := triangles(p); count > 3000 {
			t.Errorf("a %s has %d triangles", d.Name, count)
		}
		wantOutwardFaces(t, d.Name, p.Model)
		if !slices.ContainsFunc(p.Model.Parts[0].Meshes, func(m *model.Mesh) bool {
			return slices.ContainsFunc(m.Colours, func(c mgl32.Vec4) bool { return c[0] > 0 && c[1] == 0 })
		}) {
			t.Errorf("a %s does not take its colour", d.Name)
		}
		if _, err := gltf.Write(p.Model); err != nil {
			t.Errorf("a %s cannot be written as GLB: %v", d.Name, err)
		}
	}
}

func TestAnySizeGivesSoundShapes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lengths := []float32{0.001, 0.05, 0.4, 1, 3, 30, 10000}
	for _, d := range designs {
		for range 12 {
			size := vec{lengths[random.IntN(7)], lengths[random.IntN(7)], lengths[random.IntN(7)]}
			p := d.Make(size, 1, red)
			if p == nil {
				break
			}
			if count := triangles(p); count > 50000 {
				t.Errorf("a %s of %v has %d triangles", d.Name, size, count)
			}
			for _, part := range p.Model.Parts {
				for _, mesh := range part.Meshes {
					if i := slices.IndexFunc(slices.Concat(mesh.Normals, mesh.Positions), func(v vec) bool { return !(v.Len() < 1e6) }); i >= 0 {
						t.Fatalf("a %s of %v has a vertex that is not finite", d.Name, size)
					}
				}
			}
		}
	}
}

func TestMeasuresSuitTheCast(t *testing.T) {
	chair, _ := usual("chair")
	desk, _ := usual("desk")
	if chair.Seat != 0.45 || desk.Top != 0.75 {
		t.Errorf("the seat is at %v m and the desk at %v m", chair.Seat, desk.Top)
	}
	for _, height := range []float32{1, 2.55, 6} {
		steps := Find("stairs").Make(vec{1, height, 2 * height}, 1, red).Solids
		if rise := height / float32(len(steps)); rise < 0.15 || rise > 0.19 {
			t.Errorf("stairs of %v m rise by %v m", height, rise)
		}
	}
}

func TestMovingPartsTurnAboutTheirPivots(t *testing.T) {
	for prop, node := range map[string]string{"door": "leaf", "lift": "platform", "gramophone": "record", "computer": "screen", "bottle": "liquid", "chest": "lid"} {
		if p, _ := usual(prop); p.Model.Skeleton.Find(node) < 1 {
			t.Errorf("a %s has no %s", prop, node)
		}
	}
	door, _ := usual("door")
	pose := anim.NewPose(&door.Model.Skeleton)
	pose.Joints[1].Rotation = mgl32.QuatRotate(math.Pi/2, axisY)
	for _, triangle := range door.Model.PosedTriangles(pose, []bool{true, false}, identity) {
		if x := triangle[0][0]; x < -0.66 || x > -0.44 {
			t.Fatalf("an open door reaches x = %v, away from its hinge", x)
		}
	}
}
