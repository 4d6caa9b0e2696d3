package world

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// Affect does what an entity asks. How a script's effect ends is added to the Outcome, now or in a later tick.
func (w *World) Affect(asker int, e *link.Effect) {
	w.begin()
	switch {
	case e.Refusal != "":
		w.end(asker, e, e.Refusal)
	case e.Deed == link.Spawn:
		e.Entity = -1
		w.end(asker, e, w.spawn(asker, e))
	case w.Things[e.Entity].Gone:
		w.end(asker, e, link.Vanished)
	case e.Deed == link.Glide || e.Deed == link.Rotate:
		w.setCourse(asker, e)
	default:
		w.end(asker, e, w.do(asker, e))
	}
}

func (w *World) end(asker int, e *link.Effect, status link.Status) {
	if e.Action.Ticket == 0 {
		return
	}
	ending := Ending{Asker: asker, Entity: e.Entity, Exit: link.Exit{Action: e.Action, Status: status}}
	if e.Refusal != "" {
		ending.Entity = -1
	}
	w.Outcome.Endings = append(withRoom(w.Outcome.Endings), ending)
}

func (w *World) do(asker int, e *link.Effect) link.Status {
	p := &w.Things[e.Entity]
	// A motor takes nothing from another's hands; a script may.
	if p.Held && p.Parent.Index != asker && e.Action.Ticket == 0 && (e.Deed == link.Carry && !e.Snap || e.Deed == link.Detach) {
		return link.Busy
	}
	switch e.Deed {
	case link.Place:
		pose := e.Pose
		if e.Keep {
			pose.Facing = p.Facing
		}
		if e.Action.Ticket != 0 {
			pose.Tilt = w.Cast.Start[e.Entity].Tilt
		}
		w.place(e.Entity, pose)
	case link.Attach:
		return w.attach(e)
	case link.Carry:
		return w.carry(asker, e)
	case link.Detach:
		if w.unhang(e.Entity); e.Velocity != (mgl64.Vec3{}) || e.Spin != (mgl64.Vec3{}) {
			w.launch(e.Entity, e.Velocity, e.Spin, asker)
		}
	case link.Remove:
		w.remove(e.Entity)
	case link.Push, link.SetVelocity:
		w.fling(asker, e)
	case link.Hide, link.Reveal, link.Tint, link.Texture:
		w.redress(asker, e)
	}
	return link.Completed
}

func (w *World) warn(asker int, e *link.Effect, text string) {
	w.Outcome.Faults = append(w.Outcome.Faults, Fault{asker, e.Action.Place, text})
}

func (w *World) fling(asker int, e *link.Effect) {
	p := &w.Things[e.Entity]
	if p.Kind != scene.Prop {
		w.warn(asker, e, p.Name.Text()+" is no prop, so it cannot fly; move it with glide")
		return
	}
	if p.Parent != nil && p.Parent.Kind == scene.Group { // which only keeps things in order
		w.unhang(e.Entity)
	}
	velocity, spin := e.Velocity, e.Spin
	if number := w.lumpOf(e.Entity); e.Deed == link.Push {
		b := w.matter.space.Body(number)
		velocity, spin = velocity.Add(b.Velocity), b.Spin.Mul(mgl64.RadToDeg(1))
	}
	w.launch(e.Entity, velocity, spin, asker)
}

// place sets an entity down with no journey. One that was in a hand is let go.
func (w *World) place(entity int, pose geom.Pose) {
	w.endCoursesOf(entity, link.Superseded, link.Glide)
	if w.Things[entity].Held {
		w.unhang(entity)
	} else if w.Things[entity].Parent != nil {
		w.tieOf(entity).fresh = true
	}
	w.Move(entity, pose)
	w.disturb(entity) // it may not have moved, but must stop
	w.Before[entity] = w.Things[entity].Pose
}

func (w *World) attach(e *link.Effect) link.Status {
	t := tie{child: e.Entity, snap: e.Snap}
	switch {
	case w.Things[e.Other].Gone:
		return link.Vanished
	case w.hangs(e.Other, e.Entity):
		return link.Blocked
	case e.Named != "":
		if t.part = w.Scene.Entities[e.Other].FindPart(e.Named); !t.part.Set {
			return link.Unknown
		}
	}
	w.hang(t, e.Other, false)
	return link.Completed
}

func (w *World) carry(holder int, e *link.Effect) link.Status {
	if w.Things[holder].Gone || w.hangs(holder, e.Entity) {
		return link.Blocked
	}
	if p := &w.Things[e.Entity]; !p.Held || p.Parent.Index != holder {
		w.endCoursesOf(e.Entity, link.Superseded, link.Glide, link.Rotate)
		w.hang(tie{child: e.Entity}, holder, true)
	}
	w.tieOf(e.Entity).fresh = true
	w.Move(e.Entity, e.Pose)
	return link.Completed
}

// Removed lists the entities that have been, the latest last. The caller must not change it.
func (w *World) Removed() []int { return w.removed }

// remove takes an entity away, with the props that are attached to it. What it only holds or bears stays behind.
func (w *World) remove(entity int) {
	w.unhang(entity)
	for _, i := range w.family(entity)[1:] {
		switch p := &w.Things[i]; {
		case p.Parent == nil || p.Parent.Index != entity:
		case p.Held || p.Kind == scene.Character && w.Things[entity].Kind != scene.Group:
			w.unhang(i)
		default:
			w.remove(i)
		}
	}
	w.Things[entity].Gone, w.Outcome.Removed = true, append(w.Outcome.Removed, entity)
	w.removed = append(w.removed, entity)
	w.endCoursesOf(entity, link.Vanished, link.Glide, link.Rotate)
	for c := range w.coursesAskedBy(entity) {
		w.endCourse(c, link.Superseded)
	}
	w.loosen(entity)
	w.disturb(entity)
}
