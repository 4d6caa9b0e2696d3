package sim

import (
	"encoding/json"
	"fmt"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// The kinds of event. Later versions may add more.
const (
	KindLog       = string(link.Log)
	KindThink     = string(link.Think)
	KindMode      = string(link.Mode)          // Text is the mode entered
	KindGoal      = string(link.Goal)          // Status is posted, dropped, completed, or how it failed
	KindResume    = string(link.Resumed)       // Text is the mode that goes on after an interruption
	KindSay       = string(link.Said)          // Text is a line, as it begins
	KindPlan      = string(script.PlanTopic)   // Text is its name, or the planner's steps; Status is chosen, completed, or how it failed
	KindRule      = string(script.RuleTopic)   // Text is the name of one that fires
	KindBelief    = string(script.BeliefTopic) // Status is believed or forgotten
	KindWarning   = string(link.Warning)       // a fault in a script
	KindCamera    = string(link.Cut)           // Text is the camera cut to, and Status whom it shows, if that was said
	KindAction    = "action"                   // Text is its name, and Status how it ended
	KindAttribute = "attribute"                // Who is whose it is, and Text its new value
	KindSpawn     = "spawn"                    // Who is the new entity, and Text what it is a copy of
	KindRemove    = "remove"                   // Who is the entity
	KindChoice    = "choice"                   // Who asked, Text is the reply, and Status is ByUser or BySeed
	KindCard      = "card"                     // Text is the page as it comes up, and Name its heading
	KindScene     = "scene"                    // Text is the one that begins after this tick
	KindFinish    = "finish"                   // Text is the outcome; the trace has the score too
)

// Who has made a choice.
const (
	ByUser = "user"
	BySeed = "seed"
)

// Event is something that happened in a tick.
type Event struct {
	Tick         int
	Time         float64 // seconds
	Kind         string
	Who          string
	Text, Status string
	Name         string      // of an attribute, or a card's heading
	Place        diag.Place  // the line that caused it, if known
	Edge         *diag.Place // of the one that led to a mode; nil for a start mode

	value value.Value
}

// MarshalJSON returns the event's line in a trace. It holds no path, so it is the same wherever the project lies.
func (e Event) MarshalJSON() ([]byte, error) {
	line := struct {
		stamp
		Who    string       `json:"who"`
		Text   *string      `json:"text,omitempty"`
		Status string       `json:"status,omitempty"`
		Name   string       `json:"name,omitempty"`
		Value  *value.Value `json:"value,omitempty"`
		Score  *value.Value `json:"score,omitempty"`
	}{stamp: stamp{e.Tick, e.Time, e.Kind}, Who: e.Who, Text: &e.Text, Status: e.Status, Name: e.Name}
	switch e.Kind {
	case KindAttribute:
		line.Text, line.Value = nil, &e.value
	case KindFinish:
		if e.value.Bound() {
			line.Score = &e.value
		}
	case KindWarning:
		e.Place.File = e.Place.Base()
		e.Text = e.Place.String() + ": " + e.Text
	}
	return json.Marshal(line)
}

// stamp starts every line of a trace.
type stamp struct {
	Tick int     `json:"tick"`
	Time float64 `json:"time"`
	Kind string  `json:"kind"`
}

// String words the event for people. The wording may change; programs should read the fields.
func (e Event) String() string {
	switch e.Kind {
	case KindThink:
		return fmt.Sprintf("%s thinks: %s", e.Who, e.Text)
	case KindMode:
		return fmt.Sprintf("%s enters %s", e.Who, e.Text)
	case KindResume:
		return fmt.Sprintf("%s goes back to %s", e.Who, e.Text)
	case KindSay:
		return fmt.Sprintf("%s says: %s", e.Who, e.Text)
	case KindCamera:
		return fmt.Sprintf("%s cuts to the camera %s", e.Who, e.Text)
	case KindChoice:
		return fmt.Sprintf("the %s chooses: %s", e.Status, e.Text)
	case KindCard:
		return "card: " + strings.Join(strings.Fields(e.Name+" "+e.Text), " ")
	case KindScene:
		return "the scene " + e.Text + " begins"
	case KindFinish:
		if e.value.Bound() {
			return fmt.Sprintf("finished: %s (score %s)", e.Text, e.value)
		}
		return "finished: " + e.Text
	case KindSpawn:
		return e.Who + " appears"
	case KindRemove:
		return e.Who + " is removed"
	case KindRule:
		return fmt.Sprintf("%s: rule %s", e.Who, e.Text)
	case KindAttribute:
		return fmt.Sprintf("%s.%s = %s", e.Who, e.Name, e.Text)
	case KindWarning:
		return diag.Warningf(e.Place, "%s: %s", e.Who, e.Text).Error()
	case KindBelief:
		return fmt.Sprintf("%s has %s %s", e.Who, e.Status, e.Text)
	case KindAction, KindGoal, KindPlan:
		return fmt.Sprintf("%s: %s %s (%s)", e.Who, e.Kind, e.Text, e.Status)
	}
	return e.Who + ": " + e.Text
}
