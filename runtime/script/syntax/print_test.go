package syntax

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/diag"
)

// shape writes out a tree without its places and layout.
func shape(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return "nil"
		}
		return shape(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, shape(v.Index(i)))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			name := v.Type().Field(i).Name
			absent := (strings.HasPrefix(name, "On") && name != "Once" || name == "Finally") && v.Field(i).IsNil()
			if !absent && !slices.Contains([]string{"Place", "Span", "Braces", "Bracketed", "Source", "Native", "Comments"}, name) {
				parts = append(parts, name+":"+shape(v.Field(i)))
			}
		}
	default:
		return fmt.Sprintf("%#v", v.Interface())
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func remarks(f *File) (texts []string) {
	for _, c := range f.Comments {
		texts = append(texts, c.Text)
	}
	return texts
}

// checkFormat tests that formatting a script keeps its tree and its comments, and has nothing to do a second time.
func checkFormat(t *testing.T, source string, file *File) {
	t.Helper()
	once := Print(file)
	again, problems := ParseFile(once, diag.Place{})
	switch {
	case len(problems) > 0 || shape(reflect.ValueOf(file)) != shape(reflect.ValueOf(again)):
		t.Fatalf("the tree changed (%v):\n%s\nbecame\n%s", problems, source, once)
	case !slices.Equal(remarks(file), remarks(again)):
		t.Fatalf("the comments changed:\n%s\nbecame\n%s", source, once)
	case Print(again) != once:
		t.Fatalf("%s\nbecame\n%s\nand then\n%s", source, once, Print(again))
	}
}

type grower struct{ *rand.Rand }

func pick[T any](g grower, from ...T) T { return from[g.IntN(len(from))] }

func some[T any](g grower, least, most int, one func() T) (items []T) {
	for range least + g.IntN(most-least+1) {
		items = append(items, one())
	}
	return items
}

func (g grower) name() string {
	return pick(g, "a", "Zoë", "on", "at", "cost", "when", "priority", "every", "with", "rule", "finally")
}

func (g grower) expr(depth int) *Expr {
	args := func(least, most int) []*Expr { return some(g, least, most, func() *Expr { return g.expr(depth - 1) }) }
	kind := pick(g, Number, Quoted, Word, Variable)
	if depth > 0 {
		kind = pick(g, kind, Vector, List, Relation, Attribute, Index, Unary, Binary, Binary, Binary)
	}
	switch kind {
	case Number:
		return &Expr{Kind: kind, Number: pick(g, 0, 1, -2.5, 1e-9, 3e40, g.NormFloat64())}
	case Quoted:
		return &Expr{Kind: kind, Text: pick(g, "", `a "b" \n`, "# no\n\tcomment", "it's")}
	case Word:
		return &Expr{Kind: kind, Text: pick(g, g.name(), "until", "perform")}
	case Variable:
		return &Expr{Kind: kind, Text: "?" + g.name()}
	case Vector:
		return &Expr{Kind: kind, Args: args(3, 3)}
	case List:
		return &Expr{Kind: kind, Args: args(0, 2)}
	case Relation:
		return &Expr{Kind: kind, Text: g.name(), Args: args(0, 2)}
	case Attribute:
		return &Expr{Kind: kind, Text: g.name(), Args: args(1, 1)}
	case Index:
		return &Expr{Kind: kind, Args: args(2, 2)}
	case Unary:
		if operand := args(1, 1); operand[0].Kind != Number {
			return &Expr{Kind: kind, Text: pick(g, "-", "not"), Args: operand}
		}
	}
	return &Expr{Kind: Binary, Text: pick(g, slices.Concat(levels...)...), Args: args(2, 2)}
}

func (g grower) maybe() *Expr { return pick(g, nil, g.expr(2)) }

func (g grower) block(depth int) Block {
	return append(Block{}, some(g, 0, min(depth, 3), func() *Stmt { return g.statement(StmtKind(g.IntN(int(Maintain))), depth-1) })...)
}

func (g grower) statement(kind StmtKind, depth int) *Stmt {
	s := &Stmt{Kind: kind, Expr: g.expr(2)}
	blocks := func(least, most int) []Block { return some(g, least, most, func() Block { return g.block(depth) }) }
	switch kind {
	case Call:
		s.Expr = &Expr{Kind: Relation, Text: g.name(), Args: []*Expr{s.Expr}}
	case Assign:
		s.Expr, s.Operator, s.Extra = &Expr{Kind: Variable, Text: "?x"}, pick(g, "=", "+=", "-="), s.Expr
	case If:
		s.Blocks = blocks(1, 2)
	case While, For:
		s.Blocks = blocks(1, 1)
	case Until:
		s.Blocks, s.Extra = blocks(1, 1), g.maybe()
	case Start, Atomic:
		s.Expr, s.Blocks = nil, blocks(1, 1)
	case Par, Try:
		s.Expr, s.Blocks = nil, blocks(1, 3)
	case Choose:
		s.Expr, s.Blocks = nil, blocks(1, 3)
		s.Weights = some(g, len(s.Blocks), len(s.Blocks), g.maybe)
	case Ask:
		s.Expr, s.Blocks = nil, blocks(1, 3)
		s.Replies = some(g, len(s.Blocks), len(s.Blocks), func() Reply { return Reply{Words: g.expr(2), When: g.maybe(), Once: pick(g, true, false)} })
	case Fail:
		s.Expr = g.maybe()
	case Return:
		s.Expr = nil
	case Post:
		s.Goal, s.Extra = pick(g, Perform, Achieve, Maintain), g.maybe()
	}
	return s
}

func (g grower) file() *File {
	params := func() []Param {
		return some(g, 0, 2, func() Param { return Param{Name: "?" + g.name(), Type: pick(g, "", "int")} })
	}
	head := func() Head { return Head{Name: g.name(), Params: params()} }
	routine := func() Routine {
		r := Routine{With: params(), Body: g.block(3)}
		*r.Parts()[g.IntN(len(partLabels))] = g.block(2)
		return r
	}
	return &File{
		Tasks:   some(g, 0, 2, func() *Task { return &Task{head(), g.maybe(), g.maybe(), g.maybe(), routine()} }),
		Defines: some(g, 0, 1, func() *Define { return &Define{head(), g.expr(3)} }),
		Plans: some(g, 0, 1, func() *Plan {
			return &Plan{Name: g.name(), Kind: pick(g, Perform, Achieve), Goal: g.expr(1), When: g.maybe(), While: g.maybe(), Utility: g.maybe(), Routine: routine()}
		}),
		Rules: some(g, 0, 1, func() *Rule {
			return &Rule{Name: g.name(), When: g.expr(3), Priority: g.maybe(), Every: g.maybe(), For: g.maybe(), With: params(), Body: g.block(2)}
		}),
		Sentences: some(g, 0, 1, func() *Sentence {
			return &Sentence{Meaning: g.statement(Call, 0).Expr, When: g.maybe(), Words: g.expr(2)}
		}),
		Shares:  some(g, 0, 1, func() *Head { h := head(); return &h }),
		Opening: some(g, 0, 2, func() *Stmt { return g.statement(pick(g, Believe, Post), 0) }),
	}
}

func TestPrintThenParseGivesTheSameTree(t *testing.T) {
	for seed := range uint64(500) {
		checkFormat(t, fmt.Sprint("seed ", seed), grower{rand.New(rand.NewPCG(seed, 1))}.file().native(t))
	}
}

// native returns a made-up tree as it is after printing and parsing, which must not have changed it.
func (f *File) native(t *testing.T) *File {
	t.Helper()
	parsed, problems := ParseFile(Print(f), diag.Place{})
	if len(problems) > 0 || shape(reflect.ValueOf(f)) != shape(reflect.ValueOf(parsed)) {
		t.Fatalf("%v\n%s", problems, Print(f))
	}
	return parsed
}

func TestCommentsSurviveBetweenAnyTwoTokens(t *testing.T) {
	parsed := 0
	for seed := range uint64(1500) {
		g := grower{rand.New(rand.NewPCG(seed, 2))}
		source := Print(g.file())
		for i := 0; i < 3 && source != ""; i++ {
			at := pick(g, Tokens(source)...).Span.End
			source = source[:at] + fmt.Sprintf(pick(g, " # %d\n", "\n\n#%d\n", "\n# %d\n\n"), i) + source[at:]
		}
		if file, problems := ParseFile(source, diag.Place{}); len(problems) == 0 {
			parsed++
			checkFormat(t, source, file)
		}
	}
	if parsed < 300 {
		t.Errorf("only %d scripts were tried", parsed)
	}
}

const tidy = `# A guard.

share alarm(?zone)
believe at(gate)   # to begin with
post maintain fed priority 0.50

rule ask priority 1
  when on(?a, ?b)  # stacked
    and (a or b)
{
  # Nothing yet.

  log([
    1, # one
    2,
  ])
  # The end.
}

sentence hello(?who) when self.calm > 0 = "Hello, " + ?who
plan p for achieve tidy(?room) with ?x utility 2 { sweep(); start play(wave) } on fail { } finally {
  if a { b() } else if c { d() }
  on(a, b); wait 1
  choose 2 { a() } # often
  or { b() }
}
`

func TestFormat(t *testing.T) {
	messy := strings.NewReplacer("\n\n", "\n\n\n", "\n  ", "\n\t", "?a, ", "?a ,", `"`, `'`, "} else", "}else").Replace(tidy)
	if got, problems := Format(messy, diag.Place{}); got != tidy {
		t.Errorf("%v\n%s", problems, got)
	}
	if got, problems := Format("task a( {", diag.Place{}); got != "task a( {" || len(problems) == 0 {
		t.Errorf("a broken script became %q", got)
	}
}

func TestSpansCoverTheirText(t *testing.T) {
	file, _ := ParseFile(tidy, diag.Place{})
	plan := file.Plans[0]
	for want, span := range map[string]Span{
		"share alarm(?zone)": file.Shares[0].Span, "believe at(gate)": file.Opening[0].Span, "(a or b)": file.Rules[0].When.Args[1].Span,
		"{ sweep(); start play(wave) }": plan.Braces[0], "play(wave)": plan.Body[1].Blocks[0][0].Span, "?x": plan.With[0].Span,
		"if c { d() }": plan.Finally[0].Blocks[1][0].Span, "{ b() }": plan.Finally[0].Braces[0], "self.calm": file.Sentences[0].When.Args[0].Span,
		tidy[strings.Index(tidy, "plan p") : len(tidy)-1]: plan.Span,
	} {
		if got := tidy[span.Start:span.End]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTokensTellKeywordsFromNames(t *testing.T) {
	var got []byte
	for _, token := range Tokens("rule ask when on(?a, 1) { log(\"a\") @ } # c\ntask t( \"open\ntask u { } on fail { }") {
		got = append(got, "nkv1t.#!"[token.Kind])
	}
	if want := "knkn.v.1..n.t.!.#kn.!kn..kk.."; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzFormat(f *testing.F) {
	f.Add(tidy)
	f.Add("define d(?a) = p(?a) and not q\ntask t(?n: int) needs a gives b { par { wait 1 } and { try { fail x } or { ?n += -1 } }; do { drop g } until c every 1 }")
	f.Fuzz(func(t *testing.T, source string) {
		file, problems := ParseFile(source, diag.Place{File: "f"})
		for _, d := range problems {
			if d.Place.Line < 1 || d.Place.Line > strings.Count(source, "\n")+1 {
				t.Errorf("misplaced: %v", d)
			}
		}
		end := 0
		for _, token := range Tokens(source) {
			if token.Span.Start < end || token.Span.End > len(source) {
				t.Errorf("the token at %v is out of order", token.Span)
			}
			end = token.Span.End
		}
		if len(problems) == 0 {
			checkFormat(t, source, file)
		}
	})
}
