package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// subject is something that a step can change: beliefs, a define or a question of one name, or an attribute.
type subject struct {
	op  op
	key Key
}

// subjectOf returns what a node is about, and its arguments. An attribute's are its owner and, if the node has one, a value.
func subjectOf(n *node) (subject, []*node) {
	switch n.op {
	case opDefine, opQuestion:
		return subject{n.op, Key{Name: n.name, Arity: len(n.args)}}, n.args
	case opAttribute:
		return subject{n.op, Key{Name: n.name, Arity: 2}}, n.args
	case opBelieves:
		switch pattern := n.args[0]; pattern.op {
		case opData:
			return subject{n.op, patternKey(pattern)}, pattern.args
		case opConstant:
			var args []*node
			for _, item := range pattern.constant.Items() {
				args = append(args, fixed(n.place, item))
			}
			return subject{n.op, patternKey(pattern)}, args
		}
	}
	return subject{}, nil
}

func fixed(place diag.Place, v value.Value) *node {
	return &node{op: opConstant, place: place, constant: v}
}

func combined(op op, args ...*node) *node { return &node{op: op, place: args[0].place, args: args} }

// mentioned returns the variables in a node, each once.
func mentioned(n *node) (slots []int) {
	n.walk(func(part *node) {
		if part.op == opVariable && !slices.Contains(slots, part.index) {
			slots = append(slots, part.index)
		}
	})
	return slots
}

// boundBy returns the variables to which every solution of a condition, or every match of a pattern, gives a value.
func boundBy(n *node, within []*define) (slots []int) {
	switch n.op {
	case opVariable:
		return []int{n.index}
	case opAnd, opData, opList, opQuestion:
		for _, arg := range n.args {
			slots = append(slots, boundBy(arg, within)...)
		}
	case opOr:
		other := boundBy(n.args[1], within)
		return slices.DeleteFunc(boundBy(n.args[0], within), func(slot int) bool { return !slices.Contains(other, slot) })
	case opBelieves, opEntity, opIn, opMatch, opPursues:
		return boundBy(n.args[0], within)
	case opAfresh:
		return boundBy(n.args[len(n.args)-1], within)
	case opDefine:
		known := slices.Contains(within, n.define) || len(within) > maxUnfolding
		var inner []int
		if !known {
			inner = boundBy(n.define.test, append(slices.Clip(within), n.define))
		}
		for i, arg := range n.args {
			if known || slices.Contains(inner, i) {
				slots = append(slots, boundBy(arg, within)...)
			}
		}
	}
	return slots
}

func recursive(d *define, n *node, seen map[*define]bool) bool {
	if n.op == opDefine && !seen[n.define] {
		if seen[n.define] = true; n.define == d || recursive(d, n.define.test, seen) {
			return true
		}
	}
	return slices.ContainsFunc(n.args, func(arg *node) bool { return recursive(d, arg, seen) })
}

// attributeTest takes apart e.name == VALUE, or a bare e.name. It returns nil for anything else.
func attributeTest(n *node) (attribute, wanted *node) {
	switch {
	case n.op == opTrue && n.args[0].op == opAttribute:
		return n.args[0], fixed(n.place, value.Bool(true))
	case n.op != opCompare || n.name != "==":
	case n.args[0].op == opAttribute:
		return n.args[0], n.args[1]
	case n.args[1].op == opAttribute:
		return n.args[1], n.args[0]
	}
	return nil, nil
}
