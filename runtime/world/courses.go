package world

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// course is a glide or a rotation that is under way. An entity has at most one of each.
type course struct {
	entity    int
	left      int // ticks
	deed      link.Deed
	instant   bool
	suspended bool
	ended     bool       // and is yet to be cleared away
	aim       mgl64.Vec3 // where a glide ends, or a rotation's axis
	degrees   float64    // that are left

	asker   int
	action  link.Action
	started bool // the script has gone on without it
	// Each is one more than the index of the course before: of the same entity, and of the same asker.
	beforeOwn, beforeAsked int32
}

func (c *course) digest(d *value.Digest) {
	if c.ended {
		return
	}
	d.Int(int(c.deed), c.entity, c.asker, c.left, int(c.action.Ticket))
	d.Bool(c.suspended)
	d.Float(c.degrees)
	var end, axis mgl64.Vec3
	if end = c.aim; c.deed == link.Rotate {
		end, axis = axis, end
	}
	d.Vector(end)
	d.Vector(axis)
}

func (w *World) setCourse(asker int, e *link.Effect) {
	w.endCoursesOf(e.Entity, link.Superseded, e.Deed)
	c := course{entity: e.Entity, left: max(script.Ticks(e.Seconds), 1), deed: e.Deed, instant: e.Seconds <= 0, aim: e.Pose.Position, asker: asker, action: e.Action, started: e.Started}
	if e.Deed == link.Rotate {
		c.aim, c.degrees = e.Axis, e.Degrees
	}
	w.courses = append(withRoom(w.courses), c)
	w.chain(len(w.courses) - 1)
	w.disturb(e.Entity)
}

// chain makes a course the latest of its entity, and of its asker.
func (w *World) chain(at int) {
	c := &w.courses[at]
	c.beforeOwn, c.beforeAsked = w.kin.of(c.entity).course, w.kin.of(c.asker).asked
	w.kin.edit(c.entity).course = int32(at + 1)
	w.kin.edit(c.asker).asked = int32(at + 1)
}

// chained gives, oldest first, the courses of a chain that have not ended.
func (w *World) chained(latest int32, before func(*course) int32) iter.Seq[*course] {
	return func(yield func(*course) bool) {
		found := make([]*course, 0, 4)
		for at := latest; at != 0; at = before(&w.courses[at-1]) {
			if c := &w.courses[at-1]; !c.ended {
				found = append(found, c)
			}
		}
		for _, c := range slices.Backward(found) {
			if !yield(c) {
				return
			}
		}
	}
}

func (w *World) coursesOf(entity int) iter.Seq[*course] {
	return w.chained(w.kin.of(entity).course, func(c *course) int32 { return c.beforeOwn })
}

func (w *World) coursesAskedBy(asker int) iter.Seq[*course] {
	return w.chained(w.kin.of(asker).asked, func(c *course) int32 { return c.beforeAsked })
}

func (w *World) onCourse(entity int) bool {
	for range w.coursesOf(entity) {
		return true
	}
	return false
}

func (w *World) endCourse(c *course, status link.Status) {
	c.ended = true
	w.end(c.asker, &link.Effect{Action: c.action, Entity: c.entity}, status)
	w.disturb(c.entity)
}

func (w *World) endCoursesOf(entity int, status link.Status, deeds ...link.Deed) {
	for c := range w.coursesOf(entity) {
		if slices.Contains(deeds, c.deed) {
			w.endCourse(c, status)
		}
	}
}

// Obey stops, suspends and resumes the glides and rotations that a mind has begun, as its body does its actions.
func (w *World) Obey(asker int, command *link.Command) {
	for c := range w.coursesAskedBy(asker) {
		switch own := c.action.Owner == command.Owner; {
		case own && (command.Verb == link.Suspend || command.Verb == link.Resume):
			c.suspended = command.Verb == link.Suspend
		case command.Verb == link.Cancel && c.action.Ticket == command.Ticket, command.Verb == link.Abandon && own,
			command.Verb == link.Halt && c.started && !c.suspended:
			w.endCourse(c, link.Superseded)
		}
	}
}

func (w *World) runCourses() {
	over := false
	for i := range w.courses {
		w.fetchAhead(i, len(w.courses), func(i int) int { return w.courses[i].entity })
		c := &w.courses[i]
		if over = over || c.ended || c.left == 1; c.suspended || c.ended {
			continue
		}
		p, share := &w.Things[c.entity], 1/float64(c.left)
		pose := p.Pose
		switch c.left--; {
		case c.deed == link.Rotate:
			pose = turned(p, c.aim, c.degrees*share)
			c.degrees -= c.degrees * share
		case c.left == 0:
			pose.Position = c.aim
		default:
			pose.Position = geom.Lerp(pose.Position, c.aim, share)
		}
		if w.Move(c.entity, pose); c.instant {
			w.Before[c.entity] = p.Pose
		}
	}
	if over {
		w.clearCourses()
	}
}

// clearCourses ends those that have run their time, and takes away all that have ended.
func (w *World) clearCourses() {
	for i := range w.courses {
		if c := &w.courses[i]; c.left == 0 && !c.ended {
			w.endCourse(c, link.Completed)
		}
	}
	for i := range w.courses {
		w.kin[w.courses[i].entity].course, w.kin[w.courses[i].asker].asked = 0, 0
	}
	w.courses = slices.DeleteFunc(w.courses, func(c course) bool { return c.ended })
	for i := range w.courses {
		w.chain(i)
	}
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
