package script

import (
	"strings"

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
