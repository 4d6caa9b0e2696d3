package link

import (
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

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
