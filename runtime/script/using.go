package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

var (
	unmet   = value.Text("unmet")
	busy    = value.Text("busy")
	useName = value.Text("use")
)

// use advances the built-in of that name. The frame holds the interaction's variables.
func (m *Machine) use(f *frame, args []value.Value, place *diag.Place) Outcome {
	outcome := Failed
	if f.using != nil || m.beginUse(f, args, place) {
		outcome = m.guide(f, place)
	}
	if outcome == Succeeded {
		m.believeGives(f.using, f.held)
	} else if outcome == Failed && f.using == nil {
		m.host.Record(ActionTopic, useName, m.status.String(), place)
		f.exit = m.status // like every action, it takes a tick to fail
		return Running
	}
	return outcome
}

// beginUse finds the interaction, and reports whether its needs are met.
func (m *Machine) beginUse(f *frame, args []value.Value, place *diag.Place) bool {
	var in *interaction
	if props := m.unit.setting.Props; props != nil {
		for _, each := range props.interactions {
			if each.Name == args[1].Text() && m.host.Offers(args[0], each.index) {
				in = each
			}
		}
	}
	if m.status = unknown; in == nil {
		return false
	} else if !in.takes(len(args) - 1) {
		m.raise(diag.Errorf(*place, "%s cannot take %s more", in.Name, diag.Counted(len(args)-2, "argument")).Suggest("write " + in.usage(args[0].String())))
		return false
	}
	f.held = append(f.held[:0], make([]value.Value, in.slots)...)
	f.held[0] = args[0]
	copy(f.held[1:len(in.params)], args[2:])
	for i, v := range args[len(in.params)+1:] {
		if o := in.optional[i]; !o.Type.Accepts(v) {
			m.raise(wrongType(*place, in.Name, o.Param, v))
		}
		f.held[in.optional[i].slot] = v
	}
	if m.checkArguments(&in.Task, f.held, *place); m.fault != nil {
		return false
	}
	if in.needs != nil && !m.first(in.needs, f.held) {
		m.status = unmet
		m.host.Record(PlanTopic, value.Text(in.call(f.held).String()+" needs "+words(in.needs, f.held)), unmet.String(), &in.needs.place)
		return false
	}
	f.using = in
	return true
}

func (in *interaction) call(vars []value.Value) value.Value {
	return value.Relation(useName.Text(), slices.Concat([]value.Value{vars[0], value.Text(in.Name)}, vars[1:len(in.params)]))
}

// guide claims the prop for this tick, and runs the steps in the frame's inner one. Until the process's clock reaches
// f.mark, it waits its turn at a prop that is busy.
func (m *Machine) guide(f *frame, place *diag.Place) Outcome {
	if f.exit.Bound() {
		return Succeeded
	}
	in, begun := f.using, len(f.inner) > 0
	outcome := Running
	switch answer := m.host.Claim(f.held[0], in.shared); {
	case !begun && (!answer.Bound() || answer.Equal(busy) && m.process.clock < f.mark):
	case answer.Bound() && !answer.Equal(completed):
		m.status, outcome = answer, Failed
	default:
		outcome = m.follow(f, place)
	}
	if outcome == Succeeded {
		m.host.Record(ActionTopic, useName, Completed, place)
		f.exit, outcome = completed, Running // a tick passes, so that what it has changed can be seen
	} else if outcome == Failed && m.fault == nil {
		m.host.Record(ActionTopic, useName, m.status.String(), place)
	}
	return outcome
}

func (m *Machine) follow(f *frame, place *diag.Place) Outcome {
	in := f.using
	if len(f.inner) == 0 {
		f.branch(1)
		m.chooseSteps(in, f.held, &f.inner[0])
	}
	body := &in.Body
	if own := f.inner[0].own; own != nil {
		body, m.overriding = &own.Body, append(m.overriding, own)
		defer func() { m.overriding = m.overriding[:len(m.overriding)-1] }()
	}
	return m.enter(&f.inner[0], body, place)
}

// chooseSteps gives a frame the variables for the interaction's steps, or for the task that the mind has in their place.
// Within that task, use means the prop's own.
func (m *Machine) chooseSteps(in *interaction, vars []value.Value, into *frame) {
	args := slices.Clone(vars[:len(in.params)])
	for _, o := range in.optional {
		if !vars[o.slot].Bound() {
			vars[o.slot] = m.eval(o.value, vars)
		}
		args = append(args, vars[o.slot])
	}
	for count := len(args); count >= len(in.params); count-- {
		own := m.unit.tasks[Key{Name: OverridePrefix + in.Name, Arity: count}]
		if own != nil && !slices.Contains(m.overriding, own) && (own.params[0].Class == "" || m.host.Is(args[0], own.params[0].Class)) {
			into.own, into.held = own, append(append(into.held, args[:count]...), make([]value.Value, own.slots-count)...)
			m.ready(own, into.held, own.Place)
			return
		}
	}
	into.held = append(into.held, vars...)
}

// setAside stops the steps of an interaction that is being suspended. Its claim lapses, and it begins again if it is resumed.
func (m *Machine) setAside(f *frame) {
	for i := range f.inner {
		m.stop(&f.inner[i])
	}
	f.inner = f.inner[:0]
}

// believeGives forgets and believes the plain facts among what an interaction gives.
func (m *Machine) believeGives(in *interaction, vars []value.Value) {
	if in.gives == nil {
		return
	}
	changes, _ := changesOf(&in.Task)
	for _, c := range changes {
		if c.op == opBelieves && c.not {
			m.forgetAll(&statement{node: c.node.args[0], place: c.place}, vars)
		}
	}
	for _, c := range changes {
		if c.op == opBelieves && !c.not {
			m.believe(m.eval(c.node.args[0], vars), &c.place)
		}
	}
}
