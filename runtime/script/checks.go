package script

import (
	"fmt"
	"maps"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Finish makes the checks that need every line, and returns all of the unit's problems.
func (u *Unit) Finish() diag.List {
	for _, p := range u.unbound {
		if !p.task.binds[p.param] {
			u.problems.Add(diag.Errorf(p.variable.Place, "%s has no value here, and %s gives it none", p.variable.Text, p.task.Name).
				Suggest("assign it first"))
		}
	}
	for _, h := range u.hurried {
		if at := waits(h.body.block, map[*Task]bool{}); at != nil {
			u.problems.Add(diag.Warningf(h.place, "%s no time, but %s may wait, on %s", h.subject, h.body.Name, lineOf(*at)).
				Suggest("write start before it, or post it as a goal"))
		}
	}
	u.checkPlanning()
	u.checkOverrides()
	if !u.borrowed {
		u.checkGoals()
	}
	u.checkData()
	for _, t := range u.tested {
		if t.key == goalSucceeded || t.key == goalFailed {
			u.testsGoals = true
		} else if !u.obtainable(t.key) {
			u.problems.Add(diag.Warningf(t.place, "nothing ever believes %s", t.key).Suggest(u.explainRelation(t.key)))
		}
	}
	return u.problems.Sorted()
}

// name notes a rule's or plan's name, by which the trace tells it from the others of its script.
func (u *Unit) name(what, name string, place diag.Place) {
	key := what + " " + name + " " + place.File
	if first, taken := u.named[key]; !taken {
		u.named[key] = place
	} else if first != place {
		u.problems.Add(diag.Warningf(place, "there is already a %s %s, on line %d", what, name, first.Line).Suggest("rename one of them, so that the log tells them apart"))
	}
}

// checkClass reports a class that nothing has, if it looks like one that something does.
func (u *Unit) checkClass(class string, place diag.Place) {
	if meant := diag.Nearest(class, u.setting.Classes); meant != "" && len(class) > 3 && !slices.Contains(u.setting.Classes, class) {
		u.problems.Add(diag.Warningf(place, "nothing in the scene has the class %s", class).Suggest("did you mean " + meant + "?"))
	}
}

func (u *Unit) want(goal *syntax.Expr) {
	if goal = bare(goal); named(goal) {
		u.wanted = append(u.wanted, use{keyOf(goal), goal.Place})
	}
}

// checkGoals reports a goal that is dropped or asked about, and that the mind could never have.
func (u *Unit) checkGoals() {
	var names []string
	for _, key := range slices.Concat(slices.Collect(maps.Keys(u.tasks)), slices.Collect(maps.Keys(u.performs)), slices.Collect(maps.Keys(u.achieves))) {
		names = append(names, key.Name)
	}
	for _, w := range u.wanted {
		posted := slices.ContainsFunc(u.achieved, func(s *statement) bool { return s.goal != nil && s.goal.op != opFact && patternKey(s.goal) == w.key })
		if !posted && !u.built[w.key] && !slices.Contains(names, w.key.Name) && u.signature(w.key) < 0 {
			u.problems.Add(diag.Warningf(w.place, "there is no goal %s", w.key.Name).Suggest(diag.DidYouMean(w.key.Name, names, "write a task or a plan for it")))
		}
	}
}

// checkData reports a relation that stands once, as a value, and is a slip of the pen away from a function.
func (u *Unit) checkData() {
	uses := map[Key]int{}
	for _, d := range slices.Concat(u.data, u.tested) {
		uses[d.key]++
	}
	for _, d := range u.data {
		_, believed := u.setting.Believed[d.key]
		reported := slices.ContainsFunc(u.problems, func(p diag.Diagnostic) bool { return p.Place == d.place })
		if uses[d.key] > 1 || reported || d.place.Line == 0 || believed || len(d.key.Name) < 5 || u.tasks[d.key] != nil || u.performs[d.key] != nil {
			continue
		}
		meant := diag.Nearest(d.key.Name, u.functionNames())
		if len(meant) > 3 && meant[:2] == d.key.Name[:2] && u.signature(Key{Name: meant, Arity: d.key.Arity}) >= 0 {
			u.problems.Add(diag.Warningf(d.place, "%s is no function, so this is only data", d.key.Name).Suggest("did you mean " + meant + "?"))
		}
	}
}

// obtainable reports whether anything could make a mind believe a relation.
func (u *Unit) obtainable(key Key) bool {
	_, believed := u.setting.Believed[key]
	return believed || u.built[key] || u.setting.Heard[key] || u.setting.Shared[key] || u.achieves[key] != nil ||
		slices.ContainsFunc(u.steps, func(t *Task) bool {
			return slices.ContainsFunc(conjuncts(t.gives, nil), func(n *node) bool { return n.op == opBelieves && patternKey(n.args[0]) == key })
		})
}

// waits returns the place of a statement at which a block, or a task that it calls, may wait; or nil.
func waits(b block, seen map[*Task]bool) *diag.Place {
	for _, s := range b {
		inner := s.blocks
		switch {
		case s.kind == syntax.Wait || s.kind == syntax.WaitUntil || s.kind == syntax.Until || s.kind == syntax.Ask:
			return &s.place
		case s.kind == syntax.Start || s.kind == syntax.Post:
			continue
		case s.task != nil && !seen[s.task]:
			seen[s.task], inner = true, []block{s.task.block}
		}
		for _, each := range inner {
			if at := waits(each, seen); at != nil {
				return at
			}
		}
	}
	return nil
}

// explainRelation guesses what was meant by a relation that nothing gives.
func (u *Unit) explainRelation(key Key) string {
	if other, found := namesake(key, []Key{goalSucceeded, goalFailed}); found {
		return "it has " + diag.Counted(other.Arity, "argument")
	}
	var names []string
	for _, s := range u.setting.Builtins {
		switch {
		case s.Role == Action || s.Role == Command:
			if s.Name == key.Name {
				return s.Name + " is something to do, not a condition"
			}
		case s.Name == key.Name && !s.Takes(key.Arity):
			return "the built-in is " + s.String()
		default:
			names = append(names, s.Name)
		}
	}
	others := slices.AppendSeq(slices.Collect(maps.Keys(u.setting.Believed)), maps.Keys(u.defines))
	others = slices.AppendSeq(slices.AppendSeq(others, maps.Keys(u.setting.Heard)), maps.Keys(u.achieves))
	if other, found := namesake(key, others); found {
		return "elsewhere it has " + diag.Counted(other.Arity, "argument")
	}
	for _, other := range others {
		names = append(names, other.Name)
	}
	return diag.DidYouMean(key.Name, names, "believe it somewhere, or list it among the character's beliefs")
}

// namesake returns, of the keys with the same name, the one with the fewest arguments.
func namesake(key Key, keys []Key) (best Key, found bool) {
	for _, other := range keys {
		if other.Name == key.Name && (!found || other.Arity < best.Arity) {
			best, found = other, true
		}
	}
	return best, found
}

// lineOf names a line without its folder, so that a message reads the same wherever the project lies.
func lineOf(place diag.Place) string { return fmt.Sprintf("line %d of %s", place.Line, place.Base()) }
