package render

import "time"

// Quality trades looks for speed. Text and the overlay are sharp at every quality.
type Quality uint8

// Best is for stills. Each of the others is quicker than the one before.
const (
	Best Quality = iota
	Good
	Quick
	Rough
	Roughest
)

// settings is what a quality means.
type settings struct {
	resolution float64  // of the scene, as a share of the picture's
	samples    int32    // for each pixel; 0 for no smoothing
	shadowSize int32    // texels along a side
	fine       bool     // blending between mipmaps
	taps       features // of the shadow map: fine for twelve, oneTap, or neither for four
	byVertex   bool     // what is plain is lit at its vertices
	stray      float32  // pixels by which a mesh may be out of shape, for fewer triangles
}

var qualities = [...]settings{
	Best:     {1, 4, 2048, true, fine, false, 0},
	Good:     {1, 4, 1024, false, 0, false, 0.25},
	Quick:    {1, 0, 1024, false, oneTap, true, 0.4},
	Rough:    {0.62, 0, 768, false, oneTap, true, 0.8},
	Roughest: {0.45, 0, 512, false, oneTap, true, 1.4},
}

// patience is for how long frames must be late, before the quality is lowered.
const patience = 700 * time.Millisecond

// Governor picks the best quality at which frames are drawn in time, while things move.
// Its zero value is ready, and aims at 25 frames a second. It starts at Quick: a fast machine climbs from there
// within a second, and a slow one is spared compiling shaders that it cannot afford.
type Governor struct {
	Budget time.Duration // for drawing one frame

	lowered int           // steps below Quick
	late    int           // frames in a row over budget
	overdue time.Duration // what those took
	steady  int           // frames in time since the last change, less some for each that was late
	spare   time.Duration // the budgets of the frames in a row that were well under it
	retreat int           // how often a step up has had to be taken back
	rose    bool          // the last change was a step up
}

// Quality is the one at which to draw the next moving frame.
func (g *Governor) Quality() Quality { return Quality(int(Quick) + g.lowered) }

// Record takes note of how long a frame took at that quality.
func (g *Governor) Record(took time.Duration) {
	budget := g.Budget
	if budget <= 0 {
		budget = 40 * time.Millisecond
	}
	if g.steady++; took <= budget {
		g.overdue = 0
	}
	switch {
	case took > budget:
		g.late, g.overdue, g.steady, g.spare = g.late+1, g.overdue+took, max(g.steady-4, 0), 0
	case took < budget*11/20:
		g.late, g.spare = 0, g.spare+budget
	default:
		g.late, g.spare = 0, 0
	}
	// One slow frame may only be compiling a shader. And each failed step up doubles the wait for the next, so
	// that the picture does not flicker between two qualities. Much of a frame's time may not depend on its
	// resolution, so a blurred picture tries for a sharper one even with little to spare.
	switch {
	case g.late >= 3 && g.overdue >= patience && g.Quality() < Roughest:
		if g.rose {
			g.retreat = min(g.retreat+1, 6)
		}
		g.lowered, g.late, g.overdue, g.steady, g.rose = g.lowered+1, 0, 0, 0, false
	case g.spare >= time.Second<<g.retreat && g.Quality() > Best, g.steady >= 40<<g.retreat && g.Quality() > Quick:
		g.lowered, g.spare, g.steady, g.rose = g.lowered-1, 0, 0, true
	}
}
