package script

import (
	"strings"

	"troupe/runtime/value"
)

// words writes a value or a condition as a script would, with each variable that has a value replaced by it.
func words(n *node, vars []value.Value) string {
	n = unranged(n)
	part := func(i int) string {
		a := unranged(n.args[i])
		if bracketed(a.op, n.op) {
			return "(" + words(a, vars) + ")"
		}
		return words(a, vars)
	}
	switch n.op {
	case opConstant:
		return n.constant.String()
	case opVariable:
		if n.index < len(vars) && vars[n.index].Bound() && !standsIn(n) {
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
		return part(0) + " and " + part(1)
	case opOr:
		return words(n.args[0], vars) + " or " + words(n.args[1], vars)
	case opIn:
		return part(0) + " in " + part(1)
	case opArithmetic, opCompare:
		return part(0) + " " + n.name + " " + part(1)
	case opMatch:
		return words(n.args[1], vars)
	case opFact, opHolds, opKeeps, opBelieves, opTrue, opAfresh:
		return words(n.args[len(n.args)-1], vars)
	case opEntity:
		return "knows(" + listed(n.args, vars) + ")"
	case opSum, opAll, opLowest: // whose condition is written last; the score of a nearest is not written at all
		written := n.args[1:]
		if n.name == "nearest" {
			written = written[:1]
		}
		return n.name + "(" + listed(written, vars) + ", " + words(n.args[0], vars) + ")"
	case opWording:
		return "wording(" + listed(n.args, vars) + ")"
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

// unranged returns a test without the clauses that the compiler puts before it, to try its variables as each entity.
func unranged(n *node) *node {
	for n.op == opAnd && n.args[0].op == opEntity {
		n = n.args[1]
	}
	return n
}

// bracketed reports whether a part of a value or a condition is written in brackets.
func bracketed(part, whole op) bool {
	switch part {
	case opOr:
		return true
	case opAnd:
		return whole != opAnd
	case opArithmetic:
		return whole == opArithmetic || whole == opNegate || whole == opAttribute || whole == opIndex
	}
	return false
}

// standsIn reports whether a variable is one that the planner has put in place of an expression, and named after it.
func standsIn(variable *node) bool {
	return variable.name != "" && (variable.name[0] != '?' || strings.ContainsAny(variable.name, ".[ "))
}

func listed(nodes []*node, vars []value.Value) string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = words(n, vars)
	}
	return strings.Join(texts, ", ")
}
