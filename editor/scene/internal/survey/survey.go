// Package survey answers what the Scene workspace asks about the ground: where one can walk, by what way, what is
// solid, and what lies under a point. It needs no window.
package survey

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/recovery"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

type vec = mgl64.Vec3

// Walker is the size of a body, in metres.
type Walker struct{ Radius, Height float64 }

// Leg is one stretch of a route, in the world.
type Leg struct {
	Route    string
	Index    int
	From, To vec
}

// Question is what is wanted of one state of a scene.
type Question struct {
	Scene               *scene.Scene
	Walker              Walker
	Legs                []Leg
	Walkable, Colliders bool
}

func (q Question) same(other Question) bool {
	return q.Scene == other.Scene && q.Walker == other.Walker && slices.Equal(q.Legs, other.Legs) &&
		q.Walkable == other.Walkable && q.Colliders == other.Colliders
}

// Answer has what its Question asked for.
type Answer struct {
	Question
	Ways   [][]vec // for each leg; nil if it cannot be walked
	Floor  []geom.Triangle
	Rim    [][2]vec // where the Floor ends
	Solids [][2]vec // the edges of the colliders
}

// Way returns the way along a leg as it lay when it was last surveyed, and false if it has not been.
func (a *Answer) Way(leg Leg) ([]vec, bool) {
	i := slices.IndexFunc(a.Legs, func(l Leg) bool { return l.Route == leg.Route && l.Index == leg.Index })
	if i < 0 {
		return nil, false
	}
	return a.Ways[i], true
}

// Surveyor answers in the background, one question at a time. Those that are overtaken meanwhile are never answered.
type Surveyor struct {
	Post     func(func()) // runs a function on the goroutine that asks
	OnAnswer func()

	wanted Question
	answer Answer
	busy   bool
	layout *world.Layout // belongs to the work in the background
}

// Ask returns the latest answer at once. If that is to an earlier question, OnAnswer will be called.
func (s *Surveyor) Ask(q Question) *Answer {
	s.wanted = q
	if !s.busy && !q.same(s.answer.Question) {
		s.busy = true
		go func() {
			defer recovery.SaveFirst()
			answer := s.work(q)
			s.Post(func() {
				s.answer, s.busy = answer, false
				s.Ask(s.wanted)
				s.OnAnswer()
			})
		}()
	}
	return &s.answer
}

// Busy reports whether an answer is on its way.
func (s *Surveyor) Busy() bool { return s.busy }

func (s *Surveyor) work(q Question) Answer {
	// The surface is kept while only routes, markers and characters change.
	if now := world.NewLayout(q.Scene); s.layout == nil || now.Scene.Floor != s.layout.Scene.Floor || !slices.Equal(solids(now), solids(s.layout)) {
		s.layout = now
	}
	a := Answer{Question: q}
	for _, leg := range q.Legs {
		a.Ways = append(a.Ways, way(s.layout, q.Walker, leg.From, leg.To))
	}
	if q.Walkable {
		a.Floor, a.Rim = surface(s.layout, q.Walker).Outline()
	}
	if q.Colliders {
		a.Solids = wires(s.layout)
	}
	return a
}

func surface(l *world.Layout, w Walker) *nav.Surface {
	return l.Surface(&link.Identity{Radius: w.Radius, Bounds: geom.Box{Max: vec{0, w.Height, 0}}})
}

// way returns the corners by which a body would walk between two points, or nil if it cannot.
func way(l *world.Layout, w Walker, from, to vec) []vec {
	within, s := nav.Range{Across: 0.2, Down: 2, Up: 0.6}, surface(l, w) // as near as a walk to a point must come
	start, onStart := s.Nearest(from, within)
	end, onEnd := s.Nearest(to, within)
	if !onStart || !onEnd || !s.Connected(start, end) {
		return nil
	}
	if corners, found := new(nav.Search).Path(s, start, end, nil); found {
		return append([]vec{start.Position}, corners...)
	}
	return nil
}
