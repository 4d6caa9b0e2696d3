package link

import (
	"math"

	"troupe/runtime/diag"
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
	Motor    Motor
	Targets  []Percept
	Speed    float64 // m/s; 0 for the character's own
	Distance float64 // metres
	Degrees  float64
	Seconds  float64
	Named    string
	Spot     string
	Value    value.Value
	Message  Message
}

// Owner names the intention that an action belongs to. Zero names none.
type Owner = script.Owner

// Action names one use of an action.
type Action struct {
	Owner  Owner
	Ticket script.Ticket
	Name   string
	Place  diag.Place
	// Resourceful says that the mind can clear a barrier, and so wants to hear of one before the body sets out.
	Resourceful bool
}

// Verb is what a command tells the body to do.
type Verb uint8

// The verbs.
const (
	Begin   Verb = iota // the Motion, which the script awaits
	Start               // the Motion, in place of any that was started before
	Refuse              // to begin: the action ends at once with the Refusal
	Cancel              // the action with the Ticket
	Suspend             // the Owner's actions
	Resume              // the Owner's actions
	Abandon             // the Owner's actions
	Halt                // every started action
)

// Command is an order from a mind to its body.
type Command struct {
	Verb Verb
	Action
	Motion  Motion
	Refusal Status
}

// Exit tells how an action ended.
type Exit struct {
	Action
	Status Status
	// Barriers are locked doors that stopped it, any of which might open a way. The likeliest is first.
	Barriers []Percept
}

// Digest adds the exit.
func (e *Exit) Digest(d *value.Digest) {
	d.Int(int(e.Owner), int(e.Ticket))
	d.String(string(e.Status))
	for i := range e.Barriers {
		e.Barriers[i].Digest(d)
	}
}

// Change asks the world to set an attribute at the end of the tick.
type Change struct {
	Entity int
	Name   string
	Value  value.Value
	Add    bool // the Value is a number to add
	Place  diag.Place
}

// To returns a table of attributes after the change. It reports false if a number cannot be added to what is there.
func (c *Change) To(attributes value.Value) (value.Value, bool) {
	v, old := c.Value, attributes.Get(c.Name)
	if c.Add {
		v = value.Number(old.Number() + v.Number())
		if (old.Kind() != value.NumberKind && old.Kind() != value.Missing) || math.IsInf(v.Number(), 0) {
			return attributes, false
		}
	}
	if v.Equal(old) {
		return attributes, true
	}
	return attributes.With(c.Name, v), true
}

// Topic is what a note is about. The words are those of the trace.
type Topic string

// The topics, besides those of script.Topic.
const (
	Log     Topic = "log"
	Think   Topic = "think"
	Mode    Topic = "mode"
	Goal    Topic = "goal"
	Resumed Topic = "resume"
	Said    Topic = "say"
	Warning Topic = "warning"
	Cut     Topic = "camera" // to the camera in Text, and on whoever is named in Status
)

// Note is a record of something that a mind did, for the trace and the debugger. Nothing in the simulation reads it.
type Note struct {
	Topic  Topic
	Text   value.Value
	Status string
	Place  diag.Place
	Edge   *diag.Place // of the one that led to a mode, if any did
}

// Orders is what leaves a mind in one tick.
type Orders struct {
	Commands []Command
	Changes  []Change
	Effects  []Effect
	Messages []Message
	Notes    []Note
	Claims   []Claim
	Reasons  []script.Reason
	Noises   []Noise
	Cues     []Cue
}

// Clear empties the orders and keeps their memory.
func (o *Orders) Clear() {
	o.Claims = o.Claims[:0]
	o.Noises, o.Reasons = o.Noises[:0], o.Reasons[:0]
	o.Commands, o.Changes, o.Messages, o.Notes = o.Commands[:0], o.Changes[:0], o.Messages[:0], o.Notes[:0]
	o.Effects = o.Effects[:0]
	o.Cues = o.Cues[:0]
}
