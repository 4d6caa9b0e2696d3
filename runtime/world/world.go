package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// tick is in seconds.
const tick = 1.0 / script.TicksPerSecond

// World is the true state of every entity. It is plain data: Clone copies all of it.
type World struct {
	*Layout
	// Scene and Cast are the layout's, and then all that has been spawned.
	Scene *scene.Scene
	Cast  *link.Cast
	// Things is in the order of the Cast.
	Things []link.Percept
	// Before is each one's pose a tick ago.
	Before []geom.Pose
	Claims link.Claims
	// Revision goes up whenever a prop moves, comes or goes.
	Revision int

	edited    *Layout // that it was last revised to, or nil
	ties      []tie   // parents first
	tangled   bool    // or else they need ordering
	courses   []course
	pieces    []movedPiece
	kin       kinship
	loose     loose
	mobile    []int // all but the props that are where the layout has them, which a tick can pass over
	matter    matter
	dresses   []*scene.Dress // for each entity
	origins   []scene.Origin // for each that has been spawned
	removed   []int
	copies    copies
	roomy     bool // the spare memory of Scene and Cast is this world's own
	survey    survey
	machinery machinery
	begun     bool // moves have begun, and not yet ended
	stirred   bool // something other than a walking character has moved since they last began

	// Outcome is of the latest moves. It is no part of the state.
	Outcome Outcome
	around  *surroundings
}

// Outcome is what others must be told after a tick's moves.
type Outcome struct {
	Endings   []Ending
	Displaced []int // characters that were moved other than by their own legs
	Born      []Birth
	Removed   []int
	Faults    []Fault
}

// Ending is how a script's effect turned out.
type Ending struct {
	Asker, Entity int // the second is what it was done to, or -1
	link.Exit
}

// Fault is an effect that could not be had, and that has no action to tell of it.
type Fault struct {
	Asker int
	Place diag.Place
	Text  string
}

// Skeletons poses characters for the world, which does not know their bodies.
type Skeletons interface {
	// Joints returns each joint's matrix in the world, valid until the next call; nil for an entity with no body.
	Joints(entity int) []mgl32.Mat4
	// Figure fills in how a character is shown: between is 0 for the tick before, and 1 for the latest.
	Figure(entity int, between float64, into *scene.Figure)
	// Handling reports whether a character is at work with its hands.
	Handling(entity int) bool
}

// New returns a world as it is before play.
func New(l *Layout) *World {
	count := len(l.Cast.Start)
	w := &World{Layout: l, Scene: l.Scene, Cast: l.Cast, Things: slices.Clone(l.Cast.Start), Before: make([]geom.Pose, count)}
	for i := range l.Scene.Entities {
		if e := &l.Scene.Entities[i]; e.Stance >= scene.Sitting && e.Perch.Prop >= 0 {
			w.Claims = append(w.Claims, link.Claim{Entity: e.Perch.Prop, Spot: e.Perch.Spot, User: i})
		}
	}
	slices.SortStableFunc(w.Claims, link.Claim.Compare)
	w.loose.item, w.matter.body, w.dresses = make([]int, count), make([]int, count), make([]*scene.Dress, count)
	w.weigh()
	for i := range w.Things {
		p := &w.Things[i]
		if p.Kind != scene.Prop {
			w.mobile = append(w.mobile, i)
		}
		if w.Before[i] = p.Pose; p.Parent != nil {
			t := tie{child: i, anchor: w.Things[p.Parent.Index].Pose}
			if e := &w.Scene.Entities[i]; e.Socket != "" && !e.Held {
				t.part, t.anchor = w.Scene.Entities[e.Parent].FindPart(e.Socket), t.anchor.Holding(e.Anchor)
			}
			w.addTie(t)
		}
		if p.Mass > 0 {
			w.loosen(i)
			w.release(i, mgl64.Vec3{}, mgl64.Vec3{})
		}
	}
	w.fitGears()
	w.orderTies()
	w.reindex()
	return w
}

// Restless reports whether anything is moving by itself, or has just come to rest, so that a tick needs BeginMoves.
func (w *World) Restless() bool { return w.stirred || len(w.courses)+len(w.matter.space.Awake()) > 0 }

// BeginMoves notes where everything is. Characters' poses may then be set, until EndMoves.
func (w *World) BeginMoves() {
	for k, i := range w.mobile {
		w.fetchMobile(k)
		w.Before[i] = w.Things[i].Pose
	}
	for i := range w.pieces {
		w.pieces[i].before = w.pieces[i].pose
	}
	for i := range w.matter.lumps {
		w.matter.lumps[i].rollBefore = w.matter.lumps[i].roll
	}
	w.begun, w.stirred = true, false
}

func (w *World) begin() {
	if !w.begun {
		w.BeginMoves()
	}
	w.stirred = true
}

// EndMoves plays a tick of all that moves by itself, and takes children along with their parents.
func (w *World) EndMoves(skeletons Skeletons) {
	if !w.begun {
		return
	}
	w.runCourses()
	if w.follow(skeletons); w.fall(skeletons) {
		w.follow(skeletons)
	}
	w.clock()
	w.reindex()
	w.begun = false
}

// Move takes an entity to a pose within this tick, so that it pushes what is in its way and is drawn on its way.
// It is for the tick's second phase.
func (w *World) Move(entity int, pose geom.Pose) {
	p := &w.Things[entity]
	if p.Kind == scene.Character {
		pose.Tilt = geom.Tilt{}
	}
	if p.Pose == pose {
		return
	}
	w.begin()
	w.disturb(entity)
	if p.Pose = pose; p.Kind == scene.Character {
		w.Outcome.Displaced = append(w.Outcome.Displaced, entity)
	}
	w.loosen(entity)
	w.disturb(entity)
}

// Put sets an entity down at a pose between two ticks, with all that hangs from it.
func (w *World) Put(entity int, pose geom.Pose, skeletons Skeletons) {
	w.BeginMoves()
	w.place(entity, pose)
	w.follow(skeletons)
	w.reindex()
	w.BeginMoves()
	w.begun = false
}

// Apply changes an attribute. It returns the new value, if that is different.
func (w *World) Apply(change *link.Change) (v value.Value, changed bool) {
	p := &w.Things[change.Entity]
	old := p.Attributes
	w.machinery.restive = w.machinery.restive || len(p.Moving) > 0
	p.Attributes, _ = change.To(old)
	if change.Entity == w.Cast.World() {
		w.weigh()
	}
	return p.Attributes.Get(change.Name), !p.Attributes.Equal(old)
}

// Clone returns a copy that shares nothing that can change.
func (w *World) Clone() *World {
	c := *w
	c.survey, c.copies, c.removed, c.mobile = w.survey.clone(), copies{}, slices.Clip(w.removed), slices.Clip(w.mobile)
	c.Claims, c.machinery.gears, c.kin = slices.Clone(w.Claims), slices.Clone(w.machinery.gears), slices.Clone(w.kin)
	c.Things, c.Before, c.Outcome = slices.Clone(w.Things), slices.Clone(w.Before), Outcome{}
	c.ties, c.courses, c.pieces, c.loose = slices.Clone(w.ties), slices.Clone(w.courses), slices.Clone(w.pieces), w.loose.clone()
	c.matter, c.dresses, c.origins, c.roomy = w.matter.clone(), slices.Clone(w.dresses), slices.Clone(w.origins), false
	c.around, c.machinery.company, c.machinery.carriers = nil, nil, slices.Clip(w.machinery.carriers)
	return &c
}

// Digest adds the world's state.
func (w *World) Digest(d *value.Digest) {
	w.survey.digest(d)
	w.machinery.digest(d)
	for _, c := range w.Claims {
		d.Int(c.Entity, c.Spot, c.User)
	}
	for i := range w.Things {
		if w.Things[i].Digest(d); w.dresses[i] != nil {
			digestDress(d, w.dresses[i])
		}
	}
	w.matter.digest(d)
	for i := range w.ties {
		w.ties[i].digest(d)
	}
	for i := range w.courses {
		w.courses[i].digest(d)
	}
	for _, m := range w.pieces {
		d.Int(m.entity, m.piece)
		link.DigestPose(d, m.pose)
	}
}

// withRoom doubles a list that is full. Left to append, a long one grows by quarters, and leaves four times its size as garbage.
func withRoom[T tie | course | gear | Ending](list []T) []T {
	if len(list) < cap(list) {
		return list
	}
	return slices.Grow(list, len(list))
}
