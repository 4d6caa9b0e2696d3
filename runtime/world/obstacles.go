package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/physics"
	"troupe/runtime/scene"
)

// surroundings is the world as falling things meet it in one tick. It is no part of the state.
type surroundings struct {
	*World
	anyLed  bool    // some loose prop is not one that falls
	sweep   float64 // metres: the furthest that any led prop has moved
	perched []int   // in order, those who have a claim on something light
	limbs   []limb
	walkers []walker
	abroad  geom.Index // of the walkers

	items, triangles []int
	anatomy          Anatomy
	before           []Limb
}

// limb is a piece of a character that is near something that falls.
type limb struct {
	physics.Obstacle
	bounds geom.Box // of its whole swing
	idle   bool     // it stops what flies at it, and leaves alone what does not
}

// walker is a character whose limbs are in a range of the list.
type walker struct {
	bounds     geom.Box
	first, end int
}

func (w *World) surroundings(skeletons Skeletons) *surroundings {
	if w.around == nil {
		w.around = &surroundings{World: w}
	}
	s := w.around
	s.anyLed, s.sweep, s.limbs, s.walkers = false, 0, s.limbs[:0], s.walkers[:0]
	s.perched = s.perched[:0]
	for _, c := range w.Claims {
		if w.Things[c.Entity].Light() {
			s.perched = append(s.perched, c.User)
		}
	}
	slices.Sort(s.perched)
	for _, i := range w.mobile {
		if p := &w.Things[i]; p.Kind == scene.Character && !p.Gone {
			s.addLimbs(i, skeletons)
		}
	}
	s.abroad.Reset(len(s.walkers), func(i int) geom.Box { return s.walkers[i].bounds })
	for k := 0; k < len(w.loose.entities) && len(w.matter.space.Awake()) > 0; k++ {
		if i := w.loose.entities[k]; !w.Falls(i) {
			const most = 3
			s.anyLed = true
			s.sweep = max(s.sweep, min(w.Things[i].Position.Sub(w.Before[i].Position).Len(), most))
		}
	}
	return s
}

// addLimbs poses a character if it may touch something that falls. Walking pushes with the legs and trunk, and a clip
// with the whole body; hands at work push nothing, so that taking one thing leaves its neighbours standing.
func (s *surroundings) addLimbs(entity int, skeletons Skeletons) {
	p, space := &s.Things[entity], &s.matter.space
	reach := p.Radius + 0.5*p.Bounds.Max[1]
	bounds := geom.Box{Min: p.Position.Sub(mgl64.Vec3{reach, 0, reach}), Max: p.Position.Add(mgl64.Vec3{reach, 1.3 * p.Bounds.Max[1], reach})}
	nearby := space.Within(bounds.Grown(0.5))
	if len(nearby) == 0 {
		return
	}
	var figures [2]scene.Figure
	skeletons.Figure(entity, 1, &figures[1])
	// Nor does one who is on a light seat, or on the way to it, push that from under itself.
	_, perched := slices.BinarySearch(s.perched, entity)
	busy := perched || skeletons.Handling(entity)
	playing := !busy && slices.ContainsFunc(figures[1].Over[1:], func(l scene.Layer) bool { return l.Weight > 0 })
	active := playing || !busy && p.Position != s.Before[entity].Position
	if !slices.ContainsFunc(nearby, func(i int) bool {
		b := space.Body(i)
		return active && b.Mass < scene.Heavy || flying(b)
	}) {
		return
	}
	skeletons.Figure(entity, 0, &figures[0])
	e, first := &s.Scene.Entities[entity], len(s.limbs)
	s.before = append(s.before[:0], s.anatomy.limbs(e, p, &figures[0])...)
	for k, now := range s.anatomy.limbs(e, p, &figures[1]) {
		if now.Arm && !playing {
			continue
		}
		was := &s.before[k].Shape
		l := limb{idle: !active || now.Head && !playing, bounds: now.Shape.Bounds().Union(was.Bounds())}
		l.Obstacle = physics.Obstacle{
			Owner: entity, Piece: k, Shape: now.Shape, Limb: true, Surface: physics.Surface{Friction: 0.2, Bounce: 0.1},
			Velocity: now.Shape.Centre.Sub(was.Centre).Mul(1 / tick), Spin: was.Axes[1].Cross(now.Shape.Axes[1]).Mul(1 / tick),
		}
		if s.limbs = append(s.limbs, l); !l.idle {
			space.Nudge(l.bounds, scene.Heavy)
		}
	}
	s.walkers = append(s.walkers, walker{bounds, first, len(s.limbs)})
}

func flying(b *physics.Body) bool { return b.Velocity.LenSqr() > 0.5*0.5 }

// Near lists what a body may strike.
func (s *surroundings) Near(b *physics.Body, box geom.Box, into []physics.Obstacle) []physics.Obstacle {
	s.items = s.solids().Within(box, s.items[:0])
	for _, item := range s.items {
		into = s.appendFixed(into, item)
	}
	if s.items = s.items[:0]; s.anyLed {
		s.items = s.loose.index.Within(box.Grown(s.sweep), s.items)
	}
	for _, item := range s.items {
		if entity := s.loose.entities[item]; s.obstructs(entity, b.Owner) {
			into = s.appendLed(into, entity, box.Grown(s.sweep))
		}
	}
	s.items = s.abroad.Within(box, s.items[:0])
	slices.Sort(s.items)
	for _, i := range s.items {
		l := &s.matter.lumps[s.matter.body[b.Owner]-1]
		for k := s.walkers[i].first; k < s.walkers[i].end; k++ {
			limb := &s.limbs[k]
			if limb.bounds.Overlaps(&box) && (flying(b) || !limb.idle && b.Mass < scene.Heavy) && (l.grace == 0 || l.thrower != limb.Owner) {
				into = append(into, limb.Obstacle)
			}
		}
	}
	return into
}

// appendFixed adds an item of the layout's tree, if its owner is still where it began.
func (s *surroundings) appendFixed(into []physics.Obstacle, item int) []physics.Obstacle {
	o := physics.Obstacle{Owner: s.owners[item], Piece: item, Surface: physics.Surface{Friction: scene.DefaultFriction}}
	if o.Owner >= 0 {
		if s.loose.item[o.Owner] != 0 {
			return into
		}
		p := &s.Things[o.Owner]
		if o.Surface = surfaceOf(p.Identity); s.Scene.Entities[o.Owner].Collider == scene.BoxCollider {
			// It may be round, or be in the tree as twelve triangles.
			if slices.ContainsFunc(into, func(other physics.Obstacle) bool { return other.Owner == o.Owner }) {
				return into
			}
			o.Piece, o.Shape = 0, p.Shape()
			return append(into, o)
		}
	}
	if item < len(s.ground.Blocks) {
		o.Shape = s.ground.Blocks[item].Convex()
	} else {
		o.Shape = s.ground.Triangles[item-len(s.ground.Blocks)].Convex()
	}
	return append(into, o)
}

// obstructs reports whether a loose prop is an obstacle to one that falls. What is in a hand touches nothing.
func (s *surroundings) obstructs(entity, falling int) bool {
	if s.Falls(entity) || s.Things[entity].Gone || s.Scene.Entities[entity].Collider == scene.NoCollider && s.Things[entity].Mass == 0 {
		return false
	}
	for p := &s.Things[entity]; p.Parent != nil; p = &s.Things[p.Parent.Index] {
		if p.Held || p.Parent.Index == falling {
			return false
		}
	}
	return true
}

// appendLed adds the pieces of a prop that does not fall, but has been moved or spawned, as they move in this tick.
func (s *surroundings) appendLed(into []physics.Obstacle, entity int, box geom.Box) []physics.Obstacle {
	e, p := &s.Scene.Entities[entity], &s.Things[entity]
	add := func(piece int, shape geom.Convex, was, now geom.Pose) {
		o := physics.Obstacle{Owner: entity, Piece: piece, Shape: shape, Surface: surfaceOf(p.Identity)}
		if was != now {
			turn := now.Rotation().Mul(was.Rotation().Conjugate())
			o.Velocity, o.Spin = shape.Centre.Sub(was.ToWorld(now.ToLocal(shape.Centre))).Mul(1/tick), turn.V.Mul(math.Copysign(2/tick, turn.W))
		}
		into = append(into, o)
	}
	switch e.Collider {
	case scene.PartsCollider:
		for i := range e.Solids {
			was, now := s.Before[entity], p.Pose
			if m := s.movedPiece(entity, i); m != nil {
				was, now = was.Holding(m.before), now.Holding(m.pose)
			}
			shape := s.piece(entity, i, p.Pose)
			if bounds := shape.Bounds(); bounds.Overlaps(&box) {
				add(i, shape, was, now)
			}
		}
	case scene.MeshCollider:
		middle := p.ToLocal(box.Middle())
		s.triangles = s.meshTree(e).Within(geom.Box{Min: middle, Max: middle}.Grown(box.Max.Sub(box.Min).Len()/2), s.triangles[:0])
		for _, i := range s.triangles {
			t := triangle(e, i)
			add(i, geom.Triangle{p.ToWorld(t[0]), p.ToWorld(t[1]), p.ToWorld(t[2])}.Convex(), s.Before[entity], p.Pose)
		}
	default:
		add(0, p.Shape(), s.Before[entity], p.Pose)
	}
	return into
}
