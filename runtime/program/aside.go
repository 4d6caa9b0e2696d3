package program

import (
	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// typed is the place of a line that is in no file.
var typed = diag.Place{File: "typed", Line: 1, Column: 1}

// RoleOf returns an entity's role. One that has no mind is given a role with no scripts.
func RoleOf(p *Program, origin scene.Origin, cast *link.Cast, entity int) *mind.Role {
	if role := RoleFor(p, origin, cast, entity); role != nil {
		return role
	}
	return blankRole(p, cast, entity, p.Scene().Source(origin).Knows)
}

// BlankRole returns a role with no scripts, which knows how everything began.
func BlankRole(p *Program, cast *link.Cast, entity int) *mind.Role {
	return blankRole(p, cast, entity, scene.Knowledge{All: true})
}

func blankRole(p *Program, cast *link.Cast, entity int, knows scene.Knowledge) *mind.Role {
	unit := script.NewUnit(script.Setting{Builtins: builtins.Signatures, Entities: p.entities}, nil)
	return &mind.Role{Cast: cast, Self: entity, Knows: knows, Unit: unit}
}

// Request compiles a line that a user gives to a mind during play.
func Request(role *mind.Role, line string) (script.Goal, diag.List) {
	block, problems := syntax.ParseLine(line, typed)
	if problems.HasErrors() {
		return script.Goal{}, problems
	}
	unit := role.Unit.Aside()
	goal := unit.Request(block, line, typed)
	return goal, unit.Problems()
}

// Foresee compiles a condition to be planned for. It returns nil if the mind has no steps to plan with.
func Foresee(role *mind.Role, condition string) (*script.Foresight, diag.List) {
	goal, problems := syntax.ParseExpr(condition, typed)
	if problems.HasErrors() {
		return nil, problems
	}
	unit := role.Unit.Aside()
	search := unit.Foresee(goal)
	return search, unit.Problems()
}
