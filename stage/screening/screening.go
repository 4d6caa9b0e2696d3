// Package screening is what an exported play's window is told besides its program. It needs no window itself.
package screening

import "troupe/runtime/sim"

// Screening is how a play is put before its audience.
type Screening struct {
	Seed   uint64
	Inputs *sim.Recording // to play back; may be nil

	Title, About, Credits string
	Size                  [2]int // of the window, in points
	FullScreen, SkipTitle bool
	Minds                 bool // the user may see what each character is doing

	// SaveReplay, if set, writes the run so far for the author, and returns the file's path.
	SaveReplay func(*sim.Sim) (string, error)
}
