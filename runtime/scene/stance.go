package scene

// Stance is how a character bears its weight.
type Stance uint8

// The stances.
const (
	Standing Stance = iota
	Crouching
	Sitting
	Lying
)

// StanceNames gives each stance's word in scripts and scenes.
var StanceNames = [...]string{"standing", "crouching", "sitting", "lying"}

func (s Stance) String() string { return StanceNames[s] }
