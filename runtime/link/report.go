package link

// Report is what reaches a mind at the start of a tick. The mind must not keep it past the tick, and changes only which stimuli are used.
type Report struct {
	Tick        int
	Self, World Percept
	// Seen is what has been perceived afresh, in scene order. For a mind that sees the truth, it is every entity.
	Seen []Percept
	Sensation
	Exits  []Exit
	Claims Claims // everyone's, of which a mind looks only at those that it has asked for
	// Affected are the entities on which its own effects have just ended, seen or not.
	Affected []Percept
	Anatomy  Anatomy // may be nil
	// Heard was said or sent to it in the last tick; Shared is every change to a shared fact, its own included.
	Heard, Shared []Message
	Stepwise      bool // each statement that it begins is wanted
	Relayed       bool // its body is in another process
	Retraced      bool // its reasons are wanted
	Terse         bool // nobody will read notes of beliefs and rules
}
