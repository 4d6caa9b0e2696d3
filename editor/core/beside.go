package core

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

// footprint is the box round an entity at rest, along the axes of something with a facing.
func footprint(sc *scene.Scene, entity int, facing float64) model.Box {
	e, box := &sc.Entities[entity], model.EmptyBox()
	own := camera.OwnBounds(e)
	if e.Kind == scene.Route { // which is in nothing's way
		own = camera.OwnBounds(&scene.Entity{Kind: scene.Marker})
	}
	at, turned := sc.Start(entity)
	for corner := range 8 {
		box = box.Add(scene.Narrow(scene.Turn(-facing).Rotate(scene.Turn(turned).Rotate(scene.Widen(own.Corner(corner))).Add(at))))
	}
	return box
}

// collide reports whether two boxes do more than touch.
func collide(a, b model.Box) bool {
	const slack = 0.01 // metres
	for axis := range 3 {
		if a.Min[axis] >= b.Max[axis]-slack || b.Min[axis] >= a.Max[axis]-slack {
			return false
		}
	}
	return true
}

// hidesAnother reports whether an entity stands just where one that looks the same does.
func hidesAnother(sc *scene.Scene, entity int) bool {
	at, _ := sc.Start(entity)
	for i := range sc.Entities {
		a, b := &sc.Entities[entity], &sc.Entities[i]
		if there, _ := sc.Start(i); i != entity && a.Kind == b.Kind && a.Bounds == b.Bounds && there.Sub(at).Len() < 0.01 {
			return true
		}
	}
	return false
}

// wayAside returns the shortest step, along the first one's own axes, that takes some entities and all that they hold off
// their place. It prefers one that is clear of other things, within the floor, and on whatever they stand on.
func wayAside(sc *scene.Scene, tops []int) mgl64.Vec3 {
	const furthest = 6 // steps
	at, facing := sc.Start(tops[0])
	whole, rest := model.EmptyBox(), scene.Scene{Entities: slices.Clone(sc.Entities)}
	var others []model.Box
	for i := range sc.Entities {
		top := i
		for top >= 0 && !slices.Contains(tops, top) {
			top = sc.Entities[top].Parent
		}
		box, kind := footprint(sc, i, facing), sc.Entities[i].Kind
		if top >= 0 {
			whole = whole.Add(box.Min).Add(box.Max)
		} else if kind == scene.Prop || kind == scene.Character || kind == sc.Entities[tops[0]].Kind && kind != scene.Group {
			others = append(others, box)
		}
		if kind != scene.Prop || box.Min[1] > float32(at[1])-0.01 { // they cannot be standing on it
			rest.Entities[i].Look = nil
		}
	}
	// What they are in already, as a shelf holds a jar, is no obstacle.
	others = slices.DeleteFunc(others, func(box model.Box) bool { return collide(box, whole) })
	var frame scene.Frame
	sc.Rest(&frame)
	level := func(p mgl64.Vec3) float64 {
		below, _ := stage.Pick(&rest, &frame, camera.Ray{Origin: p.Add(mgl64.Vec3{0, 0.05, 0}), Direction: mgl64.Vec3{0, -1, 0}}, false)
		return below.Point[1]
	}
	onFloor := func(p mgl64.Vec3) bool { return math.Abs(p[0]) <= sc.Floor[0]/2 && math.Abs(p[2]) <= sc.Floor[1]/2 }
	var steps []mgl64.Vec3
	for n := 1.0; n <= furthest; n++ {
		for _, axis := range []int{0, 2} {
			size := float64(whole.Size()[axis])
			for _, sign := range []float64{1, -1} {
				var step mgl64.Vec3
				step[axis] = sign * n * math.Ceil(20*(size+mgl64.Clamp(size/4, 0.05, 0.4))-1e-3) / 20
				moved := model.Box{Min: whole.Min.Add(scene.Narrow(step)), Max: whole.Max.Add(scene.Narrow(step))}
				step = scene.Turn(facing).Rotate(step)
				steps = append(steps, step)
				if !slices.ContainsFunc(others, func(box model.Box) bool { return collide(box, moved) }) &&
					(onFloor(at.Add(step)) || !onFloor(at)) && math.Abs(level(at.Add(step))-level(at)) < 0.02 {
					return step
				}
			}
		}
	}
	return steps[0]
}

// addCopies makes one step of adding entities, which it moves aside if they would hide the ones that they are copies of.
func (c *Core) addCopies(step string, add func(*document.Change) ([]string, error)) error {
	return c.MakeEntities(step, func(ch *document.Change) ([]string, error) {
		names, err := add(ch)
		if err != nil {
			return nil, err
		}
		sc, _ := c.compiler.Scene(ch.Snapshot, c.SceneName)
		var tops []int
		for _, name := range names {
			if i := sc.Find(name); i >= 0 && sc.Entities[i].Socket == "" { // a socket decides where its things are
				tops = append(tops, i)
			}
		}
		if !slices.ContainsFunc(tops, func(i int) bool { return hidesAnother(sc, i) }) {
			return names, nil
		}
		way, poses := wayAside(sc, tops), make([]document.Pose, len(tops))
		written, _ := ch.Scene(c.SceneName)
		for k, i := range tops {
			at, facing := ch.WorldPose(written, sc.Entities[i].Name)
			poses[k] = document.Pose{Name: sc.Entities[i].Name, Position: at.Add(way), Facing: facing}
		}
		return names, ch.PoseEntities(c.SceneName, poses...)
	})
}
