package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// course is a glide or a rotation that is under way. An entity has at most one of each.
type course struct {
	link.Effect
	asker     int
	left      int // ticks
	suspended bool
}

func (c *course) digest(d *value.Digest) {
	d.Int(int(c.Deed), c.Entity, c.asker, c.left, int(c.Action.Ticket))
	d.Bool(c.suspended)
	d.Float(c.Degrees)
	d.Vector(c.Pose.Position)
	d.Vector(c.Axis)
}

func (w *World) setCourse(asker int, e *link.Effect) {
	w.endCourses(link.Superseded, func(c *course) bool { return c.Entity == e.Entity && c.Deed == e.Deed })
	w.courses = append(w.courses, course{Effect: *e, asker: asker, left: max(script.Ticks(e.Seconds), 1)})
	w.disturb(e.Entity)
}

func (w *World) endCourses(status link.Status, which func(*course) bool) {
	for i := 0; i < len(w.courses); i++ {
		if c := w.courses[i]; which(&c) {
			w.courses, i = slices.Delete(w.courses, i, i+1), i-1
			w.end(c.asker, &c.Effect, status)
			w.disturb(c.Entity)
		}
	}
}

// Obey stops, suspends and resumes the glides and rotations that a mind has begun, as its body does its actions.
func (w *World) Obey(asker int, command *link.Command) {
	for i := range w.courses {
		if c := &w.courses[i]; c.asker == asker && c.Action.Owner == command.Owner && (command.Verb == link.Suspend || command.Verb == link.Resume) {
			c.suspended = command.Verb == link.Suspend
		}
	}
	w.endCourses(link.Superseded, func(c *course) bool {
		return c.asker == asker && (command.Verb == link.Cancel && c.Action.Ticket == command.Ticket ||
			command.Verb == link.Abandon && c.Action.Owner == command.Owner || command.Verb == link.Halt && c.Started && !c.suspended)
	})
}

func (w *World) runCourses() {
	for i := range w.courses {
		c := &w.courses[i]
		if c.suspended {
			continue
		}
		p, share := &w.Things[c.Entity], 1/float64(c.left)
		pose := p.Pose
		switch c.left--; {
		case c.Deed == link.Rotate:
			pose = turned(p, c.Axis, c.Degrees*share)
			c.Degrees -= c.Degrees * share
		case c.left == 0:
			pose.Position = c.Pose.Position
		default:
			pose.Position = geom.Lerp(pose.Position, c.Pose.Position, share)
		}
		if w.Move(c.Entity, pose); c.Seconds <= 0 {
			w.Before[c.Entity] = p.Pose
		}
	}
	w.endCourses(link.Completed, func(c *course) bool { return c.left == 0 })
}

// turned is an entity's pose after a turn about the vertical through its base, or about one of its own axes through
// its middle.
func turned(p *link.Percept, axis mgl64.Vec3, degrees float64) geom.Pose {
	if axis == (mgl64.Vec3{}) {
		return geom.Pose{Position: p.Position, Facing: geom.Wrap(p.Facing + degrees), Tilt: p.Tilt}
	}
	rotation, middle := p.Rotation().Mul(mgl64.QuatRotate(mgl64.DegToRad(degrees), axis)), p.Bounds.Middle()
	return geom.Posed(p.ToWorld(middle).Sub(rotation.Rotate(middle)), rotation)
}
