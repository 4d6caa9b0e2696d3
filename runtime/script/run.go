package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// Outcome is how far a process, block or statement has come.
type Outcome uint8

// A fault fails a process too, but no try catches it.
const (
	Running Outcome = iota
	Succeeded
	Failed
	Yielded // the goals have changed, so the mind should choose again within this tick
	returned
	outOfContext // a plan's while has failed, and all within that plan is being left
)

// patience is how many ticks in a row a script may use its whole budget before it earns a warning.
const patience = 10

// Run takes a process as far as it goes in one tick. If it failed, the status says how.
// Each run that ends as Running lets one tick pass on the process's clock.
func (m *Machine) Run(p *Process) (outcome Outcome, status value.Value) {
	m.running, p.atomic = running{process: p, calls: m.calls, outermost: len(m.contexts)}, false
	defer func() {
		if m.process = nil; outcome == Running {
			p.clock++
		}
	}()
	for i := range len(p.started) {
		m.runStarted(p.started[i])
	}
	outcome = m.share(&p.main.frame, p.main.block, p.main.vars)
	if p.instant && outcome == Running {
		m.raise(diag.Errorf(p.main.block[p.main.frame.at].place, "this takes no time, and must end within %d steps", MaxInstantSteps).
			Suggest("put what goes on for longer in start { … }, or post a goal"))
	}
	if m.reportFault() {
		outcome, m.status = Failed, faultStatus
	}
	p.started = slices.DeleteFunc(p.started, func(s *strand) bool { return s.frame.ended })
	m.watchStrain(p)
	switch {
	case outcome == Running && m.yielded:
		return Yielded, value.Value{}
	case outcome == Running:
		return Running, value.Value{}
	}
	m.stirred = m.stirred || !p.main.frame.ended
	m.stop(&p.main.frame)
	if p.main.frame.ended = true; p.instant && len(p.started) > 0 {
		return Running, value.Value{}
	}
	if m.Abandon(p); outcome == Failed {
		return Failed, m.status
	}
	return Succeeded, completed
}

func (m *Machine) watchStrain(p *Process) {
	if m.spinning == nil {
		p.strain = 0
	} else if p.strain++; p.strain == patience {
		m.host.Warn(diag.Warningf(m.spinning.place, "this loop goes round and round without waiting").Suggest("put a wait or an action in it"))
	}
}

// runStarted advances a started chain. Its failure ends only the chain.
func (m *Machine) runStarted(s *strand) {
	started, outermost := m.started, m.outermost
	m.started, m.outermost = true, len(m.contexts)
	if outcome := m.share(&s.frame, s.block, s.vars); m.reportFault() || outcome != Running {
		m.stop(&s.frame)
		s.frame.ended = true
	}
	m.started, m.outermost = started, outermost
}

// share runs one of several blocks that go on together. Each gets a few steps even when another has spent the budget,
// so that an endless loop cannot starve its neighbours.
func (m *Machine) share(f *frame, b block, vars []value.Value) Outcome {
	const least = 100
	if m.branches++; m.branches > MaxBranches && len(b) > 0 {
		m.raise(diag.Errorf(b[0].place, "more than %d blocks are running at once", MaxBranches).Suggest("look for a task that calls itself in a par"))
		return Failed
	}
	loan := max(least-m.steps, 0)
	m.steps += loan
	defer func() { m.steps -= loan }()
	return m.block(f, b, vars)
}

// paused reports whether nothing new may begin in this run.
func (m *Machine) paused() bool { return m.steps <= 0 || m.yielded }

func (m *Machine) block(f *frame, b block, vars []value.Value) Outcome {
	for ; f.at < len(b) && !f.ended; f.at++ {
		first := f.now == nil
		m.stirred = m.stirred || first
		if first && m.paused() {
			return Running
		} else if first && m.changed && m.anyLapsed() {
			return outOfContext
		}
		if f.now, m.work = b[f.at], MaxQuerySteps; first && m.Stepwise {
			m.reach(f.now, vars)
		}
		m.steps--
		outcome := m.statement(f, b[f.at], vars, first)
		if m.fault != nil {
			outcome = Failed
		}
		if outcome == Running {
			return Running
		}
		m.stirred = true
		m.stop(f)
		if outcome != Succeeded {
			return outcome
		}
	}
	f.ended = true
	return Succeeded
}

// stop abandons a frame's current statement, with the actions that it awaits, and runs each finally within it.
func (m *Machine) stop(f *frame) {
	if f.ticket != 0 {
		m.host.Cancel(f.ticket)
	}
	for i := range f.inner {
		m.stop(&f.inner[i])
	}
	m.leave(f)
	at := f.at
	f.reset()
	f.at = at
}

func succeededIf(ok bool, otherwise Outcome) Outcome {
	if ok {
		return Succeeded
	}
	return otherwise
}

// statement advances one statement; first says that it is only now beginning.
func (m *Machine) statement(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	switch s.kind {
	case syntax.Call:
		return m.call(f, s, vars, first)
	case syntax.Perform, syntax.Achieve:
		if s.blocks != nil { // its parts are achieved in turn
			return m.chosen(f, s, vars)
		}
		return m.pursue(f, s, vars, first)
	case syntax.If:
		return m.conditional(f, s, vars, first)
	case syntax.While, syntax.For, syntax.Until:
		return m.loop(f, s, vars, first)
	case syntax.Par:
		return m.par(f, s, vars, first)
	case syntax.Try:
		return m.alternatives(f, s, vars)
	case syntax.Choose:
		return m.choose(f, s, vars, first)
	case syntax.Ask:
		return m.converse(f, s, vars, first)
	case syntax.Atomic:
		return m.uninterrupted(f, s, vars)
	case syntax.Wait:
		if first {
			f.mark = m.process.clock + Ticks(m.number(s.node, "wait", vars))
		}
		m.wakeBy(f.mark)
		return m.waitFor(m.process.clock >= f.mark, s)
	case syntax.WaitUntil:
		return m.waitFor(m.test(s, vars), s)
	case syntax.Require:
		m.status = plainFailed
		holds := m.test(s, vars)
		if !holds && m.Retracing {
			m.recordReason(conjuncts(s.node, nil), vars, &s.place)
		}
		return succeededIf(holds, Failed)
	case syntax.Fail:
		if m.Retracing {
			m.host.Reason(Reason{Kind: GaveUp, Place: s.place})
		}
		if m.status = plainFailed; s.node != nil {
			m.status = m.eval(s.node, vars)
		}
		return Failed
	case syntax.Return:
		return returned
	}
	m.effect(s, vars)
	return Succeeded
}

// instant reports whether the statement that is running may take no time.
func (m *Machine) instant() bool { return m.process.instant && !m.started }

// wakeBy says that the process must be run again by a time on its own clock.
func (m *Machine) wakeBy(clock int) { m.WakeAt(m.now + clock - m.process.clock) }

func (m *Machine) waitFor(over bool, s *statement) Outcome {
	if !over && m.instant() {
		m.raise(cannotWait(s.place, "rules, handlers and enter and exit lines take"))
	}
	return succeededIf(over, Running)
}

// test tests a statement's condition, with the variables that it brings into being unbound.
func (m *Machine) test(s *statement, vars []value.Value) bool {
	clear(vars[s.fresh[0]:s.fresh[1]])
	return m.first(s.node, vars)
}

// number evaluates a number that a statement cannot do without.
func (m *Machine) number(n *node, what string, vars []value.Value) float64 {
	v := m.eval(n, vars)
	if !Number.Accepts(v) {
		m.raise(wrongType(n.place, what, Param{Type: Number}, v))
	}
	return v.Number()
}
