package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// outsideCost is the steps that a built-in statement costs, so that an endless loop cannot flood the log.
const outsideCost = 50

func (m *Machine) call(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		clear(vars[s.fresh[0]:s.fresh[1]])
	}
	switch {
	case s.kind == syntax.Perform:
		return m.perform(f, s, vars, first)
	case s.task != nil:
		return m.callTask(f, s, vars, first)
	case first:
		return m.callBuiltin(f, s, vars)
	case f.ticket != 0:
		return Running
	}
	m.status = f.exit
	return succeededIf(f.exit.Equal(completed), Failed)
}

func (m *Machine) callBuiltin(f *frame, s *statement, vars []value.Value) Outcome {
	m.steps -= outsideCost
	call := Call{s.builtin, m.push(len(s.args)), s.place}
	defer m.pop(len(s.args))
	for i, arg := range s.args {
		call.Args[i] = m.eval(arg, vars)
	}
	if m.unit.setting.Builtins[s.builtin].Role == Command {
		m.apply(call)
		return Succeeded
	}
	if !m.fits(call) {
		// Like every action, one that was handed an unknown value takes a tick to fail.
		f.exit = unknown
		return succeededIf(m.instant(), Running)
	}
	ticket, err := m.host.Begin(call, m.started || m.instant())
	if m.raiseFrom(err, s.place); m.instant() {
		return Succeeded
	}
	f.ticket = ticket
	return Running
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
		m.checkArguments(s.task, f.held, s.place)
	}
	outcome := m.enter(f, s, s.task, f.held)
	if outcome == Succeeded {
		for i, arg := range s.args {
			if arg.op == opVariable && !vars[arg.index].Bound() {
				vars[arg.index] = f.held[i]
			}
		}
	}
	return outcome
}

// perform pursues a goal that is known only in play. The frame holds the goal, and then the task's variables.
func (m *Machine) perform(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		f.held = append(f.held, m.eval(s.node, vars))
	}
	task := m.taskFor(f.held[0], s.place)
	if task == nil {
		return Failed
	}
	if first {
		f.held = append(f.held, m.variablesFor(task, f.held[0], s.place)...)
	}
	return m.enter(f, s, task, f.held[1:])
}

func (m *Machine) taskFor(goal value.Value, place diag.Place) *Task {
	task := m.unit.tasks[KeyOf(goal)]
	if task == nil {
		m.raise(diag.Errorf(place, "there is no task for the goal %s", goal.Describe()).Suggest("write one, or add its script to the character"))
	}
	return task
}

func (m *Machine) variablesFor(task *Task, goal value.Value, place diag.Place) []value.Value {
	vars := make([]value.Value, task.slots)
	copy(vars, goal.Items())
	m.checkArguments(task, vars, place)
	return vars
}

func (m *Machine) checkArguments(task *Task, args []value.Value, place diag.Place) {
	for i, param := range task.params {
		if v := args[i]; v.Bound() && (!param.Type.Accepts(v) || (param.Class != "" && !m.host.Is(v, param.Class))) {
			m.raise(wrongType(place, task.Name, param, v))
		}
	}
}

// enter advances the task that a statement called.
func (m *Machine) enter(f *frame, s *statement, task *Task, vars []value.Value) Outcome {
	const namedCalls = 4
	if m.calls >= MaxCallDepth {
		m.raise(diag.Errorf(s.place, "tasks call each other more than %d deep", MaxCallDepth).Suggest("repeat with a while instead"))
	}
	if m.fault != nil {
		return Failed
	}
	if len(f.inner) == 0 {
		f.branch(1)
	}
	m.calls++
	outcome := m.block(&f.inner[0], task.block, vars)
	m.calls--
	if m.fault != nil && m.chain < namedCalls {
		m.fault.Message += ", in " + task.Name + " called from " + lineOf(s.place)
		m.chain++
	}
	if outcome == returned {
		return Succeeded
	}
	return outcome
}
