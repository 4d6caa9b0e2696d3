package script

import (
	"cmp"
	"slices"
	"strings"

	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// words writes a value or a condition as a script would, with each variable that has a value replaced by it.
func words(n *node, vars []value.Value) string {
	part := func(i int) string {
		if a := n.args[i]; a.op == opOr || a.op == opAnd && n.op != opAnd && n.op != opOr || a.op == opArithmetic && n.op == opArithmetic {
			return "(" + words(a, vars) + ")"
		}
		return words(n.args[i], vars)
	}
	switch n.op {
	case opConstant:
		return n.constant.String()
	case opVariable:
		if n.index < len(vars) && vars[n.index].Bound() {
			return vars[n.index].String()
		}
		return n.name
	case opSelf:
		return "self"
	case opVector:
		return "(" + listed(n.args, vars) + ")"
	case opList:
		return "[" + listed(n.args, vars) + "]"
	case opAttribute:
		return part(0) + "." + n.name
	case opIndex:
		return part(0) + "[" + words(n.args[1], vars) + "]"
	case opNegate:
		return "-" + part(0)
	case opNot:
		return "not " + part(0)
	case opAnd:
		if n.args[0].op == opEntity {
			return part(1)
		}
		return part(0) + " and " + part(1)
	case opOr:
		return words(n.args[0], vars) + " or " + words(n.args[1], vars)
	case opIn:
		return part(0) + " in " + part(1)
	case opArithmetic, opCompare:
		return part(0) + " " + n.name + " " + part(1)
	case opMatch:
		return words(n.args[1], vars)
	case opFact, opHolds, opKeeps, opBelieves, opTrue, opEntity, opAfresh:
		return words(n.args[len(n.args)-1], vars)
	case opPursues:
		return "pursues(" + listed(n.args, vars) + ")"
	case opStatus:
		return "status()"
	}
	if len(n.args) == 0 && n.op != opFunction {
		return n.name
	}
	return n.name + "(" + listed(n.args, vars) + ")"
}

func listed(nodes []*node, vars []value.Value) string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = words(n, vars)
	}
	return strings.Join(texts, ", ")
}

var statementWords = map[syntax.StmtKind]string{
	syntax.Start: "start", syntax.Believe: "believe", syntax.Forget: "forget", syntax.If: "if", syntax.While: "while", syntax.For: "for",
	syntax.Until: "do … until", syntax.Par: "par", syntax.Try: "try", syntax.Choose: "choose", syntax.Wait: "wait", syntax.WaitUntil: "wait until",
	syntax.Require: "require", syntax.Fail: "fail", syntax.Return: "return", syntax.Atomic: "atomic", syntax.Perform: "perform",
	syntax.Post: "post", syntax.Drop: "drop", syntax.Achieve: "achieve", syntax.Ask: "ask",
}

// reach records that a statement is about to begin, in its words with the values of its variables.
func (m *Machine) reach(s *statement, vars []value.Value) {
	text, subject := statementWords[s.kind], cmp.Or(s.node, s.goal)
	vars = slices.Clone(vars)
	clear(vars[s.fresh[0]:s.fresh[1]])
	switch {
	case s.kind == syntax.Call && s.task != nil:
		text = s.task.Name + "(" + listed(s.args, vars) + ")"
	case s.kind == syntax.Call:
		text = m.unit.setting.Builtins[s.builtin].Name + "(" + listed(s.args, vars) + ")"
	case s.kind == syntax.Assign && s.node != nil && s.extra != nil:
		if text = words(s.node, vars); s.node.op == opVariable {
			text = s.node.name
		}
		text += map[float64]string{0: " = ", 1: " += ", -1: " -= "}[s.sign] + words(s.extra, vars)
	case subject != nil:
		text += " " + words(subject, vars)
	}
	m.host.Reason(Reason{Kind: Reached, Place: s.place, Demand: text})
}
