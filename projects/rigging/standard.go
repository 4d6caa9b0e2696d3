package rigging

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// AddStandard adds the joints of the standard body, but for the fingers, inside a mesh that stands with its arms
// out or down. Their heights are a person's from the neck down; the limbs run to the mesh's own hands and feet.
func (e Editor) AddStandard(hidden []bool) error {
	upright, box := e.Model.Upright(), model.EmptyBox()
	var points []mgl32.Vec3
	triangles := e.Model.Triangles(hidden, upright.Mat4())
	for _, t := range triangles {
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
	neck := narrowest(triangles, box)
	reach := within(func(_, up float32) bool { return up > 0.2 && up < neck }).Max[0] / height
	tips := within(func(out, up float32) bool { return up > 0.2 && up < neck && out > reach-0.02 }).Centre()
	shin := within(func(_, up float32) bool { return up > 0.06 && up < 0.2 }).Centre()
	foot := within(func(_, up float32) bool { return up < 0.04 })
	depth := within(func(out, up float32) bool { return out < 0.06 && up > 0.55*neck && up < 0.85*neck }).Centre()[2]
	top := 0.93 * neck * height
	shoulder := mgl32.Vec3{0.135 * top, top, depth}
	if tips[1] < 0.85*top { // the arms hang, so the hands are the lowest of what stands out, and the shoulders show their width
		hands := within(func(out, up float32) bool { return up > 0.2 && up < neck && out > 0.88*reach })
		tips = mgl32.Vec3{hands.Centre()[0], hands.Min[1], hands.Centre()[2]}
		shoulder[0] = max(shoulder[0], 0.72*within(func(_, up float32) bool { return mgl32.Abs(up*height/top-0.97) < 0.03 }).Max[0])
	}
	along := func(share float32) mgl32.Vec3 { return shoulder.Add(tips.Sub(shoulder).Mul(share)) }
	at := map[rig.Paired]mgl32.Vec3{
		"hips": {0, 0.66 * top, depth}, "spine": {0, 0.76 * top, depth}, "chest": {0, 0.88 * top, depth},
		"neck": {0, 1.03 * top, depth}, "head": {0, 1.09 * top, depth},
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

// narrowest is the height at which the upper half of a body is least wide, which is its neck, as a share of the whole.
func narrowest(triangles [][3]mgl32.Vec3, box model.Box) float32 {
	best, least := float32(0.86), box.Size()[0]
	for share := float32(0.45); share < 0.9; share += 0.01 {
		level, cut := box.Min[1]+share*box.Size()[1], model.EmptyBox()
		for _, t := range triangles {
			for k, a := range t {
				if b := t[(k+1)%3]; (a[1] < level) != (b[1] < level) {
					cut = cut.Add(a.Add(b.Sub(a).Mul((level - a[1]) / (b[1] - a[1]))))
				}
			}
		}
		if !cut.Empty() && cut.Size()[0] < 0.97*least {
			best, least = share, cut.Size()[0]
		}
	}
	return best
}
