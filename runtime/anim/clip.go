package anim

// Property is what a track animates.
type Property uint8

// The properties of a joint, and the weights of morph targets.
const (
	Translation Property = iota // 3 values a key
	Rotation                    // 4: x, y, z, w
	Scale                       // 3
	Weights                     // one for each morph target of a part
)

// Interpolation is how a track gets from one key to the next.
type Interpolation uint8

// The interpolations of glTF.
const (
	Linear Interpolation = iota
	Step
	Cubic // each key holds its in-tangent, value and out-tangent, in that order
)

// Track is the keys of one property.
type Track struct {
	Target        int // a joint; for Weights, the index of the first weight
	Property      Property
	Interpolation Interpolation
	Times         []float32 // seconds, ascending
	Values        []float32
}

// Clip is a named animation. It is read-only once built.
type Clip struct {
	Name     string
	Duration float32 // seconds
	Tracks   []Track

	Loops  bool     // its end meets its start, and it is meant to repeat
	Parts  []string // the body parts that it claims when it is played over a walk; none means all but the legs
	Events []Event  // in order of time
	// Root is root motion: a linear Translation track of how far the clip has carried the character since it began,
	// in the model's units and axes. It has no keys in a clip that carries nobody.
	Root Track
}

// Event is something that happens at a moment of a clip.
type Event struct {
	Time float32
	Kind string // SoundEvent or FootstepEvent
	Name string // of the sound, or of the foot
}

// The kinds of event.
const (
	SoundEvent    = "sound"
	FootstepEvent = "footstep"
)
