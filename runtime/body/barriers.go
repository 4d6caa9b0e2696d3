package body

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/world"
)

// barredBy notes a locked door or lift as what stops the running action.
func (m *Mover) barredBy(p *link.Percept) link.Status {
	if a := m.acting; !slices.ContainsFunc(a.barriers, func(b link.Percept) bool { return b.Index == p.Index }) {
		a.barriers = append(slices.Clip(a.barriers), *p)
	}
	return link.Unreachable
}

// barred is for a way that has just been found by taking locked doors as open. If the mind can do something about
// those, it notes the first on that way and on the next best, and reports that the walk need not set out.
func (m *Mover) barred(chart *world.Chart, target *link.Percept) (noted bool) {
	const ways = 4
	hoped := chart.Unlocked()
	for i := 0; i < ways && m.acting.Resourceful && (i == 0 || m.route(hoped, target, (*Mover).destination)); i++ {
		door := m.firstLocked(chart)
		if door.Solid == nil {
			break
		}
		m.barredBy(&m.world.Things[door.Entity])
		noted, hoped = true, hoped.With([]world.Revision{door})
	}
	return noted
}

// firstLocked returns the first door along the corners that is locked, as a chart has it; or else nothing.
func (m *Mover) firstLocked(chart *world.Chart) world.Revision {
	from := m.self.Position
	for _, corner := range m.corners {
		for door, _, found := m.planned.Door(from, corner); found; door, _, found = m.planned.Door(from, corner) {
			if s := chart.Solids.Of(door.Entity); s != nil && s.Unlocked != nil && flagged(&m.world.Things[s.Entity], lockedName) {
				return world.Revision{Entity: s.Entity, Solid: s}
			}
			// On from just beyond it.
			along, across := corner.Sub(from), door.Exit.Sub(door.Entry).Normalize()
			from = from.Add(along.Mul(min(1, door.Entry.Add(door.Exit).Mul(0.5).Sub(from).Dot(across)/along.Dot(across)+1e-3)))
		}
		from = corner
	}
	return world.Revision{}
}
