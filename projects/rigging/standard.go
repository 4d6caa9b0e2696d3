package rigging

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// AddStandard adds the joints of the standard body, but for the fingers, inside a mesh that stands with its arms
// out or down. Their heights are a person's; the limbs run to the mesh's own hands and feet.
func (e Editor) AddStandard(hidden []bool) error {
	upright, box := e.Model.Upright(), model.EmptyBox()
	var points []mgl32.Vec3
	for _, t := range e.Model.Triangles(hidden, upright.Mat4()) {
		points, box = append(points, t[:]...), box.Add(t[0]).Add(t[1]).Add(t[2])
	}
	if box.Empty() || box.Size()[1] == 0 {
		return errors.New("the model has no body to put a skeleton in")
	}
	middle, floor, height := box.Centre()[0], box.Min[1], box.Size()[1]
	// within is the box of the left half's points that pass a test, which is given them in heights from the middle of the floor.
	within := func(test func(out, up float32) bool) model.Box {
		found := model.EmptyBox()
		for _, p := range points {
			if out, up := mgl32.Abs(p[0]-middle), p[1]-floor; test(out/height, up/height) {
				found = found.Add(mgl32.Vec3{out, up, p[2]})
			}
		}
		if found.Empty() {
			return found.Add(mgl32.Vec3{0, 0, box.Centre()[2]})
		}
		return found
	}
	reach := within(func(_, up float32) bool { return up > 0.2 && up < 0.85 }).Max[0] / height
	tips := within(func(out, up float32) bool { return up > 0.2 && up < 0.85 && out > reach-0.02 }).Centre()
	shin := within(func(_, up float32) bool { return up > 0.06 && up < 0.2 }).Centre()
	foot := within(func(_, up float32) bool { return up < 0.04 })
	depth := within(func(out, up float32) bool { return out < 0.06 && up > 0.45 && up < 0.7 }).Centre()[2]
	// Arms held out show the height of the shoulders, which is lower on a figure with a big head.
	top := 0.8 * height
	if reach > 0.35 && tips[1] > 0.4*height {
		top = tips[1]
	}
	shoulder := mgl32.Vec3{0.11 * height, top, depth}
	along := func(share float32) mgl32.Vec3 { return shoulder.Add(tips.Sub(shoulder).Mul(share)) }
	at := map[rig.Paired]mgl32.Vec3{
		"hips": {0, 0.66 * top, depth}, "spine": {0, 0.76 * top, depth}, "chest": {0, 0.88 * top, depth},
		"neck": {0, 1.04 * top, depth}, "head": {0, 1.1 * top, depth},
		rig.UpperArm: shoulder, rig.Forearm: along(0.4), rig.Hand: along(0.76),
		rig.Thigh: {shin[0] * 0.9, 0.62 * top, depth}, rig.Shin: {shin[0], 0.35 * top, max(depth, shin[2]) + 0.01*height},
		rig.Foot: {shin[0], 0.055 * height, shin[2]}, rig.Toes: {foot.Centre()[0], 0.015 * height, (shin[2] + foot.Max[2]) / 2},
	}
	names := map[rig.Bone]string{}
	for _, bone := range rig.Bones {
		side, paired := bone.Split()
		p, has := at[paired]
		if !has {
			continue
		}
		if side == rig.Right {
			p[0] = -p[0]
		}
		parent := bone.Parent()
		for parent != "" && names[parent] == "" {
			parent = parent.Parent()
		}
		names[bone] = e.Add(string(bone), -1, upright.Conjugate().Rotate(p.Add(mgl32.Vec3{middle, floor, 0})))
		e.Joints[len(e.Joints)-1].Parent = names[parent]
	}
	return nil
}
