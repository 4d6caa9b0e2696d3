package why

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// barrier words what keeps the character from a place. Of the solids on the straight line there, it looks for one
// without which there would be a way.
func (m *moment) barrier(target *link.Percept) phrase {
	const doorstep = 2 // metres
	for i := range m.truth.Things {
		if p := &m.truth.Things[i]; p.Is("door") && p.Attributes.Get("locked").True() && !p.Gone && geom.Apart(p.Position, m.self.Position) < doorstep {
			return thing(p.Name.Text()).words(" is locked")
		}
	}
	rise, chart := target.Position[1]-m.self.Position[1], m.truth.Chart()
	if m.self.Kind != scene.Character || chart == nil {
		return nil
	} else if m.leads(chart, target) {
		return words("it can walk up to the place, but not reach it from there, or knows of no way")
	}
	var all []world.Revision
	var names []phrase
	for _, solid := range m.crossed(chart, target) {
		name := thing(m.truth.Things[solid].Name.Text())
		if all, names = append(all, world.Revision{Entity: solid}), append(names, name); m.leads(chart.With(all[len(all)-1:]), target) {
			return words("there is no way round ").and(name)
		}
	}
	switch {
	case len(all) > 1 && m.leads(chart.With(all), target):
		return words("there is no way round ").and(joined(names, " and "))
	case math.Abs(rise) > 2*nav.Climb:
		return words(fmt.Sprintf("it lies %+.1f m from its own height, with no way up or down", rise))
	}
	return words("there is no ground that leads there")
}

// crossed lists the first few solids that a walk straight to a target would meet, in scene order.
func (m *moment) crossed(chart *world.Chart, target *link.Percept) (solids []int) {
	const most = 12
	knee := mgl64.Vec3{0, 0.4, 0}
	from, span := m.self.Position.Add(knee), target.Position.Sub(m.self.Position)
	for s := range chart.Solids.All() {
		wide := s.Outline
		wide.Half = wide.Half.Add(mgl64.Vec3{m.self.Radius, 0, m.self.Radius})
		if s.Entity >= 0 && (target.Identity == nil || s.Entity != target.Index) && len(solids) < most && wide.Crosses(from, span) {
			solids = append(solids, s.Entity)
		}
	}
	slices.Sort(solids)
	return solids
}

// leads reports whether a chart has a way from the character to beside a target.
func (m *moment) leads(chart *world.Chart, target *link.Percept) bool {
	surface := chart.Surface(m.self.Identity, m.truth.Chart().Surface(m.self.Identity, nil))
	here, standing := surface.Nearest(m.self.Position, nav.Range{Across: 1, Down: 1, Up: 0.5})
	if !standing {
		return false
	}
	within := nav.Range{Across: 0.2, Down: 2, Up: 0.6}
	if block := target.Block(); target.Identity != nil && target.Tangible() {
		within.Across += min(block.Half[0], block.Half[2]) + block.Round + 1.5*m.self.Radius
	}
	_, found := surface.NearestReachable(here, target.Position, within)
	return found
}
