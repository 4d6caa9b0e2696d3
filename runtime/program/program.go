// Package program checks a scene's scripts, graphs, beliefs and goals, and compiles them into what a run needs.
package program

import (
	"fmt"
	"slices"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/world"
)

// Program is a scene that is ready to play. It never changes, so any number of runs can share it.
type Program struct {
	layout   *world.Layout
	roles    []*mind.Role
	entities map[string]bool

	patternRoles []*mind.Role
	speaking     []*kit // those that say anything
	posed        bool
	expectations []Expectation

	leads   []string
	company []*Program
}

// Parts returns a program's world, and the role of each entity in its cast: nil for one with no mind.
// It is a function so that other programs, which know the type as sim.Program, see nothing inside.
func Parts(p *Program) (*world.Layout, []*mind.Role) { return p.layout, p.roles }

// Scene returns the scene that the program was compiled from.
func (p *Program) Scene() *scene.Scene { return p.layout.Scene }

// compiler holds what the minds of one scene share.
type compiler struct {
	entities map[string]bool
	classes  []string
	posed    bool     // some script asks where limbs are
	leads    []string // the scenes that scripts name
	roams    bool     // some script goes to a scene that is known only in play
	files    map[*scene.Script]*syntax.File
	graphs   map[*scene.Graph]*graphSource
	kits     map[string]*kit
	order    []*kit // as they were made

	heard, shared map[script.Key]bool
	believed      map[script.Key]bool // by anyone
	props         *script.Props       // nil outside a scene
	spoken        syntax.Block        // the steps of the interactions that say something, in the voice of whoever uses them
	problems      diag.List
}

// kit is scripts and a graph, compiled together once for all the minds that have just those.
type kit struct {
	unit    *script.Unit
	graph   *mind.Graph
	opening []*script.Body // of its scripts
	users   []user
	wording wording
}

func newCompiler() *compiler {
	return &compiler{files: map[*scene.Script]*syntax.File{}, graphs: map[*scene.Graph]*graphSource{}, kits: map[string]*kit{},
		heard: map[script.Key]bool{}, shared: map[script.Key]bool{}, believed: map[script.Key]bool{}}
}

// Compile returns a scene's program and its problems. If any is an error, there is no program.
func Compile(s *scene.Scene) (*Program, diag.List) {
	c := newCompiler()
	p := &Program{layout: world.NewLayout(s), roles: make([]*mind.Role, len(s.Entities)+1)}
	p.entities = map[string]bool{}
	c.entities = p.entities
	for _, thing := range p.layout.Cast.Start {
		c.entities[thing.Name.Text()] = true
		for _, class := range thing.Classes {
			if !slices.Contains(c.classes, class.Text()) {
				c.classes = append(c.classes, class.Text())
			}
		}
	}
	for i := range s.Patterns {
		c.classes = append(c.classes, s.Patterns[i].Classes...)
	}
	c.survey(s)
	c.compileProps(s)
	for i := range p.roles {
		e, u := &scene.Entity{Name: "world", Mind: s.Mind, Attributes: s.Attributes}, user{name: "world"}
		if i < len(s.Entities) {
			e, u = &s.Entities[i], user{s.Entities[i].Name, &s.Entities[i]}
		} else if s.Mind.Graph != nil {
			e.Place = s.Mind.Graph.Place
		}
		if p.roles[i] = c.role(e, u); p.roles[i] != nil {
			p.roles[i].Cast, p.roles[i].Self = p.layout.Cast, i
		}
	}
	c.compilePatterns(p)
	p.posed, p.leads = c.posed, c.leadsAmong(s.Scenes)
	p.speaking = slices.DeleteFunc(slices.Clone(c.order), func(k *kit) bool { return !k.wording.says })
	c.finishProps()
	c.checkMentions(s)
	c.checkSteps(s)
	c.checkArea(p.layout)
	problems := c.finish()
	if !problems.HasErrors() {
		problems.Add(c.compileExpectations(p)...)
	}
	if problems.HasErrors() {
		return nil, problems
	}
	return p, problems
}

// HasMain reports whether a script has a task or a plan for the goal main().
func HasMain(s *scene.Script) bool {
	file := newCompiler().parse(s)
	return slices.ContainsFunc(file.Tasks, func(t *syntax.Task) bool { return t.Name == "main" && len(t.Params) == 0 }) ||
		slices.ContainsFunc(file.Plans, func(p *syntax.Plan) bool { return p.Goal.Text == "main" && len(p.Goal.Args) == 0 })
}

func (c *compiler) parse(s *scene.Script) *syntax.File {
	if s.Tree != nil {
		return s.Tree
	}
	if c.files[s] == nil {
		file, problems := syntax.ParseFile(s.Text.Source, s.Text.Place)
		c.files[s] = file
		c.problems.Add(problems...)
	}
	return c.files[s]
}

// role compiles the mind of an entity or a pattern. It returns nil for one that has none.
func (c *compiler) role(e *scene.Entity, u user) *mind.Role {
	source := &e.Mind
	if source.Empty() {
		return nil
	}
	c.checkParameters(source.Graph, e.Name, e.Attributes, e.Place)
	var beliefs, goals syntax.Block
	for _, text := range source.Beliefs {
		if fact := c.expr(text); fact != nil {
			beliefs = append(beliefs, &syntax.Stmt{Kind: syntax.Believe, Place: text.Place, Expr: fact})
		}
	}
	for _, text := range source.Goals {
		goal, problems := syntax.ParseGoal(text.Source, text.Place)
		if c.problems.Add(problems...); len(problems) == 0 {
			goals = append(goals, goal)
		}
	}
	controls := c.parseControls(source)
	k := c.kit(source, beliefs, controls...)
	k.users = append(k.users, u)
	role := &mind.Role{Unit: k.unit, Graph: k.graph, Opening: slices.Clip(k.opening), Avatar: source.Avatar, Knows: e.Knows, Moves: e.Speed > 0}
	for i, line := range controls {
		role.Controls = append(role.Controls, k.unit.Request(line, source.Controls[i].Source, source.Controls[i].Place))
	}
	for _, s := range slices.Concat(beliefs, goals) {
		role.Opening = append(role.Opening, k.unit.InstantLine(syntax.Block{s}, nil))
	}
	return role
}

// kit compiles a mind's scripts and graph. What it believes at the start matters too, since that can hide a built-in.
func (c *compiler) kit(source *scene.Mind, beliefs syntax.Block, controls ...syntax.Block) *kit {
	var scripts []*scene.Script
	key := fmt.Sprintf("%p %d", source.Graph, len(controls))
	for _, s := range source.Scripts {
		if !slices.Contains(scripts, s) {
			scripts, key = append(scripts, s), key+fmt.Sprintf(" %p", s)
		}
	}
	for _, belief := range beliefs {
		key += fmt.Sprintf(" %q/%d", belief.Expr.Text, len(belief.Expr.Args))
	}
	if k := c.kits[key]; k != nil {
		return k
	}
	setting := script.Setting{Builtins: builtins.Signatures, Believed: map[script.Key]diag.Place{}, Heard: c.heard, Shared: c.shared, Entities: c.entities, Classes: c.classes, Props: c.props}
	var files []*syntax.File
	for _, s := range scripts {
		files = append(files, c.parse(s))
		for _, b := range script.Blocks(c.parse(s)) {
			script.NoteBelieved(setting.Believed, b)
		}
	}
	script.NoteBelieved(setting.Believed, slices.Concat(beliefs, slices.Concat(controls...)))
	var graph *graphSource
	if source.Graph != nil {
		graph = c.parseGraph(source.Graph)
		for _, line := range graph.lines {
			script.NoteBelieved(setting.Believed, line)
		}
	}
	for key := range setting.Believed {
		c.believed[key] = true
	}
	k := &kit{unit: script.NewUnit(setting, files)}
	if graph != nil {
		k.graph = c.compileGraph(graph, k.unit, nil)
		slices.Concat(graph.lines...).WalkExprs(k.wording.note)
	}
	slices.Concat(c.spoken, slices.Concat(controls...)).WalkExprs(k.wording.note)
	for _, file := range files {
		file.WalkExprs(k.wording.note)
		for _, s := range file.Opening {
			k.opening = append(k.opening, k.unit.InstantLine(syntax.Block{s}, nil))
		}
	}
	c.kits[key], c.order = k, append(c.order, k)
	return k
}

// expr parses a condition or value. It returns nil if there is none, or it does not parse.
func (c *compiler) expr(text scene.Text) *syntax.Expr {
	if blank(text) {
		return nil
	}
	e, problems := syntax.ParseExpr(text.Source, text.Place)
	e.Walk(c.noteCall)
	if c.problems.Add(problems...); len(problems) > 0 {
		return nil
	}
	return e
}

// checkArea refuses more ground than paths can be found over, before any memory is spent on it.
func (c *compiler) checkArea(layout *world.Layout) {
	s := layout.Scene
	area := s.Floor[0] * s.Floor[1]
	for i := range s.Entities {
		if !layout.Solid(i) {
			continue
		}
		bounds := layout.Cast.Start[i].Block().Bounds()
		size := bounds.Max.Sub(bounds.Min)
		if area += size[0] * size[2]; area > nav.MaxArea {
			c.problems.Add(diag.Errorf(s.Entities[i].Place, "with %s, the floor and solid props cover more than %v km²", s.Entities[i].Name, nav.MaxArea/1e6).
				Suggest("make it smaller, or give it collider: none"))
			return
		}
	}
}

func (c *compiler) finish() diag.List {
	for _, k := range c.order {
		c.problems.Add(k.unit.Finish()...)
	}
	return c.problems.Sorted()
}

// parseControls returns the line of each of a mind's controls.
func (c *compiler) parseControls(source *scene.Mind) []syntax.Block {
	lines := make([]syntax.Block, len(source.Controls))
	for i, text := range source.Controls {
		var problems diag.List
		lines[i], problems = syntax.ParseLine(text.Source, text.Place)
		c.problems.Add(problems...)
	}
	return lines
}
