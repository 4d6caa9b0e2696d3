package assist

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// New gathers the vocabulary of some text in a project, one of whose scenes is given as it compiles.
func New(project *document.Snapshot, compiled *scene.Scene, at Where) *Vocabulary {
	var lists [len(kindNames)]entries
	v := &Vocabulary{scene: compiled, at: at, outlines: append(scripts(project), outlineLines(project, compiled)...)}
	v.minds = v.findOwners(at)
	had := map[string]bool{at.Script: true}
	graphs := []string{at.Graph}
	for _, mind := range v.minds {
		for _, s := range mind.Scripts {
			had[s.Text.Place.File] = true
		}
		walkGraph(mind.Graph, func(g *scene.Graph) { graphs = append(graphs, g.Name) })
	}
	v.gatherScene(&lists)
	for _, name := range inScope(at.Before) {
		lists[Variable].name(Variable, name)
	}
	for _, o := range v.outlines {
		for _, e := range o.entries {
			// Another character may say a fact or set an attribute, whoever has the script; but not from an unused library.
			e.Missing = !had[o.path] && (e.Kind != Belief && e.Kind != Attribute || strings.HasPrefix(o.path, scene.LibraryFolder))
			lists[e.Kind].add(e)
		}
		if o.path == at.Script && at.Script != "" {
			for _, name := range variablesAt(o.tree, at.Offset) {
				lists[Variable].name(Variable, name)
			}
		}
	}
	if len(graphs) == 1 && at.Graph == "" {
		graphs = project.Names(document.GraphFile)
	}
	for _, name := range graphs {
		if g, _ := project.Graph(name); g != nil {
			for _, m := range g.Modes {
				lists[Mode].add(Entry{Kind: Mode, Signature: script.Signature{Name: m.Name}, Group: name, Place: m.Origin.Key("name").Place()})
			}
			for _, p := range g.Parameters {
				lists[Attribute].name(Attribute, p)
			}
		}
	}
	if g, _ := project.Graph(at.Graph); g != nil {
		for _, name := range carried(g, at.Mode) {
			lists[Variable].name(Variable, name)
		}
	}
	v.Actions, v.Questions, v.Functions = builtinEntries[Action], builtinEntries[Question], builtinEntries[Function]
	for kind, list := range v.lists() {
		if Kind(kind) >= Task && list != nil {
			*list = lists[kind].sorted()
		}
	}
	gesturesFirst(v.Clips)
	return v
}

func walkGraph(g *scene.Graph, visit func(*scene.Graph)) {
	if g != nil {
		visit(g)
		for i := range g.Modes {
			walkGraph(g.Modes[i].Graph, visit)
		}
	}
}

// findOwners notes the entities that run the text in hand, and returns their minds, with the world's if it does too.
func (v *Vocabulary) findOwners(at Where) (minds []*scene.Mind) {
	runs := (&outline{path: at.Script, graph: at.Graph}).runs
	for i := range v.scene.Entities {
		if e := &v.scene.Entities[i]; e.Name == at.Entity || at.Entity == "" && runs(&e.Mind) {
			v.owners, minds = append(v.owners, e), append(minds, &e.Mind)
		}
	}
	if at.Entity == "" && (runs(&v.scene.Mind) || at == Where{}) {
		minds = append(minds, &v.scene.Mind)
	}
	return minds
}

func (v *Vocabulary) gatherScene(lists *[len(kindNames)]entries) {
	entity := func(name, class, help string, at diag.Place) {
		lists[Entity].add(Entry{Kind: Entity, Signature: script.Signature{Name: name, Help: help}, Group: class, Place: at})
	}
	attributes := func(given []scene.Attribute, at diag.Place) {
		for _, a := range given {
			lists[Attribute].add(Entry{Kind: Attribute, Signature: script.Signature{Name: a.Name}, Place: at})
		}
	}
	for _, e := range v.owners {
		attributes(e.Attributes, e.Place)
	}
	entity("self", "", "Whoever runs the script.", diag.Place{})
	classes := map[string]bool{}
	for i := range v.scene.Entities {
		e := &v.scene.Entities[i]
		if e.Kind != scene.Group || len(e.Attributes) > 0 {
			entity(e.Name, cmp.Or(e.Classes...), "", e.Place)
		}
		for _, class := range e.Classes {
			classes[class] = true
		}
		attributes(e.Attributes, e.Place)
		if e.Look == nil || !slices.Contains(v.owners, e) && (len(v.owners) > 0 || e.Kind != scene.Character) {
			continue
		}
		for _, clip := range e.Look.Clips {
			lists[Clip].name(Clip, clip.Name)
		}
		for _, style := range e.Look.Styles {
			lists[Style].name(Style, style.Name)
		}
		for _, face := range e.Look.Model.Rig.Faces {
			lists[Face].name(Face, face.Name)
		}
	}
	entity("world", "", "The scene itself, which has attributes too.", diag.Place{})
	attributes(v.scene.Attributes, diag.Place{})
	for _, name := range innate {
		lists[Attribute].name(Attribute, name)
	}
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		lists[Class].name(Class, class)
	}
}

// carried lists the variables that edges bind on the ways into a mode; for no mode, or for any, those of every edge.
func carried(g *document.Graph, mode string) (names []string) {
	reaches := map[string]bool{mode: true}
	for queue := []string{mode}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range g.Edges {
			if edge.To != queue[0] && mode != "" && mode != scene.AnyMode {
				continue
			}
			when, _ := syntax.ParseExpr(edge.When, diag.Place{})
			when.Walk(func(e *syntax.Expr) bool {
				if e.Kind == syntax.Variable && e.Text != syntax.Wildcard && !slices.Contains(names, e.Text) {
					names = append(names, e.Text)
				}
				return e.Text != "not"
			})
			if !reaches[edge.From] && mode != "" && mode != scene.AnyMode && edge.From != scene.AnyMode {
				reaches[edge.From], queue = true, append(queue, edge.From)
			}
		}
	}
	return names
}

// gesturesFirst puts last the clips for standing and getting about, which a body plays without being told.
func gesturesFirst(clips []Entry) {
	rank := func(e Entry) int {
		gait, _, _ := strings.Cut(e.Name, "_")
		if slices.Contains([]string{"idle", "walk", "run"}, gait) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(clips, func(a, b Entry) int { return rank(a) - rank(b) })
}

// outlineLines outlines the script that stands in each graph, and in the scene.
func outlineLines(project *document.Snapshot, compiled *scene.Scene) (all []*outline) {
	for _, name := range project.Names(document.GraphFile) {
		g, _ := project.Graph(name)
		if g == nil {
			continue
		}
		o := &outline{graph: name}
		line := func(of document.Origin, key, source string) {
			if strings.ContainsAny(source, "(.") || strings.Contains(source, "believe") {
				b, _ := syntax.ParseLine(source, of.Key(key).Text(source).Place)
				o.block(b)
			}
		}
		for _, m := range g.Modes {
			line(m.Origin, "enter", m.Enter)
			line(m.Origin, "exit", m.Exit)
			for _, b := range m.Behaviours {
				line(b.Origin, "do", b.Do)
			}
		}
		for _, p := range g.Parameters {
			o.attributes = append(o.attributes, attributeUse{"self", p})
		}
		all = append(all, o)
	}
	o, beliefs := &outline{}, slices.Clone(compiled.Mind.Beliefs)
	for i := range compiled.Entities {
		beliefs = append(beliefs, compiled.Entities[i].Mind.Beliefs...)
	}
	for _, text := range beliefs {
		e, _ := syntax.ParseExpr(text.Source, text.Place)
		o.relation(Belief, e, "")
	}
	return append(all, o)
}
