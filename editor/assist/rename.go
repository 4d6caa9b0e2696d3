package assist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/code"
	"troupe/formats/notation"
	"troupe/formats/text"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

// Rename renames a task, goal, definition or belief all through the project; or a plan, rule or
// variable in its own script. Comments and quoted text stay. It is refused if it would miss a use or change a meaning.
func Rename(ch *document.Change, s Symbol, name string) error {
	name = text.Compose(strings.TrimSpace(name))
	if s.Kind == Variable {
		name = strings.TrimLeft(name, "?$")
	}
	switch {
	case s.Kind <= Function:
		return fmt.Errorf("%s is built in, and cannot be renamed", s.Name)
	case !s.Kind.called() && s.Kind != Variable && s.Kind != Plan && s.Kind != Rule:
		return fmt.Errorf("the %s %s cannot be renamed from a script", s.Kind, s.Name)
	case name == s.Name || s.Kind == Variable && name == strings.TrimLeft(s.Name, "?$"):
		return nil
	case s.Kind == Variable && (!syntax.IsWord("v"+name) || name == "" || name == "_"), s.Kind != Variable && !syntax.IsWord(name):
		return fmt.Errorf("%q cannot be a name; use letters, digits and _, and start with a letter", name)
	case s.Kind != Variable && slices.Contains(code.Script.Keywords, name):
		return fmt.Errorf("%s is a word of the language; choose another name", name)
	case s.Kind.called():
		return renaming{ch, s, name}.everywhere()
	case std.At(s.Place.File) != nil:
		return errors.New("the library cannot be changed; copy the script into the project first")
	}
	return renaming{ch, s, name}.locally()
}

type renaming struct {
	*document.Change
	from Symbol
	to   string
}

func (r renaming) means(m mention) bool {
	return m.Name == r.from.Name && m.Kind == Belief && m.Arity == r.from.Arity
}

func (r renaming) clashes(m mention) bool {
	return m.Name == r.to && m.Kind == Belief && m.Arity == r.from.Arity
}

func (r renaming) taken(at diag.Place) error {
	return fmt.Errorf("the name %s is in use at %s; choose another", r.to, at)
}

// read returns a script's tree, unless it has a fault that might hide a use of the name.
func (r renaming) read(path string, b *code.Buffer) (*syntax.File, error) {
	tree, problems := notation.Read(path, b.Text())
	for line := 0; line < b.Lines() && problems.HasErrors(); line++ {
		if slices.ContainsFunc(b.Tokens(line), func(t code.Token) bool { return spells(b, line, t, r.from.Name) }) {
			return nil, r.unmended(problems)
		}
	}
	return tree, nil
}

func (r renaming) unmended(problems diag.List) error {
	fault := problems[slices.IndexFunc(problems, func(d diag.Diagnostic) bool { return d.Severity == diag.Error })]
	return fmt.Errorf("%s cannot be renamed until this is mended, at %s: %s", r.from.Name, fault.Place, fault.Message)
}

// replace renames some words of a text, each once, and keeps the marks of variables.
func (r renaming) replace(b *code.Buffer, words []code.Range) {
	slices.SortFunc(words, func(a, b code.Range) int { return b.From.Compare(a.From) })
	for _, word := range slices.Compact(words) {
		old := b.Slice(word)
		b.Replace(word, old[:len(old)-len(strings.TrimLeft(old, "?$"))]+r.to)
	}
}

// apply renames the mentions of a text that mean the relation.
func (r renaming) apply(b *code.Buffer, all mentions) error {
	var words []code.Range
	for _, m := range all {
		if r.clashes(m) {
			return r.taken(m.Place)
		}
		if r.means(m) {
			if word, found := locate(b, m.Symbol); found {
				words = append(words, word)
			}
		}
	}
	r.replace(b, words)
	return nil
}

func (r renaming) locally() error {
	path := r.from.Place.File
	b := code.New(r.Text(path), code.For(path))
	tree, err := r.read(path, b)
	if err != nil {
		return err
	}
	var words []code.Range
	if r.from.Kind == Variable {
		if rivals := variableUses(tree, b, Symbol{Name: "?" + r.to, Place: r.from.Place}); len(rivals) > 0 {
			return r.taken(diag.Place{File: path, Line: rivals[0].From.Line + 1})
		}
		words = variableUses(tree, b, r.from)
	}
	for _, m := range mentionsIn(tree) {
		switch {
		case m.Kind != r.from.Kind || m.Kind == Variable:
		case m.Name == r.to:
			return r.taken(m.Place)
		case m.Name == r.from.Name:
			if word, found := locate(b, m.Symbol); found {
				words = append(words, word)
			}
		}
	}
	if len(words) == 0 {
		return fmt.Errorf("%s is not written as a word in %s; change it in the text", r.from.Name, path)
	}
	r.replace(b, words)
	return r.put(path, b)
}

// put keeps a renamed script, once it is seen to read as before. A new name may be a keyword of another notation.
func (r renaming) put(path string, b *code.Buffer) error {
	tree, problems := notation.Read(path, b.Text())
	if problems.HasErrors() {
		return fmt.Errorf("%s cannot be a name in %s; choose another", r.to, path)
	}
	all := mentionsIn(tree)
	if i := slices.IndexFunc(all, r.means); i >= 0 && r.from.Kind.called() {
		return fmt.Errorf("%s is not written as a word at %s; change it there first", r.from.Name, all[i].Place)
	}
	return r.PutText(path, b.Text())
}

func (r renaming) everywhere() error {
	for _, b := range builtinsByName[r.to] {
		if b.Takes(r.from.Arity) {
			return fmt.Errorf("%s is built in; choose another name", r.to)
		}
	}
	own := false
	var library string // that has the name, though nobody has the library
	for _, o := range scripts(r.Snapshot) {
		all := mentionsIn(o.tree)
		declares := slices.ContainsFunc(o.entries, func(e Entry) bool {
			return e.Kind.called() && e.Name == r.from.Name && len(e.Params) == r.from.Arity
		})
		if std.At(o.path) == nil {
			own = own || declares
			continue
		}
		if declares {
			library = o.name
		}
		if len(r.Uses(document.ScriptFile, o.name)) == 0 {
			continue
		}
		if slices.ContainsFunc(all, r.means) {
			return fmt.Errorf("the library's %s uses %s, and cannot be changed; copy that script into the project first", o.name, r.from.Name)
		}
		if i := slices.IndexFunc(all, r.clashes); i >= 0 {
			return r.taken(all[i].Place)
		}
	}
	if library != "" && !own {
		return fmt.Errorf("%s is the library's; copy %s into the project first", r.from.Name, library)
	}
	for _, path := range r.Paths() {
		if err := r.file(path); err != nil {
			return err
		}
	}
	return r.plays()
}

// plays renames in the lines that tests give and the conditions of breakpoints. One that is faulty stays as it is.
func (r renaming) plays() error {
	line := func(of document.LineForm, source *string) { (&lineRenaming{renaming: r}).line(of, source) }
	err := r.EditTests(func(_ string, input *sim.Input) {
		if document.HoldsScript(input) {
			line(document.StatementLine, &input.Text)
		}
	})
	if err != nil {
		return err
	}
	return r.EditBreakpoints(func(p *document.Breakpoint) { line(document.ExpressionLine, &p.When) })
}

func (r renaming) file(path string) error {
	kind, _, _ := document.Identify(path)
	if kind != document.ScriptFile && !kind.HoldsLines() {
		return nil
	}
	lower := strings.ToLower(strings.ReplaceAll(r.Text(path), "-", "_"))
	old := strings.Contains(lower, strings.TrimSuffix(strings.ToLower(r.from.Name), "_task"))
	if !old && !strings.Contains(lower, strings.ToLower(r.to)) {
		return nil
	}
	if kind == document.ScriptFile {
		return r.script(path)
	}
	l := lineRenaming{renaming: r, path: path}
	err := r.EditLines(path, l.line)
	if l.err != nil || !old { // a file that does not parse is no obstacle unless it holds the name
		return l.err
	}
	return err
}

func (r renaming) script(path string) error {
	b := code.New(r.Text(path), code.For(path))
	tree, err := r.read(path, b)
	if err != nil {
		return err
	}
	all := mentionsIn(tree)
	if err := r.apply(b, all); err != nil || !slices.ContainsFunc(all, r.means) {
		return err
	}
	return r.put(path, b)
}
