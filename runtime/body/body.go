// Package body is a character's senses and movement. It takes commands from a mind and gives back percepts and exit statuses.
// It only reads the world: where it wants to be is a request.
package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// tick is in seconds.
const tick = 1.0 / script.TicksPerSecond

// Body is one character's bodily state. It is plain data: Clone copies all of it.
type Body struct {
	index   int
	entity  *scene.Entity
	surface *nav.Surface

	stack []action // of the walk channel; the last that is not suspended runs
	speed float64  // m/s
	spin  float64  // degrees a second
	gait  gait
	exits []link.Exit // of the last tick
}

// New returns the body of a character, standing still.
func New(layout *world.Layout, entity int) *Body {
	return &Body{index: entity, entity: &layout.Scene.Entities[entity], surface: layout.Surface(layout.Cast.Start[entity].Identity)}
}

// Exits returns the actions that ended in the last tick.
func (b *Body) Exits() []link.Exit { return b.exits }

// Path returns the corners that are left of the running action's walk.
func (b *Body) Path() []mgl64.Vec3 {
	if i := b.top(); i >= 0 {
		return slices.Clone(b.stack[i].path)
	}
	return nil
}

// Mover is the scratch space for sensing and moving. One can serve any number of bodies, in turn.
type Mover struct {
	search  nav.Search
	nearby  []int
	seen    []link.Percept
	corners []mgl64.Vec3
	stands  []mgl64.Vec3

	// For the current tick only.
	*Body
	world  *world.World
	random *value.Random
	self   link.Percept // with the pose that it has reached
}

// Move takes a body through one tick, and returns the pose that it asks for. It follows Sense for the same body.
func (m *Mover) Move(commands []link.Command, random *value.Random) geom.Pose {
	m.random, m.exits = random, m.exits[:0]
	for i := range commands {
		m.obey(&commands[i])
	}
	before, top := m.self.Pose, m.top()
	for i := range m.stack {
		if m.stack[i].track(m.seen); i != top {
			m.stack[i].path = nil // it will be somewhere else by the time that it takes up again
		}
	}
	if top < 0 {
		m.speed, m.spin = 0, 0
	} else if status := m.run(&m.stack[top]); status != "" {
		m.end(top, status)
	}
	m.gait.advance(m.entity.Look, m.self.Bounds.Max[1], m.entity.Speed, before, m.self.Pose)
	return m.self.Pose
}

// Clone returns a copy that shares nothing that can change.
func (b *Body) Clone() *Body {
	c := *b
	c.stack, c.exits = slices.Clone(b.stack), slices.Clone(b.exits)
	return &c
}

// Digest adds the body's state.
func (b *Body) Digest(d *value.Digest) {
	d.Float(b.speed, b.spin, b.gait.now.cycles, b.gait.now.moving, b.gait.now.running)
	d.Int(len(b.stack), len(b.exits))
	for i := range b.stack {
		b.stack[i].digest(d)
	}
	for i := range b.exits {
		b.exits[i].Digest(d)
	}
}
