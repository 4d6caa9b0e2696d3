package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// compiler turns one task, define or line into code. Each variable gets a slot that no other shares,
// so the branches of a par cannot disturb each other.
type compiler struct {
	*Unit
	given    []string
	visible  []variable
	wasRead  []int    // slots
	ended    []string // variables whose blocks are over
	bindable []bool   // for each slot: whether anything can give it a value
	bound    []int    // slots, each time that something can bind one
	status   int      // the slot in which the nearest try keeps its status, or -1
	instant  string   // if what is being compiled takes no time, its subject: "a rule takes"
}

type variable struct {
	name string
	slot int
}

func (u *Unit) compiler(given []string) *compiler {
	c := &compiler{Unit: u, given: given, status: -1}
	for _, name := range given {
		c.declare(name)
	}
	return c
}

func (c *compiler) declare(name string) int {
	slot := len(c.bindable)
	c.bindable = append(c.bindable, false)
	if name != syntax.Wildcard {
		c.visible = append(c.visible, variable{name, slot})
	}
	return slot
}

// slot returns the slot of a visible variable, or -1.
func (c *compiler) slot(name string) int {
	for _, v := range slices.Backward(c.visible) {
		if v.name == name {
			return v.slot
		}
	}
	return -1
}

// scope returns what ends the lives of the variables that are declared from now on.
func (c *compiler) scope() (end func()) {
	count := len(c.visible)
	return func() {
		for _, v := range c.visible[count:] {
			c.ended = append(c.ended, v.name)
		}
		c.visible = c.visible[:count]
	}
}

// bind compiles a variable in a place where it may be given a value, making it if need be.
func (c *compiler) bind(e *syntax.Expr) *node {
	slot := c.slot(e.Text)
	if slot < 0 {
		slot = c.declare(e.Text)
	}
	c.bindable[slot], c.bound = true, append(c.bound, slot)
	return &node{op: opVariable, place: e.Place, name: e.Text, index: slot}
}

// checkWith reports the variables of a with that are read, and that nothing gives a value.
func (c *compiler) checkWith(with []syntax.Param) {
	for _, p := range with {
		if slot := c.slot(p.Name); slot >= len(c.given) && !c.bindable[slot] && slices.Contains(c.wasRead, slot) {
			c.problems.Add(diag.Warningf(p.Place, "%s is used, but nothing gives it a value", p.Name).Suggest("assign it, or bind it in a condition"))
		}
	}
}

// read compiles a variable in a place where it must have a value.
func (c *compiler) read(e *syntax.Expr) *node {
	if slot := c.slot(e.Text); slot >= 0 {
		c.wasRead = append(c.wasRead, slot)
		return &node{op: opVariable, place: e.Place, name: e.Text, index: slot}
	}
	var names []string
	for _, v := range c.visible {
		names = append(names, v.name)
	}
	remedy := "assign it first, or bind it in a condition"
	switch {
	case e.Text == syntax.Wildcard:
		remedy = "it only matches; give the variable a name to use its value"
	case slices.Contains(c.ended, e.Text):
		remedy = "it was bound inside a block, a not or a count that has ended: assign it before that"
	case len(e.Text) > len("?ab"):
		remedy = diag.DidYouMean(e.Text, names, remedy)
	}
	c.problems.Add(diag.Errorf(e.Place, "%s has no value here", e.Text).Suggest(remedy))
	return &node{place: e.Place}
}
