package rigging

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// cylinders fits one round the flesh that each bone moves most.
func (s *Shaped) cylinders(hidden []bool) (found []rig.Cylinder) {
	flesh := make([][]mgl32.Vec3, len(s.Was))
	for i := range s.Parts {
		part := &s.Parts[i]
		var palette []mgl32.Mat4
		if part.Skin >= 0 {
			palette = s.Skins[part.Skin].Palette(s.after, nil)
		}
		for _, mesh := range part.Meshes {
			for v := 0; v < len(mesh.Positions) && model.Shown(hidden, i); v++ {
				joint, matrix := s.Nearest(part.Joint), &s.after[part.Joint]
				if part.Skinned(mesh) {
					slot := mesh.Joints[v][slices.Index(mesh.Weights[v][:], slices.Max(mesh.Weights[v][:]))]
					joint, matrix = s.Skins[part.Skin].Joints[slot], &palette[slot]
				}
				if joint >= 0 {
					flesh[joint] = append(flesh[joint], model.Point(matrix, mesh.Positions[v]))
				}
			}
		}
	}
	for joint, points := range flesh {
		if len(points) >= 4 {
			found = append(found, s.fit(joint, points))
		}
	}
	return found
}

// fit tries the way to each child and each of the joint's own axes, and keeps the smallest cylinder. The outermost
// few points are left out, or one lock of hair would swell a whole head.
func (s *Shaped) fit(joint int, points []mgl32.Vec3) (best rig.Cylinder) {
	inverse, box := s.after[joint].Inv(), model.EmptyBox()
	for i := range points {
		points[i] = model.Point(&inverse, points[i])
		box = box.Add(points[i])
	}
	axes := []mgl32.Vec3{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}
	if end := model.Point(&inverse, retarget.FarEnd(s.Model, s.after, joint)); end.Len() > 1e-6*box.Size().Len() {
		axes = slices.Insert(axes, 0, end.Normalize())
	}
	least, along, out := float32(math.Inf(1)), make([]float32, len(points)), make([]float32, len(points))
	for _, axis := range axes {
		for i, p := range points {
			along[i] = p.Sub(box.Centre()).Dot(axis)
			out[i] = p.Sub(box.Centre()).Sub(axis.Mul(along[i])).Len()
		}
		slices.Sort(out)
		from, to, radius := slices.Min(along), slices.Max(along), out[len(out)*85/100]
		if volume := (to - from) * radius * radius; volume < 0.8*least { // the bone's own line unless another is clearly better
			least, best = volume, rig.Cylinder{Joint: joint, From: box.Centre().Add(axis.Mul(from)), To: box.Centre().Add(axis.Mul(to)), Radius: radius}
		}
	}
	return best
}
