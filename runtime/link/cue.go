package link

import (
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Showing is a kind of cue.
type Showing uint8

// What a cue can ask for.
const (
	Offer     Showing = iota // the Replies, in place of any that were offered with the same ticket
	Card                     // a page of Text, under the heading in Value if there is one
	Gauge                    // the Value, beside the label Text; as a share of Most, if that is above 0
	Ungauge                  // take the label Text off the screen
	Finish                   // with the outcome Text, and the score Value if there is one
	Restart                  // the whole play
	GoToScene                // named Text
)

// Cue is a request to the screen, or to the play as a whole.
type Cue struct {
	Showing Showing
	Action  Action
	Text    string
	Value   value.Value
	Most    float64
	Replies []script.Reply
}
