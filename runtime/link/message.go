package link

import (
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// The addresses of a message besides an entity's index.
const (
	Everyone = -1 // but the sender
	Nobody   = -2
)

// Manner is how a message travels.
type Manner uint8

// The manners.
const (
	Sent      Manner = iota // silently, at any distance
	Spoken                  // to those in earshot, at the end of a line
	Shared                  // a fact that all minds now hold
	Withdrawn               // and one that they no longer do
)

// Message is a meaning on its way from one mind to others, which believe it in the next tick.
type Message struct {
	From, To int
	Manner   Manner
	Meaning  value.Value
	Source   *diag.Place
}

// Digest adds the message.
func (m *Message) Digest(d *value.Digest) {
	d.Int(m.From, m.To, int(m.Manner))
	d.Value(m.Meaning)
}
