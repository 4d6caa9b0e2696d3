package program

import (
	"slices"

	"troupe/runtime/script/syntax"
)

// Leads lists the names of the scenes that a program's scripts may go to.
func Leads(p *Program) []string { return p.leads }

// Join lets programs go to each other's scenes. It is the last step of compiling them.
func Join(programs []*Program) {
	for _, p := range programs {
		p.company = programs
	}
}

// Next returns the program of a scene that another may go to, or nil.
func Next(p *Program, name string) *Program {
	for _, other := range append([]*Program{p}, p.company...) {
		if other.Scene().Name == name {
			return other
		}
	}
	return nil
}

// noteLead takes in where a call of go_to_scene may lead: anywhere, if that is known only in play.
func (c *compiler) noteLead(args []*syntax.Expr) {
	if len(args) == 1 && (args[0].Kind == syntax.Word || args[0].Kind == syntax.Quoted) {
		c.leads = append(c.leads, args[0].Text)
	} else {
		c.roams = true
	}
}

func (c *compiler) leadsAmong(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !c.roams && !slices.Contains(c.leads, name) })
}
