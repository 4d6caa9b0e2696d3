package assist

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"

	"troupe/formats/notation"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Text returns a file of the project or of the standard library.
func Text(project *document.Snapshot, path string) string {
	if library := std.At(path); library != nil {
		return library.Text.Source
	}
	return project.Text(path)
}

// outline is what one script declares and gives.
type outline struct {
	name, path string
	sum        [sha256.Size]byte
	tree       *syntax.File
	entries    []Entry
	graph      string // whose lines it is of, if it is of no script
	attributes []attributeUse
}

// outlines keeps the latest outline of each path, since a vocabulary is asked for far more often than a script changes.
var outlines sync.Map

// scripts outlines the project's scripts, and then the library's.
func scripts(project *document.Snapshot) []*outline {
	var all []*outline
	add := func(name, path string) {
		kept, _ := outlines.Load(path)
		o, _ := kept.(*outline)
		if sum := project.Sum(path); o == nil || o.sum != sum {
			o = &outline{name: name, path: path, sum: sum}
			o.tree, _ = notation.Read(path, Text(project, path))
			o.read()
			outlines.Store(path, o)
		}
		all = append(all, o)
	}
	for _, name := range project.Names(document.ScriptFile) {
		add(name, project.Path(document.ScriptFile, name))
	}
	for _, name := range std.Names() {
		add(name, std.Script(name).Text.Place.File)
	}
	return all
}

func (o *outline) add(kind Kind, name string, params []script.Param, at diag.Place, help string) *Entry {
	o.entries = append(o.entries, Entry{
		Kind: kind, Signature: script.Signature{Name: name, Params: params, Help: help}, Place: at, Script: o.name, Group: o.name,
	})
	return &o.entries[len(o.entries)-1]
}

// declare adds a task or a definition. One of the library's that has no comment above it is only there for the others.
func (o *outline) declare(kind Kind, h *syntax.Head, whole syntax.Span) *Entry {
	e := o.add(kind, h.Name, declared(h.Params), h.Place, Remark(o.tree, whole))
	e.Helper = e.Help == "" && e.InLibrary()
	return e
}

func (o *outline) read() {
	f := o.tree
	for _, t := range f.Tasks {
		o.declare(Task, &t.Head, t.Span).guess(t.Body)
		o.gives(t.Gives)
		o.routine(&t.Routine)
	}
	for _, d := range f.Defines {
		o.declare(Define, &d.Head, d.Span)
	}
	for _, p := range f.Plans {
		if o.add(Plan, p.Name, nil, p.Place, Remark(f, p.Span)); p.Kind == syntax.Perform {
			if goal := o.relation(Goal, p.Goal, Remark(f, p.Span)); goal != nil {
				goal.guess(p.Body)
			}
		} else {
			o.gives(p.Goal)
		}
		o.routine(&p.Routine)
	}
	for _, r := range f.Rules {
		o.add(Rule, r.Name, nil, r.Place, Remark(f, r.Span))
		r.Body.Walk(o.statement)
	}
	for _, h := range f.Shares {
		o.add(Belief, h.Name, declared(h.Params), h.Place, Remark(f, h.Span))
	}
	f.Opening.Walk(o.statement)
	f.WalkExprs(o.attribute)
	for i := range o.entries {
		// A belief of the library's that none of its comments names is only its own way of keeping track.
		if e := &o.entries[i]; e.Kind == Belief && e.InLibrary() {
			e.Helper = !slices.ContainsFunc(f.Comments, func(c syntax.Comment) bool { return assets.Says(c.Text, e.Name) })
		}
	}
}

func (o *outline) routine(r *syntax.Routine) {
	for _, part := range r.Parts() {
		part.Walk(o.statement)
	}
}

// block takes in a line of script that stands in a graph or a scene.
func (o *outline) block(b syntax.Block) {
	b.Walk(o.statement)
	b.WalkExprs(o.attribute)
}

func (o *outline) attribute(e *syntax.Expr) bool {
	if e.Kind == syntax.Attribute {
		o.add(Attribute, e.Text, nil, e.Place, "")
		if use := (attributeUse{e.Args[0].Text, e.Text}); len(e.Args[0].Args) == 0 && !slices.Contains(o.attributes, use) {
			o.attributes = append(o.attributes, use)
		}
	}
	return true
}

func (o *outline) statement(s *syntax.Stmt) {
	switch {
	case s.Kind == syntax.Believe:
		o.relation(Belief, s.Expr, "")
	case s.Kind == syntax.Call && s.Expr != nil:
		for i, arg := range s.Expr.Args {
			if p, ok := builtinParam(s.Expr.Text, len(s.Expr.Args), i); ok && p.Type == script.Told {
				o.relation(Belief, arg, "")
			}
		}
	}
}

// gives takes in the facts that a condition asks for.
func (o *outline) gives(e *syntax.Expr) {
	e.Walk(func(e *syntax.Expr) bool {
		if _, built := builtinParam(e.Text, len(e.Args), 0); !built {
			o.relation(Belief, e, "")
		}
		return e.Text == "and" || e.Text == "not"
	})
}

// relation adds a fact or goal, with its parameters named after the variables that stand there. It is nil for any
// other expression.
func (o *outline) relation(kind Kind, e *syntax.Expr, help string) *Entry {
	if e == nil || e.Kind != syntax.Relation && e.Kind != syntax.Word {
		return nil
	}
	params := make([]script.Param, len(e.Args))
	for i, arg := range e.Args {
		switch params[i].Name = fmt.Sprint("value", i+1); {
		case arg.Kind == syntax.Variable && arg.Text != syntax.Wildcard:
			params[i].Name = bare(arg.Text)
		case len(params) == 1:
			params[i].Name = "value"
		}
	}
	return o.add(kind, e.Text, params, e.Place, help)
}

// types are the words that a parameter may have after its colon, besides a class.
var types = map[string]script.Type{
	"bool": script.Bool, "int": script.Int, "number": script.Number, "text": script.Text, "entity": script.Entity,
	"vector": script.Vector, "list": script.List, "relation": script.Relation,
}

func declared(params []syntax.Param) []script.Param {
	out := make([]script.Param, len(params))
	for i, p := range params {
		out[i] = script.Param{Name: bare(p.Name), Type: types[p.Type]}
		if _, plain := types[p.Type]; !plain && p.Type != "" {
			out[i].Type, out[i].Class = script.Entity, p.Type
		}
	}
	return out
}

var builtinsByName = func() map[string][]*builtins.Builtin {
	named := map[string][]*builtins.Builtin{}
	for i := range builtins.Table {
		b := &builtins.Table[i]
		named[b.Name] = append(named[b.Name], b)
	}
	return named
}()

// builtinParam returns the parameter that takes one of so many arguments of a built-in.
func builtinParam(name string, arguments, i int) (script.Param, bool) {
	for _, b := range builtinsByName[name] {
		if b.Takes(arguments) && len(b.Params) > 0 {
			return b.Param(i), true
		}
	}
	return script.Param{}, false
}

// Remark returns the comment lines that stand straight above a declaration, as one paragraph.
func Remark(f *syntax.File, of syntax.Span) string {
	var lines []string
	end := of.Start
	for i := sort.Search(len(f.Comments), func(i int) bool { return f.Comments[i].Span.Start > end }) - 1; i >= 0; i-- {
		c := f.Comments[i]
		if c.Span.End > end {
			break
		}
		gap, before := f.Source[c.Span.End:end], f.Source[:c.Span.Start]
		if strings.Count(gap, "\n") > 1 || strings.Trim(gap, " \t\n*/") != "" || strings.Trim(before[strings.LastIndexByte(before, '\n')+1:], " \t*/#") != "" {
			break
		}
		lines, end = append([]string{strings.TrimSpace(c.Text)}, lines...), c.Span.Start
	}
	return strings.Join(lines, " ")
}
