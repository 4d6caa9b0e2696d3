package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
	"troupe/runtime/value"
)

// survey keeps the true chart up to date. A thing that keeps moving is left off it, so that nothing is rebuilt at every
// tick, and is a barrier until it has come to rest. So is a door that is shut.
type survey struct {
	chart    *Chart    // nil until it is first needed
	watched  []watched // for each loose thing
	barriers []Barrier
	revision int // the world's, when all was last at rest

	// These are made by each Survey.
	barred grid // of the barriers
	decks  grid // of the gears that carry
}

// Barrier is a door that is shut, or a thing that is moving.
type Barrier struct {
	geom.Block
	Entity int
	Door   bool
}

type watched struct {
	pose   geom.Pose // where it was last found to have moved to
	solid  bool
	moving bool
	settle int // ticks for which it must still keep there to be at rest
}

// settleTicks is how long a thing keeps still before it is at rest.
const settleTicks = 10

func (s survey) clone() survey {
	s.watched, s.barriers = slices.Clone(s.watched), slices.Clone(s.barriers)
	s.barred, s.decks = grid{}, grid{}
	return s
}

func (s *survey) digest(d *value.Digest) {
	if s.chart != nil {
		s.chart.Digest(d)
	}
	for _, thing := range s.watched {
		d.Vector(thing.pose.Position)
		d.Bool(thing.solid, thing.moving)
		d.Int(thing.settle)
	}
}

// Chart returns the solids as they were at the last Survey.
func (w *World) Chart() *Chart { return w.survey.chart }

// Barriers returns what is in the way of walking, and yet not on the chart. The caller must not change it.
func (w *World) Barriers() []Barrier { return w.survey.barriers }

// BarriersNear returns, in order and in the memory of scratch, the places in that list of all within reach of a point, and of some that are not.
func (w *World) BarriersNear(point mgl64.Vec3, reach float64, scratch []int) []int {
	if len(w.survey.barriers) == 0 {
		return scratch[:0]
	}
	return w.survey.barred.around(point, reach, scratch)
}

// Survey brings the chart and the barriers up to date. It is called once before each tick in which anybody may walk.
func (w *World) Survey() {
	s := &w.survey
	if s.chart == nil {
		s.chart = w.start()
	}
	if s.barriers = s.barriers[:0]; s.revision != w.Revision {
		s.chart = s.chart.With(w.watch())
	}
	var changes []Revision
	for _, solid := range s.chart.doors {
		door := &w.Things[solid.Entity]
		if Shut(door) {
			s.barriers = append(s.barriers, Barrier{*solid.Threshold, solid.Entity, true})
		}
		if locked(door) != (solid.Unlocked != nil) {
			changes = append(changes, Revision{Entity: solid.Entity, Solid: w.charted(solid.Entity)})
		}
	}
	s.chart = s.chart.With(changes)
	w.gridSurvey()
}

func (w *World) gridSurvey() {
	s := &w.survey
	s.barred.reset(len(s.barriers))
	for i := range s.barriers {
		b := &s.barriers[i]
		s.barred.addDisc(i, b.Centre, b.Half[0]+b.Half[2]+b.Round)
	}
	s.barred.sort()
	s.decks.reset(len(w.machinery.carriers))
	for _, i := range w.machinery.carriers {
		g := &w.machinery.gears[i]
		middle, reach := deckOf(&w.Things[g.entity], &w.Things[g.entity].Moving[g.part], g.shown)
		s.decks.addDisc(i, middle, reach)
	}
	s.decks.sort()
}

func (w *World) charted(entity int) *nav.Solid {
	return solidOf(&w.Scene.Entities[entity], &w.Things[entity])
}

// watch looks at all that may have moved. One jump is charted at once; a second soon after shows that a thing is moving.
func (w *World) watch() (changes []Revision) {
	s, resting := &w.survey, true
	for i, entity := range w.Loose() {
		if i == len(s.watched) {
			s.watched = append(s.watched, watched{pose: w.Cast.Start[entity].Pose, solid: entity < w.Cast.World() && w.Layout.Solid(entity)})
		}
		p, thing := &w.Things[entity], &s.watched[i]
		if p.Light() {
			continue
		}
		was, solid := *thing, w.Solid(entity)
		moved := solid != was.solid || solid && !samePlace(p.Pose, was.pose)
		if moved {
			*thing = watched{pose: p.Pose, solid: solid, moving: solid && was.settle > 0, settle: settleTicks}
		} else if thing.settle = max(thing.settle-1, 0); thing.settle == 0 {
			thing.moving = false
		}
		switch charted := solid && !thing.moving; {
		case charted && (moved || was.moving):
			changes = append(changes, Revision{Entity: entity, Solid: w.charted(entity)})
		case !charted && was.solid && !was.moving:
			changes = append(changes, Revision{Entity: entity})
		}
		if resting = resting && thing.settle == 0; thing.moving {
			s.barriers = append(s.barriers, Barrier{Block: p.Block(), Entity: entity})
		}
	}
	if resting {
		s.revision = w.Revision
	}
	return changes
}

// samePlace allows for what is too little to matter to a path: a centimetre, or half a degree.
func samePlace(a, b geom.Pose) bool {
	return a == b || a.Position.Sub(b.Position).Len() < 0.01 && math.Abs(a.Rotation().Dot(b.Rotation())) > 1-1e-5
}
