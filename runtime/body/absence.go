package body

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/world"
)

// miss adds to what is perceived the removed things whose places are in view. One that goes before the body's eyes is
// missed at once. The places of others are looked at only now and then; and where very many have gone, as in a shop,
// all but the latest wait longer, so that a long play costs no more rays than a short one.
func (m *Mover) miss(neighbours *world.Neighbours) {
	const soonest, oldATick, latest = 8, 2, 8
	v := m.outlook()
	m.nearby = neighbours.Gone(v.eye, v.reach, m.nearby)
	removed := m.world.Removed()
	recent, turns := removed[max(len(removed)-latest, 0):], max(soonest, len(m.nearby)/oldATick)
	due := func(entity, turns int) bool { return (m.now.ticks+entity)%turns <= m.senses.wait }
	for _, i := range m.nearby {
		if p := &m.world.Things[i]; m.inView(i) || (due(i, turns) || due(i, soonest) && slices.Contains(recent, i)) && v.sees(&m.rays, p) {
			at, _ := slices.BinarySearchFunc(m.seen, i, link.ByIndex)
			m.seen = slices.Insert(m.seen, at, *p)
		}
	}
}
