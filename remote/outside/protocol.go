// Package outside lets other programs take part in a play over TCP: as the minds of characters, as controllers, and as
// listeners to the animation bus. docs/protocol.md is its reference.
package outside

import (
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// Version is that of the protocol. Fields and types of message may be added without a change of it.
const Version = 1

// The roles that a client can take.
const (
	RoleMind       = "mind"
	RoleController = "controller"
	RoleBus        = "bus"
)

// Request is a line from a client.
type Request struct {
	Type string `json:"type"`
	ID   uint32 `json:"id,omitempty"`

	// Of a hello.
	Version int     `json:"version,omitempty"`
	Token   string  `json:"token,omitempty"`
	Role    string  `json:"role,omitempty"`
	Clock   float64 `json:"clock,omitempty"` // seconds between the bus's beats

	Who string `json:"who,omitempty"`

	// From a mind.
	Turn   int         `json:"turn,omitempty"` // that of the message which it answers
	Orders []sim.Order `json:"orders,omitempty"`

	// From a controller.
	Text  string     `json:"text,omitempty"`
	Ticks int        `json:"ticks,omitempty"`
	Input *sim.Input `json:"input,omitempty"`

	fault error // why the line could not be read
}

// Message is a line to a client.
type Message struct {
	Type string  `json:"type"`
	ID   uint32  `json:"id,omitempty"`
	Tick int     `json:"tick"`
	Time float64 `json:"time"`
	Text string  `json:"text,omitempty"` // of an error, or an end

	// Of a welcome.
	Version  int      `json:"version,omitempty"`
	Scene    string   `json:"scene,omitempty"`
	Began    int      `json:"began,omitempty"` // the tick at which that did
	Seed     uint64   `json:"seed,omitempty"`
	LockStep bool     `json:"lock_step,omitempty"`
	Remote   []string `json:"remote,omitempty"`

	Things []Thing `json:"things,omitempty"`

	// To a mind.
	Turn     int               `json:"turn,omitempty"`
	Seen     []string          `json:"seen,omitempty"`
	InView   []string          `json:"in_view,omitempty"`
	Came     []string          `json:"came,omitempty"`
	Went     []string          `json:"went,omitempty"`
	Touching []string          `json:"touching,omitempty"`
	Noises   []Noise           `json:"noises,omitempty"`
	Stimuli  []Stimulus        `json:"stimuli,omitempty"`
	Heard    []Meaning         `json:"heard,omitempty"`
	Shared   []Meaning         `json:"shared,omitempty"`
	Exits    []Exit            `json:"exits,omitempty"`
	Claims   map[string]string `json:"claims,omitempty"` // who has each prop that it has asked for

	// To a controller.
	Answers []string    `json:"answers,omitempty"`
	Events  []sim.Event `json:"events,omitempty"`
	Hash    string      `json:"hash,omitempty"`

	Motions []Motion `json:"motions,omitempty"`
}

// Thing is an entity as it is perceived. What never changes is given only when a connection first hears of it.
type Thing struct {
	Name       string                 `json:"name"`
	Position   [3]float64             `json:"position"`
	Facing     float64                `json:"facing"`
	Tilt       [2]float64             `json:"tilt,omitzero"`
	Velocity   [3]float32             `json:"velocity,omitzero"`
	Attributes map[string]value.Exact `json:"attributes,omitempty"`
	Stance     string                 `json:"stance,omitempty"`
	Gaze       int16                  `json:"gaze,omitempty"`
	Lowered    float32                `json:"lowered,omitempty"`
	UsedBy     string                 `json:"used_by,omitempty"`
	Parent     string                 `json:"parent,omitempty"`
	Held       bool                   `json:"held,omitempty"`
	Gone       bool                   `json:"gone,omitempty"`
	Hidden     bool                   `json:"hidden,omitempty"`

	Kind    string     `json:"kind,omitempty"`
	Classes []string   `json:"classes,omitempty"`
	Size    [3]float64 `json:"size,omitzero"`
	Like    string     `json:"like,omitempty"`  // what it is a copy of, if it has been spawned
	Maker   string     `json:"maker,omitempty"` // and by whom
}

// Noise is one that is being heard.
type Noise struct {
	Sound value.Exact `json:"sound"`
	From  string      `json:"from"`
	Where [3]float64  `json:"where"`
	Tick  int         `json:"tick"` // at which it was first heard
}

// Stimulus is news from a sense.
type Stimulus struct {
	Sense string `json:"sense"`
	Thing string `json:"thing"`
}

// Meaning is a fact that has been said, sent or shared.
type Meaning struct {
	From      string      `json:"from"`
	Value     value.Exact `json:"value"`
	Spoken    bool        `json:"spoken,omitempty"`
	Withdrawn bool        `json:"withdrawn,omitempty"`
}

// Exit tells how an order has ended.
type Exit struct {
	ID       uint32   `json:"id"`
	Group    uint32   `json:"group,omitempty"`
	Status   string   `json:"status"`
	Text     string   `json:"text,omitempty"` // why it was refused
	Barriers []string `json:"barriers,omitempty"`
}

// Refused is the status of an order that could not be taken.
const Refused = "refused"

// Motion is what one motor did to one entity between two ticks.
type Motion struct {
	Who   string     `json:"who"`
	Motor string     `json:"motor"`
	From  int        `json:"from"`
	To    int        `json:"to"`
	Move  [3]float64 `json:"move"`
	Turn  float64    `json:"turn"`
	Named string     `json:"named,omitempty"`
}
