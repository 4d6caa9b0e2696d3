package phrase_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troupe/editor/assist"
	"troupe/editor/internal/coretest"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// row is a property whose text is kept nowhere else.
type row struct {
	*testing.T
	core *coretest.Core
	kind phrase.Kind
	text string
}

func newRow(t *testing.T) *row {
	c := coretest.Yard(t)
	c.Replace("scenes/main.yaml", "  - {name: gate", `  - {name: round, prop: route, points: [[0, 0, 0], [1, 0, 1]]}
  - {name: вор, character: human, class: thief, attributes: {loot: 1}}
  - {name: old oak, prop: marker}
  - {name: till, prop: till}
  - {name: stall, prop: fruit_stand}
  - {name: front door, prop: door}
  - {name: gate`)
	c.Replace("scenes/main.yaml", "{name: guard,", "{name: guard, attributes: {calm: 1},")
	c.Replace("scripts/guard.act", "task", "plan walk for perform patrol() { wait 1 }\ntask")
	return &row{T: t, core: c}
}

func (r *row) chips() []ui.Chip {
	p := ui.Property{Text: r.text, SetText: func(text string) error { r.text = text; return nil }}
	phrase.Offer(&p, r.core.Core, r.kind, func() *assist.Vocabulary {
		return assist.New(r.core.Snapshot(), r.core.Compiled(), assist.Where{Entity: "guard"})
	})
	return p.Chips()
}

// choose clicks a chip, types in its menu and presses Enter.
func (r *row) choose(name, typed string) error {
	r.Helper()
	chips := r.chips()
	i := slices.IndexFunc(chips, func(c ui.Chip) bool { return c.Name == name })
	if i < 0 {
		r.Fatalf("%q has no chip %s", r.text, name)
	}
	options := chips[i].Menu().Options(typed)
	if len(options) == 0 {
		r.Fatalf("chip %s of %q offers nothing for %q", name, r.text, typed)
	}
	return options[0].Do()
}

func TestPhrasesAreBuiltFromMenus(t *testing.T) {
	r := newRow(t)
	for _, c := range []struct {
		kind              phrase.Kind
		from, steps, want string
	}{
		{phrase.Line, "", "+step walk_path", "walk_path(round)"},
		{phrase.Line, "", "+step follow|1 ?who|2 0,5", "follow(?who, 0.5)"},
		{phrase.Line, "", "+step search for|0 argument|1 ?who", "search_for(?who)"},
		{phrase.Line, "", "+step say|1 Who goes there?|+step wait", `say("Who goes there?"); wait 1`},
		{phrase.Line, "", "+step repeat|+inner wander|3 sees", "do { wander() } until sees(?who)"},
		{phrase.Line, "", "+step use", "use(till, ring_up)"},
		{phrase.Line, "", "+step pick", "use(stall, pick)"},
		{phrase.Line, "", "+step queue_for", "queue_for(round, patrol())"},
		{phrase.Line, "use(till, ring_up, 3)", "1 stall", "use(stall, browse)"},
		{phrase.Line, "use(till,  ring_up, 3)", "1 till", "use(till,  ring_up, 3)"},
		{phrase.Line, "use(till, ?deed)", "1 stall", "use(stall, ?deed)"},
		{phrase.Line, "stand_at(till, nowhere)", "1 stall", "stand_at(stall)"},
		{phrase.Line, "operate(till, none, true, nowhere)", "1 front door", `operate("front door", open, true)`},
		{phrase.Line, "", "+step feel|1 fear", "feel(fear, 0.5)"},
		{phrase.Line, "", "+step assign|1 вор|2 stand_easy", "assign(вор, stand_easy())"},
		{phrase.Line, "", "+step hope_for", "hope_for(calm)"},
		{phrase.Condition, "", "+ door open", `"front door".open == true`},
		{phrase.Line, "walk_to(gate)", "0 face", "face(gate)"},
		{phrase.Line, "walk_to(gate)", "1 old oak|0 argument", `walk_to("old oak", 1.5)`},
		{phrase.Line, "walk_to(gate,  2)", "2 remove|1 вор", "walk_to(вор)"},
		{phrase.Line, "wait 1; stop() # why", "2 up|1 remove", "stop() # why"},
		{phrase.Line, "if a { }", "0 else|0 else if", "if a { } else if true { } else { }"},
		{phrase.Condition, "", "+ sees|+ is|5 thief", "sees(?who) and is(?who, thief)"},
		{phrase.Condition, "", "+ sees|0 negate", "not sees(?who)"},
		{phrase.Condition, "", "+ not sees", "not sees(?who)"},
		{phrase.Condition, "", "+ self.calm|1 <|2 0.5", "self.calm < 0.5"},
		{phrase.Condition, "calm", "+ or alarm|0 remove", "alarm"},
		{phrase.Condition, "a and b", "2 bracket|+within or calm", "a and (b or false or calm)"},
		{phrase.Condition, "a or b", "1 negate", "not (a or b)"},
		{phrase.Condition, "not a", "1 remove", ""},
		{phrase.Value, "2 * 3", "2 calculate", "2 * (3 + 1)"},
		{phrase.Goal, "", "+ patrol|+priority 2", "perform patrol() priority 2"},
		{phrase.Goal, "", "+ maintain calm", "maintain calm"},
		{phrase.Fact, "", "+ owns|0 argument|1 gate", "owns(gate)"},
	} {
		r.kind, r.text = c.kind, c.from
		for step := range strings.SplitSeq(c.steps, "|") {
			chip, typed, _ := strings.Cut(step, " ")
			r.core.Must(r.choose(chip, typed))
		}
		if r.text != c.want {
			t.Errorf("%q after %s is %q, want %q", c.from, c.steps, r.text, c.want)
		}
	}
}

func TestTextThatDoesNotParseHasNoChipsAndIsNeverMade(t *testing.T) {
	r := newRow(t)
	if r.text = "sees("; r.chips() != nil {
		t.Error("broken text has chips, which would hide it")
	}
	r.kind, r.text = phrase.Line, "?x = 1"
	if err := r.choose("1", "-2 + 1"); err == nil && r.chips() == nil {
		t.Errorf("a menu made %q", r.text)
	}
}

func TestAThingIsPickedInTheView(t *testing.T) {
	r := newRow(t)
	r.kind, r.text = phrase.Line, "follow(gate, 1)"
	if r.chips()[2].Menu().Take != nil {
		t.Error("a distance can be picked in the view")
	}
	if r.core.Must(r.chips()[1].Menu().Take("old oak")); r.text != `follow("old oak", 1)` {
		t.Errorf("got %q", r.text)
	}
}

func TestWhateverAMenuListsParses(t *testing.T) {
	r, random := newRow(t), rand.New(rand.NewPCG(1, 2))
	for run := range 100 {
		r.kind, r.text = phrase.Kind(run%5), ""
		for range 15 {
			chips := slices.DeleteFunc(r.chips(), func(c ui.Chip) bool { return c.Menu == nil })
			options := chips[random.IntN(len(chips))].Menu().Options("")
			// The first and last few are the changes, which would else be lost among the names.
			i := []int{random.IntN(len(options)), random.IntN(min(4, len(options))), len(options) - 1 - random.IntN(min(4, len(options)))}[random.IntN(3)]
			if before := r.text; options[i].Do != nil {
				if err := options[i].Do(); err != nil {
					t.Fatalf("%s in %q: %v", options[i].Key, before, err)
				}
			}
		}
	}
}

func TestEveryStatementHasAForm(t *testing.T) {
	for kind := syntax.Call + 1; kind <= syntax.Maintain; kind++ {
		if (phrase.FormOf(kind) == nil) != (kind == syntax.Maintain) {
			t.Errorf("statement kind %d has no line in Forms", kind)
		}
	}
	for _, word := range syntax.StatementWords() {
		_, problems := syntax.ParseLine(word, diag.Place{})
		reserved := len(problems) > 0 && strings.Contains(problems[0].Message, "does not play")
		if !reserved && !slices.ContainsFunc(phrase.Forms, func(f phrase.Form) bool { return f.Key == word }) {
			t.Errorf("%s has no line in Forms", word)
		}
	}
	r := newRow(t)
	for _, f := range phrase.Forms {
		r.kind, r.text = phrase.Line, ""
		r.core.Must(r.choose("+step", f.Key))
		if block, _ := syntax.ParseLine(r.text, diag.Place{}); len(block) != 1 || block[0].Kind != f.Kind {
			t.Errorf("%s makes %q", f.Key, r.text)
		}
	}
}

func TestMenusOfferOnlyWhatTheThingHas(t *testing.T) {
	r := newRow(t)
	r.core.Replace("scripts/guard.act", "task", "task tire() { self.tired = 1; gate.shut = true }\ntask")
	for _, c := range []struct {
		kind                          phrase.Kind
		text, chip, typed, has, lacks string
	}{
		{phrase.Line, "use(till, ring_up)", "2", "", "ring_up", "pick"},
		{phrase.Line, "use(till, ring_up)", "1", "", "stall", "gate"},
		{phrase.Condition, "", "+", "", "self.calm self.tired", "self.loot self.shut self.open self.joy"},
		{phrase.Condition, "", "+", "loot", "вор.loot", "gate.loot till.loot"},
		{phrase.Condition, "", "+", "shut", "gate.shut", "вор.shut"},
		{phrase.Condition, "", "+", "tired", "guard.tired", "вор.tired"},
		{phrase.Condition, "", "+", "queue", "in_queue", "queued_before"},
		{phrase.Line, "", "+step", "queue", "join_queue", "walk_to_queue find_queue_spot"},
	} {
		r.kind, r.text = c.kind, c.text
		chips := r.chips()
		options := chips[slices.IndexFunc(chips, func(chip ui.Chip) bool { return chip.Name == c.chip })].Menu().Options(c.typed)
		for want, keys := range map[bool]string{true: c.has, false: c.lacks} {
			for key := range strings.FieldsSeq(keys) {
				if slices.ContainsFunc(options, func(o ui.Option) bool { return o.Key == key }) != want {
					t.Errorf("chip %s of %q offers %s for %q: %v", c.chip, c.text, key, c.typed, !want)
				}
			}
		}
	}
}

func TestNoTaskOfTheLibraryBeginsWithANumberForWhatIsNone(t *testing.T) {
	r := newRow(t)
	r.kind = phrase.Line
	for _, e := range assist.New(r.core.Snapshot(), r.core.Compiled(), assist.Where{}).Of(assist.Task, assist.Goal) {
		if !e.InLibrary() || e.Helper {
			continue
		}
		if r.kind, r.text = phrase.Goal, ""; r.choose("+", "perform "+e.Name) != nil || !strings.HasPrefix(r.text, "perform "+e.Name+"(") {
			t.Fatalf("%s gives %q", e.Name, r.text)
		}
		s, _ := syntax.ParseGoal(r.text, diag.Place{})
		for i, arg := range s.Expr.Args {
			if arg.Kind == syntax.Number && e.Params[i].Type != script.Number {
				t.Errorf("it begins as %s", r.text)
			}
		}
	}
}
