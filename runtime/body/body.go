// Package body is a character's senses and movement. It takes commands from a mind and gives back percepts and exit statuses.
// It only reads the world: where it wants to be is a request.
package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anatomy"
	"troupe/runtime/bus"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// tick is in seconds.
const tick = 1.0 / script.TicksPerSecond

// Body is one character's bodily state. It is plain data: Clone copies all of it.
type Body struct {
	agency
	perch            perch
	before, now      showing
	feetBefore, feet [anatomy.MostLegs]foot
}

// agency is the part of a body that its motors read in every tick. What is shown needs only the start of it.
type agency struct {
	index  int
	entity *scene.Entity
	hands  *handwork // nil until it first handles something
	flexes flexes
	footing

	stack []action    // of all channels, oldest first
	speed float64     // m/s
	spin  float64     // degrees a second
	exits []link.Exit // of the last tick

	ticks     int32 // that it has been moved through
	senses    senses
	attention attention
	helm      helm
	recent    recent
}

// NewProp returns the body of a prop that has senses or moves.
func NewProp(entity *scene.Entity, index int) *Body {
	return &Body{agency: agency{index: index, entity: entity}}
}

// New returns the body of a character, standing still.
func New(w *world.World, entity int) *Body {
	b := NewProp(&w.Scene.Entities[entity], entity)
	b.chart = w.Known(b.entity.Knows)
	b.hands = startingHands(w.Scene.Entities, b.entity.Holding)
	b.takeStartStance(w.Cast.Start)
	return b
}

// Exits returns the actions that ended in the last tick.
func (b *Body) Exits() []link.Exit { return b.exits }

// Path returns the corners that are left of the running action's walk.
func (b *Body) Path() []mgl64.Vec3 {
	var path []mgl64.Vec3
	b.eachMotor(func(n *motor) { path = append(path, n.path...) })
	return path
}

// Displaced says that the body has been put somewhere else, so its paths lead nowhere.
func (b *Body) Displaced() {
	b.eachMotor(func(n *motor) { n.path = nil })
}

// Mover is the scratch space for sensing and moving. One can serve any number of bodies, in turn.
type Mover struct {
	treading
	sensing
	handScratch
	motions *[]bus.Motion // nil unless the bus is open
	poser   scene.Poser
	hurdles []int // places among the world's barriers

	// For the current tick only.
	*Body
	world  *world.World
	random *value.Random
	orders *link.Orders // for what motors ask of the world
	self   link.Percept // with the pose that it has reached
	acting *action      // whose motors are running
	held   channels     // by the actions over it
	used   channels     // by the motors that have run
}

// Move takes a body through one tick, and returns the pose that it asks for. It follows Sense for the same body.
func (m *Mover) Move(orders *link.Orders, random *value.Random) geom.Pose {
	m.before, m.recent.count = m.now, 0
	copy(m.feetBefore[:], m.feet[:m.legs()])
	m.flexes.advance()
	m.survey()
	m.takeOrders(orders, random)
	before := m.self.Pose
	if m.hands != nil {
		m.beginHands()
	}
	m.runStacks()
	if m.standBy(before.Position); m.used&walking == 0 && m.speed == 0 {
		m.spin = 0
	}
	if m.advanceShowing(before); m.hands != nil {
		m.tendHands(m.self.Pose != before)
	}
	return m.self.Pose
}

// Unminded takes up a body that has no mind, in place of Sense. It perceives nothing, but can still be asked to make way.
func (m *Mover) Unminded(b *Body, w *world.World, neighbours *world.Neighbours) {
	m.Body, m.world, m.neighbours, m.self = b, w, neighbours, w.Things[b.index]
	m.seen, m.came, m.stimuli = m.seen[:0], m.came[:0], m.stimuli[:0]
}

func (m *Mover) takeOrders(orders *link.Orders, random *value.Random) {
	m.random, m.orders, m.exits = random, orders, m.exits[:0]
	m.ticks++
	for i := range orders.Commands {
		m.obey(&orders.Commands[i])
	}
	if m.helm.fresh {
		m.takeHelm()
	}
	m.offerStimuli()
}

// Clone returns a copy that shares nothing that can change.
func (b *Body) Clone() *Body {
	c := *b
	c.hands, c.recent = b.hands.clone(), recent{}
	c.stack, c.exits = slices.Clone(b.stack), slices.Clone(b.exits)
	c.senses = b.senses.clone()
	for i := range c.stack {
		c.stack[i].first = c.stack[i].first.clone()
	}
	return &c
}

// Digest adds the body's state.
func (b *Body) Digest(d *value.Digest) {
	d.Float(b.speed, b.spin)
	b.senses.digest(d)
	if b.entity.Kind == scene.Character {
		b.digestFooting(d)
	}
	b.now.digest(d, b.feet[:b.legs()])
	b.perch.digest(d)
	b.attention.digest(d)
	b.helm.digest(d)
	b.hands.digest(d)
	b.flexes.digest(d)
	d.Int(len(b.stack), len(b.exits))
	for i := range b.stack {
		b.stack[i].digest(d)
	}
	for i := range b.exits {
		b.exits[i].Digest(d)
	}
}

// Revise gives the body an edited description of its entity, which has the same shape.
func (b *Body) Revise(entity *scene.Entity) { b.entity = entity }
