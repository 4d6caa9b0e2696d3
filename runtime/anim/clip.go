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
}
