package world

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Chart is the solids that are in the way of walking, as they are or as somebody believes them to be.
// It never changes, so all who know the same share one, and so do snapshots.
type Chart struct {
	// Key is the same for charts of the same solids.
	Key uint64
	// Solids is in entity order, after the floor. The caller must not change it.
	Solids []*nav.Solid

	doors    []*nav.Solid
	errata   atomic.Pointer[errata] // the latest that were asked for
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

func (a *atlas) chart(solids []*nav.Solid) *Chart {
	var d value.Digest
	for _, s := range solids {
		d.Uint(s.Key)
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.charts[d.Sum()] == nil {
		if len(a.charts) >= maxCharts {
			clear(a.charts)
		}
		c := &Chart{Key: d.Sum(), Solids: solids, atlas: a, surfaces: map[nav.Agent]*nav.Surface{}}
		for _, s := range solids {
			if s.Threshold != nil {
				c.doors = append(c.doors, s)
			}
		}
		a.charts[c.Key] = c
	}
	return a.charts[d.Sum()]
}

// Revision is a change to a chart: an entity's solid, or nil if it has none.
type Revision struct {
	Entity int
	Solid  *nav.Solid
}

// With returns the chart after some changes.
func (c *Chart) With(changes []Revision) *Chart {
	if len(changes) == 0 {
		return c
	}
	solids := slices.Clone(c.Solids)
	for _, change := range changes {
		switch at, found := slices.BinarySearchFunc(solids, change.Entity, func(s *nav.Solid, entity int) int { return s.Entity - entity }); {
		case found && change.Solid == nil:
			solids = slices.Delete(solids, at, at+1)
		case found:
			solids[at] = change.Solid
		case change.Solid != nil:
			solids = slices.Insert(solids, at, change.Solid)
		}
	}
	return c.atlas.chart(solids)
}

// errata is how a chart differs from another, if that is in few solids.
type errata struct {
	from  uint64 // the other's key
	pairs [][2]*nav.Solid
	many  bool
}

// Differences is nav.Differences for two charts. It remembers them, since all who share a chart ask the same.
func (c *Chart) Differences(truth *Chart, visit func(believed, truth *nav.Solid)) {
	const few = 256
	e := c.errata.Load()
	if e == nil || e.from != truth.Key {
		e = &errata{from: truth.Key}
		nav.Differences(c.Solids, truth.Solids, func(was, is *nav.Solid) {
			if visit(was, is); len(e.pairs) == few || e.many {
				e.pairs, e.many = nil, true
			} else {
				e.pairs = append(e.pairs, [2]*nav.Solid{was, is})
			}
		})
		c.errata.Store(e)
		return
	} else if e.many {
		nav.Differences(c.Solids, truth.Solids, visit)
	}
	for _, pair := range e.pairs {
		visit(pair[0], pair[1])
	}
}

// Unlocked returns the chart as it would be if no door were locked.
func (c *Chart) Unlocked() *Chart {
	var changes []Revision
	for _, s := range c.doors {
		if s.Unlocked != nil {
			changes = append(changes, Revision{s.Entity, s.Unlocked})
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

func (a *atlas) surface(agent nav.Agent, solids []*nav.Solid, like *nav.Surface) *nav.Surface {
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
	return start.atlas.chart(slices.DeleteFunc(slices.Clone(start.Solids), func(s *nav.Solid) bool {
		return s.Entity >= 0 && !slices.Contains(knows.Listed, s.Entity)
	}))
}

// Surface returns where a character can walk before anything has moved.
func (l *Layout) Surface(id *link.Identity) *nav.Surface { return l.start().Surface(id, nil) }
