package planner

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"troupe/runtime/value"
)

// lookUpWork is what one look in a table by a fact costs.
const lookUpWork = 60

// grounder finds the actions that could ever be taken if nothing were deleted. A partial match of a step waits at its
// next clause for the facts that fit, so each match meets each fact once.
type grounder struct {
	*joins
	facts    []Fact
	starting []bool // for each fact: whether it holds at the start
	factAt   map[string]int32
	buckets  []bucket
	bucketAt map[string]int32
	matches  []match
	ready    []int32 // matches that have something to do
	actions  []grounded
	digest   value.Digest
	work     int
}

// bucket holds the facts that fit one pattern, and the matches that wait for more.
type bucket struct {
	facts, waiting []int32
	asked          bool
}

// match is a step whose first clauses are met.
type match struct {
	variables    []Object
	step, clause int32
	bucket       int32 // where it waits, or -1
	seen         int32 // how many of the bucket's facts it has met
	queued       bool
}

type grounded struct {
	Action
	cost int64
}

func newGrounder(p *Problem) *grounder {
	g := &grounder{joins: newJoins(p), factAt: map[string]int32{}, bucketAt: map[string]int32{}}
	for i, step := range g.steps {
		g.begin(int32(i), 0, slices.Repeat([]Object{Any}, step.Variables))
	}
	return g
}

// clone shares the lists that only grow. Clipped, the copy's are moved before they are added to.
func (g *grounder) clone() *grounder {
	c := *g
	c.facts, c.actions = slices.Clip(g.facts), slices.Clip(g.actions)
	c.starting, c.matches, c.ready, c.buckets = slices.Clone(g.starting), slices.Clone(g.matches), slices.Clone(g.ready), slices.Clone(g.buckets)
	c.factAt, c.bucketAt = maps.Clone(g.factAt), maps.Clone(g.bucketAt)
	for i := range c.buckets {
		b := &c.buckets[i]
		b.facts, b.waiting = slices.Clip(b.facts), slices.Clip(b.waiting)
	}
	return &c
}

// key appends a fact as bytes, with Any for the arguments that a shape leaves open.
func (f Fact) key(into []byte, shape []bool) []byte {
	into = binary.AppendUvarint(into, uint64(f.Relation))
	for i, o := range f.Args {
		if shape != nil && !shape[i] {
			o = Any
		}
		into = binary.AppendUvarint(into, uint64(o+1))
	}
	return into
}

func (g *grounder) bucketFor(f Fact, shape []bool) int32 {
	g.work += lookUpWork
	key := f.key(make([]byte, 0, 32), shape)
	at, known := g.bucketAt[string(key)]
	if !known {
		at = int32(len(g.buckets))
		g.bucketAt[string(key)], g.buckets = at, append(g.buckets, bucket{})
	}
	return at
}

// reach notes a fact, and wakes the matches that wait for it.
func (g *grounder) reach(f Fact) int32 {
	g.work += lookUpWork
	key := f.key(make([]byte, 0, 32), nil)
	if at, known := g.factAt[string(key)]; known {
		return at
	}
	at := int32(len(g.facts))
	g.factAt[string(key)], g.facts, g.starting = at, append(g.facts, f), append(g.starting, false)
	g.digest.String(string(key))
	for _, shape := range g.shapes[f.Relation] {
		index := g.bucketFor(f, shape)
		b := &g.buckets[index]
		b.facts = append(b.facts, at)
		g.work += len(b.waiting)
		for _, waiting := range b.waiting {
			g.wake(waiting)
		}
	}
	return at
}

func (g *grounder) wake(at int32) {
	if m := &g.matches[at]; !m.queued {
		m.queued, g.ready = true, append(g.ready, at)
	}
}

// ask returns a pattern's bucket, with the facts of the starting state in it.
func (g *grounder) ask(pattern Fact, w World) int32 {
	at := g.bucketFor(pattern, nil)
	if !g.buckets[at].asked {
		g.buckets[at].asked = true
		found, work := w.Facts(pattern)
		g.work += work
		for _, args := range found {
			fact := g.reach(Fact{pattern.Relation, args})
			g.starting[fact] = true
			g.digest.Int(int(fact))
		}
	}
	return at
}

func (g *grounder) begin(step, clause int32, variables []Object) {
	g.matches = append(g.matches, match{variables: variables, step: step, clause: clause, bucket: -1})
	g.wake(int32(len(g.matches) - 1))
}

// turn takes the oldest ready match one clause on, or past one fact.
func (g *grounder) turn(w World) {
	g.work += lookUpWork / 2
	at := g.ready[0]
	m := g.matches[at]
	step := &g.steps[m.step]
	switch {
	case m.bucket >= 0:
		if facts := g.buckets[m.bucket].facts; int(m.seen) < len(facts) {
			g.matches[at].seen++
			if variables := slices.Clone(m.variables); step.Needs[m.clause].Unify(g.facts[facts[m.seen]].Args, variables) {
				g.begin(m.step, m.clause+1, variables)
			}
			return
		}
	case int(m.clause) == len(step.Needs):
		g.complete(Action{int(m.step), m.variables}, w)
	case step.Needs[m.clause].Not || step.Needs[m.clause].Relation == Equal:
		if g.passes(step.Needs[m.clause], m.variables, w) {
			g.matches[at].clause++
			return
		}
	default:
		b := g.ask(step.Needs[m.clause].Bind(m.variables), w)
		g.matches[at].bucket, g.buckets[b].waiting = b, append(g.buckets[b].waiting, at)
		return
	}
	g.matches[at].queued, g.ready = false, g.ready[1:]
}

// passes tests a clause that binds nothing. A fact that steps change may yet be deleted, so it stops nothing here.
func (g *grounder) passes(c Clause, variables []Object, w World) bool {
	pattern := c.Bind(variables)
	if c.Relation == Equal {
		return (pattern.Args[0] == pattern.Args[1]) != c.Not
	}
	g.ask(pattern, w)
	return g.changing[c.Relation] || len(g.fitting(c, variables, w)) == 0
}

// fitting returns the facts, of those reached, that a negative clause or a delete is about.
func (g *grounder) fitting(c Clause, variables []Object, w World) []int32 {
	var found []int32
	at := g.bucketFor(c.Bind(variables), nil)
	for _, fact := range g.buckets[at].facts {
		g.work += lookUpWork / 4
		inner := slices.Clone(variables)
		if !c.Unify(g.facts[fact].Args, inner) {
			continue
		}
		if c.Guard != nil {
			if guard := g.ask(c.Guard.Bind(inner), w); len(g.buckets[guard].facts) == 0 {
				continue
			}
		}
		found = append(found, fact)
	}
	return found
}

func (g *grounder) complete(a Action, w World) {
	cost, allowed := 0.0, true
	if a.Step < g.goals {
		cost, allowed = w.Cost(a)
	}
	if g.work += lookUpWork; !allowed {
		return
	}
	g.actions = append(g.actions, grounded{a, int64(math.Round(min(max(cost, 0), MaxCost) * costUnit))})
	g.digest.Float(cost)
	for _, effect := range g.steps[a.Step].Adds {
		g.reach(effect.Bind(a.Args))
	}
}

func (g *grounder) exceeds(actions int) bool {
	return len(g.actions) > actions || max(len(g.matches), len(g.facts)) > actions*MatchesPerAction
}

// largest returns the step with the most matches.
func (g *grounder) largest() int {
	counts := make([]int, len(g.steps))
	for i := range g.matches {
		counts[g.matches[i].step]++
	}
	return slices.Index(counts, slices.Max(counts))
}
