package body

import (
	"slices"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// feeling is how far from its side a body finds out about a solid without seeing it, in metres.
const feeling = 0.2

// survey takes up the true surface, and corrects the body's chart by what it sees and feels.
func (m *Mover) survey() {
	truth := m.world.Chart()
	m.revisions = m.revisions[:0]
	if m.surface == nil || !truth.Is(m.surveyed) {
		m.surface, m.surveyed, m.footed = truth.Surface(m.self.Identity, m.surface), truth.Edition, false
		if truth.Is(m.plannedOn) {
			m.planned = m.surface
		}
	}
	// Everybody looks only now and then, but one who is held up may have walked into something.
	const every = 5 // ticks
	if !truth.Is(m.chart.Edition) && (len(m.came) > 0 || m.walker.HeldUp() || (m.crowd.Tick()+m.index)%every == 0) {
		m.learn()
	}
}

// learn looks only at what may be seen or felt, or may be missed from where the body believes it to be.
func (m *Mover) learn() {
	const margin = 0.5 // metres by which an outline may stand out from its prop
	v := m.outlook()
	maybe := m.neighbours.Around(m.self.Position, m.self.Radius+feeling+margin, m.doubted)
	maybe = append(m.neighbours.Left(v.eye, max(v.reach, m.self.Radius+feeling)+margin, maybe), m.corrected...)
	for _, entity := range m.senses.view {
		maybe = append(maybe, int(entity))
	}
	slices.Sort(maybe)
	m.doubted, m.revisions = slices.Compact(maybe), m.revisions[:0]
	for _, entity := range m.doubted {
		if m.world.Things[entity].Kind != scene.Prop {
			continue
		}
		switch believed, truth := m.chart.Solids.Of(entity), m.world.Chart().Solids.Of(entity); {
		case believed == truth || believed != nil && truth != nil && believed.Key == truth.Key:
		case truth != nil && (m.inView(entity) || m.brushes(&truth.Outline)):
			m.revisions = append(m.revisions, world.Revision{Entity: entity, Solid: truth})
			if !slices.Contains(m.corrected, entity) && m.world.Unsettled(entity) {
				m.corrected = append(slices.Clip(m.corrected), entity)
			}
		case believed == nil || (truth != nil && truth.Outline == believed.Outline):
		case m.inView(entity) || m.brushes(&believed.Outline) || v.holds(believed.Outline.Centre) && m.world.Clear(v.eye, believed.Outline.Centre, entity):
			m.revisions = append(m.revisions, world.Revision{Entity: entity})
		}
	}
	m.chart = m.chart.With(m.revisions)
}

func (m *Mover) brushes(b *geom.Block) bool {
	feet := m.self.Position
	return b.Top() > feet[1]-nav.Climb && b.Bottom() < feet[1]+m.self.Bounds.Max[1]+feeling && b.Apart(feet) <= m.self.Radius+feeling
}

// known returns the surface that a chart shows, and keeps it to check the path against.
func (m *Mover) known(chart *world.Chart) *nav.Surface {
	if chart.Is(m.surveyed) {
		m.planned = m.surface
	} else {
		m.planned = chart.Surface(m.self.Identity, m.planned)
	}
	m.plannedOn = chart.Edition
	return m.planned
}
