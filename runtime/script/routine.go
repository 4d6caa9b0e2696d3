package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// context is the while of a plan that the running statement lies within.
type context struct {
	body *Body
	vars []value.Value
}

func (m *Machine) inContext(c context) bool {
	clear(c.vars[c.body.whileFresh[0]:c.body.whileFresh[1]])
	m.work, m.trail = MaxQuerySteps, m.trail[:0]
	return m.exists(c.body.while, c.vars) && m.fault == nil
}

// anyLapsed tests the contexts again after the script has changed something, and notes the outermost that has failed.
func (m *Machine) anyLapsed() bool {
	m.changed = false
	for i, c := range m.contexts[m.outermost:] {
		if !m.inContext(c) {
			m.lapsed = m.outermost + i
			return true
		}
	}
	return false
}

// enter advances a task or plan whose variables a frame holds. From is where it was called, or nil for a goal of the
// mind's own. When it ends, its handlers run.
func (m *Machine) enter(f *frame, body *Body, from *diag.Place) Outcome {
	const namedCalls = 4
	if m.calls >= MaxCallDepth && from != nil {
		m.raise(diag.Errorf(*from, "tasks call each other more than %d deep", MaxCallDepth).Suggest("repeat with a while instead"))
	}
	if m.fault != nil {
		return Failed
	}
	if f.body == nil {
		f.branch(1)
		f.body = body
	}
	outcome := m.within(f, body)
	if m.fault != nil && m.chain < namedCalls && from != nil {
		m.fault.Message += ", in " + body.Name + " called from " + lineOf(*from)
		m.chain++
	}
	if outcome == Running {
		return Running
	}
	m.stop(&f.inner[0])
	switch {
	case m.fault != nil:
	case outcome == Succeeded || outcome == returned:
		outcome = Succeeded
		m.atOnce(body.onSuccess, f.held, value.Value{})
	case outcome == Failed:
		m.atOnce(body.onFail, f.held, m.status)
	}
	m.leave(f)
	return outcome
}

// within runs a body's block for as long as its while holds.
func (m *Machine) within(f *frame, body *Body) (outcome Outcome) {
	m.calls++
	defer func() { m.calls-- }()
	if body.while == nil {
		return m.block(&f.inner[0], body.block, f.held)
	}
	own := len(m.contexts)
	if m.contexts = append(m.contexts, context{body, f.held}); m.inContext(m.contexts[own]) {
		outcome = m.block(&f.inner[0], body.block, f.held)
	} else {
		outcome, m.lapsed = outOfContext, own
	}
	if m.contexts = m.contexts[:own]; outcome == outOfContext && m.lapsed == own {
		outcome, m.status = Failed, lapsedStatus
	}
	return outcome
}

// leave runs the finally of the task or plan that a frame has entered, if it has entered one.
func (m *Machine) leave(f *frame) {
	if body := f.body; body != nil {
		f.body = nil
		m.atOnce(body.finally, f.held, value.Value{})
	}
}

// atOnce runs a block that takes no time, in the midst of whatever else is running. The actions that it begins run to
// their ends, and a fault in it is its own. Caught is what status() gives.
func (m *Machine) atOnce(b block, vars []value.Value, caught value.Value) {
	if len(b) == 0 {
		return
	}
	if m.calls > MaxCallDepth+1 || m.instants > 0 && m.steps < -MaxInstantSteps {
		m.host.Warn(diag.Warningf(b[0].place, "handlers keep setting each other off, so this one is left out").Suggest("post the goal again, or repeat with a while"))
		return
	}
	p := reuse(&m.spare)
	p.main.frame.reset()
	*p = Process{instant: true, caught: caught, main: strand{block: b, vars: vars, frame: p.main.frame}}

	outer, fault, chain, status, steps, owner := m.running, m.fault, m.chain, m.status, m.steps, m.host.Detach()
	// One within another shares its budget, so that handlers that set off several more still end.
	budget := MaxInstantSteps
	if m.instants > 0 {
		budget = steps
	}
	m.fault, m.steps, m.calls, m.instants = nil, budget, m.calls+1, m.instants+1
	outcome, _ := m.Run(p)
	m.running, m.fault, m.chain, m.status, m.steps, m.instants = outer, fault, chain, status, steps-(budget-m.steps), m.instants-1
	if p.main.vars = nil; outcome == Running {
		m.host.Rejoin(owner, p)
		return
	}
	m.spare = append(m.spare, p)
	m.host.Rejoin(owner, nil)
}

// AtOnce runs a line that takes no time, with a table of its given variables. Its actions run to their ends.
func (m *Machine) AtOnce(line *Body, given value.Value) {
	if line != nil {
		vars := m.push(line.slots)
		load(vars, line.Given, given)
		m.whole(line, vars)
		m.pop(line.slots)
	}
}

// whole runs a rule's body, or another line that takes no time.
func (m *Machine) whole(body *Body, vars []value.Value) {
	if !body.straight || m.process != nil {
		m.atOnce(body.block, vars, value.Value{})
		return
	}
	for _, s := range body.block {
		if m.Stepwise {
			m.reach(s, vars)
		}
		if m.work, m.steps, m.stirred = MaxQuerySteps, m.steps-1, m.stirred || m.ruled; s.kind == syntax.Call {
			m.command(s.builtin, m.pushAll(s.args, vars), &s.place)
			m.pop(len(s.args))
		} else {
			m.effect(s, vars)
		}
		if m.fault != nil && m.reportFault() {
			return
		}
	}
}

// Abandon stops a process for good, which runs each finally that it lies within.
func (m *Machine) Abandon(p *Process) {
	m.stop(&p.main.frame)
	for _, s := range p.started {
		m.stop(&s.frame)
	}
	p.started = nil
}

// Suspend runs the on suspend handlers of a process, the innermost first.
func (m *Machine) Suspend(p *Process) { m.suspend(&p.main.frame) }

func (m *Machine) suspend(f *frame) {
	for i := range f.inner {
		m.suspend(&f.inner[i])
	}
	if f.using != nil {
		m.setAside(f)
	}
	if f.body != nil {
		m.atOnce(f.body.onSuspend, f.held, value.Value{})
	}
}

// Resume runs the on resume handlers of a process, the outermost first, as far as a plan whose while no longer holds.
func (m *Machine) Resume(p *Process) { m.resume(&p.main.frame) }

func (m *Machine) resume(f *frame) {
	if f.body != nil {
		if f.body.while != nil && !m.inContext(context{f.body, f.held}) {
			m.reportFault()
			return
		}
		m.atOnce(f.body.onResume, f.held, value.Value{})
	}
	for i := range f.inner {
		m.resume(&f.inner[i])
	}
}
