package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// plan is one way to reach a goal.
type plan struct {
	Body
	label         value.Value
	goal          []*node // patterns for its arguments
	when, utility *node   // each may be nil
}

// pursuit is a perform or achieve on its way. The statement's frame has one inner frame, in which the way that has
// been taken runs: a plan, a task, an action, or else the planner.
type pursuit struct {
	goal     value.Value // with an unbound item for each unbound variable
	tried    []*plan
	plan     *plan
	task     *Task
	action   bool
	planning *planning
	status   value.Value // how the last plan failed
}

func (p *pursuit) clone() *pursuit {
	if p == nil {
		return nil
	}
	c := *p
	c.tried, c.planning = slices.Clone(p.tried), p.planning.clone()
	return &c
}

func (p *pursuit) digest(d *value.Digest) {
	if p == nil {
		return
	}
	d.Value(p.goal)
	d.Value(p.status)
	for _, tried := range p.tried {
		d.Value(tried.label)
	}
	p.planning.digest(d)
}

// partial evaluates a pattern, leaving a gap for each variable that has no value.
func (m *Machine) partial(pattern *node, vars []value.Value) value.Value {
	switch {
	case !open(pattern, vars):
		return m.eval(pattern, vars)
	case pattern.op == opVariable:
		return value.Value{}
	}
	items := make([]value.Value, len(pattern.args))
	for i, arg := range pattern.args {
		items[i] = m.partial(arg, vars)
	}
	return assemble(pattern, items)
}

// gapped reports whether a value has gaps.
func gapped(v value.Value) bool { return !v.Bound() || slices.ContainsFunc(v.Items(), gapped) }

// unify is match for a value that may have gaps, which fit anything and bind nothing.
func (m *Machine) unify(pattern *node, v value.Value, vars []value.Value) bool {
	switch {
	case !gapped(v):
		return m.match(pattern, v, vars)
	case !v.Bound() || pattern.op == opVariable:
		return true
	case pattern.op != opData && pattern.op != opList:
		return agrees(m.eval(pattern, vars), v)
	}
	return pattern.name == v.Text() && m.unifyAll(pattern.args, v.Items(), vars)
}

func (m *Machine) unifyAll(patterns []*node, values, vars []value.Value) bool {
	for i := range patterns {
		if len(patterns) != len(values) || !m.unify(patterns[i], values[i], vars) {
			return false
		}
	}
	return true
}

// agrees reports whether a value is another, but for that one's gaps.
func agrees(whole, v value.Value) bool {
	if !gapped(v) || !v.Bound() {
		return !v.Bound() || whole.Equal(v)
	}
	return whole.Kind() == v.Kind() && whole.Text() == v.Text() && slices.EqualFunc(whole.Items(), v.Items(), agrees)
}

// plansFor lists the plans that may serve a goal. One to perform that has neither a plan nor a task may use those that achieve it.
func (u *Unit) plansFor(kind syntax.StmtKind, key Key) []*plan {
	if kind == syntax.Perform && (u.performs[key] != nil || u.tasks[key] != nil) {
		return u.performs[key]
	}
	return u.achieves[key]
}

// weigh reports whether a plan applies to a goal, leaving its variables bound, and its utility if so.
func (m *Machine) weigh(p *plan, goal value.Value, vars []value.Value) (utility float64, applies bool) {
	m.trail = m.trail[:0]
	if !m.unifyAll(p.goal, goal.Items(), vars) || p.when != nil && !m.first(p.when, vars) || p.while != nil && !m.inContext(context{&p.Body, vars}) {
		return 0, false
	}
	return m.utility(p, vars), m.fault == nil
}

func (m *Machine) utility(p *plan, vars []value.Value) float64 {
	if p.utility == nil {
		return 0
	}
	m.work = MaxQuerySteps
	v := m.eval(p.utility, vars)
	m.isNumber(p.utility.place, "utility", v)
	return v.Number()
}

// choosePlan takes the untried plan with the highest utility, if any applies, and gives its variables to a frame.
func (m *Machine) choosePlan(kind syntax.StmtKind, g *pursuit, into *frame) {
	var highest, ties float64
	for _, p := range m.unit.plansFor(kind, KeyOf(g.goal)) {
		if slices.Contains(g.tried, p) {
			continue
		}
		vars := m.push(p.slots)
		if utility, applies := m.weigh(p, g.goal, vars); applies && (g.plan == nil || utility >= highest) {
			if ties++; g.plan == nil || utility > highest {
				ties = 1
			}
			if ties == 1 || m.host.Random().Float()*ties < 1 {
				g.plan, highest, into.held = p, utility, append(into.held[:0], vars...)
			}
		}
		m.pop(p.slots)
	}
	if g.plan != nil {
		g.tried = append(g.tried, g.plan)
		m.host.Record(PlanTopic, g.plan.label, "chosen", &g.plan.Place)
	}
}

// pursue advances a perform or an achieve.
func (m *Machine) pursue(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		if clear(vars[s.fresh[0]:s.fresh[1]]); s.kind == syntax.Achieve && m.first(s.node, vars) || m.fault != nil {
			return Succeeded
		}
		f.goal = &pursuit{goal: m.goalOf(s, vars), status: noPlan}
	}
	achieving := m.achieving
	m.achieving = achieving || s.kind == syntax.Achieve
	outcome := m.tryWays(f, s, vars)
	m.achieving = achieving
	switch g := f.goal; {
	case m.fault != nil:
	case outcome == Succeeded && m.unit.testsGoals:
		m.believe(value.Relation(goalSucceeded.Name, []value.Value{filled(g.goal)}), &s.place)
	case outcome == Failed && m.unit.testsGoals:
		m.believe(value.Relation(goalFailed.Name, []value.Value{filled(g.goal), m.status}), &s.place)
	}
	return outcome
}

// filled returns a value with the word unknown in each gap, so that it can be believed.
func filled(v value.Value) value.Value {
	if !v.Bound() {
		return unknown
	} else if !gapped(v) {
		return v
	}
	items := slices.Clone(v.Items())
	for i := range items {
		items[i] = filled(items[i])
	}
	if v.Kind() == value.ListKind {
		return value.List(items)
	}
	return value.Relation(v.Text(), items)
}

// goalOf names a statement's goal. A condition that is more than one relation is known by its words.
func (m *Machine) goalOf(s *statement, vars []value.Value) value.Value {
	if s.goal == nil {
		return s.words
	}
	return m.partial(s.goal, vars)
}

func (m *Machine) tryWays(f *frame, s *statement, vars []value.Value) Outcome {
	g, from := f.goal, &s.place
	if s.own {
		from = nil
	}
	for m.fault == nil {
		if len(f.inner) == 0 {
			if f.branch(1); !m.chooseWay(g, s, &f.inner[0]) {
				m.status = g.status
				return Failed
			}
		}
		way := &f.inner[0]
		switch {
		case g.planning != nil:
			return m.followPlanner(g.planning, way, s, vars)
		case g.action:
			return m.act(way, m.unit.signature(KeyOf(g.goal)), g.goal.Items(), &s.place)
		case g.task != nil:
			outcome := m.enter(way, &g.task.Body, from)
			if outcome == Succeeded {
				m.giveBack(s, vars, way.held[:len(g.task.params)])
			}
			return outcome
		}
		outcome := m.enter(way, &g.plan.Body, from)
		if outcome == Succeeded {
			m.reached(g, s, vars, way.held)
		}
		if outcome != Failed || m.fault != nil {
			return outcome
		}
		m.host.Record(PlanTopic, g.plan.label, m.status.String(), &g.plan.Place)
		if g.plan, g.status, f.inner = nil, m.status, f.inner[:0]; s.kind == syntax.Achieve && m.first(s.node, vars) {
			return Succeeded
		}
	}
	return Failed
}

// chooseWay reports whether there is another way to try. All but plans are for a goal to which no plan has applied.
func (m *Machine) chooseWay(g *pursuit, s *statement, way *frame) bool {
	if s.goal != nil {
		m.choosePlan(s.kind, g, way)
	}
	key := KeyOf(g.goal)
	switch builtin := m.unit.signature(key); {
	case g.tried != nil || m.fault != nil:
		return g.plan != nil
	case s.kind == syntax.Achieve:
		g.planning = m.newPlanning(s)
		return g.planning != nil
	case m.unit.tasks[key] != nil:
		g.task = m.unit.tasks[key]
		way.held = append(way.held, make([]value.Value, g.task.slots)...)
		for i, arg := range g.goal.Items() {
			if !gapped(arg) {
				way.held[i] = arg
			}
		}
		m.ready(g.task, way.held, s.place)
	case m.unit.plansFor(s.kind, key) != nil:
		return false
	case builtin >= 0 && m.unit.setting.Builtins[builtin].Role <= Command && !gapped(g.goal):
		g.action = true
	default:
		m.host.Warn(diag.Warningf(s.place, "there is no plan or task for the goal %s", g.goal.Describe()).Suggest("write one, or add its script to the character"))
		g.status = unknown
		return false
	}
	return m.fault == nil
}

// giveBack binds the goal's unbound variables to what its arguments have come to.
func (m *Machine) giveBack(s *statement, vars, args []value.Value) {
	if s.goal.op == opData {
		for i, arg := range s.goal.args {
			if open(arg, vars) {
				m.unify(arg, args[i], vars)
			}
		}
	}
}

// reached is the end of a plan that has succeeded.
func (m *Machine) reached(g *pursuit, s *statement, vars, own []value.Value) {
	m.host.Record(PlanTopic, g.plan.label, Completed, &g.plan.Place)
	if gapped(g.goal) {
		args := slices.Clone(g.goal.Items())
		for i, pattern := range g.plan.goal {
			if gapped(args[i]) {
				args[i] = m.partial(pattern, own)
			}
		}
		m.giveBack(s, vars, args)
		g.goal = value.Relation(g.goal.Text(), args)
	}
	switch {
	case s.kind != syntax.Achieve:
	case s.node.op == opBelieves && !gapped(g.goal):
		m.believe(g.goal, &s.place)
	default: // the plan may have made it true for values of its own choosing
		m.first(s.node, vars)
	}
}
