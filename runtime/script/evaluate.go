package script

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// eval computes a value. After a fault it returns Nothing, which every operation passes on.
func (m *Machine) eval(n *node, vars []value.Value) value.Value {
	switch n.op {
	case opConstant:
		return n.constant
	case opVariable:
		if !vars[n.index].Bound() {
			return m.raise(diag.Errorf(n.place, "%s has no value yet", n.name).Suggest("assign it first"))
		}
		return vars[n.index]
	case opSelf:
		return m.host.Self()
	case opStatus:
		if n.index >= 0 {
			return vars[n.index]
		} else if m.process != nil && m.process.caught.Bound() {
			return m.process.caught
		}
		return completed
	case opData:
		return m.relation(n, vars)
	case opVector, opList:
		return m.compound(n, vars)
	case opFact:
		return m.asFact(n, m.eval(n.args[0], vars))
	case opAttribute:
		return m.attribute(n, m.eval(n.args[0], vars))
	case opIndex:
		return m.index(n, m.eval(n.args[0], vars), m.eval(n.args[1], vars))
	case opNegate:
		return m.arithmetic(n.place, "*", m.eval(n.args[0], vars), value.Number(-1))
	case opArithmetic:
		return m.arithmetic(n.place, n.name, m.eval(n.args[0], vars), m.eval(n.args[1], vars))
	case opFunction:
		v := m.apply(Call{Builtin: n.index, Args: m.pushAll(n.args, vars), Place: n.place})
		m.pop(len(n.args))
		return v
	case opHolds:
		return value.Bool(m.exists(n.args[0], vars))
	case opKeeps:
		return value.Bool(m.solve(n.args[0], vars, accept))
	case opWording:
		return value.Text(m.Wording(m.eval(n.args[0], vars)))
	}
	return m.aggregate(n, vars)
}

// pushAll evaluates arguments onto the stack.
func (m *Machine) pushAll(args []*node, vars []value.Value) []value.Value {
	for _, arg := range args {
		v := m.eval(arg, vars)
		m.stack = append(m.stack, v)
	}
	return m.stack[len(m.stack)-len(args) : len(m.stack) : len(m.stack)]
}

func (m *Machine) relation(n *node, vars []value.Value) value.Value {
	var v value.Value
	if args := m.pushAll(n.args, vars); m.knows.Small() {
		v = m.knows.lately.Relation(n.head, n.name, args)
	} else {
		v = m.stock.Relation(n.head, n.name, args)
	}
	if m.pop(len(n.args)); v.Size() < sizeStep && v.Depth() <= MaxValueDepth {
		return v
	}
	return m.limited(n.place, v)
}

func (m *Machine) compound(n *node, vars []value.Value) value.Value {
	items := make([]value.Value, len(n.args))
	for i, arg := range n.args {
		items[i] = m.eval(arg, vars)
		if n.op == opVector && !m.isNumber(arg.place, "a vector", items[i]) {
			return value.Nothing
		}
	}
	return m.limited(n.place, assemble(n, items))
}

// isNumber raises a fault for anything but a number or Nothing.
func (m *Machine) isNumber(place diag.Place, what string, v value.Value) bool {
	if v.Kind() != value.NumberKind && v.Kind() != value.Missing {
		m.raise(wrongType(place, what, Param{Type: Number}, v))
	}
	return v.Kind() == value.NumberKind
}

// sizeStep is how many characters and items can be made in one step.
const sizeStep = 64

// limited charges for making a value, and refuses one that has grown beyond use.
func (m *Machine) limited(place diag.Place, v value.Value) value.Value {
	m.steps -= v.Size() / sizeStep
	m.work -= v.Size() / sizeStep
	p := v.Vector()
	switch sum := v.Number() + p[0] + p[1] + p[2]; {
	case math.IsInf(sum, 0) || math.IsNaN(sum):
		return m.raise(diag.Errorf(place, "this number has grown too large"))
	case v.Size() > MaxValueSize:
		return m.raise(diag.Errorf(place, "this value has grown past %d characters and items", MaxValueSize))
	case v.Depth() > MaxValueDepth:
		return m.raise(diag.Errorf(place, "this value is nested more than %d deep", MaxValueDepth))
	}
	return v
}

func (m *Machine) asFact(n *node, v value.Value) value.Value {
	switch v.Kind() {
	case value.RelationKind:
		return v
	case value.TextKind:
		return value.Relation(v.Text(), nil)
	}
	return m.raise(diag.Errorf(n.place, "a relation is needed here, not %s", v.Describe()))
}

func (m *Machine) attribute(n *node, owner value.Value) value.Value {
	switch owner.Kind() {
	case value.Missing:
		return owner
	case value.TextKind:
		return m.host.Attribute(owner, n.name)
	case value.TableKind:
		return owner.Get(n.name)
	case value.VectorKind:
		if axis := slices.Index([]string{"x", "y", "z"}, n.name); axis >= 0 {
			return value.Number(owner.Vector()[axis])
		}
	}
	return m.raise(diag.Errorf(n.place, "%s is %s, which has no attribute %s", owner.Describe(), owner.Kind(), n.name))
}

func (m *Machine) index(n *node, whole, key value.Value) value.Value {
	switch {
	case whole.Kind() == value.Missing || key.Kind() == value.Missing:
		return value.Nothing
	case whole.Kind() == value.TableKind:
		return whole.Get(key.String())
	case whole.Kind() != value.ListKind || !Int.Accepts(key):
		return m.raise(diag.Errorf(n.place, "%s cannot be looked up in %s", key.Describe(), whole.Kind()).
			Suggest("a table takes a name, and a list a whole number from 0"))
	case key.Number() < 0 || key.Number() >= float64(len(whole.Items())):
		return value.Nothing
	}
	return whole.Items()[int(key.Number())]
}

func (m *Machine) arithmetic(place diag.Place, operator string, a, b value.Value) value.Value {
	both := func(x, y value.Kind) bool { return a.Kind() == x && b.Kind() == y }
	scaled := func(v mgl64.Vec3, by float64) value.Value { return m.limited(place, value.Vector(v.Mul(by))) }
	switch {
	case a.Kind() == value.Missing || b.Kind() == value.Missing:
		return value.Nothing
	case (operator == "/" || operator == "%") && b.Kind() == value.NumberKind && b.Number() == 0:
		return m.raise(diag.Errorf(place, "this divides by zero"))
	case both(value.NumberKind, value.NumberKind):
		return m.limited(place, value.Number(calculate(operator, a.Number(), b.Number())))
	case operator == "+" && both(value.ListKind, value.ListKind):
		return m.limited(place, value.List(slices.Concat(a.Items(), b.Items())))
	case operator == "+" && (a.Kind() == value.TextKind || b.Kind() == value.TextKind):
		return m.limited(place, value.Text(a.String()+b.String()))
	case (operator == "+" || operator == "-") && both(value.VectorKind, value.VectorKind):
		return scaled(a.Vector().Add(b.Vector().Mul(calculate(operator, 0, 1))), 1)
	case (operator == "*" || operator == "/") && both(value.VectorKind, value.NumberKind):
		return scaled(a.Vector(), calculate(operator, 1, b.Number()))
	case operator == "*" && both(value.NumberKind, value.VectorKind):
		return scaled(b.Vector(), a.Number())
	}
	return m.raise(diag.Errorf(place, "%s %s %s cannot be worked out", a.Describe(), operator, b.Describe()))
}

func calculate(operator string, a, b float64) float64 {
	switch operator[0] {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	case '/':
		return a / b
	}
	// The remainder has the divisor's sign, so that -90 % 360 is 270.
	rest := math.Mod(a, b)
	if rest != 0 && (rest < 0) != (b < 0) {
		rest += b
	}
	return rest
}

// fits checks a call's arguments against its signature. Nothing fits any type, but makes known false.
func (m *Machine) fits(call Call) (known bool) {
	signature := &m.unit.setting.Builtins[call.Builtin]
	known = true
	for i, arg := range call.Args {
		if param := signature.Param(i); param.Type.Accepts(arg) {
			continue
		} else if known = false; arg.Kind() != value.Missing {
			m.raise(wrongType(call.Place, signature.Name, param, arg))
		}
	}
	return known && m.fault == nil
}

func (m *Machine) apply(call Call) value.Value {
	if !m.fits(call) {
		return value.Nothing
	}
	return m.limited(call.Place, m.host.Apply(call))
}

func (m *Machine) aggregate(n *node, vars []value.Value) value.Value {
	var items []value.Value
	total, best := 0.0, value.Nothing
	mark := len(m.trail)
	m.solve(n.args[0], vars, func() bool {
		switch n.op {
		case opCount:
			total++
		case opSum:
			if v := m.eval(n.args[1], vars); m.isNumber(n.place, n.name, v) {
				total += v.Number()
			}
		case opAll:
			items = append(items, m.eval(n.args[1], vars))
		default:
			if score := m.eval(n.args[2], vars); m.isNumber(n.place, n.name, score) && (best.Kind() == value.Missing || score.Number() < total) {
				total, best = score.Number(), m.eval(n.args[1], vars)
			}
		}
		return m.fault != nil
	})
	m.undo(mark)
	switch n.op {
	case opAll:
		return m.limited(n.place, value.List(items))
	case opLowest:
		return best
	}
	return m.limited(n.place, value.Number(total))
}
