package scene

import "troupe/runtime/diag"

// Screen is what scripts have put before the user. Its slices never change, so it may be kept.
type Screen struct {
	Gauges []Gauge // in the order in which they were first shown

	// At most one of these is there.
	Replies []Reply
	Card    *Card
	Ending  *Ending

	Speaker, Said string // of the line that the replies follow, if there is one
}

// Gauge is a meter, or a line of text.
type Gauge struct {
	Label, Text string
	Meter       bool
	Share       float64 // of a meter, from 0 to 1
}

// Reply is one that is on offer.
type Reply struct {
	Words string
	Place diag.Place
}

// Card is a page of text.
type Card struct{ Heading, Text string }

// Ending is how a play has finished.
type Ending struct {
	Outcome string
	Score   float64
	Scored  bool
	Time    float64 // seconds since the play began
}
