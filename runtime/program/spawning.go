package program

import (
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
)

// RoleFor returns the role of an entity that has been spawned into a cast, or nil if it has no mind.
func RoleFor(p *Program, origin scene.Origin, cast *link.Cast, entity int) *mind.Role {
	roles := p.roles
	if origin.Pattern {
		roles = p.patternRoles
	}
	if roles[origin.Index] == nil {
		return nil
	}
	role := *roles[origin.Index]
	role.Cast, role.Self = cast, entity
	return &role
}

// compilePatterns gives roles to the patterns that have minds.
func (c *compiler) compilePatterns(p *Program) {
	patterns := p.Scene().Patterns
	p.patternRoles = make([]*mind.Role, len(patterns))
	for i := range patterns {
		e := &patterns[i]
		p.patternRoles[i] = c.role(e, user{e.Name, e})
	}
}
