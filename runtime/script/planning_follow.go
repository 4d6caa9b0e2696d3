package script

import (
	"slices"

	"troupe/runtime/planner"
	"troupe/runtime/value"
)

// check goes on testing what the rest of the plan needs, while there is work left. Whole says that a round has ended.
func (p *planning) check(o outlook, work *int) (amiss *planner.Literal, whole bool) {
	for ; p.checked < p.watch.Len() && amiss == nil; p.checked++ {
		if *work <= 0 {
			return nil, false
		}
		var done int
		amiss, done = p.watch.Check(p.checked, p.next, p.running, o)
		*work -= done
	}
	p.checked = 0
	return amiss, true
}

// lastGave reports whether the last step should have seen to a literal that must be perceived.
func (p *planning) lastGave(l *planner.Literal) bool {
	a := p.plan[p.next-1]
	effects := p.lifted.Steps[a.Step].Adds
	if l.Not {
		effects = p.lifted.Steps[a.Step].Deletes
	}
	return !p.believed(l.Relation) && slices.ContainsFunc(effects, func(e planner.Atom) bool { return e.Bind(a.Args).Covers(l.Fact) })
}

func (p *planning) believed(relation int) bool {
	test := p.lifted.relations[relation].test
	return test != nil && test.op == opBelieves
}

// dropPlan stops any step that is running. The next search begins a tick later, with fresh percepts.
func (m *Machine) dropPlan(p *planning, f *frame, s *statement, reason string) Outcome {
	m.stop(f)
	m.host.Record(PlanTopic, value.Text("the plan no longer fits: "+reason), "dropped", &s.place)
	p.plan, p.watch, p.running = nil, nil, false
	if p.fruitless++; p.fruitless < maxFruitless {
		return Running
	}
	m.status = gaveUp
	m.host.Record(PlanTopic, value.Text("the planner gave up: no plan lasts for one step"), m.status.String(), &s.place)
	return Failed
}

func (m *Machine) takeStep(p *planning, f *frame, s *statement) Outcome {
	a := p.plan[p.next]
	t := p.lifted.tasks[a.Step]
	if !p.running {
		p.running, p.since = true, m.process.clock
		m.steps -= outsideCost
		f.held = append(append(f.held[:0], p.objects.all(a.Args[:t.settled])...), make([]value.Value, t.slots-t.settled)...)
		f.using, f.mark = t.interaction, m.process.clock+turnTicks
	}
	var outcome Outcome
	if t.interaction != nil {
		outcome = m.guide(f, &s.place)
	} else {
		outcome = m.enter(f, &t.Body, &s.place)
	}
	switch outcome {
	case Failed:
		p.setBack(a, m.status)
	case Succeeded:
		m.stop(f)
		p.waited = m.bringAbout(p, a) || m.process.clock > p.since
		p.next, p.running, p.checked, p.since, p.fruitless = p.next+1, false, 0, m.process.clock, 0
		// Rules get their turn before the next step, since they may change what it needs.
		m.yield()
	}
	return outcome
}

// bringAbout forgets and believes the plain facts that a step gives, and reports whether it gives anything else.
func (m *Machine) bringAbout(p *planning, a planner.Action) (more bool) {
	step, place := &p.lifted.Steps[a.Step], &p.lifted.tasks[a.Step].Place
	relation := func(at int, args []planner.Object) value.Value {
		return value.Relation(p.lifted.relations[at].test.args[0].name, p.objects.all(args))
	}
	var given []value.Value
	for _, effect := range step.Adds {
		if more = more || !p.believed(effect.Relation); p.believed(effect.Relation) {
			given = append(given, relation(effect.Relation, effect.Bind(a.Args).Args))
		}
	}
	for _, effect := range step.Deletes {
		if !p.believed(effect.Relation) {
			more = true
			continue
		}
		found, _ := outlook{m, p}.Facts(effect.Bind(a.Args))
		for _, args := range found {
			if fact := relation(effect.Relation, args); effect.Unify(args, slices.Clone(a.Args)) && !slices.ContainsFunc(given, fact.Equal) {
				m.forget(fact, place)
			}
		}
	}
	for _, fact := range given {
		m.believe(fact, place)
	}
	return more
}

func (p *planning) setBack(a planner.Action, status value.Value) {
	s := setback{call: p.call(a)}
	if at := slices.IndexFunc(p.setbacks, func(other setback) bool { return other.call.Equal(s.call) }); at >= 0 {
		s = p.setbacks[at]
		p.setbacks = slices.Delete(p.setbacks, at, at+1)
	}
	p.setbacks, p.status = append(p.setbacks, setback{s.call, s.failures + 1, true}), status
}

func (p *planning) barred(call value.Value) bool {
	return slices.ContainsFunc(p.setbacks, func(s setback) bool { return s.barred && s.call.Equal(call) })
}

// relent gives the steps that have failed another chance, and reports whether any has one left.
func (p *planning) relent() (some bool) {
	for i := range p.setbacks {
		if s := &p.setbacks[i]; s.barred && s.failures < maxFailures {
			s.barred, some = false, true
		}
	}
	return some
}
