package program

import (
	"troupe/runtime/builtins"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// survey finds the relations that pass between the minds of a scene.
func (c *compiler) survey(s *scene.Scene) {
	seen := map[*scene.Script]bool{}
	c.surveyMind(&s.Mind, seen)
	for i := range s.Entities {
		c.surveyMind(&s.Entities[i].Mind, seen)
	}
	for i := range s.Patterns {
		c.surveyMind(&s.Patterns[i].Mind, seen)
	}
}

func (c *compiler) surveyMind(source *scene.Mind, seen map[*scene.Script]bool) {
	var blocks []syntax.Block
	for _, s := range source.Scripts {
		if !seen[s] {
			seen[s], blocks = true, append(blocks, script.Blocks(c.parse(s))...)
			c.parse(s).WalkExprs(c.noteCall)
			for _, head := range c.parse(s).Shares {
				c.shared[script.Key{Name: head.Name, Arity: len(head.Params)}] = true
			}
		}
	}
	if source.Graph != nil && c.graphs[source.Graph] == nil {
		blocks = append(blocks, c.parseGraph(source.Graph).lines...)
	}
	blocks = append(blocks, c.parseControls(source)...)
	for _, text := range source.Goals {
		if goal, problems := syntax.ParseGoal(text.Source, text.Place); len(problems) == 0 {
			blocks = append(blocks, syntax.Block{goal})
		}
	}
	for _, b := range blocks {
		b.WalkExprs(c.noteCall)
		script.NoteTold(c.heard, b, builtins.Signatures)
	}
}

// noteCall takes in the names that spawned entities may have, the scenes that are gone to, and whether limbs are asked about.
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

// Posed reports whether any script may ask where characters' limbs are.
func Posed(p *Program) bool { return p.posed }
