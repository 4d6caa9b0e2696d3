package script

import (
	"maps"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
	"troupe/runtime/value"
)

// objects numbers values for the planner.
type objects struct {
	values []value.Value
	byHash map[uint64]planner.Object // a value whose hash is taken is under the next free one
	digest value.Digest
}

func (o *objects) clone() objects {
	return objects{slices.Clip(o.values), maps.Clone(o.byHash), o.digest}
}

func (o *objects) number(v value.Value) planner.Object {
	for hash := v.Hash(); ; hash++ {
		at, taken := o.byHash[hash]
		if taken && !o.values[at].Equal(v) {
			continue
		} else if !taken {
			if o.byHash == nil {
				o.byHash = map[uint64]planner.Object{}
			}
			at = planner.Object(len(o.values))
			o.byHash[hash], o.values = at, append(o.values, v)
			o.digest.Value(v)
		}
		return at
	}
}

// value returns an unbound value for planner.Any.
func (o *objects) value(at planner.Object) value.Value {
	if at == planner.Any {
		return value.Value{}
	}
	return o.values[at]
}

func (o *objects) all(list []planner.Object) []value.Value {
	values := make([]value.Value, len(list))
	for i, at := range list {
		values[i] = o.value(at)
	}
	return values
}

// outlook is the world as a mind takes it to be now, for the planner to ask.
type outlook struct {
	m *Machine
	*planning
}

// workPerStep is one step of a condition, in the planner's units.
const workPerStep = 10

func (a *askable) variables(o *objects, args []planner.Object) []value.Value {
	vars := make([]value.Value, a.slots)
	for i, slot := range a.args {
		vars[slot] = o.value(args[i])
	}
	return vars
}

func (o outlook) Facts(pattern planner.Fact) (found [][]planner.Object, work int) {
	m, a := o.m, &o.lifted.relations[pattern.Relation]
	vars, steps := a.variables(&o.objects, pattern.Args), m.steps
	solution := func() bool {
		args := make([]planner.Object, len(a.args))
		for i, slot := range a.args {
			if !vars[slot].Bound() {
				return false
			}
			args[i] = o.objects.number(vars[slot])
		}
		found = append(found, args)
		return false
	}
	switch m.work, m.trail = MaxQuerySteps, m.trail[:0]; {
	case a.test == nil:
		o.members(a.class, &vars[a.args[0]], solution)
	case a.test.op == opAttribute:
		wanted := vars[1]
		o.members(Param{}, &vars[0], func() bool {
			vars[1] = m.attribute(a.test, vars[0])
			return (!wanted.Bound() || wanted.Equal(vars[1])) && solution()
		})
	default:
		m.solve(a.test, vars, solution)
	}
	work, m.steps = (steps-m.steps+1)*workPerStep+a.slots, steps // the planner has a budget of its own
	return found, work
}

// members calls visit with a variable as each value that a parameter may have, or only as the one that it has.
func (o outlook) members(p Param, variable *value.Value, visit func() bool) {
	candidates := []value.Value{*variable}
	if !variable.Bound() && p.Type == Bool {
		candidates = []value.Value{value.Bool(true), value.Bool(false)}
	} else if !variable.Bound() {
		candidates = o.m.host.Known(nil)
	}
	for _, *variable = range candidates {
		if o.m.steps--; p.Type.Accepts(*variable) && (p.Class == "" || o.m.host.Is(*variable, p.Class)) &&
			(p.offers == nil || o.m.host.Offers(*variable, p.offers.index)) {
			visit()
		}
	}
}

func (o outlook) Cost(a planner.Action) (float64, bool) {
	m, t, vars := o.m, o.lifted.tasks[a.Step], o.objects.all(a.Args)
	for i, p := range t.params {
		if !p.Type.Accepts(vars[i]) {
			return 0, false
		}
	}
	if len(o.setbacks) > 0 && o.barred(o.call(a)) {
		return 0, false
	} else if t.cost == nil {
		return 1, true
	}
	defer func(steps int) { m.steps = steps }(m.steps)
	m.work = MaxQuerySteps
	cost := m.eval(t.cost, vars)
	known := m.isNumber(t.cost.place, "cost", cost)
	if known && (cost.Number() < 0 || cost.Number() > planner.MaxCost) {
		m.raise(diag.Errorf(t.cost.place, "%s would cost %s", o.call(a), cost).Suggest("keep a cost from 0 to 1000000"))
	}
	return cost.Number(), known
}

// call returns an action as a script would call its task.
func (p *planning) call(a planner.Action) value.Value {
	t := p.lifted.tasks[a.Step]
	if t.interaction != nil {
		return t.interaction.call(p.objects.all(a.Args[:len(t.params)]))
	}
	return value.Relation(t.Name, p.objects.all(a.Args[:len(t.params)]))
}

// describe words literals as conditions.
func (p *planning) describe(literals []planner.Literal, separator string) string {
	parts := make([]string, len(literals))
	for i, l := range literals {
		a := &p.lifted.relations[l.Relation]
		switch vars := a.variables(&p.objects, l.Args); {
		case a.test == nil && a.class.offers != nil:
			parts[i] = "a known prop with the interaction " + a.class.offers.Name
		case a.test == nil && a.class.Class == "":
			parts[i] = "a value for " + a.class.Name
		case a.test == nil:
			parts[i] = "is(" + vars[a.args[0]].String() + ", " + a.class.Class + ")"
		case a.test.op == opAttribute:
			parts[i] = words(a.test, vars) + " == " + vars[1].String()
		default:
			parts[i] = words(a.test, vars)
		}
		if l.Not {
			parts[i] = "not " + parts[i]
		}
	}
	return strings.Join(parts, separator)
}
