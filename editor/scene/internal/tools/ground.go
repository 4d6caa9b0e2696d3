package tools

import (
	"cmp"
	"slices"

	"troupe/editor/scene/internal/survey"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
)

// ground is what can be drawn on. Walls are seen through, so that the floor behind one can be clicked.
func (k *Kit) ground() *survey.Ground {
	sc, frame := k.core.Stage()
	return survey.NewGround(sc, frame, func(i int) bool {
		return isWall(&sc.Entities[i]) || slices.Contains(sc.Entities[i].Classes, gallery.Doorway) || slices.Contains(sc.Entities[i].Classes, door)
	})
}

// pointedAt returns the ground under the pointer, rounded to the snap's step or else to a finer one.
func pointedAt(ground *survey.Ground, e ui.Event, view lens, fine float64) (vec, bool) {
	at, ok := ground.Along(view.Through(e.At))
	if !ok || at.Sub(view.Target).Len() > 20*view.Distance {
		return at, false
	}
	const step = 0.3 // metres by which the ground may be higher where the rounding leads
	return tidy(ground.Below(vec{rounded(at[0], fine, e, view), at[1] + step, rounded(at[2], fine, e, view)})), true
}

// drop lets the selected entities fall onto whatever is under them, the lowest first. One that has sunk by less than
// half of its height comes up.
func (k *Kit) drop() error {
	c, sc, poses := k.core, k.core.Compiled(), k.core.Poses()
	slices.SortStableFunc(poses, func(a, b document.Pose) int { return cmp.Compare(a.Position[1], b.Position[1]) })
	var frame scene.Frame
	sc.Rest(&frame)
	for n := range poses {
		p, _ := k.placed(poses[n].Name)
		if p.Entity == nil {
			continue
		}
		ground := survey.NewGround(sc, &frame, func(i int) bool { return under(sc, i, poses[n:]) })
		var size vec
		if p.Look != nil {
			size = scene.Widen(p.Bounds.Size())
		}
		rest := ground.Below(p.toWorld(vec{0, max(size[1]/2, 0.05), 0}))[1]
		for _, corner := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if p.Kind == scene.Prop { // a plank lies on two crates, and not between them
				rest = max(rest, ground.Below(p.toWorld(vec{0.4 * corner[0] * size[0], size[1] / 2, 0.4 * corner[1] * size[2]}))[1])
			}
		}
		for i := range frame.Figures {
			if under(sc, i, poses[n:n+1]) {
				frame.Figures[i].Position[1] += rest - p.at[1]
			}
		}
		poses[n].Position[1] = tidy(vec{rest})[0]
	}
	return c.Edit("Drop "+c.Selected(), func(ch *document.Change) error { return ch.PoseEntities(c.SceneName, poses...) })
}
