package world

import (
	"math"
	"slices"
	"sync"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

// Chart is the solids that are in the way of walking, as they are or as somebody believes them to be.
// It never changes, so all who know the same share one, and so do snapshots.
type Chart struct {
	*Edition

	doors    []*nav.Solid
	atlas    *atlas
	mutex    sync.Mutex
	surfaces map[nav.Agent]*nav.Surface
}

// atlas is the charts that have lately been asked for in any run of a layout. It only saves work: what it has forgotten
// is made again, the same.
type atlas struct {
	mutex  sync.Mutex
	charts map[uint64]*Chart
	latest map[nav.Agent]*nav.Surface // from which the next is made
}

// maxCharts bounds the memory that an atlas holds on to.
const maxCharts = 256

func doorsAmong(solids nav.Set) (doors []*nav.Solid) {
	for s := range solids.All() {
		if s.Threshold != nil {
			doors = append(doors, s)
		}
	}
	return doors
}

func (a *atlas) chart(solids []*nav.Solid) *Chart {
	var key uint64
	for _, s := range solids {
		key += weight(s)
	}
	set := nav.SetOf(solids...)
	return a.keep(key, set, doorsAmong(set))
}

func (a *atlas) keep(key uint64, solids nav.Set, doors []*nav.Solid) *Chart {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.charts[key] == nil {
		if len(a.charts) >= maxCharts {
			clear(a.charts)
		}
		a.charts[key] = &Chart{Edition: &Edition{Solids: solids, key: key}, doors: doors, atlas: a, surfaces: map[nav.Agent]*nav.Surface{}}
	}
	return a.charts[key]
}

// Revision is a change to a chart.
type Revision = nav.Revision

// With returns the chart after some changes.
func (c *Chart) With(changes []Revision) *Chart {
	if len(changes) == 0 {
		return c
	}
	key, doors, sameDoors := c.key, c.doors, true
	solids := c.Solids.With(changes, func(was, is *nav.Solid) {
		key += weight(is) - weight(was)
		sameDoors = sameDoors && (was == nil || was.Threshold == nil) && (is == nil || is.Threshold == nil)
	})
	if !sameDoors {
		doors = doorsAmong(solids)
	}
	return c.atlas.keep(key, solids, doors)
}

// Unlocked returns the chart as it would be if no door were locked.
func (c *Chart) Unlocked() *Chart {
	var changes []Revision
	for _, s := range c.doors {
		if s.Unlocked != nil {
			changes = append(changes, Revision{Entity: s.Entity, Solid: s.Unlocked})
		}
	}
	return c.With(changes)
}

// Surface returns where a character can walk. Characters of nearly the same size share one.
// It is made soonest from a surface like it, for the same character, which may be nil.
func (c *Chart) Surface(id *link.Identity, like *nav.Surface) *nav.Surface {
	roundUp := func(metres, step float64) float64 { return math.Ceil(metres/step-1e-3) * step }
	agent := nav.Agent{Radius: roundUp(id.Radius, 0.05), Height: roundUp(id.Bounds.Max[1], 0.1)}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.surfaces[agent] == nil {
		c.surfaces[agent] = c.atlas.surface(agent, c.Solids, like)
	}
	return c.surfaces[agent]
}

func (a *atlas) surface(agent nav.Agent, solids nav.Set, like *nav.Surface) *nav.Surface {
	if like != nil {
		return like.With(solids)
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.latest[agent] == nil {
		a.latest[agent] = nav.Build(solids, agent)
	} else {
		a.latest[agent] = a.latest[agent].With(solids)
	}
	return a.latest[agent]
}

// chartStart returns the chart of the scene before play.
func (l *Layout) chartStart() *Chart {
	var solids []*nav.Solid
	if floor, has := l.floor(); has {
		solids = append(solids, &nav.Solid{Entity: -1, Key: 1, Ground: nav.Ground{Blocks: []geom.Block{floor}}})
	}
	for i := range l.Scene.Entities {
		if l.Solid(i) {
			solids = append(solids, solidOf(&l.Scene.Entities[i], &l.Cast.Start[i]))
		}
	}
	a := &atlas{charts: map[uint64]*Chart{}, latest: map[nav.Agent]*nav.Surface{}}
	return a.chart(solids)
}

// Known returns the chart of somebody who has yet to look about. Everybody knows the floor.
func (l *Layout) Known(knows scene.Knowledge) *Chart {
	start := l.start()
	if knows.All || knows.Scenery {
		return start
	}
	known := []*nav.Solid{start.Solids.Of(-1)}
	for _, entity := range slices.Compact(slices.Sorted(slices.Values(knows.Listed))) {
		known = append(known, start.Solids.Of(entity))
	}
	return start.atlas.chart(slices.DeleteFunc(known, func(s *nav.Solid) bool { return s == nil }))
}

// Surface returns where a character can walk before anything has moved.
func (l *Layout) Surface(id *link.Identity) *nav.Surface { return l.start().Surface(id, nil) }
