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
	// Stirred is the last tick in which it, or anybody whom it is waiting behind, got nearer to where they are going.
	Stirred int
	// Goal is where it is going, or last went, and Arrived whether it got there.
	Goal    Vec
	Arrived bool
}

// rank is a right of way, which goes to whoever has been held up longest. The zero value is none.
type rank struct {
	since, entity int32
	hops          int32 // how often it has been handed on
}

// maxHops ends a right of way that is being handed round in a ring after its owner has gone.
const maxHops = 40

func (r rank) held() bool { return r.since != 0 }

func (r rank) beats(other rank) bool {
	switch {
	case !r.held() || !other.held():
		return r.held()
	case r.since != other.since:
		return r.since < other.since
	case r.entity != other.entity:
		return r.entity < other.entity
	}
	return r.hops < other.hops
}

// Walker is one body's part in a crowd. It is plain data, with no pointers.
type Walker struct {
	Signals
	lean  Vec   // m/s aside from those whom it would meet
	since int32 // one more than the tick from which it has been held up, or 0
	slow  int32 // ticks for which it has been kept from its pace, less those for which it has not
	free  int32 // ticks with nobody close ahead
}

// Ticks.
const (
	patience  = 6  // of going slowly before a body counts as held up
	recovery  = 30 // of a free way before it no longer does
	stalemate = 75 // of nobody getting anywhere before the one with the right of way lets another try
)

// HeldUp reports whether the body is being kept well below the pace that it wants.
func (w *Walker) HeldUp() bool { return w.slow >= patience }

// Rest says that the body has not walked in this tick.
func (w *Walker) Rest() {
	*w = Walker{Signals: Signals{Goal: w.Goal, Arrived: w.Arrived, Stirred: w.Stirred}}
}

// reckon keeps the count of how the body is getting on.
func (w *Walker) reckon(now int, slow, crowded bool) {
	if slow {
		w.slow = min(w.slow+1, 2*patience)
	} else if w.slow > 0 {
		w.slow--
	}
	if w.free++; slow || crowded {
		w.free = 0
	}
	switch {
	case w.free > recovery:
		w.since, w.free = 0, recovery
	case w.since == 0 && w.HeldUp(), w.since != 0 && w.rank.hops == 0 && now-max(w.Stirred, int(w.since)) > stalemate:
		w.since = int32(now + 1)
	}
}

// Digest adds the walker's state.
func (w *Walker) Digest(d *value.Digest) {
	for _, v := range [...]Vec{w.Velocity, w.Course, w.intent, w.Goal, w.lean} {
		d.Float(v.X, v.Z)
	}
	d.Bool(w.Arrived)
	d.Int(int(w.rank.since), int(w.rank.entity), int(w.rank.hops), w.Stirred, int(w.since), int(w.slow), int(w.free))
}
