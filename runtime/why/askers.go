package why

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

// asker is a mode, rule, plan or task with a statement that posts, performs, achieves or calls some goal.
type asker struct {
	Subject
	place diag.Place // of that statement
	calls bool       // it is a plain call, which may be of a built-in
}

// askers lists a goal's, among the character's graph and scripts.
func (m *moment) askers(goal string) (found []asker) {
	search := func(in Subject, block syntax.Block) {
		block.Walk(func(s *syntax.Stmt) {
			if goalOf(s) == goal && !slices.ContainsFunc(found, func(a asker) bool { return a.Subject == in }) {
				found = append(found, asker{in, s.Place, s.Kind == syntax.Call})
			}
		})
	}
	routine := func(in Subject, r *syntax.Routine) {
		for _, part := range r.Parts() {
			search(in, *part)
		}
	}
	sc := m.run.Scene()
	own := &sc.Mind
	if m.self.Index != m.truth.Cast.World() {
		own = &sc.Entities[m.self.Index].Mind
	}
	eachMode(own.Graph, nil, func(mode *scene.Mode) {
		lines := []scene.Text{mode.Enter, mode.Exit}
		for _, b := range mode.Behaviours {
			lines = append(lines, b.Do)
		}
		for _, line := range lines {
			block, _ := syntax.ParseLine(line.Source, line.Place)
			search(Subject{Mode, mode.Name}, block)
		}
	})
	for _, s := range own.Scripts {
		file := s.Tree
		if file == nil {
			file, _ = syntax.ParseFile(s.Text.Source, s.Text.Place)
		}
		for _, r := range file.Rules {
			search(Subject{Rule, r.Name}, r.Body)
		}
		for _, p := range file.Plans {
			routine(Subject{Plan, p.Name}, &p.Routine)
		}
		for _, t := range file.Tasks {
			routine(Subject{Goal, t.Name}, &t.Routine)
		}
	}
	return found
}

func eachMode(g *scene.Graph, within []*scene.Graph, visit func(*scene.Mode)) {
	if g == nil || slices.Contains(within, g) {
		return
	}
	for i := range g.Modes {
		visit(&g.Modes[i])
		eachMode(g.Modes[i].Graph, append(within, g), visit)
	}
}

// goalOf names the goal or task that a statement asks for, or is "".
func goalOf(s *syntax.Stmt) string {
	e := s.Expr
	if e == nil || !slices.Contains([]syntax.StmtKind{syntax.Post, syntax.Perform, syntax.Achieve, syntax.Maintain, syntax.Call}, s.Kind) {
		return ""
	}
	if e.Kind == syntax.Relation && e.Text == "believes" && len(e.Args) == 1 {
		e = e.Args[0]
	}
	return e.Text
}

// notAsked words what would ask for a goal, and why each of those does not.
func (q *inquiry) notAsked(depth int, goal string) {
	const most, deepest = 3, 4
	askers := slices.DeleteFunc(q.askers(goal), func(a asker) bool { return !slices.Contains(q.subjects(), a.Subject) })
	for _, a := range askers[:min(len(askers), most)] {
		if slices.Contains(q.traced, a.Subject) || depth >= deepest {
			continue
		}
		q.traced = append(q.traced, a.Subject)
		kind := string(a.Kind)
		if a.Kind == Goal {
			kind = "task"
		}
		q.say(depth, words("The "+kind+" ").source(a.Name, a.place).words(" would ask for "+goal))
		q.explain(depth+1, a.Subject)
	}
}

// cutShort words the end of a plan or goal that was taken up, and that neither succeeded nor failed.
func (q *inquiry) cutShort(depth int, what phrase, began int) {
	p := what.words(" was taken up at ").moment(began)
	for i := range q.records {
		switch r := &q.records[i]; {
		case r.Tick <= began:
		case r.reason != nil && r.reason.Kind == script.Crossed:
			q.say(depth, p.words(", and is no longer under way. At ").moment(r.Tick).words(" "+q.who+" ").
				source("left "+r.reason.From+" for "+r.reason.To, r.Place).because(r.account))
			return
		case r.Kind == sim.KindGoal && r.Status == "dropped":
			q.say(depth, p.words(", and is no longer under way. At ").moment(r.Tick).words(" the goal ").source(r.Text, r.Place).words(" was dropped"))
			return
		}
	}
	q.say(depth, p.words(", and was cut short with whatever held it"))
}
