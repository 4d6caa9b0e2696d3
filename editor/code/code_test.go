package code

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

// marked makes a buffer of a text in which | is the caret and ^, if it is there, the anchor.
func marked(text string, l *Language) *Buffer {
	at := func(mark, other string) Pos {
		before, _, _ := strings.Cut(strings.ReplaceAll(text, other, ""), mark)
		return New(before, l).All().To
	}
	b := New(strings.NewReplacer("|", "", "^", "").Replace(text), l)
	if b.MoveTo(at("|", "^"), false); strings.Contains(text, "^") {
		b.Anchor = at("^", "|")
	}
	return b
}

func shown(b *Buffer) string {
	r, marks := b.Selection(), [2]string{"^", "|"}
	if r.Empty() {
		marks[0] = ""
	} else if r.From == b.Caret {
		marks = [2]string{"|", "^"}
	}
	return b.Slice(Range{To: r.From}) + marks[0] + b.Slice(r) + marks[1] + b.Slice(Range{r.To, b.All().To})
}

func TestEdits(t *testing.T) {
	typed := func(r rune) func(*Buffer) { return func(b *Buffer) { b.Type(r) } }
	moved := func(to func(*Buffer, Pos) Pos) func(*Buffer) {
		return func(b *Buffer) { b.MoveTo(to(b, b.Caret), false) }
	}
	for _, c := range []struct {
		language *Language
		before   string
		do       func(*Buffer)
		after    string
	}{
		{Script, "|", (*Buffer).Backspace, "|"},
		{Script, "a\n|b", (*Buffer).Backspace, "a|b"},
		{Script, "    |b", (*Buffer).Backspace, "  |b"},
		{Script, "ae\u0301|", (*Buffer).Backspace, "a|"},
		{Script, "a👩\u200d🚀|", (*Buffer).Backspace, "a|"},
		{Script, "🇫🇷🇩🇪|", (*Buffer).Backspace, "🇫🇷|"},
		{Script, "|日本", moved((*Buffer).Right), "日|本"},
		{Script, "log(?größe|)", moved((*Buffer).WordLeft), "log(|?größe)"},
		{Script, "if|  near(a)", moved((*Buffer).WordRight), "if  near|(a)"},
		{Script, "  a|", moved((*Buffer).Home), "  |a"},
		{Script, "  |a", moved((*Buffer).Home), "|  a"},
		{Script, "  if a { # why|", (*Buffer).NewLine, "  if a { # why\n    |"},
		{Script, "  if a {| }", (*Buffer).NewLine, "  if a {\n    |\n  }"},
		{Script, `log("{|`, (*Buffer).NewLine, "log(\"{\n|"},
		{Script, "|  a", (*Buffer).NewLine, "\n  |a"},
		{Script, "\tif a {|", (*Buffer).NewLine, "\tif a {\n\t\t|"},
		{JAM, "BODY:|", (*Buffer).NewLine, "BODY:\n    |"},
		{Script, "  do {\n    log(\"}\")\n    |", typed('}'), "  do {\n    log(\"}\")\n  }|"},
		{Script, "f(a|)", typed(')'), "f(a)|"},
		{Script, "f(g(a|)", typed(')'), "f(g(a)|)"},
		{Script, "a|", (*Buffer).Tab, "a |"},
		{Script, "^a\n\nb\n|c", (*Buffer).Tab, "^  a\n\n  b\n|c"},
		{Script, " ^a\n    b|", (*Buffer).Outdent, "^a\n  b|"},
		{Script, "^  a\n\n    # b|", (*Buffer).ToggleComment, "^  # a\n\n  #   # b|"},
		{Script, "^  # a\n  #b|", (*Buffer).ToggleComment, "^  a\n  b|"},
		{TDL, "#Body|", (*Buffer).ToggleComment, "// #Body|"},
		{JAM, "# a|", (*Buffer).ToggleComment, "a|"},
		{PDDL, "(a|)", (*Buffer).ToggleComment, "; (a|)"},
		{Script, "a|\nb", (*Buffer).Duplicate, "a\na|\nb"},
		{Script, "^a\n|b", func(b *Buffer) { b.MoveLines(1) }, "b\n^a|"},
		{Script, "^a|", func(b *Buffer) { b.Insert("x\r\ny") }, "x\ny|"},
		{Script, "Öl öl|", func(b *Buffer) { Search{Text: "öL"}.ReplaceAll(b, "ölöl") }, "ölöl ölöl|"},
		{Script, "Öl öl|", func(b *Buffer) { Search{"öl", true}.ReplaceAll(b, "") }, "Öl |"},
	} {
		b := marked(c.before, c.language)
		if c.do(b); shown(b) != c.after {
			t.Errorf("%q becomes %q, want %q", c.before, shown(b), c.after)
		}
	}
}

func TestStyles(t *testing.T) {
	for _, c := range []struct {
		language   *Language
		text, want string // a letter for each token of the last line
	}{
		{Script, `if on(?a, self.cost) { wait 1.5 } # "x"`, "kc.v.1.n..k1.#"},
		{Script, `log("a # \" b")`, "c.q."},
		{JAM, "/* one\ntwo */ FACT at $x \"long", "#knvq"},
		{JAM, "NAME: \"one\ntwo\" // three", "q#"},
		{TDL, "#BODY # remark", "k#"},
		{PDDL, "(:action pick-up ?x) ; why", ".knv.#"},
	} {
		b, got := New(c.text, c.language), ""
		for _, token := range b.Tokens(b.Lines() - 1) {
			got += "nckv1q#."[token.Style:][:1]
		}
		if got != c.want {
			t.Errorf("%q is %s, want %s", c.text, got, c.want)
		}
	}
}

// Whatever is done, the caret stays between characters, and the colours are those of a text that is read afresh.
func TestRandomEditsKeepTheBufferSound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"é", "e\u0301", "日", "\n", "  ", "\t", "{", "}", "(", ")", "/*", "*/", `"`, "\\", "#", "a-b", "?x", "👩\u200d🚀", ":"}
	for _, language := range []*Language{Script, JAM, TDL, Rules, PDDL, YAML, Plain} {
		b := New("", language)
		piece := func() string { return pieces[random.IntN(len(pieces))] }
		edits := []func(){
			func() { b.Insert(piece() + piece()) }, func() { b.Type([]rune(piece())[0]) }, b.NewLine, b.Backspace, b.Tab, b.Outdent, b.ToggleComment,
			func() { b.MoveLines(2*random.IntN(2) - 1) }, func() { b.Erase(b.WordRight(b.Caret)) }, func() { b.Select(b.Word(b.Caret)) },
			func() { b.MoveTo(b.At(random.IntN(b.Lines()+1), random.IntN(9)), random.IntN(9) == 0) }, func() { b.Brackets(b.Caret) },
			func() {
				want := strings.Replace(b.Text(), piece(), piece(), 1)
				if b.SetText(want); b.Text() != want {
					t.Fatalf("SetText gave %q, want %q", b.Text(), want)
				}
			},
		}
		for range 3000 {
			edits[random.IntN(len(edits))]()
			line, fresh := b.Caret.Line, New(b.Text(), language)
			if !utf8.ValidString(b.Slice(Range{To: b.Caret})) || !utf8.ValidString(b.Slice(b.Selection())) || len(b.Tokens(line)) != len(fresh.Tokens(line)) {
				t.Fatalf("%s: unsound at %q", language.Name, shown(b))
			}
		}
	}
}
