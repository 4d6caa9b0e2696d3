package mind

import (
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// The methods here are for a mind that is being considered.

// Progress is how an intention stands.
type Progress string

// The ways in which one can.
const (
	Running     Progress = "running"
	Suspended   Progress = "suspended"   // it has given way to another
	Waiting     Progress = "waiting"     // it has not had its first turn
	Interrupted Progress = "interrupted" // its mode lies under another
	Satisfied   Progress = "satisfied"   // a maintained goal with nothing to do
)

// Intention is a goal, or a mode's behaviour, that a mind is carrying out.
type Intention struct {
	Goal     value.Value // unbound for a behaviour
	Mode     string      // whose behaviour it is
	Place    diag.Place
	Owner    link.Owner
	Worth    float64 // its priority, with its plan's utility
	Progress Progress
	Stack    []script.Level
	Subgoals []value.Value
}

// Examiner takes conditions apart in the mind.
func (t *Thinker) Examiner() script.Examiner {
	return script.Examiner{Machine: &t.machine, Members: func(class string) (names []value.Value) {
		for i := range t.role.Cast.Start {
			if p := &t.role.Cast.Start[i]; p.Is(class) && i != t.role.Self {
				names = append(names, p.Name)
			}
		}
		return names
	}}
}

// Intentions lists the mind's: the one that runs, and then the rest by their worth.
func (t *Thinker) Intentions() (all []Intention) {
	for _, in := range t.intentions {
		if in.dropped {
			continue
		}
		one := Intention{Goal: in.Relation, Place: in.Place, Owner: in.owner, Worth: in.standing, Progress: t.progress(in)}
		if in.process != nil {
			one.Worth, one.Stack, one.Subgoals = t.worth(in), t.Examiner().Levels(in.process), in.process.Subgoals(nil)
		}
		t.modes.eachVisit(func(w *walk, v *visit) {
			if v.owner == in.owner {
				one.Mode, one.Place = w.mode(v).Name, w.mode(v).Behaviours[v.behaviour].Place
			}
		})
		all = append(all, one)
	}
	slices.SortStableFunc(all, func(a, b Intention) int {
		switch {
		case a.Progress == Running || b.Progress != Running && a.Worth > b.Worth:
			return -1
		case b.Progress == Running || a.Worth < b.Worth:
			return 1
		}
		return 0
	})
	return all
}

func (t *Thinker) progress(in *intention) Progress {
	switch {
	case in.process == nil:
		return Satisfied
	case in.held:
		return Interrupted
	case in.owner == t.running:
		return Running
	case in.suspended:
		return Suspended
	}
	return Waiting
}

func (w *walk) eachVisit(call func(*walk, *visit)) {
	for i := 0; w != nil && i < len(w.visits); i++ {
		call(w, &w.visits[i])
		w.visits[i].inner.eachVisit(call)
	}
}

// Way is an edge, and what keeps it from being taken.
type Way struct {
	From, To string // From is "any" for that
	Place    diag.Place
	Open     bool // it leads out of a current mode

	// The rest are for one that is open.
	Condition   script.Finding
	After, For  float64        // the seconds that are left of each
	Awaits      script.Outcome // how the behaviour must end; Running for no such demand
	Outranked   bool           // it leads to an interrupting mode, whose priority, Theirs, is not above the current one's Own
	Own, Theirs float64
}

// Ways lists the edges of all the mind's graphs, each graph's in their order.
func (t *Thinker) Ways() []Way { return t.ways(nil, t.role.Graph, t.modes) }

func (t *Thinker) ways(into []Way, g *Graph, w *walk) []Way {
	if g == nil {
		return into
	}
	for i := range g.Edges {
		edge := &g.Edges[i]
		way := Way{From: scene.AnyMode, To: g.Modes[edge.To].Name, Place: edge.Place}
		if edge.From != AnyMode {
			way.From = g.Modes[edge.From].Name
		}
		if way.Open = w != nil && (edge.From == AnyMode || edge.From == w.current().mode); way.Open {
			t.examineEdge(w, i, &way)
		}
		into = append(into, way)
	}
	for i := range g.Modes {
		var inner *walk
		if w != nil && w.current().mode == i {
			inner = w.current().inner
		}
		into = t.ways(into, g.Modes[i].Graph, inner)
	}
	return into
}

func (t *Thinker) examineEdge(w *walk, index int, way *Way) {
	edge, v, now := &w.graph.Edges[index], w.current(), t.report.Tick
	left := func(until int) float64 { return float64(max(until-now, 0)) / script.TicksPerSecond }
	if edge.When != nil {
		way.Condition = t.Examiner().Query(edge.When, w.givenTo(edge))
	}
	if way.After, way.For = left(v.since+edge.After), left(now+edge.For); w.held[index] >= 0 {
		way.For = left(w.held[index] + edge.For)
	}
	if edge.On != v.outcome {
		way.Awaits = edge.On
	}
	if to := &w.graph.Modes[edge.To]; to.Interrupt && t.priorityOf(to) <= t.priorityOf(w.mode(v)) {
		way.Outranked, way.Own, way.Theirs = true, t.priorityOf(w.mode(v)), t.priorityOf(to)
	}
}

// Option is a behaviour of a current mode, and whether it may be picked.
type Option struct {
	Place     diag.Place
	Spent     bool // it is for once a visit, and has been picked
	Condition script.Finding
}

// Options lists the behaviours of a mode that the mind is in.
func (t *Thinker) Options(mode string) (options []Option) {
	t.modes.eachVisit(func(w *walk, v *visit) {
		for i := 0; w.mode(v).Name == mode && i < len(w.mode(v).Behaviours); i++ {
			b := &w.mode(v).Behaviours[i]
			option := Option{Place: b.Place, Spent: b.Once && v.used[i]}
			if b.When != nil {
				option.Condition = t.Examiner().Query(b.When, v.variables)
			}
			options = append(options, option)
		}
	})
	return options
}

// Reason keeps one for whoever is retracing the run.
func (t *Thinker) Reason(r script.Reason) { t.orders.Reasons = append(t.orders.Reasons, r) }

func (t *Thinker) reasonForEdge(w *walk, edge *Edge) {
	r := script.Reason{Kind: script.Crossed, Place: edge.Place, From: w.mode(w.current()).Name, To: w.graph.Modes[edge.To].Name}
	if edge.When != nil {
		random := *t.random
		r.Finding = t.Examiner().Query(edge.When, w.givenTo(edge))
		*t.random = random
	}
	switch {
	case edge.On == script.Succeeded:
		r.Demand = "its behaviour had succeeded"
	case edge.On == script.Failed:
		r.Demand = "its behaviour had failed"
	case edge.After > 0:
		r.Demand = fmt.Sprintf("%.3g s had passed", float64(edge.After)/script.TicksPerSecond)
	}
	t.Reason(r)
}
