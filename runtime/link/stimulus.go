package link

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Sense is a way of perceiving. The words are those that scripts use.
type Sense string

// The senses.
const (
	Sight   Sense = "sight"
	Hearing Sense = "hearing"
	Touch   Sense = "touch"
)

// Stimulus is news from the senses: an entity has come into view, made a noise or begun to touch the body.
// It is offered to the mind's rules, modes and tasks, and then to the body's motors, until one uses it.
type Stimulus struct {
	Sense  Sense
	Entity int
	Used   bool
}

// Speech is the sound of someone beginning a line.
const Speech = "speech"

// Echo is for how many ticks a noise is heard.
const Echo = script.TicksPerSecond / 2

// Noise is a sound as characters hear it.
type Noise struct {
	Sound value.Value
	From  int
	Where mgl64.Vec3
	Range float64 // metres; for speech, 0, since that goes by earshot
	Tick  int     // in which it is first heard
	// Played marks that of a sound, which is Renewed for as long as that lasts. Only its beginning is a stimulus.
	Played, Renewed bool
}

// Digest adds the noise.
func (n *Noise) Digest(d *value.Digest) {
	d.Value(n.Sound)
	d.Int(n.From, n.Tick)
	d.Vector(n.Where)
}

// Sensation is what an entity's senses give in one tick. Entities are in scene order.
type Sensation struct {
	// Limited is false for a prop with no sight of its own, and for the world: they see everything.
	Limited bool
	InView  []int32
	// Came into view in this tick, and Went out of it.
	Came, Went []int32
	Touching   []int32
	Noises     []Noise
	Stimuli    []Stimulus // the mind marks those that it uses
	Steady     int        // for how many more ticks sight and touch are sure to give the same
}
