package rehearsal

import (
	"cmp"
	"slices"
	"strconv"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

// Place is a diag.Place within the project, as reports write it.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func (p Place) String() string { return diag.Place(p).String() }

// Branch is a mode, edge, plan or reply: something that a run may or may not come to.
type Branch struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Place Place  `json:"place"`
}

// BranchKinds lists the kinds in the order in which they are reported.
var BranchKinds = []string{"mode", "edge", "plan", "reply"}

// Branches lists those of a scene and of the scenes that it may go on to. The standard library's are left out.
func Branches(p *sim.Program) []Branch {
	s := survey{graphs: map[*scene.Graph]bool{}, scripts: map[*scene.Script]bool{}}
	for programs, i := []*sim.Program{p}, 0; i < len(programs); i++ {
		sc := programs[i].Scene()
		s.mind(&sc.Mind)
		for e := range sc.Entities {
			s.mind(&sc.Entities[e].Mind)
		}
		for e := range sc.Patterns {
			s.mind(&sc.Patterns[e].Mind)
		}
		for _, name := range program.Leads(programs[i]) {
			if next := program.Next(p, name); next != nil && !slices.Contains(programs, next) {
				programs = append(programs, next)
			}
		}
	}
	slices.SortFunc(s.found, func(a, b Branch) int {
		return cmp.Or(cmp.Compare(slices.Index(BranchKinds, a.Kind), slices.Index(BranchKinds, b.Kind)),
			cmp.Compare(a.Place.File, b.Place.File), cmp.Compare(a.Place.Line, b.Place.Line), cmp.Compare(a.Place.Column, b.Place.Column))
	})
	return slices.Compact(s.found)
}

type survey struct {
	graphs  map[*scene.Graph]bool
	scripts map[*scene.Script]bool
	found   []Branch
}

func (s *survey) add(kind, name string, at diag.Place) {
	if _, _, own := document.Identify(at.File); own {
		s.found = append(s.found, Branch{kind, name, Place(at)})
	}
}

func (s *survey) mind(m *scene.Mind) {
	s.graph(m.Graph)
	for _, source := range m.Scripts {
		if s.scripts[source] {
			continue
		}
		s.scripts[source] = true
		file := source.Tree
		if file == nil {
			file, _ = syntax.ParseFile(source.Text.Source, source.Text.Place) // it has been compiled, so it parses
		}
		for _, plan := range file.Plans {
			s.add("plan", plan.Name, plan.Place)
		}
		for _, block := range script.Blocks(file) {
			s.replies(block)
		}
	}
}

func (s *survey) graph(g *scene.Graph) {
	if g == nil || s.graphs[g] {
		return
	}
	s.graphs[g] = true
	for _, mode := range g.Modes {
		s.add("mode", mode.Name, mode.Place)
		s.graph(mode.Graph)
		for _, b := range mode.Behaviours {
			line, _ := syntax.ParseLine(b.Do.Source, b.Do.Place)
			s.replies(line)
		}
	}
	for _, e := range g.Edges {
		name := e.From.Source + " → " + e.To.Source
		switch {
		case e.When.Source != "":
			name += " when " + e.When.Source
		case e.On == scene.OnSuccess:
			name += " on success"
		case e.On == scene.OnFailure:
			name += " on failure"
		case e.After > 0:
			name += " after " + strconv.FormatFloat(e.After, 'f', -1, 64) + " s"
		}
		s.add("edge", oneLine(name), e.Place)
	}
}

func (s *survey) replies(block syntax.Block) {
	block.Walk(func(statement *syntax.Stmt) {
		for _, r := range statement.Replies {
			s.add("reply", oneLine(r.Words.String()), r.Words.Place)
		}
	})
}

// noteRan marks the places of the branches that a tick has come to.
func noteRan(ran map[diag.Place]bool, events []sim.Event) {
	for i := range events {
		if e := &events[i]; e.Kind == sim.KindMode || e.Kind == sim.KindChoice || e.Kind == sim.KindPlan {
			if ran[e.Place] = true; e.Edge != nil {
				ran[*e.Edge] = true
			}
		}
	}
}
