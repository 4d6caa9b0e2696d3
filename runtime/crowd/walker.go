package crowd

import (
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// tick is in seconds.
const tick = 1.0 / script.TicksPerSecond

// Signals is what a body's bearing tells those round it. The zero value stands still.
type Signals struct {
	Velocity Vec
	Course   Vec // the unit vector along which its way lies; zero if it is going nowhere
	intent   Vec // the velocity that it would have if those who must make way had done so
	rank     rank
	row      int32   // 1 if it is giving way, 2 if it is making room for one who is, and so on
	veer     float64 // metres that it bears to the right for each one onward
	held     bool    // it is being kept well below the pace that it wants
	// Stirred is the last tick in which it, or anybody whom it is waiting behind, got nearer to where they are going.
	Stirred int
	// Goal is where it is going, or last went, and Arrived whether it got there.
	Goal    Vec
	Arrived bool
}

// rank is a right of way, which goes to whoever has been held up longest. The zero value is none.
type rank struct {
	since int32  // one more than the tick
	lot   uint32 // settles a tie, differently each time
	lent  int32  // centimetres along the line of those who have passed it on, so that the nearer to its owner goes first
}

// maxLent ends a right of way that is being lent round in a ring after its owner has gone.
const maxLent = 2000

func newRank(now, entity int) rank {
	var d value.Digest
	d.Int(now, entity)
	return rank{since: int32(now + 1), lot: uint32(d.Sum())}
}

func (r rank) held() bool { return r.since != 0 }

func (r rank) beats(other rank) bool {
	switch {
	case !r.held() || !other.held():
		return r.held()
	case r.since != other.since:
		return r.since < other.since
	case r.lot != other.lot:
		return r.lot < other.lot
	}
	return r.lent < other.lent
}

// Walker is one body's part in a crowd. It is plain data, with no pointers.
type Walker struct {
	Signals
	lean Vec // m/s aside from those whom it would meet
	own  rank
	slow int32 // ticks for which it has been kept from its pace, less those for which it has not
	free int32 // ticks with nobody in its way who is going another
}

// Ticks.
const (
	patience  = 6  // of going slowly before a body counts as held up
	recovery  = 30 // of a free way before it no longer does
	stalemate = 75 // of nobody getting anywhere before the one with the right of way lets another try
)

// HeldUp reports whether the body is being kept well below the pace that it wants.
func (w *Walker) HeldUp() bool { return w.held }

// Rest says that the body has not walked in this tick.
func (w *Walker) Rest() {
	*w = Walker{Signals: Signals{Goal: w.Goal, Arrived: w.Arrived, Stirred: w.Stirred}}
}

// reckon keeps the count of how the body is getting on.
func (w *Walker) reckon(now, entity int, slow, opposed bool) {
	if slow {
		w.slow = min(w.slow+1, 2*patience)
	} else if w.slow > 0 {
		w.slow--
	}
	w.held = w.slow >= patience
	if w.free++; opposed {
		w.free = 0
	}
	switch {
	case w.free > recovery:
		w.own, w.free = rank{}, recovery
	case !w.own.held() && w.held && opposed, w.own.held() && now-max(w.Stirred, int(w.own.since)) > stalemate:
		w.own = newRank(now, entity)
	}
}

// Digest adds the walker's state.
func (w *Walker) Digest(d *value.Digest) {
	for _, v := range [...]Vec{w.Velocity, w.Course, w.intent, w.Goal, w.lean} {
		d.Float(v.X, v.Z)
	}
	d.Float(w.veer)
	d.Bool(w.Arrived, w.held)
	d.Int(int(w.rank.since), int(w.rank.lot), int(w.rank.lent), int(w.row), w.Stirred, int(w.own.since), int(w.own.lot), int(w.slow), int(w.free))
}
