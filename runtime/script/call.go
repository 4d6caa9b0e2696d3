package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// outsideCost is the steps that a built-in statement costs, so that an endless loop cannot flood the log.
const outsideCost = 50

func (m *Machine) call(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		clear(vars[s.fresh[0]:s.fresh[1]])
	}
	if s.task != nil {
		return m.callTask(f, s, vars, first)
	}
	args := m.push(len(s.args))
	defer m.pop(len(args))
	for i := 0; first && i < len(args); i++ {
		args[i] = m.eval(s.args[i], vars)
	}
	return m.act(f, s.builtin, args, &s.place)
}

// act advances a built-in action or command. It needs the arguments only the first time.
func (m *Machine) act(f *frame, builtin int, args []value.Value, place *diag.Place) Outcome {
	switch {
	case f.ticket != 0:
		return Running
	case f.using != nil:
		return m.use(f, nil, place)
	case f.barriers.Bound():
		if outcome := m.clearBarriers(f, place); outcome == Succeeded {
			f.exit, args = value.Value{}, f.held
			break
		} else if outcome != Failed {
			return outcome
		}
		fallthrough
	case f.exit.Bound():
		m.status = f.exit
		return succeededIf(f.exit.Equal(completed), Failed)
	}
	if m.unit.setting.Builtins[builtin].Role == Command {
		m.command(builtin, args, place)
		return Succeeded
	}
	m.steps -= outsideCost
	call := Call{Builtin: builtin, Args: args, Place: *place, Line: place, Achieving: m.achieving && !m.started}
	if !m.fits(call) {
		// Like every action, one that was handed an unknown value takes a tick to fail.
		f.exit = unknown
		return succeededIf(m.instant(), Running)
	}
	if m.unit.setting.Builtins[builtin].Guided {
		return m.use(f, args, place)
	} else if m.achieving {
		f.held = append(f.held[:0], args...) // to try again, if there is a barrier
	}
	ticket, err := m.host.Begin(call, m.started || m.instant())
	if m.raiseFrom(err, *place); m.instant() {
		return Succeeded
	}
	f.ticket = ticket
	return Running
}

func (m *Machine) command(builtin int, args []value.Value, place *diag.Place) {
	m.steps -= outsideCost
	if call := (Call{Builtin: builtin, Args: args, Place: *place, Line: place}); m.fits(call) {
		m.host.Apply(call)
	}
}

func (m *Machine) callTask(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		f.held = append(f.held, make([]value.Value, s.task.slots)...)
		for i, arg := range s.args {
			if arg.op == opVariable {
				f.held[i] = vars[arg.index]
			} else {
				f.held[i] = m.eval(arg, vars)
			}
		}
		m.ready(s.task, f.held, s.place)
	}
	outcome := m.enter(f, &s.task.Body, &s.place)
	if outcome == Succeeded {
		for i, arg := range s.args {
			if arg.op == opVariable && !vars[arg.index].Bound() {
				vars[arg.index] = f.held[i]
			}
		}
	}
	return outcome
}

func (m *Machine) checkArguments(task *Task, vars []value.Value, place diag.Place) {
	for i, param := range task.params {
		if v := vars[i]; v.Bound() && (!param.Type.Accepts(v) || (param.Class != "" && !m.host.Is(v, param.Class))) {
			m.raise(wrongType(place, task.Name, param, v))
		}
	}
}

// ready checks the arguments with which a task is called. Only the planner holds a task to its needs; for a plain
// call they just give values to the variables that they bind, if they can.
func (m *Machine) ready(task *Task, vars []value.Value, place diag.Place) {
	m.checkArguments(task, vars, place)
	if task.needs != nil && m.fault == nil && slices.ContainsFunc(vars[:task.settled], func(v value.Value) bool { return !v.Bound() }) {
		m.first(task.needs, vars)
	}
}
