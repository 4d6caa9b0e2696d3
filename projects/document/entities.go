package document

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

func noEntity(name string) error { return fmt.Errorf("the scene has no entity named %q", name) }

// AddEntity adds an entity at the end of a scene, under its name or else the next free one, which it returns.
// One with no name is named after its character or prop.
func (c *Change) AddEntity(sceneName string, e Entity) (string, error) {
	err := update(c, SceneFile, sceneName, func(s *Scene) error {
		e.Name = s.UniqueName(cmp.Or(e.Name, Word(cmp.Or(e.Character, e.Prop, e.Like, "group"))))
		s.Entities = append(s.Entities, e)
		return CheckEntityName(e.Name)
	})
	return e.Name, err
}

func (c *Change) editEntity(sceneName, name string, change func(*Scene, *Entity) error) error {
	return update(c, SceneFile, sceneName, func(s *Scene) error {
		i := s.Find(name)
		if i < 0 {
			return noEntity(name)
		}
		return change(s, &s.Entities[i])
	})
}

// EditEntity changes an entity's own fields. For its name and parent, use RenameEntity and SetParent.
func (c *Change) EditEntity(sceneName, name string, change func(*Entity)) error {
	return c.editEntity(sceneName, name, func(_ *Scene, e *Entity) error { return always(change)(e) })
}

// AssignGraph gives an entity a mode graph, or with "" takes its own away.
func (c *Change) AssignGraph(sceneName, name, graph string) error {
	return c.EditEntity(sceneName, name, func(e *Entity) { e.Modes = graph })
}

// line lists an entity and its ancestors, templates applied. It stops where parents form a ring.
func (s *Snapshot) line(sc *Scene, name string) []Entity {
	var line []Entity
	for i := sc.Find(name); name != "" && i >= 0 && len(line) < len(sc.Entities); i = sc.Find(name) {
		e, _ := s.Resolve(sc.Entities[i])
		line, name = append(line, e), e.Parent
	}
	return line
}

// WorldPose returns where an entity stands in the world, and its facing in degrees. The name "" is the world itself.
func (s *Snapshot) WorldPose(sc *Scene, name string) (position mgl64.Vec3, facing float64) {
	for _, e := range s.line(sc, name) {
		position = scene.Turn(Or(e.Facing, 0)).Rotate(position).Add(Or(e.Position, mgl64.Vec3{}))
		facing += Or(e.Facing, 0)
	}
	return position, facing
}

// tidy rounds to a tenth of a millimetre, or a ten-thousandth of a degree, which keeps files readable.
func tidy(v float64) float64 { return math.Round(v*1e4) / 1e4 }

// stand writes a pose in the world into an entity, in the space of a parent. What is right already is left unwritten.
func (s *Snapshot) stand(sc *Scene, e *Entity, parent string, position mgl64.Vec3, facing float64) {
	origin, turn := s.WorldPose(sc, parent)
	position = scene.Turn(-turn).Rotate(position.Sub(origin))
	position = mgl64.Vec3{tidy(position[0]), tidy(position[1]), tidy(position[2])}
	was, _ := s.Resolve(*e)
	if position.Sub(Or(was.Position, mgl64.Vec3{})).Len() >= 1e-4*0.9 {
		e.Position = &position
	}
	if facing -= turn; math.Abs(math.Remainder(facing-Or(was.Facing, 0), 360)) > 1e-6 {
		e.Facing = new(tidy(math.Remainder(facing, 360)))
	}
}

// MoveEntity puts an entity at a position in the world. Its children go with it.
func (c *Change) MoveEntity(sceneName, name string, position mgl64.Vec3) error {
	return c.editEntity(sceneName, name, func(s *Scene, e *Entity) error {
		if sum := position[0] + position[1] + position[2]; math.IsNaN(sum) {
			return fmt.Errorf("the position of %s should be numbers", name)
		}
		_, facing := c.WorldPose(s, name)
		whole, _ := c.Resolve(*e)
		c.stand(s, e, whole.Parent, position, facing)
		return nil
	})
}

// Pose is where an entity stands in the world, and its facing there in degrees.
type Pose struct {
	Name     string
	Position mgl64.Vec3
	Facing   float64
}

// PoseEntities moves and turns entities, one after another. Their children go with them.
func (c *Change) PoseEntities(sceneName string, poses ...Pose) error {
	return update(c, SceneFile, sceneName, func(s *Scene) error {
		for _, p := range poses {
			i := s.Find(p.Name)
			if i < 0 {
				return noEntity(p.Name)
			}
			whole, _ := c.Resolve(s.Entities[i])
			c.stand(s, &s.Entities[i], whole.Parent, p.Position, p.Facing)
		}
		return nil
	})
}

// SetParent hangs an entity under another, or with "" under none, keeping its place in the world.
func (c *Change) SetParent(sceneName, name, parent string) error {
	return c.editEntity(sceneName, name, func(s *Scene, e *Entity) error {
		if parent != "" && s.Find(parent) < 0 {
			return noEntity(parent)
		}
		if slices.ContainsFunc(c.line(s, parent), func(above Entity) bool { return above.Name == name }) {
			return fmt.Errorf("%s cannot go under %s, which is part of it", name, parent)
		}
		position, facing := c.WorldPose(s, name)
		c.stand(s, e, parent, position, facing)
		e.Parent = parent
		if whole, _ := c.Resolve(*e); whole.Parent != parent {
			return fmt.Errorf("%s has its parent from the template %s; change it there", name, e.Like)
		}
		return nil
	})
}

func moved[T any](items []T, from, to int) []T {
	item := items[from]
	items = slices.Delete(items, from, from+1)
	return slices.Insert(items, max(0, min(to, len(items))), item)
}

// family returns the set of some entities and everything under them.
func (s *Snapshot) family(sc *Scene, names []string) (map[string]bool, error) {
	children := map[string][]string{}
	for _, e := range sc.Entities {
		if whole, _ := s.Resolve(e); whole.Parent != "" {
			children[whole.Parent] = append(children[whole.Parent], e.Name)
		}
	}
	for _, name := range names {
		if sc.Find(name) < 0 {
			return nil, noEntity(name)
		}
	}
	family := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if !family[queue[0]] {
			family[queue[0]] = true
			queue = append(queue, children[queue[0]]...)
		}
	}
	return family, nil
}

// DeleteEntities removes entities with everything under them, and takes them out of what others know and follow.
func (c *Change) DeleteEntities(sceneName string, names ...string) error {
	return update(c, SceneFile, sceneName, func(s *Scene) error {
		gone, err := c.family(s, names)
		s.Entities = slices.DeleteFunc(s.Entities, func(e Entity) bool { return gone[e.Name] })
		if gone[s.Avatar] {
			if s.Avatar = ""; scene.Rides(s.StartCamera) && s.Find(s.StartCamera) < 0 {
				s.StartCamera = ""
			}
		}
		if gone[s.StartCamera] {
			s.StartCamera = ""
		}
		for i := range s.Entities {
			if gone[s.Entities[i].Follow] {
				s.Entities[i].Follow = ""
			}
			if gone[s.Entities[i].Seat] {
				s.Entities[i].Seat = ""
			}
			knows := &s.Entities[i].Knows
			knows.Names = slices.DeleteFunc(knows.Names, func(name string) bool { return gone[name] })
		}
		return err
	})
}
