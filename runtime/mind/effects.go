package mind

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Recast tells the mind of a cast to which entities have been added.
func (m *Mind) Recast(cast *link.Cast) {
	role := *m.role
	role.Cast, m.role = cast, &role
}

// Affect asks the world for something that takes no time, or reports why it cannot be done.
func (t *Thinker) Affect(e link.Effect, call script.Call, err error) {
	switch {
	case err != nil:
		t.Warn(diag.Errorf(call.Place, "%v", err))
	case e.Refusal != "":
		t.Warn(diag.Errorf(call.Place, "the scene has nothing named %s", call.Args[0]))
	default:
		e.Action.Place = call.Place
		t.orders.Effects = append(t.orders.Effects, e)
	}
}

// Complain records a fault that the world has found in one of the mind's effects, and reports whether it is new.
func (m *Mind) Complain(place diag.Place) bool {
	if slices.Contains(m.warned, place) {
		return false
	}
	m.warned = append(m.warned, place)
	return true
}

// beginEffect sends an action to the world, which will tell how it ends.
func (t *Thinker) beginEffect(e link.Effect, name string, call script.Call, started bool) script.Ticket {
	t.lastTicket++
	e.Action, e.Started = link.Action{Owner: t.owner, Ticket: t.lastTicket, Name: name, Place: call.Place}, started
	e.Refusal = t.excuse(e.Refusal, call)
	t.orders.Effects = append(t.orders.Effects, e)
	return t.lastTicket
}

// excuse makes `vanished` of an action's `unknown`, if that is for want of something that the mind knows to be gone.
func (t *Thinker) excuse(refusal link.Status, call script.Call) link.Status {
	for i := 0; i < len(call.Args) && refusal == link.Unknown; i++ {
		if entity, _, found := t.Whole(call.Args[i]); found {
			if p := t.remembered(entity); p != nil && p.Gone {
				return link.Vanished
			}
		}
	}
	return refusal
}

// Whole returns the index of the entity that a name stands for, and which of its parts the name is, or "".
func (t *Thinker) Whole(name value.Value) (entity int, part string, found bool) {
	if entity, found = t.role.Cast.Find(name); found || name.Kind() != value.TextKind {
		return entity, "", found
	}
	text := name.Text()
	for i := range len(text) - 1 {
		if text[i] != link.PartSeparator {
			continue
		}
		if entity, found = t.role.Cast.Find(value.Text(text[:i])); found {
			return entity, text[i+1:], true
		}
	}
	return 0, "", false
}

// recallPart returns a joint, socket or spot of a known entity, or nil.
func (t *Thinker) recallPart(name value.Value) *link.Percept {
	entity, part, found := t.Whole(name)
	if !found || t.report.Anatomy == nil {
		return nil
	}
	if whole := t.recall(entity); whole != nil {
		t.machine.Stir()
		return t.report.Anatomy.Part(whole, part)
	}
	return nil
}

// Shapes appends what an entity is made of.
func (t *Thinker) Shapes(p *link.Percept, into []geom.Convex) []geom.Convex {
	if t.report.Anatomy == nil {
		return append(into, p.Shape())
	}
	t.machine.Stir()
	return t.report.Anatomy.Shapes(p, into)
}

// Spawned returns the name of the last entity that the mind has spawned.
func (t *Thinker) Spawned() value.Value {
	t.machine.Stir()
	for _, p := range slices.Backward(t.role.Cast.Start[t.role.Cast.World():]) {
		if p.Maker == t.role.Self+1 {
			return p.Name
		}
	}
	return value.Nothing
}
