package debugger

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"troupe/runtime/belief"
	"troupe/runtime/program"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

const (
	mostBeliefs = 60                      // rows; the filter finds the rest
	plotTicks   = 30 * sim.TicksPerSecond // how far back a plot goes
)

// plot is a number's recent past, from 0 at its least to 1 at its most. The zero plot is not drawn.
type plot [30]float32

// beliefs lists the newest first, after any that have just been forgotten. A filter also finds those forgotten long ago.
func (r *reading) beliefs() section {
	s := section{title: "Beliefs"}
	if r.thinker == nil {
		return s
	}
	s.add = change{kind: newBelief}
	met := map[string]bool{}
	for _, e := range slices.Backward(r.core.Details()) {
		if r.filter == "" && !r.lately(e.Tick) || len(s.rows) == mostBeliefs/2 {
			break
		} else if e.Kind != sim.KindBelief || e.Who != r.who || met[e.Text] {
			continue
		}
		if met[e.Text] = true; e.Status != "believed" && r.passes(e.Text) {
			s.rows = append(s.rows, row{key: "forgotten/" + e.Text, text: e.Text, note: "forgotten, " + r.age(e.Tick), tone: quiet,
				fresh: r.lately(e.Tick), place: e.Place, moment: e.Tick + 2})
		}
	}
	more := 0
	for _, fact := range slices.Backward(r.thinker.Beliefs()) {
		switch {
		case r.filter != "" && !r.passes(fact.Relation.String()):
		case len(s.rows) >= mostBeliefs:
			more++
		default:
			s.rows = append(s.rows, r.belief(fact))
		}
	}
	if more > 0 {
		s.rows = append(s.rows, row{key: "beliefs/more", text: fmt.Sprintf("and %d older; use the filter", more), tone: thought})
	}
	return s
}

func (r *reading) belief(fact *belief.Fact) row {
	text, spelt, tick := fact.Relation.String(), spell(fact.Relation), fact.Tick+sim.SceneBegan(r.run)
	one := row{key: "belief/" + text, text: text, fresh: r.lately(tick), moment: min(tick+1, r.run.Tick()) + 1, forget: "forget " + spelt,
		change: change{kind: oldBelief, name: spelt, now: spelt}}
	if fact.Source != nil {
		one.place = *fact.Source
	}
	switch source := one.place; {
	case fact.Teller.Bound():
		one.note = "from " + fact.Teller.String() + ", " + r.age(tick)
	case program.IsTyped(source):
		one.note = "you, " + r.age(tick)
	case fact.Tick == 0:
		one.note = "from the start"
	case source.Line == 0:
		one.note = r.age(tick)
	default:
		one.note = fmt.Sprintf("%s:%d, %s", source.Base(), source.Line, r.age(tick))
	}
	return one
}

func (r *reading) attributes() section {
	s, table := section{title: "Attributes"}, sim.Truth(r.run).Things[r.entity].Attributes
	changes := map[string][]sim.Event{}
	for _, e := range r.core.Details() {
		if e.Kind == sim.KindAttribute && e.Who == r.who && e.Tick >= sim.SceneBegan(r.run) {
			changes[e.Name] = append(changes[e.Name], e)
		}
	}
	for _, name := range table.Keys() {
		if !r.passes(name) {
			continue
		}
		v := table.Get(name)
		one := row{key: "attribute/" + name, text: name, note: v.String(), change: change{kind: attribute, name: name, now: spell(v)}}
		if n := v.Number(); v.Kind() == value.NumberKind && n != math.Trunc(n) {
			one.note = strconv.FormatFloat(n, 'f', 2, 64)
		}
		if past := changes[name]; len(past) > 0 {
			last := past[len(past)-1]
			// One that changes all the time would only glare.
			one.place, one.fresh = last.Place, r.lately(last.Tick) && (len(past) < 3 || !r.lately(past[len(past)-3].Tick))
			if v.Kind() == value.NumberKind {
				one.plot = plotOf(past, r.before(name, past[0]), r.run.Tick())
			}
		}
		s.rows = append(s.rows, one)
	}
	return s
}

// before returns an attribute's value ahead of its first known change, which is only that change's if the log has been cut.
func (r *reading) before(name string, first sim.Event) string {
	if start := sim.Truth(r.run).Cast.Start[r.entity].Attributes.Get(name); r.core.Details()[0].Tick <= sim.SceneBegan(r.run)+sim.TicksPerSecond {
		return start.String()
	}
	return first.Text
}

// plotOf samples an attribute that began with some value, up to a tick.
func plotOf(changes []sim.Event, text string, now int) (p plot) {
	var samples [len(p)]float64
	span := min(now, plotTicks)
	for i := range samples {
		for tick := now - span + span*i/(len(p)-1); len(changes) > 0 && changes[0].Tick < tick; changes = changes[1:] {
			text = changes[0].Text
		}
		samples[i], _ = strconv.ParseFloat(text, 64) // what is no number is drawn as 0
	}
	least, most := slices.Min(samples[:]), slices.Max(samples[:])
	for i, v := range samples {
		if p[i] = 0.5; most > least && !math.IsInf(most-least, 0) {
			p[i] = float32((v - least) / (most - least))
		}
	}
	return p
}
