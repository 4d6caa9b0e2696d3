package why

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// NotDoing explains why a character is not in a mode, taking an edge, following a plan, firing a rule or pursuing a
// goal. With no Kind, the subject is whatever has the name. It reads the run, which must not be stepped meanwhile.
func NotDoing(ctx context.Context, s *sim.Sim, past Past, who string, subject Subject) (Explanation, error) {
	q, err := begin(ctx, s, past, who)
	if err != nil || q.answer != nil {
		return q.result(err)
	}
	name, _, _ := strings.Cut(strings.NewReplacer(" ", "", "->", ">", "→", ">").Replace(subject.Name), "(")
	var names []string
	for _, known := range q.subjects() {
		if names = append(names, known.Name); known.Name != name && known.Name != subject.Name || subject.Kind != "" && subject.Kind != known.Kind {
			continue
		}
		q.traced = append(q.traced, known)
		q.explain(0, known)
	}
	// A goal to achieve has no declaration, and is known only from having been posted, or from what would ask for it.
	if q.answer == nil && (slices.ContainsFunc(q.askers(name), func(a asker) bool { return !a.calls }) || q.latest(func(r *record) bool { return r.Kind == sim.KindGoal && isNamed(r.Text, name) }) != nil) {
		q.notPursued(0, name)
	}
	if q.answer == nil {
		return nil, diag.Errorf(diag.Place{}, "%s has no mode, edge, plan, rule or goal named %q", who, subject.Name).
			Suggest(diag.DidYouMean(name, names, "it has "+strings.Join(names[:min(len(names), 12)], ", ")))
	}
	return q.result(nil)
}

func (q *inquiry) explain(depth int, s Subject) {
	map[SubjectKind]func(int, string){Mode: q.notIn, Edge: q.notTaken, Goal: q.notPursued, Plan: q.notFollowed, Rule: q.notFired}[s.Kind](depth, s.Name)
}

// isNamed reports whether a goal, as it is written in an event, has a name.
func isNamed(goal, name string) bool { return goal == name || strings.HasPrefix(goal, name+"(") }

const notStarted = "Its graph has not started yet"

func (q *inquiry) notIn(depth int, mode string) {
	modes := q.run.Modes(q.self.Index)
	if len(modes) == 0 { // it has not had its first thought
		q.say(depth, words(notStarted))
		return
	} else if i := slices.IndexFunc(modes, func(m sim.ModeStatus) bool { return m.Name == mode }); i >= 0 {
		q.inMode(depth, &modes[i])
		return
	}
	ways := slices.DeleteFunc(q.thinker.Ways(), func(w mind.Way) bool { return w.To != mode })
	open := slices.DeleteFunc(slices.Clone(ways), func(w mind.Way) bool { return !w.Open })
	for i := range open {
		q.say(depth, q.closed(&open[i]))
	}
	holder := holderOf(q.thinker.Role().Graph, mode)
	inHolder := slices.ContainsFunc(modes, func(m sim.ModeStatus) bool { return m.Name == holder })
	const deepest = 3
	switch {
	case len(open) > 0:
	case holder != "" && !inHolder:
		q.say(depth, words(mode+" lies within "+holder+", which it is not in"))
		q.notIn(depth+1, holder)
	case len(ways) == 0:
		q.say(depth, words("No edge leads to "+mode))
	default:
		q.say(depth, words(fmt.Sprintf("It is in %s, and no edge leads from there to %s; ", modes[len(modes)-1].Name, mode)).source("one does from "+ways[0].From, ways[0].Place))
		if depth < deepest && ways[0].From != mode && ways[0].From != scene.AnyMode {
			q.notIn(depth+1, ways[0].From)
		}
	}
	left := func(r *record) bool {
		return r.reason != nil && r.reason.Kind == script.Crossed && r.reason.From == mode
	}
	if r := q.lately(q.run.Tick()-horizons[0], q.run.Tick(), left); r != nil && depth == 0 {
		q.say(depth, words("It last ").source("left "+mode+" for "+r.reason.To, r.Place).words(" at ").moment(r.Tick).because(r.account))
		if step := q.lately(r.Tick-2, r.Tick, func(r *record) bool { return r.failed }); step != nil {
			q.say(depth+1, step.account)
		}
	}
}

// holderOf names the mode whose own graph has a mode, or is "".
func holderOf(g *mind.Graph, mode string) string {
	for i := 0; g != nil && i < len(g.Modes); i++ {
		if m := &g.Modes[i]; m.Name == mode {
			return ""
		} else if m.Graph.Find(mode) != nil {
			if inner := holderOf(m.Graph, mode); inner != "" {
				return inner
			}
			return m.Name
		}
	}
	return ""
}

// inMode words what, if anything, keeps a mode that the character is in from acting.
func (q *inquiry) inMode(depth int, mode *sim.ModeStatus) {
	i := slices.IndexFunc(q.intentions, func(in mind.Intention) bool { return in.Mode == mode.Name })
	switch modes := q.run.Modes(q.self.Index); {
	case mode.Interrupted:
		q.say(depth, thing(q.who).words(" is in "+mode.Name+", but "+modes[len(modes)-1].Name+" has interrupted it"))
		q.entry(depth+1, modes[len(modes)-1].Name)
	case i >= 0 && q.intentions[i].Progress != mind.Running:
		q.outranked(depth, thing(q.who).words(" is in ").and(ranked(&q.intentions[i])))
	case i >= 0 || modes[len(modes)-1].Name != mode.Name:
		q.say(depth, thing(q.who).words(" is in "+mode.Name+", and acting on it"))
		q.entry(depth, mode.Name)
	default:
		q.say(depth, thing(q.who).words(" is in "+mode.Name+", but is running none of its behaviours"))
		q.options(depth+1, mode.Name)
	}
	if r := q.lately(q.run.Tick()-recently, q.run.Tick(), func(r *record) bool { return r.failed }); r != nil {
		q.say(depth, words("At ").moment(r.Tick).words(", ").and(r.account))
	}
}

func (q *inquiry) outranked(depth int, has phrase) {
	if rival := q.running(); rival != nil {
		q.say(depth, has.words(", but ").and(ranked(rival)).words(" outranks it, and has not ended"))
	} else {
		q.say(depth, has.words(", which takes its turn next, unless the user is driving"))
	}
}

// closed words what keeps an edge out of a current mode from being taken.
func (q *inquiry) closed(way *mind.Way) phrase {
	p := source(way.To, way.Place)
	switch {
	case way.Condition.Failed != nil:
		return p.words(" needs ").and(q.needs(way.Condition.Failed))
	case way.Outranked:
		return p.words(fmt.Sprintf(" interrupts only what is lower, and its priority, %.4g, is not above the current mode's, %.4g", way.Theirs, way.Own))
	case way.After > 0:
		return p.words(fmt.Sprintf(" needs another %.1f s in the current mode", way.After))
	case way.For > 0:
		return p.words(fmt.Sprintf(" needs its condition to hold for another %.1f s", way.For))
	case way.Awaits == script.Succeeded:
		return p.words(" needs the current behaviour to succeed")
	case way.Awaits == script.Failed:
		return p.words(" needs the current behaviour to fail")
	}
	for _, other := range q.thinker.Ways() {
		if other.Place == way.Place {
			break
		} else if other.Open && other.Condition.Failed == nil && !other.Outranked && other.After+other.For == 0 && other.Awaits == script.Running {
			return p.words(" is ready, but ").source("the edge to "+other.To, other.Place).words(" comes first in the list")
		}
	}
	return p.words(" is ready, and is entered in the next tick unless an atomic block is running")
}

func (q *inquiry) notTaken(depth int, edge string) {
	for _, way := range q.thinker.Ways() {
		switch {
		case way.From+">"+way.To != edge:
		case way.Open:
			q.say(depth, q.closed(&way))
		default:
			from := way.From
			if from == scene.AnyMode {
				from = holderOf(q.thinker.Role().Graph, way.To)
			}
			if from == "" { // it has not had its first thought
				q.say(depth, words(notStarted))
				continue
			}
			q.say(depth, source("That edge", way.Place).words(" leads out of "+from+", which it is not in"))
			q.notIn(depth+1, from)
		}
	}
}

// pursuit returns the intention in which a goal is being pursued, and the goal with its arguments.
func (q *inquiry) pursuit(name string) (*mind.Intention, value.Value) {
	for i := range q.intentions {
		in := &q.intentions[i]
		for _, goal := range append([]value.Value{in.Goal}, in.Subgoals...) {
			if goal.Bound() && goal.Text() == name {
				return in, goal
			}
		}
		if slices.ContainsFunc(in.Stack, func(l script.Level) bool { return l.Kind == script.TaskLevel && isNamed(l.Words, name) }) {
			return in, value.Text(name)
		}
	}
	return nil, value.Value{}
}

func (q *inquiry) notPursued(depth int, name string) {
	switch in, goal := q.pursuit(name); {
	case in == nil:
	case in.Progress == mind.Running:
		q.say(depth, thing(q.who).words(" is pursuing "+goal.String()+" now"))
		q.stack(in)
		return
	case in.Progress == mind.Satisfied && q.lately(q.run.Tick()-2*sim.TicksPerSecond, q.run.Tick(), func(r *record) bool { return r.Kind == sim.KindGoal && isNamed(r.Text, name) }) == nil:
		q.say(depth, intentionName(in).words(" is maintained, and holds"))
		return
	case in.Progress != mind.Satisfied:
		q.outranked(depth, words("It has ").and(ranked(in)))
		return
	}
	plans := slices.DeleteFunc(q.thinker.Role().Unit.Plans(), func(p script.Declared) bool { return p.Goal != name })
	ended := q.latest(func(r *record) bool {
		return r.Kind == sim.KindGoal && isNamed(r.Text, name) || r.Kind == sim.KindPlan && slices.ContainsFunc(plans, func(p script.Declared) bool { return p.Name == r.Text })
	})
	if ended == nil {
		q.say(depth, words("Nothing is asking for "+name+": no goal has been posted for it, and nothing that is running performs or calls it"))
		q.notAsked(depth, name)
	} else if q.ending(depth, *ended); ended.Status != "no_plan" {
		if ended.Status == script.Completed || ended.Status == "chosen" {
			q.notAsked(depth, name)
		}
		return
	}
	for i := range plans {
		if found, _, _ := q.thinker.Examiner().Plan(&plans[i], value.Value{}); found.Failed != nil {
			q.say(depth+1, words("The plan ").source(plans[i].Name, plans[i].Place).words(" needs ").and(q.needs(found.Failed)))
		}
	}
}

func (q *inquiry) notFollowed(depth int, name string) {
	plan := q.planNamed(name)
	in, goal := q.pursuit(plan.Goal)
	found, utility, fits := q.thinker.Examiner().Plan(&plan, goal)
	p, chosen := words("The plan ").source(name, plan.Place), ""
	for i := 0; in != nil && i < len(in.Stack); i++ {
		if l := &in.Stack[i]; l.Kind == script.PlanLevel && isNamed(l.Goal, plan.Goal) {
			chosen = l.Words
		}
	}
	last := q.latest(func(r *record) bool { return r.Kind == sim.KindPlan && r.Text == name })
	switch {
	case chosen == name && in.Progress == mind.Running:
		q.say(depth, p.words(" is running now"))
	case !fits:
		q.say(depth, p.words(" is for other arguments than those of "+goal.String()))
	case found.Failed != nil:
		q.say(depth, p.words(" needs ").and(q.needs(found.Failed)))
	case in != nil && in.Progress != mind.Running && in.Progress != mind.Satisfied:
		q.outranked(depth, p.words(" is for ").and(ranked(in)))
	case last != nil && last.Status != "chosen" && (in == nil || last.Status != script.Completed):
		q.ending(depth, *last)
	case chosen != "":
		other := q.planNamed(chosen)
		_, theirs, _ := q.thinker.Examiner().Plan(&other, goal)
		q.say(depth, p.words(fmt.Sprintf(" applies, with the utility %.4g, but ", utility)).source(chosen, other.Place).words(fmt.Sprintf(" was chosen, whose utility is now %.4g", theirs)))
	default:
		q.say(depth, p.words(" applies, but its goal is not being pursued"))
		q.notPursued(depth+1, plan.Goal)
	}
}

func (q *inquiry) notFired(depth int, name string) {
	for _, rule := range q.thinker.Role().Unit.Rules() {
		if rule.Name != name {
			continue
		}
		p := words("The rule ").source(name, rule.Place)
		fired := q.latest(func(r *record) bool { return r.Kind == sim.KindRule && r.Place == rule.Place })
		switch failed := q.thinker.Examiner().Rule(&rule).Failed; {
		case failed != nil:
			if q.say(depth, p.words(" needs ").and(q.needs(failed))); fired != nil {
				q.say(depth, words("It last fired at ").moment(fired.Tick))
			}
		case fired != nil:
			q.say(depth, p.words(" fired at ").moment(fired.Tick).words(", and its condition still holds. Without every, it fires only once for each match"))
		default:
			q.say(depth, p.words(fmt.Sprintf(" holds, and fires once it has done so for %.4g s", rule.Holds)))
		}
	}
}
