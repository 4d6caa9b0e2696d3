package why

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/mind"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// recently is for how many ticks a failure is still news.
const recently = 5 * sim.TicksPerSecond

// Doing explains what a character is doing, a sentence for each level: from its body's action up to the mode or the
// goal, and what set that off. It reads the run, which must not be stepped meanwhile.
func Doing(ctx context.Context, s *sim.Sim, past Past, who string) (Explanation, error) {
	q, err := begin(ctx, s, past, who)
	if err != nil || q.answer != nil {
		return q.result(err)
	}
	if in := q.running(); in != nil {
		q.stack(in)
		q.motive(0, in)
	} else {
		q.idle()
	}
	for _, a := range s.Actions(q.self.Index) {
		if a.Started && !a.Suspended && !a.Covered {
			q.say(0, words("Meanwhile it goes on with ").source(a.Name, a.Place).words(", which it has started"))
		}
	}
	if r := q.lately(s.Tick()-recently, s.Tick(), func(r *record) bool { return r.failed }); r != nil {
		q.say(0, words("At ").moment(r.Tick).words(", ").and(r.account))
	}
	return q.result(nil)
}

func (q *inquiry) result(err error) (Explanation, error) {
	if err != nil {
		return nil, err
	}
	return q.answer, q.ctx.Err()
}

// stack words the innermost things that an intention is doing, and then what holds the first of them.
func (q *inquiry) stack(in *mind.Intention) {
	levels := in.Stack
	if started := slices.IndexFunc(levels[min(1, len(levels)):], func(l script.Level) bool { return l.Depth == 0 }); started >= 0 && in.Goal.Bound() {
		levels = levels[:started+1]
	}
	first := -1
	for i := range levels {
		if i+1 < len(levels) && levels[i+1].Depth > levels[i].Depth {
			continue
		}
		subject := words("At the same time it")
		if first < 0 {
			subject, first = thing(q.who), i
		}
		q.say(0, subject.and(q.activity(&levels[i])))
	}
	if first < 0 {
		q.say(0, thing(q.who).words(" is between two steps"))
	}
	for i, depth := first-1, 0; i >= 0; i-- {
		if depth == 0 {
			depth = levels[first].Depth
		}
		if l := &levels[i]; l.Depth < depth {
			if q.say(0, q.context(l)); l.Depth == 0 {
				break
			}
			depth = l.Depth
		}
	}
}

func (q *inquiry) activity(l *script.Level) phrase {
	switch l.Kind {
	case script.WaitLevel:
		return words(" is ").source("waiting", l.Place).words(" for another " + l.Words + " s")
	case script.UntilLevel:
		if failed := l.Condition.Failed; failed != nil {
			return words(" is ").source("waiting", l.Place).words(" for ").and(q.needs(failed))
		}
		return words(" has been waiting for ").source(l.Words, l.Place).words(", which has just come true")
	case script.AskLevel:
		return words(" is waiting for ").source("a reply", l.Place)
	case script.PlannerLevel:
		return words(" is working out a plan for ").source(l.Goal, l.Place)
	}
	return words(" is doing ").source(l.Words, l.Place)
}

func (q *inquiry) context(l *script.Level) phrase {
	switch l.Kind {
	case script.PlanLevel:
		return words("That is part of the plan ").source(l.Words, q.planNamed(l.Words).Place).words(", for ").source(l.Goal, l.Place)
	case script.PlannerLevel:
		return words(fmt.Sprintf("That is for %s, step %d of the %d that the planner found for ", l.Words, l.Next+1, len(l.Steps))).
			source(l.Goal, l.Place).words(": " + strings.Join(l.Steps, ", "))
	case script.UntilLevel:
		if failed := l.Condition.Failed; failed != nil {
			return words("It goes on until ").source(l.Words, l.Place).because(q.cause(failed))
		}
		return words("It goes on until ").source(l.Words, l.Place)
	}
	return words("That is part of the task ").source(l.Words, l.Place)
}

func (q *inquiry) planNamed(name string) script.Declared {
	plans := q.thinker.Role().Unit.Plans()
	if i := slices.IndexFunc(plans, func(p script.Declared) bool { return p.Name == name }); i >= 0 {
		return plans[i]
	}
	return script.Declared{}
}

// motive words the mode or goal of an intention, and what led to it.
func (q *inquiry) motive(depth int, in *mind.Intention) {
	if !in.Goal.Bound() {
		q.say(depth, words("That is a behaviour of ").and(ranked(in)))
		q.entry(depth, in.Mode)
		return
	}
	q.say(depth, words("That is for ").and(ranked(in)))
	posted := q.latest(func(r *record) bool {
		return r.Kind == sim.KindGoal && r.Status == "posted" && r.Text == in.Goal.String()
	})
	switch {
	case posted == nil:
	case posted.Tick == sim.SceneBegan(q.run):
		q.say(depth, words("It has had that goal from the start"))
	default:
		p, tick := words("It took up that goal at ").moment(posted.Tick), posted.Tick
		if rule := q.firing(tick, posted); rule != nil {
			p = p.words(", when the rule ").source(q.ruleAt(rule).Name, rule.Place).words(" fired").because(rule.account)
		} else {
			p = p.words(", on ").and(lineOf(in.Place))
		}
		q.say(depth, p)
	}
}

// firing returns the record of the rule that was running when something was done in a tick, or nil.
func (q *inquiry) firing(tick int, done *record) *record {
	var name string
	for i := range q.records {
		if r := &q.records[i]; r == done {
			break
		} else if r.Tick == tick && r.Kind == sim.KindRule {
			name = r.Text
		}
	}
	return q.lately(tick, tick, func(r *record) bool {
		return name != "" && r.reason != nil && r.reason.Kind == script.Tested && q.ruleAt(r).Name == name
	})
}

func (q *inquiry) ruleAt(r *record) script.Declared {
	rules := q.thinker.Role().Unit.Rules()
	if i := slices.IndexFunc(rules, func(d script.Declared) bool { return d.Place == r.Place }); i >= 0 {
		return rules[i]
	}
	return script.Declared{}
}

// entry words how the character came to be in a mode.
func (q *inquiry) entry(depth int, mode string) {
	entered := q.latest(func(r *record) bool { return r.Kind == sim.KindMode && r.Text == mode })
	if entered == nil {
		return
	}
	tick := entered.Tick
	edge := q.lately(tick, tick, func(r *record) bool { return r.reason != nil && r.reason.Kind == script.Crossed && r.reason.To == mode })
	if edge == nil {
		q.say(depth, words("It has been in "+mode+", where its graph starts, since ").moment(tick))
		return
	}
	q.say(depth, words("It went ").source("from "+edge.reason.From+" to "+mode, edge.Place).words(" at ").moment(tick).because(edge.account))
}

// idle words why no intention is running.
func (q *inquiry) idle() {
	q.say(0, thing(q.who).words(" has nothing to do"))
	modes := q.run.Modes(q.self.Index)
	if len(modes) > 0 {
		q.options(0, modes[len(modes)-1].Name)
		q.entry(0, modes[len(modes)-1].Name)
		for _, way := range q.thinker.Ways() {
			if way.Open && way.To != modes[len(modes)-1].Name {
				q.say(0, q.closed(&way))
			}
		}
	}
	for i := range q.intentions {
		q.say(0, words("It has ").and(ranked(&q.intentions[i])).words(", which is "+string(q.intentions[i].Progress)))
	}
	if ended := q.latest(func(r *record) bool { return r.Kind == sim.KindGoal && r.Status != "posted" }); ended != nil && len(modes) == 0 {
		q.ending(0, *ended)
	} else if len(modes)+len(q.intentions) == 0 {
		q.say(0, words("It has no modes, and has been given no goal"))
	}
}

// options words why a current mode picks none of its behaviours.
func (q *inquiry) options(depth int, mode string) {
	options := q.thinker.Options(mode)
	if len(options) == 0 {
		q.say(depth, words("Its mode, "+mode+", has no behaviours"))
	}
	for i, o := range options {
		p := source(fmt.Sprintf("Behaviour %d of %s", i+1, mode), o.Place)
		switch {
		case o.Spent:
			q.say(depth, p.words(" is for once a visit, and has been done"))
		case o.Condition.Failed != nil:
			q.say(depth, p.words(" needs ").and(q.needs(o.Condition.Failed)))
		default:
			q.say(depth, p.words(" can be picked in the next tick"))
		}
	}
}

// ending words how a goal or a plan ended and, if it failed, at which step.
func (q *inquiry) ending(depth int, ended record) {
	p := words("The "+ended.Kind+" ").source(ended.Text, ended.Place)
	switch ended.Status {
	case script.Completed:
		q.say(depth, p.words(" was completed at ").moment(ended.Tick))
		return
	case "chosen", "posted":
		q.cutShort(depth, p, ended.Tick)
		return
	case "dropped":
		q.say(depth, p.words(" was dropped at ").moment(ended.Tick))
		return
	}
	q.say(depth, p.words(" failed at ").moment(ended.Tick).words(", with "+ended.Status))
	planner := q.lately(ended.Tick, ended.Tick, func(r *record) bool {
		return r.Kind == sim.KindPlan && r.Status == ended.Status && q.planNamed(r.Text).Name == ""
	})
	if planner != nil {
		q.say(depth+1, source("The planner", planner.Place).words(" found "+planner.Text))
	}
	// A mind hears of an action's end in the next tick, and the planner tries again for a few.
	if step := q.lately(ended.Tick-sim.TicksPerSecond, ended.Tick, func(r *record) bool { return r.failed }); step != nil {
		q.say(depth+1, words("At ").moment(step.Tick).words(", ").and(step.account))
	}
}
