package tools

import (
	"math"
	"slices"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

const (
	gizmoSize = 72   // Fyne's units, whatever the distance
	smallest  = 0.02 // metres: no drag makes a side shorter
)

var axisNames = [3]string{"x", "y", "z"}

func unit(axis int) (v vec) {
	v[axis] = 1
	return v
}

// pivotOf is the point about which things turn and grow: their middle, at the height of the lowest.
func pivotOf(poses []document.Pose) vec {
	var points []vec
	lowest := math.Inf(1)
	for _, p := range poses {
		points, lowest = append(points, p.Position), min(lowest, p.Position[1])
	}
	middle := middleOf(points)
	return vec{middle[0], lowest, middle[2]}
}

// sizeOf returns an entity's size before its scale, and false if it has none to set.
func sizeOf(now *document.Snapshot, e document.Entity) (vec, bool) {
	if e.Size != nil {
		return *e.Size, true
	}
	size := gallery.DefaultSize(e.Prop)
	return size, size != vec{} && !slices.Contains(assets.Names(now), e.Prop)
}

// scaleGrips is a knob for all ways at once, and an arm for each axis if everything selected has a size.
func (k *Kit) scaleGrips(view lens) []grip {
	c, poses := k.core, k.core.Poses()
	if len(poses) == 0 {
		return nil
	}
	last := poses[len(poses)-1]
	pivot, sized := pivotOf(poses), true
	var size vec // of the last, in metres
	for _, p := range poses {
		e, _ := c.Entity(p.Name)
		own, has := sizeOf(c.Snapshot(), e)
		size, sized = own.Mul(document.Or(e.Scale, 1)), sized && has
	}
	all := []grip{{name: "scale", tip: "Drag right to enlarge, and left to shrink.", at: pivot, shape: diamond, ink: render.Accent,
		take: func(ui.Event, lens) pull {
			before := c.Snapshot()
			return func(e ui.Event, view lens) (string, error) {
				step := 0.01
				if view.Snap.Snaps(e) {
					step = 0.25
				}
				by := max(step, viewport.Round(math.Exp2(float64(e.At.X-e.Start.X)/100), step))
				return "× " + ui.FormatNumber(by), k.enlarge(before, poses, by)
			}
		}}}
	for axis := 0; sized && axis < 3; axis++ {
		arm := scene.Turn(last.Facing).Rotate(unit(axis)).Mul(gizmoSize * view.PixelSize(pivot, view.Size))
		all = append(all, grip{name: "size/" + axisNames[axis], tip: "Drag to change the " + [3]string{"width", "height", "depth"}[axis] + ".",
			at: pivot.Add(arm), line: []vec{pivot.Add(arm.Mul(0.2)), pivot.Add(arm)}, shape: square, ink: viewport.AxisInks[axis],
			take: func(press ui.Event, view lens) pull {
				before := c.Snapshot()
				from, _ := view.Through(press.At).Along(pivot, arm)
				return func(e ui.Event, view lens) (string, error) {
					to, _ := view.Through(e.At).Along(pivot, arm)
					length := max(smallest, rounded(size[axis]*(1+to-from), 0.01, e, view))
					return metres(length), k.stretch(before, poses, axis, length/size[axis])
				}
			}})
	}
	return all
}

// rework changes every entity, starting from what it was in an earlier state of the project. Whole has its template applied.
func (k *Kit) rework(ch *document.Change, before *document.Snapshot, change func(e *document.Entity, whole document.Entity)) error {
	was, _ := before.Scene(k.core.SceneName)
	return ch.EditScene(k.core.SceneName, func(s *document.Scene) {
		for i := range min(len(s.Entities), len(was.Entities)) {
			whole, _ := before.Resolve(was.Entities[i])
			change(&s.Entities[i], whole)
		}
	})
}

func among(poses []document.Pose, name string) bool {
	return slices.ContainsFunc(poses, func(p document.Pose) bool { return p.Name == name })
}

// stretch multiplies one side of each of some entities.
func (k *Kit) stretch(before *document.Snapshot, poses []document.Pose, axis int, by float64) error {
	return k.core.Edit("Resize "+k.core.Selected(), func(ch *document.Change) error {
		return k.rework(ch, before, func(e *document.Entity, whole document.Entity) {
			if among(poses, e.Name) {
				size, _ := sizeOf(before, whole)
				size[axis] = max(0.001, size[axis]*by)
				e.Size = new(tidy(size))
			}
		})
	})
}

// enlarge multiplies the sizes of some entities and of all that they hold, and the distances between them.
func (k *Kit) enlarge(before *document.Snapshot, poses []document.Pose, by float64) error {
	c, pivot, spread := k.core, pivotOf(poses), slices.Clone(poses)
	for i, p := range poses {
		spread[i].Position = p.Position.Sub(pivot).Mul(by).Add(pivot)
	}
	sc := c.Compiled()
	return c.Edit("Scale "+c.Selected(), func(ch *document.Change) error {
		err := k.rework(ch, before, func(e *document.Entity, whole document.Entity) {
			i := sc.Find(e.Name)
			if i < 0 {
				return
			}
			held := under(sc, sc.Entities[i].Parent, poses)
			if held && whole.Position != nil {
				e.Position = new(tidy(whole.Position.Mul(by)))
			}
			switch size, sized := sizeOf(before, whole); {
			case !held && !among(poses, e.Name):
			case sized:
				e.Size = new(tidy(size.Mul(by)))
			case sc.Entities[i].Kind == scene.Route:
				e.Points = nil
				for _, p := range whole.Points {
					e.Points = append(e.Points, tidy(p.Mul(by)))
				}
			case sc.Entities[i].Kind == scene.Character || sc.Entities[i].Kind == scene.Prop:
				e.Scale = new(viewport.Round(document.Or(whole.Scale, 1)*by, 1e-3))
			}
		})
		if err != nil {
			return err
		}
		return ch.PoseEntities(c.SceneName, spread...)
	})
}

// under reports whether an entity is one of some others, or is held by one.
func under(sc *scene.Scene, entity int, poses []document.Pose) bool {
	for i := entity; i >= 0; i = sc.Entities[i].Parent {
		if among(poses, sc.Entities[i].Name) {
			return true
		}
	}
	return false
}

func isWall(e *scene.Entity) bool {
	return e.Kind == scene.Prop && slices.Contains(e.Classes, gallery.Wall)
}

// faceGrips move one side of a zone, or one end of a wall, and leave the opposite one where it is.
func (k *Kit) faceGrips(p placed) (all []grip) {
	c := k.core
	e, _ := c.Entity(p.Name)
	own, sized := sizeOf(c.Snapshot(), e)
	size := scene.Widen(p.Bounds.Size())
	add := func(name string, axis int, sign float64, face vec) {
		at, way := p.toWorld(face), scene.Turn(p.facing).Rotate(unit(axis).Mul(sign))
		all = append(all, grip{name: "face/" + name, tip: "Drag to move this side.", at: at, shape: square, ink: viewport.AxisInks[axis],
			take: func(press ui.Event, view lens) pull {
				from, _ := view.Through(press.At).Along(at, way)
				return func(event ui.Event, view lens) (string, error) {
					to, _ := view.Through(event.At).Along(at, way)
					length := max(smallest, rounded(size[axis]+to-from, 0.05, event, view))
					resized, pose := own, document.Pose{Name: p.Name, Position: p.at, Facing: p.facing}
					if resized[axis] = length / document.Or(e.Scale, 1); axis != 1 {
						pose.Position = tidy(p.at.Add(way.Mul((length - size[axis]) / 2)))
					}
					return metres(length), c.Edit("Resize "+p.Name, func(ch *document.Change) error {
						return k.reshape(ch, pose, tidy(resized))
					})
				}
			}})
	}
	if sized && (p.Kind == scene.Zone || isWall(p.Entity)) {
		add("+x", 0, 1, vec{size[0] / 2, 0, 0})
		add("-x", 0, -1, vec{-size[0] / 2, 0, 0})
	}
	if sized && p.Kind == scene.Zone {
		add("+z", 2, 1, vec{0, 0, size[2] / 2})
		add("-z", 2, -1, vec{0, 0, -size[2] / 2})
		add("top", 1, 1, vec{size[0] / 2, size[1], size[2] / 2})
	}
	return all
}

// reshape gives an entity a pose and a size, and leaves its children where they are in the world.
func (k site) reshape(ch *document.Change, pose document.Pose, size vec) error {
	c, poses := k.core, []document.Pose{pose}
	for _, child := range c.Scene().Entities {
		if child.Parent == pose.Name {
			at, facing := c.Snapshot().WorldPose(c.Scene(), child.Name)
			poses = append(poses, document.Pose{Name: child.Name, Position: at, Facing: facing})
		}
	}
	if err := ch.EditEntity(c.SceneName, pose.Name, func(e *document.Entity) { e.Size = &size }); err != nil {
		return err
	}
	return ch.PoseEntities(c.SceneName, poses...)
}
