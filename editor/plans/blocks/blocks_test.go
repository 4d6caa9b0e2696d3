package blocks

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/formats/notation"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

const file = "scripts/guard.act"

// awkward has every construct, with comments and semicolons wherever they can stand.
const awkward = `# about the whole
believe calm; post maintain warm priority 1 # to begin with
share alarm(?zone,)
define free(?t: table) = is(?t, table) # first
  and not (near(?c, ?t) or # second
    taken(?c))
sentence hello(?who) when calm = "Hello, " + ?who

task bare with ?a, ?b { }
task step(?x) # a step
  needs calm # why
  gives done(?x) cost 2
  finally { log((1, 2, 3), [a, b][0], -?x, position(?x).x) }
{ # opening
  start wander; start { play(wave) } ; ?x += 1; # closing
  if a { return } # between
  else if b { fail } else { fail why }

  par { wait 1 } and { wait until a; atomic { } }
  ask { "Yes" when a once { wait 1 } or "No " + 2 { } }
  do { forget a(?_) } until b every 2
  walk_to( # inside
    gate,
  )
  # last
}
plan p for achieve warm when a while b utility 1 { try { perform q() } or { achieve b } } on fail { drop perform q }
rule r priority 1 every 2 when a for 3 { choose 2 { while a { require b } } or { for c(?n) { } } }`

func opened(t testing.TB, source string) (*coretest.Core, *page) {
	c := coretest.Yard(t)
	c.Must(c.Edit("Write", func(ch *document.Change) error { return ch.PutText(file, source) }))
	g := newPage(c.Core)
	if g.open(file); g.broken != nil {
		t.Fatal(g.broken)
	}
	return c, g
}

func (l *list) walk(visit func(*block)) {
	for _, b := range l.blocks {
		visit(b)
		for _, p := range b.parts {
			if p.body != nil {
				p.body.walk(visit)
			}
		}
	}
}

// shape is the tree of blocks, with each one's tokens and comments.
func (o *outline) shape() (lines []string) {
	o.top.walk(func(b *block) {
		text, line := o.Text(b.span), strings.Repeat(">", len(b.in.address()))
		for _, t := range syntax.Tokens(text) {
			if word := text[t.Span.Start:t.Span.End]; word != ";" {
				line += " " + word
			}
		}
		lines = append(lines, line)
	})
	return lines
}

func (o *outline) notes() (texts []string) {
	for _, c := range o.file.Comments {
		texts = append(texts, c.Text)
	}
	slices.Sort(texts)
	return texts
}

func shipped(t *testing.T) map[string]string {
	scripts := map[string]string{"awkward": awkward}
	examples := regexp.MustCompile("(?s)```act\n(.*?)```")
	for _, folder := range []string{"projects/examples", "projects/std", "docs"} {
		had := len(scripts)
		err := filepath.WalkDir("../../../"+folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !document.ScriptFile.Matches(path) && filepath.Ext(path) != ".md" {
				return err
			}
			data, err := os.ReadFile(path)
			switch source := string(data); filepath.Ext(path) {
			case ".md":
				for i, m := range examples.FindAllStringSubmatch(source, -1) {
					scripts[path+strings.Repeat("'", i)] = m[1]
				}
			case notation.Act:
				scripts[path] = source
			default:
				scripts[path], _ = notation.Convert(path, source)
			}
			return err
		})
		if err != nil || len(scripts) == had {
			t.Fatalf("no scripts in %s: %v", folder, err)
		}
	}
	return scripts
}

func TestShippedScriptsGoThroughUnchanged(t *testing.T) {
	random, blocks := rand.New(rand.NewPCG(1, 1)), 0
	scripts := shipped(t)
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		source := scripts[name]
		_, g := opened(t, source)
		o, shape := g.outline, g.shape()
		var lists []*list
		shown := 0
		for _, r := range g.rows {
			if r.block == nil {
				lists = append(lists, r.ends)
				continue
			}
			for _, c := range g.chips(r) {
				if c.Look == ui.RemarkChip {
					shown++
				}
			}
		}
		if shown != len(o.file.Comments) {
			t.Errorf("%s shows %d of its %d comments", name, shown, len(o.file.Comments))
		}
		o.top.walk(func(b *block) {
			blocks++
			text := o.written(b.alone())
			if again := o.replaced(b.alone(), text); again != source {
				t.Fatalf("%s: writing back %q gives\n%s", name, text, again)
			}
			top, inner, why := sorts(text)
			l := lists[random.IntN(len(lists))]
			gap, fits := nearest(l.gap(random.IntN(len(l.blocks)+1)), top, inner)
			if why != nil {
				t.Fatalf("%s: %q: %v", name, text, why)
			} else if !fits || b.alone().holds(gap.in.owner) {
				gap = b.in.end()
			}
			away, moved, err := o.move(b.alone(), gap)
			if err != nil || moved.to != moved.from+1 {
				t.Fatalf("%s: moving %q: %v", name, text, err)
			}
			// Where it came from is further down, if it now stands above that.
			home := append(b.in.address(), b.index)
			if at := moved.in.address(); len(at) < len(home) && slices.Equal(home[:len(at)], at) && home[len(at)] >= moved.from {
				home[len(at)]++
			}
			back, _, err := away.move(moved, away.find(home[:len(home)-1]).gap(home[len(home)-1]))
			if err != nil || !slices.Equal(back.shape(), shape) {
				t.Fatalf("%s: moving %q away gives\n%s\nand back (%v)\n%s", name, text, away.Source, err, back.Source)
			}
		})
	}
	t.Logf("%d blocks in %d scripts", blocks, len(scripts))
}

// Whatever the tree holds must be seen: a new kind of declaration, clause or expression fails here until it has a block.
func TestEveryConstructIsShown(t *testing.T) {
	_, g := opened(t, awkward)
	var shown []string
	for _, r := range g.rows {
		if r.block != nil {
			shown = append(shown, r.block.parts[r.part].Label)
			for _, c := range g.chips(r) {
				shown = append(shown, c.Text)
			}
		}
	}
	statements, expressions := map[syntax.StmtKind]bool{}, map[syntax.ExprKind]bool{}
	g.top.walk(func(b *block) {
		if b.stmt != nil {
			syntax.Block{b.stmt}.Walk(func(s *syntax.Stmt) { statements[s.Kind] = true })
		}
	})
	g.file.WalkExprs(func(e *syntax.Expr) bool {
		if expressions[e.Kind] = true; !strings.Contains(strings.Join(shown, " "), e.Text) {
			t.Errorf("%s is not shown", e)
		}
		return true
	})
	if len(statements) != int(syntax.Maintain) || len(expressions) != int(syntax.Binary) {
		t.Errorf("the sample's blocks have %d of %d kinds of statement, and %d of %d of expression", len(statements), syntax.Maintain, len(expressions), syntax.Binary)
	}
	declared := 0
	for tree, i := reflect.ValueOf(*g.file), 0; i < tree.NumField(); i++ {
		if field, name := tree.Field(i), tree.Type().Field(i).Name; field.Kind() == reflect.Slice && name != "Comments" {
			if declared += field.Len(); field.Len() == 0 {
				t.Errorf("the sample has no %s", name)
			}
		}
	}
	if blocks := len(g.top.blocks) - 1; blocks != declared {
		t.Errorf("%d declarations have %d blocks", declared, blocks)
	}
}

func (g *page) line(n int) *block {
	return g.at(g.offsetOf(diag.Place{Line: n}))
}

// choose takes the first option for some typing from a chip of the row that shows some words.
func (g *page) choose(words, chip, typed string) error {
	chips := g.chips(g.rows[g.rowAt(strings.Index(g.Source, words))])
	return chips[slices.IndexFunc(chips, func(c ui.Chip) bool { return c.Name == chip })].Menu().Options(typed)[0].Do()
}

func TestEditsLeaveTheRestAlone(t *testing.T) {
	selecting := func(line int, do func(*page) error) func(*page) error {
		return func(g *page) error { g.selected = g.line(line).alone(); return do(g) }
	}
	choosing := func(words, chip, typed string) func(*page) error {
		return func(g *page) error { return g.choose(words, chip, typed) }
	}
	adding := func(text string) func(*page) error { return func(g *page) error { return g.paste(text) } }
	for _, c := range []struct {
		from string
		edit func(*page) error
		want string
	}{
		{"", adding("wait 1"), "task my_task() {\n  wait 1\n}\n"},
		{"task a() {wait   1}", adding("wait 2"), "task a() {wait   1; wait 2}"},
		{"task a() { }\n", adding("    if b {\n      c()\n    }\n"), "task a() {\n  if b {\n    c()\n  }\n}\n"},
		{"task a() { }\n", adding("task b() { }"), "task a() { }\n\ntask b() { }\n"},
		{"task a() {\n\tb( ) # why\n\tc()\n}", selecting(2, func(g *page) error { return g.shift(1) }), "task a() {\n\tc()\n\tb( ) # why\n}"},
		{"task a() {\n  b(); c()\n}", selecting(2, (*page).remove), "task a() {\n  c()\n}"},
		{"task a() {\n  b()\n}", selecting(2, (*page).duplicate), "task a() {\n  b()\n  b()\n}"},
		{"task a() { }\n\ntask b() { }\n\ntask c() { }\n", selecting(3, (*page).remove), "task a() { }\n\ntask c() { }\n"},
		{"task a() {\n  b()\n}", selecting(2, func(g *page) error { return g.surroundings()[0].Do() }), "task a() {\n  if true {\n    b()\n  }\n}"},
		{"task a() { walk_to(  x ) }", choosing("walk_to", "0", "gate"), "task a() { walk_to(  gate ) }"},
		{"task a() { if b { c() } else { d() } }", choosing("else", "remove", ""), "task a() { if b { c() } }"},
		{"task a(?x) { log(?x) }", choosing("task", "0", "whom"), "task a(?whom) { log(?whom) }"},
		{"task a { }", choosing("task", "+parameter", "whom"), "task a(?whom) { }"},
		{"task a() { }\ntask b() { a() }", choosing("task", "name", "на посту"), "task на_посту() { }\ntask b() { на_посту() }"},
		{"plan p for perform g\n  when a\n{ }", choosing("plan", "+clause", "utility"), "plan p for perform g\n  when a\n  utility 1\n{ }"},
		{"plan p for perform g { }", choosing("plan", "+clause", "finally"), "plan p for perform g { } finally { }"},
		{"define d = a # why\n  and b\n", choosing("define", "2", "remove"), "# why\ndefine d = a\n"},
		{"task a() { } # why", choosing("task", "note", "because"), "task a() { } # because"},
	} {
		core, g := opened(t, c.from)
		if core.Must(c.edit(g)); g.current() != c.want {
			t.Errorf("%q became %q, want %q", c.from, g.current(), c.want)
		}
		if core.Run("undo"); g.current() != c.from {
			t.Errorf("one undo of %q gives %q", c.want, g.current())
		}
	}
}

func TestRandomEditsParseKeepCommentsAndUndo(t *testing.T) {
	for seed := range uint64(30) {
		c, g := opened(t, awkward)
		random, steps := rand.New(rand.NewPCG(seed, 5)), 0
		for range 40 {
			before, notes := g.current(), g.notes()
			r, to := g.rows[random.IntN(len(g.rows))], g.gapAt(g.rows[random.IntN(len(g.rows))], random.IntN(2) == 0)
			if r.block == nil {
				continue
			}
			g.selected = r.block.alone()
			within := g.comments(r.block.span.Start, r.block.span.End)
			var err error
			var mayGo []syntax.Comment // those in what the user asked to remove
			what := random.IntN(10)
			switch top, inner, _ := sorts(g.written(g.selected)); what {
			case 0:
				mayGo, err = within, g.remove()
			case 1:
				err = g.duplicate()
			case 2, 3:
				if gap, fits := nearest(to, top, inner); fits && !g.selected.holds(gap.in.owner) {
					err = g.moveTo(gap)
				}
			case 4:
				options := g.adding(to).Options("")
				err = options[random.IntN(len(options))].Do()
			case 5:
				if options := g.surroundings(); r.block.in.owner != nil {
					err = options[random.IntN(len(options))].Do()
				}
			default:
				chips := slices.DeleteFunc(g.chips(r), func(c ui.Chip) bool { return c.Menu == nil || c.Look == ui.RemarkChip || c.Name == "name" })
				if len(chips) == 0 {
					continue
				}
				chip := chips[random.IntN(len(chips))]
				if body := r.block.parts[r.part].body; chip.Name == "remove" && body != nil {
					mayGo = g.comments(body.within.Start, body.within.End)
				}
				options := chip.Menu().Options("")
				if o := options[random.IntN(min(len(options), 2+random.IntN(2)*99))]; o.Do != nil {
					err = o.Do()
				}
			}
			if _, problems := syntax.ParseFile(g.current(), diag.Place{}); err != nil || len(problems) > 0 {
				t.Fatalf("seed %d: edit %d of %q in\n%s\n%v %v", seed, what, g.Text(r.block.span), before, err, problems)
			}
			left := g.notes()
			for _, c := range mayGo {
				left = append(left, c.Text)
			}
			for _, note := range notes {
				i := slices.Index(left, note)
				if i < 0 {
					t.Fatalf("seed %d: edit %d lost #%s from\n%s\nin\n%s", seed, what, note, before, g.current())
				}
				left = slices.Delete(left, i, i+1)
			}
			if g.current() != before {
				steps++
			}
		}
		for range steps {
			c.Run("undo")
		}
		if steps == 0 || g.current() != awkward {
			t.Fatalf("seed %d: %d undos give\n%s", seed, steps, g.current())
		}
	}
}

func TestWhatCannotBeEditedIsLeftAlone(t *testing.T) {
	c, g := opened(t, "task a() { wait 1 }\n")
	menu := g.chips(g.rows[1])[0].Menu()
	c.Replace(file, "wait 1", "wait (")
	if err := menu.Options("2")[0].Do(); err == nil {
		t.Error("a menu of an older text wrote over the new one")
	}
	if g.load(); g.broken == nil || g.broken.Place.Line != 1 || g.paste("wait 2") == nil || g.current() != "task a() { wait ( }\n" {
		t.Errorf("broken text: %v, %q", g.broken, g.current())
	}
	c.Run("undo")
	if g.load(); g.paste("this is no script") == nil || !g.editable() {
		t.Error("prose was pasted, or the blocks still wait")
	}

	c.Replace("scenes/main.yaml", "scripts: [", "scripts: [std/idle, ")
	g.open("std/idle.act")
	if len(g.rows) == 0 || g.paste("wait 2") == nil {
		t.Error("the library is not shown, or can be changed")
	}
	if c.Must(g.takeOver()); c.Snapshot().Text("scripts/idle.act") != g.Source {
		t.Error("the copy differs")
	}
	if guard, _ := c.Entity("guard"); guard.Scripts[0] != "idle" {
		t.Errorf("the guard has %v, so changes to the copy would not play", guard.Scripts)
	}

	c.Must(c.Edit("Write", func(ch *document.Change) error {
		return ch.PutText("scripts/world.pddl", "(define (domain d) (:predicates (lit)) (:action light :parameters () :effect (lit)))")
	}))
	if g.open("scripts/world.pddl"); g.broken != nil || g.editable() {
		t.Fatalf("another notation is not shown (%v), or can be changed", g.broken)
	}
	if c.Must(g.takeOver()); !strings.Contains(c.Snapshot().Script("world"), "task light") || c.Selection().Name != "scripts/world.act" {
		t.Errorf("converted to %q", c.Snapshot().Script("world"))
	}
}

func TestFoldsFollowTheirBlocks(t *testing.T) {
	c, g := opened(t, "task a() { wait 1 }\ntask b() { wait 2 }\n")
	g.fold(g.line(2), true)
	c.Replace(file, "task b", "task c() { }\ntask b")
	if g.load(); len(g.folded) != 1 || !g.folded[g.line(3).span.Start] {
		t.Errorf("folded: %v", g.folded)
	}
}

func BenchmarkReadingFiveThousandLines(b *testing.B) {
	_, g := opened(b, strings.Repeat("task a(?x) {\n  if sees(?x) { walk_to(?x) } # go\n  wait 1\n}\n\n", 1000))
	for b.Loop() {
		g.load()
	}
}
