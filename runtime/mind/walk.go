package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// walk is where a mind stands in one graph.
type walk struct {
	graph  *Graph
	given  value.Value // a table of the variables of the mode that holds the graph
	visits []visit     // the last is the current mode, and has interrupted the one before it
	edge   int         // the last one taken, or -1
	held   []int       // for each edge, the tick since which its condition has held, or -1

	left, flips int // the mode before the current one; quick switches in a row between the two
}

// visit is one stay in a mode.
type visit struct {
	mode      int
	since     int         // the tick in which it was entered, put off by the time for which it has been interrupted
	paused    int         // the tick in which it last was
	variables value.Value // a table of what edges have bound
	inner     *walk       // of the mode's own graph, or nil

	behaviour int            // the last one picked, or -1
	owner     link.Owner     // its intention, while it runs
	outcome   script.Outcome // how it ended, until the edges have been tried
	used      []bool         // behaviours that have been picked in this visit
}

func (w *walk) current() *visit { return &w.visits[len(w.visits)-1] }

func (w *walk) mode(v *visit) *Mode { return &w.graph.Modes[v.mode] }

// each calls a function for a visit and for all those within it.
func (v *visit) each(call func(*visit)) {
	call(v)
	if v.inner != nil {
		for i := range v.inner.visits {
			v.inner.visits[i].each(call)
		}
	}
}

// ended records how a behaviour did.
func (w *walk) ended(owner link.Owner, outcome script.Outcome) {
	for i := range w.visits {
		if v := &w.visits[i]; v.owner == owner {
			v.owner, v.outcome = 0, outcome
		} else if v.inner != nil {
			v.inner.ended(owner, outcome)
		}
	}
}

// Visit is a mode that a mind is in. Indices are into the graph as written, and -1 for none.
type Visit struct {
	Graph, Name     string
	Mode, Behaviour int
	Edge            int  // the last one taken in its graph
	Since           int  // the tick in which it was entered
	Depth           int  // how many modes hold its graph
	Interrupted     bool // it will go on when another has ended
}

// Visits lists the modes that the mind is in, each before those that it holds, and the interrupted before the current.
func (m *Mind) Visits() []Visit { return m.modes.list(nil, 0, false) }

func (w *walk) list(into []Visit, depth int, interrupted bool) []Visit {
	for i := 0; w != nil && i < len(w.visits); i++ {
		v, under := &w.visits[i], interrupted || i < len(w.visits)-1
		into = append(into, Visit{w.graph.Name, w.mode(v).Name, v.mode, v.behaviour, w.edge, v.since, depth, under})
		into = v.inner.list(into, depth+1, under)
	}
	return into
}

// InMode reports whether a mode is the current one, or holds the graph of the current one.
func (t *Thinker) InMode(name string) bool {
	t.machine.Stir()
	for w := t.modes; w != nil && len(w.visits) > 0; w = w.current().inner {
		if w.mode(w.current()).Name == name {
			return true
		}
	}
	return false
}

func (m *Mind) priorityOf(mode *Mode) float64 {
	if changed := m.priorities.Get(mode.Name); changed.Kind() == value.NumberKind {
		return changed.Number()
	}
	return mode.Priority
}

// standing is the priority of the current mode of a walk, and of the current ones within it, added up.
func (m *Mind) standing(w *walk) (sum float64) {
	for ; w != nil && len(w.visits) > 0; w = w.current().inner {
		sum += m.priorityOf(w.mode(w.current()))
	}
	return sum
}

// Priority returns a mode's priority now, or Nothing if the mind has no such mode.
func (t *Thinker) Priority(name string) value.Value {
	t.machine.Stir()
	if mode := t.role.Graph.Find(name); mode != nil {
		return value.Number(t.priorityOf(mode))
	}
	return value.Nothing
}

// SetPriority changes the priority of every mode with a name, and of the behaviours that they are running.
func (t *Thinker) SetPriority(name string, priority value.Value) {
	t.priorities = t.priorities.With(name, priority)
	t.machine.Reconsider()
	t.reprioritise(t.modes, 0)
}

func (m *Mind) reprioritise(w *walk, outer float64) {
	for i := 0; w != nil && i < len(w.visits); i++ {
		v := &w.visits[i]
		own := outer + m.priorityOf(w.mode(v))
		if in := m.intention(v.owner); in != nil {
			in.standing = own
		}
		m.reprioritise(v.inner, own)
	}
}

func (w *walk) clone() *walk {
	if w == nil {
		return nil
	}
	c := *w
	c.visits, c.held = slices.Clone(w.visits), slices.Clone(w.held)
	for i := range c.visits {
		v := &c.visits[i]
		v.used, v.inner = slices.Clone(v.used), v.inner.clone()
	}
	return &c
}

func (w *walk) digest(d *value.Digest) {
	if w == nil {
		return
	}
	d.Int(w.edge, w.left, w.flips, len(w.visits))
	d.Int(w.held...)
	for _, v := range w.visits {
		d.Int(v.mode, v.since, v.paused, v.behaviour, int(v.owner), int(v.outcome))
		d.Value(v.variables)
		d.Bool(v.used...)
		v.inner.digest(d)
	}
}
