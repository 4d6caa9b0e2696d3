package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
	"troupe/runtime/value"
)

// Limits on an achieve that the planner has taken on. Work is in the planner's units.
const (
	PlannerWorkPerTick = 100_000
	MaxPlannerWork     = 1_000 * PlannerWorkPerTick // for one search
	MaxPlannerActions  = 50_000
	MaxPlannerMemory   = 32 << 20 // bytes of states

	plannerPolish = 10 * PlannerWorkPerTick // spent on a better plan once there is one
	nearActions   = 2_000                   // a first search is among only so many, in case there is no end to them
	nearWork      = 60 * PlannerWorkPerTick // after which that one, if it left some out, makes way for a wide one
	settleTicks   = 15                      // for what a step gives to be perceived
	turnTicks     = 60 * TicksPerSecond     // for which a step waits its turn at a prop
	maxFailures   = 3                       // of one step with the same arguments
	maxFruitless  = 20                      // plans in a row of which no step succeeded
)

var gaveUp = value.Text("gave_up")

// planning is an achieve that the planner has taken on. It is plain data; its methods take nil.
type planning struct {
	lifted  *lifted
	objects objects
	search  *planner.Search // nil while there is a plan
	wide    bool

	plan    []planner.Action
	watch   *planner.Watch
	next    int // the step that is running, or is to run
	running bool
	checked int  // how many of the watch's needs have been found to hold, in this round
	since   int  // the process's clock when the last step began or ended
	waited  bool // the last step took time, or gives what must be perceived

	setbacks  []setback
	fruitless int
	status    value.Value // how the last step to fail did
}

// setback is a step that has failed. It is barred for as long as there is another way.
type setback struct {
	call     value.Value
	failures int
	barred   bool
}

func (p *planning) clone() *planning {
	if p == nil {
		return nil
	}
	c := *p
	if c.objects, c.setbacks = p.objects.clone(), slices.Clone(p.setbacks); p.search != nil {
		c.search = p.search.Clone()
	}
	return &c
}

func (p *planning) digest(d *value.Digest) {
	if p == nil {
		return
	}
	if d.Uint(p.objects.digest.Sum()); p.search != nil {
		p.search.Digest(d)
	}
	for _, a := range p.plan {
		d.Value(p.call(a))
	}
	for _, s := range p.setbacks {
		d.Value(s.call)
		d.Int(s.failures)
		d.Bool(s.barred)
	}
	d.Int(p.next, p.checked, p.since, p.fruitless)
	d.Bool(p.wide, p.running, p.waited)
	d.Value(p.status)
}

// knownInPlay reports whether a goal is a relation that a value holds.
func knownInPlay(goal *node) bool {
	return goal.op == opTrue && goal.args[0].op == opVariable || goal.op == opBelieves && goal.args[0].op == opFact
}

// newPlanning returns nil if the mind has no steps to plan with.
func (m *Machine) newPlanning(s *statement) *planning {
	if props := m.unit.setting.Props; len(m.unit.offeredSteps(s.node)) == 0 && (props == nil || !knownInPlay(s.node) || len(props.steps()) == 0) {
		return nil
	}
	return &planning{}
}

// followPlanner advances the search, or the plan, by a tick. A step runs in the frame.
func (m *Machine) followPlanner(p *planning, f *frame, s *statement, vars []value.Value) Outcome {
	m.Stir()
	for work := PlannerWorkPerTick; m.fault == nil; {
		if p.watch == nil {
			if outcome := m.searchOn(p, s, vars); outcome != Running || p.watch == nil {
				return outcome
			}
		}
		settling := !p.running && p.waited
		if settling && m.process.clock == p.since {
			return Running // fresh percepts come first
		}
		if !p.running && m.test(s, vars) {
			return Succeeded
		}
		amiss, whole := p.check(outlook{m, p}, &work)
		switch {
		case amiss != nil && settling && p.lastGave(amiss) && m.process.clock < p.since+settleTicks:
			return Running
		case amiss != nil:
			if settling && p.lastGave(amiss) {
				p.setBack(p.plan[p.next-1], plainFailed)
			}
			return m.dropPlan(p, f, s, "it needs "+p.describe([]planner.Literal{*amiss}, ""))
		case !p.running && (!whole || m.paused()):
			return Running
		case p.next == len(p.plan):
			return m.dropPlan(p, f, s, "the goal does not hold")
		}
		if outcome := m.takeStep(p, f, s); outcome == Failed && m.fault == nil {
			return m.dropPlan(p, f, s, p.call(p.plan[p.next]).String()+" ended "+p.status.String())
		} else if outcome != Succeeded {
			return outcome
		}
	}
	return Failed
}

// searchOn starts a search if need be, and gives it a tick's work.
func (m *Machine) searchOn(p *planning, s *statement, vars []value.Value) Outcome {
	if p.search == nil {
		if m.test(s, vars) {
			return Succeeded
		}
		goal := s.node
		if knownInPlay(goal) {
			goal = combined(opBelieves, fixed(goal.place, m.asFact(goal, m.eval(goal.args[0], vars))))
		}
		p.lifted = lift(m.unit.offeredSteps(goal))
		p.lifted.setGoal(goal, vars)
		p.objects = p.lifted.constants.clone()
		options := planner.Options{Actions: nearActions, Memory: MaxPlannerMemory, Work: MaxPlannerWork, Polish: plannerPolish}
		if p.wide {
			options.Actions = MaxPlannerActions
		}
		p.search = planner.New(&p.lifted.Problem, options)
	}
	over := p.search.Advance(outlook{m, p}, PlannerWorkPerTick)
	result := p.search.Result()
	if !p.wide && p.search.CutShort() && result.Outcome != planner.Found && (over || p.search.Work() > nearWork) {
		p.search, p.wide = nil, true
	}
	if !over || p.search == nil || m.fault != nil {
		return Running
	}
	m.steps -= min(p.search.Work()/workPerStep, StepsPerTick) // so that a loop of small searches cannot fill a tick either
	switch p.search = nil; {
	case result.Outcome == planner.Found:
		p.plan, p.watch, p.next, p.checked, p.waited = result.Plan, planner.NewWatch(&p.lifted.Problem, result), 0, 0, false
		calls := make([]value.Value, len(p.plan))
		for i, a := range p.plan {
			calls[i] = p.call(a)
		}
		m.host.Record(PlanTopic, value.Text(value.Join(calls, "; ")), "chosen", &s.place)
		return Running
	case m.test(s, vars): // it has come true meanwhile
		return Succeeded
	case result.Outcome == planner.Impossible && p.relent():
		return Running
	}
	m.explainFailure(p, result, s)
	return Failed
}

func (m *Machine) explainFailure(p *planning, result planner.Result, s *statement) {
	text, chain := "no plan: the goal cannot be reached", result.Unreachable
	switch m.status = noPlan; {
	case result.Outcome != planner.Impossible:
		d := diag.Warningf(s.place, "the planner gave up, though there may be a plan: its search is limited to %d ticks and %d MiB", MaxPlannerWork/PlannerWorkPerTick, MaxPlannerMemory>>20).
			Suggest("achieve a part of the goal first")
		if result.Outcome == planner.TooManyActions {
			place, what := s.place, "the goal"
			if result.Largest < len(p.lifted.tasks) {
				place, what = p.lifted.tasks[result.Largest].Place, p.lifted.tasks[result.Largest].Name
			}
			d = diag.Warningf(place, "the planner gave up: there are too many ways to fill in %s (the limit is %d steps, or %d partial matches)", what, MaxPlannerActions, MaxPlannerActions*planner.MatchesPerAction).
				Suggest("give its parameters classes, or narrow them early in needs")
		}
		m.host.Warn(d)
		m.status, text = gaveUp, d.Message
	case len(chain) > 0:
		if text = "no plan: " + p.describe(chain[len(chain)-1:], "") + " cannot be reached"; len(chain) > 1 {
			text += "; the goal needs " + p.describe(chain, ", which needs ")
		}
	case len(result.Conflict) > 0:
		text = "no plan: " + p.describe(result.Conflict, " and ") + " cannot be reached together"
	}
	if len(p.setbacks) > 0 && result.Outcome == planner.Impossible {
		last := p.setbacks[len(p.setbacks)-1]
		m.status, text = p.status, "no plan without "+last.call.String()+", which keeps failing"
	}
	m.host.Record(PlanTopic, value.Text(text), m.status.String(), &s.place)
}
