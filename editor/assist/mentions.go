package assist

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/code"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Symbol is something that has a name. Tasks, goals, definitions and beliefs are known by it and their number of arguments.
type Symbol struct {
	Kind  Kind
	Name  string
	Arity int
	Place diag.Place // of one mention; needed for a variable, a plan and a rule
}

// called reports whether a kind is one of those that share the names of relations. A goal can be passed on as data,
// and a belief tested like a definition, so a mention does not show which it is.
func (k Kind) called() bool { return k <= Belief }

// mention is one use of a name. Its kind is Belief for any relation, and Entity for any word that is a value.
type mention struct {
	Symbol
	param script.Type // that a built-in takes it as
}

// mentions gathers the names in a tree.
type mentions []mention

func (m *mentions) add(kind Kind, name string, arity int, at diag.Place) {
	*m = append(*m, mention{Symbol: Symbol{kind, name, arity, at}})
}

// expr takes in an expression. Where it is stated, as a condition, call, goal or fact is, a bare word is a relation.
func (m *mentions) expr(e *syntax.Expr, stated bool, as script.Type) {
	if e == nil {
		return
	}
	switch {
	case e.Kind == syntax.Relation, e.Kind == syntax.Word && stated:
		m.add(Belief, e.Text, len(e.Args), e.Place)
	case e.Kind == syntax.Word:
		*m = append(*m, mention{Symbol{Entity, e.Text, 0, e.Place}, as})
	case e.Kind == syntax.Variable:
		m.add(Variable, e.Text, 0, e.Place)
	}
	for i, arg := range e.Args {
		if e.Kind != syntax.Relation {
			m.expr(arg, slices.Contains([]string{"and", "or", "not"}, e.Text) && e.Kind != syntax.Attribute, script.Anything)
			continue
		}
		p, _ := builtinParam(e.Text, len(e.Args), i)
		inner := slices.Contains([]string{"condition", "goal", "fact", "meaning"}, p.Name) || p.Type == script.Relation
		m.expr(arg, inner, p.Type)
	}
}

func (m *mentions) block(b syntax.Block) {
	b.Walk(func(s *syntax.Stmt) {
		m.expr(s.Expr, s.Kind != syntax.Assign && s.Kind != syntax.Wait && s.Kind != syntax.Fail, script.Anything)
		m.values(s.Extra)
		m.values(s.Weights...)
		for _, r := range s.Replies {
			m.values(r.Words)
			m.stated(r.When)
		}
	})
}

func (m *mentions) stated(exprs ...*syntax.Expr) {
	for _, e := range exprs {
		m.expr(e, true, script.Anything)
	}
}

func (m *mentions) values(exprs ...*syntax.Expr) {
	for _, e := range exprs {
		m.expr(e, false, script.Anything)
	}
}

func (m *mentions) routine(r *syntax.Routine) {
	for _, part := range r.Parts() {
		m.block(*part)
	}
}

func mentionsIn(f *syntax.File) (m mentions) {
	head := func(h *syntax.Head) { m.add(Belief, h.Name, len(h.Params), h.Place) }
	for _, t := range f.Tasks {
		head(&t.Head)
		m.stated(t.Needs, t.Gives)
		m.values(t.Cost)
		m.routine(&t.Routine)
	}
	for _, d := range f.Defines {
		head(&d.Head)
		m.stated(d.Condition)
	}
	for _, p := range f.Plans {
		m.add(Plan, p.Name, 0, p.Place)
		m.stated(p.Goal, p.When, p.While)
		m.values(p.Utility)
		m.routine(&p.Routine)
	}
	for _, r := range f.Rules {
		m.add(Rule, r.Name, 0, r.Place)
		m.stated(r.When)
		m.values(r.Priority, r.Every, r.For)
		m.block(r.Body)
	}
	for _, s := range f.Sentences {
		m.stated(s.Meaning, s.When)
		m.values(s.Words)
	}
	for _, h := range f.Shares {
		head(h)
	}
	m.block(f.Opening)
	return m
}

// spells reports whether a token is how a notation writes a name.
func spells(b *code.Buffer, line int, t code.Token, name string) bool {
	if t.Style == code.Comment || t.Style == code.Quoted {
		return false
	}
	written := b.Line(line)[t.Start:t.End]
	if b.Language == code.Script {
		return written == name
	}
	written, name = strings.TrimLeft(strings.ReplaceAll(written, "-", "_"), "?$"), bare(name)
	return written == name || syntax.TaskName(written) == name || b.Language == code.PDDL && strings.EqualFold(written, name)
}

// locate finds a mention's name in the text. It is at the mention's place, or after the brackets or keywords that start there.
func locate(b *code.Buffer, s Symbol) (code.Range, bool) {
	const reach = 3 // lines
	from := b.At(s.Place.Line, s.Place.Column)
	for line := from.Line; line < min(b.Lines(), from.Line+reach); line++ {
		for _, t := range b.Tokens(line) {
			at := code.Pos{Line: line, Byte: t.Start}
			if at.Compare(from) >= 0 && (t.Style == code.Variable) == (s.Kind == Variable && b.Language != code.TDL) && spells(b, line, t, s.Name) {
				return code.Range{From: at, To: code.Pos{Line: line, Byte: t.End}}, true
			}
		}
	}
	return code.Range{}, false
}

// Meaning is what a word of a script stands for.
type Meaning struct {
	Symbol
	Title, Help string
	Definition  diag.Place // zero for what is built in
}

// Look finds the meaning of the word that touches a place in a script of the project. b holds the script's text.
func (v *Vocabulary) Look(project *document.Snapshot, path string, b *code.Buffer, at code.Pos) (Meaning, bool) {
	t := b.TokenAt(at)
	if at.Byte > 0 && (t.Style == code.Sign || t.Start == t.End) {
		t = b.TokenAt(b.Left(at))
	}
	text, start := b.Line(at.Line)[t.Start:t.End], code.Pos{Line: at.Line, Byte: t.Start}
	if text == "" || t.Style >= code.Quoted {
		return Meaning{}, false
	}
	tree := treeOf(project, path)
	here := diag.Place{File: path, Line: at.Line + 1, Column: b.Column(start)}
	found, known := mention{Symbol: Symbol{Belief, text, 1, here}}, false
	for _, m := range mentionsIn(tree) {
		if !known && m.Place.Line <= here.Line && spells(b, at.Line, t, m.Name) {
			if r, ok := locate(b, m.Symbol); ok && r.From == start {
				found, known = m, true
			}
		}
	}
	switch found.Place = here; {
	case t.Style == code.Variable:
		found.Kind = Variable
	case known:
	case t.Style == code.Keyword:
		return Meaning{Symbol: Symbol{Kind: Keyword, Name: text}, Title: text, Help: keywordHelp[text]}, keywordHelp[text] != "" && tree.Native
	case strings.HasSuffix(b.Line(at.Line)[:t.Start], "."):
		found.Kind = Attribute
	case t.Style != code.Call:
		found.Kind = Entity
	}
	if found.Kind == Variable {
		first := variableUses(tree, b, found.Symbol)
		if len(first) == 0 {
			return Meaning{}, false
		}
		here.Line, here.Column = first[0].From.Line+1, b.Column(first[0].From)
		return Meaning{found.Symbol, text, fmt.Sprintf("A variable, first met on line %d.", here.Line), here}, true
	}
	e := v.entryFor(found)
	if e == nil {
		return Meaning{Symbol: found.Symbol}, known && found.Kind != Entity
	}
	if found.Kind = e.Kind; !known {
		found.Arity = len(e.Params)
	}
	help := e.about()
	if e.Kind == Entity && e.Group != "" {
		help = "Its class is " + e.Group + "."
	}
	return Meaning{found.Symbol, e.Kind.String() + " " + e.Form(), help, e.Place}, true
}

func (v *Vocabulary) entryFor(m mention) *Entry {
	list := v.Of(m.Kind)
	switch {
	case m.Kind == Belief:
		return v.Find(m.Name, m.Arity)
	case m.Kind == Entity && (m.param >= script.InteractionName || m.param == script.Class):
		list = v.Fitting(script.Param{Type: m.param})
	}
	if i := slices.IndexFunc(list, func(e Entry) bool { return e.Name == m.Name }); i >= 0 {
		return &list[i]
	}
	return nil
}

func treeOf(project *document.Snapshot, path string) *syntax.File {
	for _, o := range scripts(project) {
		if o.path == path {
			return o.tree
		}
	}
	return &syntax.File{}
}

// declarationOf returns the part of a text that the declaration round a place takes up.
func declarationOf(tree *syntax.File, b *code.Buffer, at diag.Place) code.Range {
	span := declarationAround(tree, len(b.Slice(code.Range{To: b.At(at.Line, at.Column)})))
	pos := func(offset int) code.Pos {
		before := tree.Source[:min(offset, len(tree.Source))]
		return code.Pos{Line: min(strings.Count(before, "\n"), b.Lines()-1), Byte: len(before) - strings.LastIndexByte(before, '\n') - 1}
	}
	return code.Range{From: pos(span.Start), To: pos(span.End)}
}

// variableUses lists where a variable stands in the declaration that it belongs to.
func variableUses(tree *syntax.File, b *code.Buffer, s Symbol) (uses []code.Range) {
	whole := declarationOf(tree, b, s.Place)
	name := "?" + strings.TrimLeft(strings.ReplaceAll(s.Name, "-", "_"), "?$")
	for line := whole.From.Line; line <= whole.To.Line; line++ {
		for _, t := range b.Tokens(line) {
			r := code.Range{From: code.Pos{Line: line, Byte: t.Start}, To: code.Pos{Line: line, Byte: t.End}}
			// In TDL a variable is a bare word, unless it is an attribute, as in [thing]class.
			plain := b.Language == code.TDL && t.Style == code.Name && !strings.HasSuffix(b.Line(line)[:t.Start], "]")
			switch {
			case r.From.Compare(whole.From) < 0 || r.From.Compare(whole.To) >= 0:
			case t.Style == code.Quoted && b.Language == code.Rules: // where a variable in quotes stands for its value
				for _, match := range (code.Search{Text: s.Name, MatchCase: true}).In(b, line) {
					if match.From.Byte > t.Start && match.To.Byte < t.End && b.Word(match.From).To == match.To {
						uses = append(uses, match)
					}
				}
			case (t.Style == code.Variable || plain) && spells(b, line, t, name):
				uses = append(uses, r)
			}
		}
	}
	return uses
}
