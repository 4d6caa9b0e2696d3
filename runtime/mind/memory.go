package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// mostFaces is how many characters a mind keeps track of. Past that, it forgets the one that it perceived longest ago,
// so that a crowd's memory does not grow with the square of its size.
const mostFaces = 200

// memory is what a mind has perceived of other entities. It keeps a percept only where that differs from what it knew at the start.
type memory struct {
	traces   []trace // in scene order
	percepts []*page // one list would leave as much garbage as it holds, each time that it grew
	kept     int32   // how many percepts there are
	faces    int
}

// perPage fills a block of 1 KB, with the word that the allocator keeps in it.
const perPage = 9

type page [perPage]link.Percept

func (m *memory) percept(at int32) *link.Percept { return &m.percepts[at/perPage][at%perPage] }

type trace struct {
	entity  int32
	tick    int32 // when it was last perceived, or -1
	percept int32 // -1 if it was as at the start
	face    bool
}

// knewAtStart reports whether an entity was known before anything was seen.
func (r *Role) knewAtStart(p *link.Percept) bool {
	return r.Knows.All || p.Maker == r.Self+1 || !p.Tangible() || (r.Knows.Scenery && p.Kind == scene.Prop) || slices.Contains(r.Knows.Listed, p.Index)
}

func (m *memory) find(entity int) (at int, found bool) {
	low, high := 0, len(m.traces)
	for low < high {
		if middle := (low + high) / 2; int(m.traces[middle].entity) < entity {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(m.traces) && int(m.traces[low].entity) == entity
}

// recall returns an entity as it is remembered, or nil.
func (m *memory) recall(role *Role, entity int) *link.Percept {
	at, found := m.find(entity)
	if found && m.traces[at].percept >= 0 {
		return m.percept(m.traces[at].percept)
	}
	if p := &role.Cast.Start[entity]; found || role.knewAtStart(p) {
		return p
	}
	return nil
}

// perceived returns the tick in which an entity last was, or -1.
func (m *memory) perceived(entity int) int {
	if at, found := m.find(entity); found {
		return int(m.traces[at].tick)
	}
	return -1
}

// learn takes in a percept of a tick; or of none, -1, for what the mind has worked out.
func (m *memory) learn(role *Role, p *link.Percept, tick int) {
	at, found := m.find(p.Index)
	if !found {
		fresh := trace{entity: int32(p.Index), tick: -1, percept: -1, face: p.Kind == scene.Character}
		if fresh.face && m.faces == mostFaces {
			fresh.percept = m.forgetAFace()
			at, _ = m.find(p.Index)
		} else if fresh.face {
			m.faces++
		}
		if len(m.traces) == cap(m.traces) { // in few steps, each of which leaves garbage
			m.traces = slices.Grow(m.traces, max(len(m.traces), min(len(role.Cast.Start), 32)))
		}
		m.traces = slices.Insert(m.traces, at, fresh)
	}
	t := &m.traces[at]
	if t.tick = max(t.tick, int32(tick)); t.percept >= 0 {
		*m.percept(t.percept) = *p
	} else if role.Cast.Start[p.Index] != *p {
		if m.kept%perPage == 0 {
			m.percepts = append(m.percepts, &page{})
		}
		t.percept, *m.percept(m.kept) = m.kept, *p
		m.kept++
	}
}

// forgetAFace returns the place of the percept that it has freed, or -1.
func (m *memory) forgetAFace() int32 {
	oldest := -1
	for i, t := range m.traces {
		if t.face && (oldest < 0 || t.tick < m.traces[oldest].tick) {
			oldest = i
		}
	}
	freed := m.traces[oldest].percept
	m.traces = slices.Delete(m.traces, oldest, oldest+1)
	return freed
}

func (m memory) clone() memory {
	m.traces, m.percepts = slices.Clone(m.traces), slices.Clone(m.percepts)
	for i, p := range m.percepts {
		m.percepts[i] = new(*p)
	}
	return m
}

func (m *memory) digest(d *value.Digest) {
	d.Int(len(m.traces))
	for _, t := range m.traces {
		if d.Int(int(t.entity), int(t.tick)); t.percept >= 0 {
			m.percept(t.percept).Digest(d)
		}
	}
}
