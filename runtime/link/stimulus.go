package link

import (
	"github.com/go-gl/mathgl/mgl64"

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
type Stimulus struct {
	Sense  Sense
	Entity int
	Sound  value.Value // for hearing
	Where  mgl64.Vec3
}
