package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/physics"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// matter is the things that fall: those with a mass, and those that have ever been thrown.
type matter struct {
	space   physics.Space
	lumps   []lump // for each of its bodies
	body    []int  // for each entity, one more than the number of its body
	gravity float64
}

// lump is what the world keeps beside a body.
type lump struct {
	tossed  bool // it has no mass, and falls only until it comes to rest
	stirred bool // it has left the pose that it was given
	// A ball's pose stays upright, with its base underneath. This is how far it has rolled, for the picture.
	roll, rollBefore mgl64.Quat
	thrower, grace   int // whose limbs it passes through, and for how many more ticks
}

func (l *lump) rolled() bool { return l.roll != mgl64.QuatIdent() || l.rollBefore != l.roll }

const (
	tossedMass = 1.0 // kilograms
	abyss      = 500 // metres below where it began, at which a falling thing is removed
)

func (m *matter) clone() matter {
	return matter{m.space.Clone(), slices.Clone(m.lumps), slices.Clone(m.body), m.gravity}
}

func (m *matter) digest(d *value.Digest) {
	m.space.Digest(d)
	for i := range m.lumps {
		l := &m.lumps[i]
		d.Bool(l.tossed, l.stirred)
		d.Int(l.thrower, l.grace)
	}
}

// Velocity is how fast an entity's middle is moving, in m/s.
func (w *World) Velocity(entity int) mgl64.Vec3 { return scene.Widen(w.Things[entity].Velocity) }

// Falls reports whether an entity moves by itself now, as opposed to being fixed, held or led.
func (w *World) Falls(entity int) bool {
	number := w.matter.body[entity] - 1
	return number >= 0 && w.matter.space.Body(number).Present()
}

// lumpOf returns the number of an entity's body, which is made if there is none.
func (w *World) lumpOf(entity int) int {
	if m := &w.matter; m.body[entity] == 0 {
		m.body[entity] = m.space.Add() + 1
		m.lumps = append(m.lumps, lump{roll: mgl64.QuatIdent(), rollBefore: mgl64.QuatIdent()})
	}
	return w.matter.body[entity] - 1
}

// disturb wakes what touches a prop, and sets its own body at rest where its percept says, if it is free to fall.
func (w *World) disturb(entity int) {
	p := &w.Things[entity]
	if p.Kind != scene.Prop || p.Mass == 0 && len(w.matter.lumps) == 0 {
		return
	}
	if p.Mass > 0 || w.matter.body[entity] != 0 {
		number := w.lumpOf(entity)
		w.matter.lumps[number].tossed = false
		w.release(entity, mgl64.Vec3{}, mgl64.Vec3{})
	}
	if !p.Held && len(w.matter.lumps) > 0 {
		w.matter.space.Disturb(w.extent(entity))
	}
}

// launch gives a prop a velocity, and a spin in degrees a second. One with no mass falls until it comes to rest.
func (w *World) launch(entity int, velocity, spin mgl64.Vec3, by int) {
	if w.Things[entity].Kind != scene.Prop {
		return
	}
	const grace = 12 // ticks
	number := w.lumpOf(entity)
	l := &w.matter.lumps[number]
	l.tossed, l.thrower, l.grace = w.Things[entity].Mass == 0, by, grace
	w.release(entity, velocity, spin.Mul(math.Pi/180))
}

func (w *World) release(entity int, velocity, spin mgl64.Vec3) {
	number, p := w.lumpOf(entity), &w.Things[entity]
	l := &w.matter.lumps[number]
	if p.Gone || p.Parent != nil || p.Mass == 0 && !l.tossed || w.onCourse(entity) {
		w.matter.space.Remove(number)
		return
	}
	const thinnest = 0.001 // metres
	shape := p.Shape()
	b := physics.Body{
		Owner: entity, Form: shape.Form, Mass: p.Mass, Surface: surfaceOf(p.Identity),
		Half:   mgl64.Vec3{max(shape.Half[0], thinnest), max(shape.Half[1], thinnest), max(shape.Half[2], thinnest)},
		Centre: shape.Centre, Rotation: p.Rotation().Mul(l.roll), Velocity: velocity, Spin: spin,
	}
	if l.stirred = false; l.tossed {
		b.Mass = tossedMass
	}
	w.matter.space.Set(number, b)
}

func surfaceOf(id *link.Identity) physics.Surface {
	return physics.Surface{Friction: id.Friction, Bounce: id.Bounce}
}

// weigh takes up the world's gravity attribute. A change to it wakes everything.
func (w *World) weigh() {
	const most = 1000 // m/s²
	gravity := physics.Gravity
	if given := w.Things[w.Cast.World()].Attributes.Get("gravity"); given.Kind() == value.NumberKind {
		gravity = mgl64.Clamp(given.Number(), -most, most)
	}
	if gravity != w.matter.gravity {
		w.matter.gravity = gravity
		w.matter.space.Disturb(geom.Box{}.Grown(math.MaxFloat32))
	}
}

// Gravity is in m/s², downwards.
func (w *World) Gravity() float64 { return w.matter.gravity }

// fall plays a tick of physics, and reports whether anything was awake for it.
func (w *World) fall(skeletons Skeletons) bool {
	m := &w.matter
	if len(m.lumps) == 0 {
		return false
	}
	w.reindex()
	around := w.surroundings(skeletons)
	moved := m.space.Step(tick, m.gravity, around)
	for k, number := range moved {
		w.fetchAhead(k, len(moved), func(k int) int { return m.space.Body(moved[k]).Owner })
		w.takeUp(number)
	}
	for _, number := range moved {
		b := m.space.Body(number)
		if b.Centre[1] < min(w.Cast.Start[b.Owner].Position[1], 0)-abyss && !w.Things[b.Owner].Gone {
			w.remove(b.Owner)
		} else if l := &m.lumps[number]; l.tossed && !b.Awake() {
			l.tossed = false
			m.space.Remove(number)
		}
	}
	return len(moved) > 0
}

// takeUp gives an entity the pose of its body. One that has only settled where it was put keeps that pose exactly,
// and one that falls asleep is squared up.
func (w *World) takeUp(number int) {
	const (
		settling = 0.003 // metres
		level    = 0.3   // degrees
	)
	b, l := w.matter.space.Body(number), &w.matter.lumps[number]
	p := &w.Things[b.Owner]
	middle := p.Bounds.Middle()
	if l.grace = max(l.grace-1, 0); !l.stirred {
		turn := math.Abs(b.Rotation.Dot(p.Rotation().Mul(l.roll)))
		if b.Centre.Sub(p.ToWorld(middle)).Len() < settling && turn > math.Cos(mgl64.DegToRad(level)/2) {
			return
		}
	}
	pose := geom.Posed(mgl64.Vec3{}, b.Rotation)
	if b.Form == geom.Sphere {
		pose = geom.Pose{Facing: p.Facing}
		l.roll = pose.Rotation().Conjugate().Mul(b.Rotation)
	} else if !b.Awake() && pose.Tilt.Degrees() < level {
		pose.Tilt = geom.Tilt{}
	}
	pose.Position = b.Centre.Sub(pose.ToWorld(middle))
	for i := 0; i < 3 && !b.Awake(); i++ {
		pose.Position[i] = math.Round(pose.Position[i]*1000)/1000 + 0
	}
	p.Pose, l.stirred, w.stirred = pose, true, true
	w.loosen(b.Owner)
}

// clock gives each percept its velocity.
func (w *World) clock() {
	for k, i := range w.mobile {
		w.fetchMobile(k)
		p := &w.Things[i]
		var v mgl64.Vec3
		if number := w.matter.body[i] - 1; number >= 0 && w.matter.space.Body(number).Present() {
			if w.matter.lumps[number].stirred {
				v = w.matter.space.Body(number).Velocity
			}
		} else if p.Position != w.Before[i].Position {
			v = p.Position.Sub(w.Before[i].Position).Mul(1 / tick)
		}
		p.Velocity = [3]float32{float32(v[0]), float32(v[1]), float32(v[2])}
	}
}

// Shown is where an entity is drawn: between is 0 for the tick before, and 1 for the latest.
func (w *World) Shown(entity int, between float64) (mgl64.Vec3, mgl64.Quat) {
	p := &w.Things[entity]
	number := w.matter.body[entity] - 1
	rolls := number >= 0 && w.matter.lumps[number].rolled() && p.Form == geom.Sphere
	if !rolls && p.Pose == w.Before[entity] {
		return p.Position, p.Rotation()
	}
	var middle mgl64.Vec3
	if rolls || w.Before[entity].Tilt != p.Tilt { // the rest have no use for it, and are spared reading their identity
		middle = p.Bounds.Middle()
	}
	pose := w.Before[entity].Toward(p.Pose, between, middle)
	if !rolls {
		return pose.Position, pose.Rotation()
	}
	l := &w.matter.lumps[number]
	rotation := geom.Slerp(w.Before[entity].Rotation().Mul(l.rollBefore), p.Rotation().Mul(l.roll), between)
	return pose.ToWorld(middle).Sub(rotation.Rotate(middle)), rotation
}
