// Package outline lists what a project's scripts declare, and how their goals lead to plans and those to more goals.
package outline

import (
	"fmt"
	"slices"
	"strings"

	"troupe/formats/notation"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Sort is what an item is.
type Sort string

// The sorts, as a user reads them.
const (
	Task       Sort = "task"
	Plan       Sort = "plan"
	Rule       Sort = "rule"
	Definition Sort = "definition"
)

// Goal is what a plan or task is for.
type Goal struct {
	Achieve bool
	Name    string
	Arity   int
}

// Item is one declaration.
type Item struct {
	Sort     Sort
	Name     string
	Params   []syntax.Param // of a task or definition
	Goal     Goal           // of a plan or task
	Aim      *syntax.Expr   // a plan's goal, as written
	When     string         // the condition under which it applies, or what a task gives
	Step     bool           // it is a task that the planner can take
	Place    diag.Place
	LastLine int
	Span     syntax.Span
	Body     syntax.Block
}

// Title is the item as it would be used: patrol(?route), or a plan's or rule's name.
func (i *Item) Title() string {
	if i.Sort == Plan || i.Sort == Rule {
		return i.Name
	}
	names := make([]string, len(i.Params))
	for k, p := range i.Params {
		names[k] = p.Name
	}
	return i.Name + "(" + strings.Join(names, ", ") + ")"
}

// Purpose words a plan's goal.
func (i *Item) Purpose() string {
	if i.Goal.Achieve {
		return "achieve " + i.Aim.String()
	}
	return "perform " + i.Aim.String()
}

// Script is the items of one file, in the order written.
type Script struct {
	Name, Path string // the name is as an entity lists it
	Library    bool
	Broken     bool // it does not parse, so some items may be missing
	Items      []Item
	Opening    syntax.Block

	source string
}

// At returns the item that a line lies in, or nil.
func (s *Script) At(line int) *Item {
	for i := range s.Items {
		if item := &s.Items[i]; item.Place.Line <= line && line <= item.LastLine {
			return item
		}
	}
	return nil
}

// Shelf reads scripts, and reads one again only when it has changed. The zero value is ready.
type Shelf struct{ read map[string]*Script }

// Scripts returns the project's scripts, and then the standard library's.
func (s *Shelf) Scripts(now *document.Snapshot) (scripts []*Script) {
	before := s.read
	s.read = map[string]*Script{}
	add := func(name, path, source string, library bool) {
		script := before[path]
		if script == nil || script.source != source {
			script = Read(name, path, source)
		}
		script.Library, s.read[path], scripts = library, script, append(scripts, script)
	}
	for _, name := range now.Names(document.ScriptFile) {
		path := now.Path(document.ScriptFile, name)
		add(name, path, now.Text(path), false)
	}
	for _, name := range std.Names() {
		text := std.Script(name).Text
		add(name, text.Place.File, text.Source, true)
	}
	return scripts
}

// goalOf returns the goal that an expression names, and the expression without any believes( ) round it.
func goalOf(achieve bool, e *syntax.Expr) (Goal, *syntax.Expr) {
	if e.Kind == syntax.Relation && e.Text == "believes" && len(e.Args) == 1 {
		e = e.Args[0]
	}
	if e.Kind != syntax.Word && e.Kind != syntax.Relation {
		return Goal{Achieve: achieve, Name: e.String()}, e
	}
	return Goal{achieve, e.Text, len(e.Args)}, e
}

func clause(word string, e *syntax.Expr) string {
	if e == nil {
		return ""
	}
	return fmt.Sprint(word, " ", e.String())
}

// Read outlines a text.
func Read(name, path, source string) *Script {
	file, problems := notation.Read(path, source)
	s := &Script{Name: name, Path: path, Broken: problems.HasErrors(), Opening: file.Opening, source: source}
	add := func(item Item, span syntax.Span) {
		item.LastLine, item.Span = item.Place.Line, span
		if span.End <= len(file.Source) {
			item.LastLine += strings.Count(file.Source[span.Start:span.End], "\n")
		}
		at := len(s.Items)
		for at > 0 && s.Items[at-1].Place.Line > item.Place.Line {
			at--
		}
		s.Items = slices.Insert(s.Items, at, item)
	}
	for _, t := range file.Tasks {
		add(Item{Sort: Task, Name: t.Name, Params: t.Params, Goal: Goal{Name: t.Name, Arity: len(t.Params)},
			When: clause("gives", t.Gives), Step: t.Gives != nil, Place: t.Place, Body: t.Body}, t.Span)
	}
	for _, p := range file.Plans {
		goal, aim := goalOf(p.Kind == syntax.Achieve, p.Goal)
		when := strings.TrimSpace(clause("when", p.When) + " " + clause("utility", p.Utility))
		add(Item{Sort: Plan, Name: p.Name, Goal: goal, Aim: aim, When: when, Place: p.Place, Body: p.Body}, p.Span)
	}
	for _, r := range file.Rules {
		add(Item{Sort: Rule, Name: r.Name, When: clause("when", r.When), Place: r.Place, Body: r.Body}, r.Span)
	}
	for _, d := range file.Defines {
		add(Item{Sort: Definition, Name: d.Name, Params: d.Params, Place: d.Place}, d.Span)
	}
	return s
}
