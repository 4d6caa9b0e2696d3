package link

import (
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Status is how an action ended.
type Status string

// The statuses. Scripts compare against these words, so they never change.
const (
	Completed   Status = script.Completed
	Unreachable Status = "unreachable"
	Blocked     Status = "blocked"
	Vanished    Status = "vanished"
	Busy        Status = "busy"
	Superseded  Status = "superseded"
	Unknown     Status = "unknown"
	Timeout     Status = "timeout"
	TooHeavy    Status = "too_heavy"
	Missed      Status = "missed"
	Fault       Status = "fault" // in what was asked
)

// Motor is a kind of movement that a body can make.
type Motor uint8

// The motors.
const (
	Walk    Motor = iota // to each of Targets in turn
	Wander               // to a point that the body picks
	Follow               // Targets[0], at Distance
	Turn                 // to Degrees
	Face                 // Targets[0]
	Play                 // the clip Named
	Express              // the face Named, at the strength Distance
	Style                // the style Named
	Say                  // the words Named, and then the Message
	Sound                // the sound Named, at the volume Distance

	// Those that walking is made of.
	GoTo       // Targets[0], or to within Distance of it
	FollowPath // that its parent has planned
	Move       // along a straight stretch
	Pivot      // for one tick
	Step       // likewise
	Head       // straight for a point that its parent sets, without turning

	// Those of keeping a distance and of searching.
	Advance    // Distance metres in the direction of Degrees from the facing
	Avoid      // Targets[0], by Distance
	BackAway   // from Targets[0], by Distance
	KeepSpace  // of Distance from everybody
	LookAround // once
	LookFor    // the entity Named, first where Targets[0] is if it has one

	// Those of stance and gaze.
	Sit // on Targets[0], or with none on the ground
	Lie // likewise
	Crouch
	Stand
	LookAt // Targets[0], for Distance seconds
	LookAhead

	// Those of the hands.
	Reach    // Targets[0] with the chain or held thing Named, or with a free hand; and stay for Seconds
	Take     // Targets[0], in the hand Named if there is one
	Put      // Targets[0] onto Targets[1]
	Give     // Targets[0] to Targets[1]
	Receive  // what is being given
	Drop     // Targets[0], or all that is held
	Throw    // Targets[0] at Targets[1]
	Catch    // Targets[0]
	Hit      // Targets[0], towards Targets[1] if there is one
	Drink    // from Targets[0], for Seconds
	DrawNear // to where a hand gets to its point

	// Those of using things.
	StandAt // the Spot of Targets[0]
	Operate // Targets[0] at its Spot, so that the attribute Named has the Value
	WorkOn  // Targets[0] with both hands, for Seconds
	Pass    // the door or lift Targets[0], from Targets[1] to Targets[2]
	Ride    // the lift Targets[0] to the floor that is the Value

	Steer // as the body's helm says

	// Those that turn single joints.
	Bend        // the joint Named by Degrees in Seconds, about the axis that is the Value if it has one
	BendTo      // Targets[0], with the chain Named or the list of joints that is the Value; and follow it for Seconds
	ReachBeside // a Reach made as a BendTo, because another has the hands
	Unbend      // the joint Named and those under it, or all

	// Motors is how many there are.
	Motors
)

// Voiced reports whether a motor is the voice's, and so needs no body.
func (m Motor) Voiced() bool { return m == Say || m == Sound }

// Flexes reports whether a motor turns single joints.
func (m Motor) Flexes() bool { return m >= Bend && m <= Unbend }

// Whole reports whether a motor's target must be an entity, so that a joint or spot stands for the whole that it is of.
func (m Motor) Whole() bool {
	return m == Follow || m == StandAt || m == Operate || m == WorkOn || m == Ride
}

// Flies reports whether a prop can make a movement, if it has a speed.
func (m Motor) Flies() bool {
	return m == Walk || m == Wander || m == Follow || m == Turn || m == Face || m == Advance || m == BackAway
}

// Motion is a motor with its settings. Targets are as the mind remembers them.
type Motion struct {
	Named   string
	Spot    string
	Value   value.Value
	Message Message
	Targets []Percept

	Distance float64 // metres
	Seconds  float64
	Degrees  float64
	Speed    float64 // m/s; 0 for the character's own
	Motor    Motor
}
