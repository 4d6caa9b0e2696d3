package why

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/program"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// horizons are how many ticks back the past is searched: each only if the one before has no answer.
var horizons = [...]int{15 * sim.TicksPerSecond, 120 * sim.TicksPerSecond, 900 * sim.TicksPerSecond}

// record is something that the character did or that was done to it, with what could be told of it only then.
type record struct {
	sim.Event                // with only a Tick, for a reason
	reason    *script.Reason // or nil
	failed    bool           // it is a step that did
	account   phrase         // of such a step; of a rule or an edge, the grounds
}

// replay plays the past again from about a tick up to another, and shows each tick once it has been played.
// It returns where it began.
func (q *inquiry) replay(from, until int, visit func(s *sim.Sim, events []sim.Event)) int {
	s, inputs := sim.Retrace(q.past(max(from, 0)), q.who), q.run.Inputs()
	began := s.Tick()
	for next := len(s.Inputs()); s.Tick() < until && q.ctx.Err() == nil; {
		for ; next < len(inputs) && inputs[next].Tick <= s.Tick(); next++ {
			_ = s.Give(inputs[next]) // it was taken the first time
		}
		visit(s, s.Step())
	}
	return began
}

// latest returns the last record that fits, or nil.
func (q *inquiry) latest(fits func(*record) bool) *record {
	for _, horizon := range append([]int{0}, horizons[:]...) {
		if from := q.run.Tick() - horizon; from < q.from && !q.whole {
			q.recall(from)
		}
		for i := len(q.records) - 1; i >= 0; i-- {
			if fits(&q.records[i]) {
				return &q.records[i]
			}
		}
	}
	return nil
}

// lately is latest among the records of the ticks from one up to another.
func (q *inquiry) lately(from, until int, fits func(*record) bool) *record {
	if from < q.from && !q.whole {
		q.recall(from)
	}
	for i := len(q.records) - 1; i >= 0 && q.records[i].Tick >= from; i-- {
		if q.records[i].Tick <= until && fits(&q.records[i]) {
			return &q.records[i]
		}
	}
	return nil
}

// recall adds the records from a tick up to those that are known.
func (q *inquiry) recall(from int) {
	var records []record
	var begun []script.Reason
	var last record // the failed action that was last looked into
	began := q.replay(from, q.from, func(s *sim.Sim, events []sim.Event) {
		tick := s.Tick() - 1
		for _, reason := range sim.Reasons(s) {
			if reason.Kind == script.Began {
				begun = append(slices.DeleteFunc(begun, func(r script.Reason) bool { return r.Place == reason.Place }), reason)
			} else if then, present := momentOf(s, q.who); present {
				records = append(records, then.recordReason(tick, reason))
			}
		}
		for _, e := range events {
			r := record{Event: e}
			if e.Who != q.who && e.Kind != sim.KindAttribute {
				continue
			} else if e.Kind == sim.KindWarning {
				r.failed, r.account = true, lineOf(e.Place).words(" has a fault: "+e.Text)
			} else if e.Kind == sim.KindAction && e.Status != string(link.Completed) && e.Status != string(link.Superseded) {
				// A character that is stuck may fail in every tick, and finding the cause takes long.
				if e.Place != last.Place || e.Status != last.Status || e.Tick > last.Tick+sim.TicksPerSecond {
					then, _ := momentOf(s, q.who)
					last = record{Event: e, account: then.failedAction(&e, begun)}
				}
				r.failed, r.account = true, last.account
			}
			records = append(records, r)
		}
	})
	q.records, q.from, q.whole = append(records, q.records...), min(began, q.from), began == 0 || began > max(from, 0)
}

func (m *moment) recordReason(tick int, reason script.Reason) record {
	r := record{Event: sim.Event{Tick: tick, Place: reason.Place}, reason: &reason}
	switch failed := reason.Finding.Failed; {
	case reason.Kind == script.GaveUp:
		r.failed, r.account = true, words("it came to the fail on ").and(lineOf(reason.Place))
	case failed != nil:
		r.failed, r.account = true, source("require", reason.Place).words(" needed ").and(clauseWords(failed)).because(m.cause(failed))
	default:
		r.account = m.grounds(reason.Finding.Held, reason.Demand)
	}
	return r
}

// falseSince words for how long a clause has been false.
func (q *inquiry) falseSince(c *script.Clause) phrase {
	query, until := program.Probe(q.thinker.Role(), c.Test), q.run.Tick()
	for _, horizon := range horizons {
		held, from := -1, max(q.run.Tick()-horizon, sim.SceneBegan(q.run))
		began := q.replay(from, until, func(s *sim.Sim, _ []sim.Event) {
			if sim.SceneBegan(s) == sim.SceneBegan(q.run) && s.Ask(query).Holds {
				held = s.Tick()
			}
		})
		switch {
		case held >= 0:
			return words(", false since ").moment(held)
		case began <= sim.SceneBegan(q.run):
			return words(", false since the start")
		case began > from || horizon == horizons[len(horizons)-1]:
			return words(", false since before ").moment(began)
		}
		until = min(until, began)
	}
	return nil
}
