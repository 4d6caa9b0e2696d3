package nav

import "github.com/go-gl/mathgl/mgl64"

// Passage is a stretch of a path that takes more than walking: a door to go through, or a lift to ride.
type Passage struct {
	Entity int
	Lift   bool
	// Entry and Exit are on the ground: for a door, a pace before and beyond it; for a lift, in front of it on two floors.
	Entry, Exit mgl64.Vec3
	From, To    int // a lift's floors, counted from 0
}
