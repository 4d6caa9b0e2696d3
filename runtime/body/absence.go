package body

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/world"
)

// miss adds to what is perceived the removed things whose places are in view. One that goes before the body's eyes is
// missed at once; the places of others are looked at only now and then, since there may be many.
func (m *Mover) miss(neighbours *world.Neighbours) {
	const turns = 8
	v := m.outlook()
	m.nearby = neighbours.Gone(v.eye, v.reach, m.nearby)
	for _, i := range m.nearby {
		if p := &m.world.Things[i]; m.inView(i) || (m.now.ticks+i)%turns <= m.senses.wait && v.sees(&m.rays, p) {
			at, _ := slices.BinarySearchFunc(m.seen, i, link.ByIndex)
			m.seen = slices.Insert(m.seen, at, *p)
		}
	}
}
