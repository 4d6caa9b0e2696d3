package program

import (
	"slices"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Posed reports whether any script may ask where characters' limbs are.
func Posed(p *Program) bool { return p.posed }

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

// noteCall takes in the names that spawned entities may have, and whether limbs are asked about.
func (c *compiler) noteCall(e *syntax.Expr) bool {
	literal := func(i int) bool {
		return i < len(e.Args) && (e.Args[i].Kind == syntax.Word || e.Args[i].Kind == syntax.Quoted)
	}
	switch {
	case e.Text == "part" || e.Text == "intersects":
		c.posed = c.posed || len(e.Args) == 2
	case e.Text == "entity_named":
		c.posed = true
	case e.Text == "go_to_scene":
		c.noteLead(e.Args)
	case e.Text != "spawn" || c.entities == nil:
	case literal(2):
		c.entities[e.Args[2].Text] = true
	case literal(0):
		c.entities[e.Args[0].Text+script.Numbered] = true
	}
	return true
}

// compilePatterns gives roles to the patterns that have minds.
func (c *compiler) compilePatterns(p *Program) {
	patterns := p.Scene().Patterns
	p.patternRoles = make([]*mind.Role, len(patterns))
	for i := range patterns {
		e := &patterns[i]
		if source := &e.Mind; !source.Empty() {
			p.patternRoles[i] = c.role(source, user{e.Name, e})
			p.patternRoles[i].Knows = e.Knows
			c.checkParameters(source.Graph, e.Name, e.Attributes, e.Place)
		}
	}
}

// checkStock reports a mention of something to spawn, or of a picture or sound, that the scene does not have.
func (c *compiler) checkStock(s *scene.Scene, m script.Mention) {
	if strings.HasPrefix(m.Place.File, scene.LibraryFolder) {
		return
	}
	if m.Type == script.SceneName {
		c.checkScene(s, m)
		return
	}
	var names []string
	if m.Type == script.SoundName {
		if s.FindSound(m.Name) < 0 {
			c.problems.Add(s.NoSuchSound(m.Name, m.Place))
		}
	} else if m.Type == script.PictureName {
		for _, picture := range s.Pictures {
			names = append(names, picture.Name)
		}
		if m.Name != builtins.Undone && !slices.Contains(names, m.Name) {
			c.problems.Add(diag.Errorf(m.Place, "the project has no picture named %s", m.Name).Suggest(diag.DidYouMean(m.Name, names, "import a PNG or JPEG file of that name")))
		}
	} else if _, found := s.FindOrigin(m.Name); !found && (!c.entities[m.Name] || m.Name == "world") {
		for i := range s.Entities {
			names = append(names, s.Entities[i].Name)
		}
		c.problems.Add(diag.Errorf(m.Place, "there is no entity, template or model named %s to spawn", m.Name).
			Suggest(diag.DidYouMean(m.Name, append(names, s.Stock...), "name one of the scene's entities, a template, or a prop of the gallery")))
	}
}
