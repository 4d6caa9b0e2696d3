package link

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Deed is a kind of effect.
type Deed uint8

// The deeds. Each is done to the effect's Entity.
const (
	Place       Deed = iota // set it down at Pose, at rest; with Keep, facing as it does. A script's also stands it up as it began
	Glide                   // move it steadily to Pose.Position, over Seconds
	Rotate                  // turn it by Degrees about Axis, over Seconds
	Attach                  // hang it, where it is, from Other, or from Other's joint or socket Named; with Snap, move it there first
	Carry                   // the asker holds it, at Pose; until it is carried again or detached, it keeps its place by the asker. Snap takes it from another's hands
	Detach                  // let it go, with Velocity and Spin, which make even a thing with no mass fall; a hand's hold is broken only by its owner, or by a script
	Spawn                   // make a copy of what is called Like, at Pose, Named if that is not ""; with Keep, facing as that does. There is no Entity
	Remove                  // take it out of the world, with all that hangs from it
	Push                    // add Velocity to its own
	SetVelocity             // give it Velocity and Spin
	Hide                    // its part Named, or with "" all of it
	Reveal                  // likewise
	Tint                    // it, or its part Named, with Colour; with Keep, as it began
	Texture                 // it, or its part Named, with the picture Like; with Keep, as it began
)

// Effect is a request to the world, from a script or from a motor. The world applies them at the end of the tick, in
// the scene order of those who asked. Of two who would Carry one thing the first has it: its percept tells who.
type Effect struct {
	Deed          Deed
	Entity, Other int
	Named, Like   string
	Pose          geom.Pose  // in the world
	Velocity      mgl64.Vec3 // m/s
	Spin          mgl64.Vec3 // degrees a second, about the world's axes
	Axis          mgl64.Vec3 // of length 1, in the entity's own space; zero for the world's up
	Colour        mgl64.Vec3 // linear
	Degrees       float64
	Seconds       float64
	Snap, Keep    bool
	Either        bool // Named may be another entity, if it is no part of this one

	// Action is the script's, which is told how it ended. A motor's effect has none.
	Action  Action
	Started bool   // the script has gone on without it
	Refusal Status // if set, nothing is done, and the action ends so
}
