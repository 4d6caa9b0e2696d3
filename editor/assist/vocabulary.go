package assist

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Where says which text is in hand. With nothing set, it may be anyone's.
type Where struct {
	Script string // a script's path
	Offset int    // the byte in it, for the variables in scope; below 0 for none
	Graph  string // a graph's name
	Mode   string // in it; for an edge, the mode that it leaves
	Entity string // whose beliefs, goals or graph these are
	Prop   string // whose interaction it is part of
	Before string // the text that comes before it there, for the variables in scope
}

// Vocabulary is everything that the text in hand can name. What its owners have comes first in each list, and what
// is only in a script that they lack is marked Missing. The lists are shared, and must not be written to.
type Vocabulary struct {
	Actions, Questions, Functions  []Entry // the built-ins
	Tasks, Goals, Defines, Beliefs []Entry
	Plans, Rules                   []Entry
	Entities, Classes              []Entry // Entities begins with self, and ends with world
	Clips, Faces, Styles, Modes    []Entry
	Attributes, Variables          []Entry

	scene  *scene.Scene
	owners []*scene.Entity
	prop   string
}

var builtinEntries = func() (byKind [Task][]Entry) {
	for _, b := range builtins.Table {
		kind := map[script.Role]Kind{script.Question: Question, script.Function: Function, script.Form: Function}[b.Role]
		if b.Role == script.Form && slices.Contains([]string{"believes", "exists", "pursues", "lowest"}, b.Name) {
			kind = Question
		}
		byKind[kind] = append(byKind[kind], Entry{Signature: b.Signature, Kind: kind, Group: b.Group})
	}
	return byKind
}()

// New gathers the vocabulary of some text in a project, one of whose scenes is given as it compiles.
func New(project *document.Snapshot, compiled *scene.Scene, at Where) *Vocabulary {
	var lists [len(kindNames)]entries
	v := &Vocabulary{scene: compiled, prop: at.Prop}
	minds := v.findOwners(at)
	had := map[string]bool{at.Script: true}
	graphs := []string{at.Graph}
	for _, mind := range minds {
		for _, s := range mind.Scripts {
			had[s.Text.Place.File] = true
		}
		walkGraph(mind.Graph, func(g *scene.Graph) { graphs = append(graphs, g.Name) })
	}
	v.gatherScene(&lists)
	for _, name := range inScope(at.Before) {
		lists[Variable].name(Variable, name)
	}
	for _, o := range append(scripts(project), outlineLines(project, compiled)) {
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

func (v *Vocabulary) lists() [len(kindNames)]*[]Entry {
	return [len(kindNames)]*[]Entry{
		Action: &v.Actions, Question: &v.Questions, Function: &v.Functions, Task: &v.Tasks, Goal: &v.Goals, Define: &v.Defines,
		Belief: &v.Beliefs, Entity: &v.Entities, Class: &v.Classes, Clip: &v.Clips, Face: &v.Faces, Style: &v.Styles, Mode: &v.Modes,
		Attribute: &v.Attributes, Variable: &v.Variables, Plan: &v.Plans, Rule: &v.Rules,
	}
}

// Of lists the entries of some kinds, in that order.
func (v *Vocabulary) Of(kinds ...Kind) []Entry {
	var found []Entry
	for _, kind := range kinds {
		if list := v.lists()[kind]; list != nil {
			found = append(found, *list...)
		}
	}
	return found
}

// Find returns what a name means when it is given so many arguments, or else with any number, or nil.
// As in play, what a script declares hides a built-in.
func (v *Vocabulary) Find(name string, arguments int) *Entry {
	var best *Entry
	bestScore := -1
	for _, kind := range []Kind{Task, Define, Goal, Belief, Action, Question, Function} {
		list := *v.lists()[kind]
		for i := range list {
			if e := &list[i]; e.Name == name {
				if score := 2*count(e.Takes(arguments)) + count(!e.Missing); score > bestScore {
					best, bestScore = e, score
				}
			}
		}
	}
	return best
}

// Fitting lists the names that can be given for a parameter, likeliest first. Variables and functions fit any, and are left out.
func (v *Vocabulary) Fitting(p script.Param) []Entry {
	ofClass := func(class string) []Entry {
		return slices.DeleteFunc(v.Of(Entity), func(e Entry) bool {
			i := v.scene.Find(e.Name)
			return i < 0 || !slices.Contains(v.scene.Entities[i].Classes, class)
		})
	}
	switch p.Type {
	case script.Entity, script.Spot, script.Anything:
		if p.Class != "" {
			return ofClass(p.Class)
		}
		return v.Entities
	case script.Audience:
		return append(v.Of(Entity), word("all", "Everyone within earshot."))
	case script.Way:
		return ofClass("route")
	case script.Bool:
		return []Entry{word("true", ""), word("false", "")}
	case script.Class:
		return v.Classes
	case script.Relation, script.Meaning, script.Told:
		return v.Of(Belief, Goal)
	case script.InteractionName, script.SpotName, script.AttributeName:
		return v.FittingOn(p, "")
	case script.ClipName:
		return v.Clips
	case script.FaceName:
		return v.Faces
	case script.StyleName:
		return v.Styles
	case script.ModeName:
		return v.Modes
	case script.PatternName:
		names := slices.DeleteFunc(slices.Clone(v.Entities), func(e Entry) bool { return e.Name == "world" })
		for _, design := range gallery.Designs() {
			if gallery.UsualMass(design.Name) > 0 && !slices.ContainsFunc(names, func(e Entry) bool { return e.Name == design.Name }) {
				names = append(names, word(design.Name, design.About))
			}
		}
		return names
	case script.SoundName:
		var names []Entry
		for i := 0; v.scene != nil && i < len(v.scene.Sounds); i++ {
			names = append(names, word(v.scene.Sounds[i].Name, fmt.Sprintf("%s It lasts %.1f s.", v.scene.Sounds[i].About, v.scene.Sounds[i].Seconds)))
		}
		return names
	case script.CameraName:
		var names []Entry
		for _, name := range cmp.Or(v.scene, &scene.Scene{}).Cameras() {
			names = append(names, word(name, ""))
		}
		return names
	case script.SceneName:
		var names []Entry
		for _, name := range cmp.Or(v.scene, &scene.Scene{}).Scenes {
			names = append(names, word(name, ""))
		}
		return names
	case script.PictureName:
		var names []Entry
		for i := 0; v.scene != nil && i < len(v.scene.Pictures); i++ {
			names = append(names, word(v.scene.Pictures[i].Name, ""))
		}
		return append(names, word(builtins.Undone, "Its own surface."))
	}
	return nil
}

func word(name, help string) Entry {
	return Entry{Kind: Keyword, Signature: script.Signature{Name: name, Help: help}}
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
	runs := func(m *scene.Mind) (found bool) {
		walkGraph(m.Graph, func(g *scene.Graph) { found = found || g.Name == at.Graph })
		return found || slices.ContainsFunc(m.Scripts, func(s *scene.Script) bool { return s.Text.Place.File == at.Script })
	}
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
	attributes([]scene.Attribute{{Name: "name"}, {Name: "class"}}, diag.Place{})
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		lists[Class].name(Class, class)
	}
}

// outlineLines outlines the script that stands in graphs and in the scene.
func outlineLines(project *document.Snapshot, compiled *scene.Scene) *outline {
	o := &outline{}
	line := func(of document.Origin, key, source string) {
		if strings.ContainsAny(source, "(.") || strings.Contains(source, "believe") {
			b, _ := syntax.ParseLine(source, of.Key(key).Text(source).Place)
			o.block(b)
		}
	}
	for _, name := range project.Names(document.GraphFile) {
		g, _ := project.Graph(name)
		if g == nil {
			continue
		}
		for _, m := range g.Modes {
			line(m.Origin, "enter", m.Enter)
			line(m.Origin, "exit", m.Exit)
			for _, b := range m.Behaviours {
				line(b.Origin, "do", b.Do)
			}
		}
	}
	beliefs := slices.Clone(compiled.Mind.Beliefs)
	for i := range compiled.Entities {
		beliefs = append(beliefs, compiled.Entities[i].Mind.Beliefs...)
	}
	for _, text := range beliefs {
		e, _ := syntax.ParseExpr(text.Source, text.Place)
		o.relation(Belief, e, "")
	}
	return o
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

// IsSelf reports whether a name is self, or that of the only entity whose text this is.
func (v *Vocabulary) IsSelf(name string) bool {
	return name == "self" || len(v.owners) == 1 && v.owners[0].Name == name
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
