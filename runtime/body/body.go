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

	stack []action    // of all channels; on each, the last that is not suspended runs
	speed float64     // m/s
	spin  float64     // degrees a second
	exits []link.Exit // of the last tick

	before, now showing
}

// New returns the body of a character, standing still.
func New(layout *world.Layout, entity int) *Body {
	return &Body{index: entity, entity: &layout.Scene.Entities[entity], surface: layout.Surface(layout.Cast.Start[entity].Identity)}
}

// Exits returns the actions that ended in the last tick.
func (b *Body) Exits() []link.Exit { return b.exits }

// Path returns the corners that are left of the running action's walk.
func (b *Body) Path() []mgl64.Vec3 {
	if i := b.top(walking); i >= 0 {
		return slices.Clone(b.stack[i].path)
	}
	return nil
}

// Displaced says that the body has been put somewhere else, so its paths lead nowhere.
func (b *Body) Displaced() {
	for i := range b.stack {
		b.stack[i].path = nil
	}
}

// Mover is the scratch space for sensing and moving. One can serve any number of bodies, in turn.
type Mover struct {
	search  nav.Search
	nearby  []int
	seen    []link.Percept
	corners []mgl64.Vec3
	stands  []mgl64.Vec3
	poser   scene.Poser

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
	before, top := m.self.Pose, m.top(walking)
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
	m.before = m.now
	m.now.advance(m.entity.Look, m.self.Bounds.Max[1], m.entity.Speed, before, m.self.Pose)
	for _, on := range [...]channel{clips, faces, styles} {
		if top := m.top(on); top >= 0 {
			if status := m.show(&m.stack[top]); status != "" {
				m.end(top, status)
			}
		}
	}
	m.now.advanceClips(m.top(clips) >= 0)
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
	d.Float(b.speed, b.spin)
	b.now.digest(d)
	d.Int(len(b.stack), len(b.exits))
	for i := range b.stack {
		b.stack[i].digest(d)
	}
	for i := range b.exits {
		b.exits[i].Digest(d)
	}
}
