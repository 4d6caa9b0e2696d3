package why

import (
	"context"
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/sim"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// Past returns the latest snapshot of a run at or before a tick; if there is none so early, its first.
type Past func(tick int) *sim.Snapshot

// moment is one character at one tick.
type moment struct {
	run     *sim.Sim
	truth   *world.World
	self    *link.Percept
	thinker *mind.Thinker // nil if it has no mind
}

func momentOf(s *sim.Sim, who string) (m moment, present bool) {
	truth := sim.Truth(s)
	entity, present := truth.Cast.Find(value.Text(who))
	if !present {
		return m, false
	}
	return moment{s, truth, &truth.Things[entity], sim.Consult(s, entity)}, true
}

// inquiry is one question on its way to an answer.
type inquiry struct {
	moment
	ctx        context.Context
	who        string
	past       Past
	intentions []mind.Intention

	records []record // oldest first
	from    int      // the tick from which they are known
	whole   bool     // there is no going further back

	traced []Subject // that have been explained, so that a ring of tasks ends
	answer Explanation
}

func begin(ctx context.Context, s *sim.Sim, past Past, who string) (*inquiry, error) {
	now, present := momentOf(s, who)
	if !present {
		var names []string
		for _, e := range s.Entities() {
			names = append(names, e.Name)
		}
		return nil, diag.Errorf(diag.Place{}, "the scene has nothing named %q", who).Suggest(diag.DidYouMean(who, names, "name one of its characters"))
	}
	q := &inquiry{moment: now, ctx: ctx, who: who, past: past, from: s.Tick()}
	switch {
	case now.self.Gone:
		q.say(0, thing(who).words(" has been removed from the scene"))
	case s.Ending() != nil:
		q.say(0, words("The play has finished"))
	case now.thinker == nil:
		q.say(0, thing(who).words(" does nothing, since it has no modes, scripts or goals"))
	default:
		q.intentions = now.thinker.Intentions()
	}
	return q, nil
}

func (q *inquiry) say(depth int, p phrase) {
	q.answer = append(q.answer, Line{depth, p.words(".")})
}

func (q *inquiry) running() *mind.Intention {
	if i := slices.IndexFunc(q.intentions, func(in mind.Intention) bool { return in.Progress == mind.Running }); i >= 0 {
		return &q.intentions[i]
	}
	return nil
}

// find returns an entity as it truly is, or nil if a value names none.
func (m *moment) find(name value.Value) *link.Percept {
	if entity, found := m.truth.Cast.Find(name); found && name.Bound() {
		return &m.truth.Things[entity]
	}
	return nil
}

// runTick takes one of a mind's ticks, which count from the start of the scene, to the run's.
func (m *moment) runTick(tick int) int { return tick + sim.SceneBegan(m.run) }

func intentionName(in *mind.Intention) phrase {
	if in.Goal.Bound() {
		return words("the goal ").source(in.Goal.String(), in.Place)
	}
	return words("the mode ").source(in.Mode, in.Place)
}

func ranked(in *mind.Intention) phrase {
	return intentionName(in).words(fmt.Sprintf(" (priority %.4g)", in.Worth))
}
