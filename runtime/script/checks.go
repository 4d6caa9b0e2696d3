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
		if at := waits(h.task.block, map[*Task]bool{}); at != nil {
			u.problems.Add(diag.Warningf(h.place, "%s no time, but %s may wait, on %s", h.subject, h.task.Name, lineOf(*at)).
				Suggest("write start before it, or post it as a goal"))
		}
	}
	u.checkPlanning()
	for _, t := range u.tested {
		if t.key == goalSucceeded || t.key == goalFailed {
			u.testsGoals = true
		} else if !u.obtainable(t.key) {
			u.problems.Add(diag.Warningf(t.place, "nothing ever believes %s", t.key).Suggest(u.explainRelation(t.key)))
		}
	}
	return u.problems.Sorted()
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
		case s.kind == syntax.Wait || s.kind == syntax.WaitUntil || s.kind == syntax.Until:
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
		return "elsewhere it has " + arguments(other.Arity)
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
