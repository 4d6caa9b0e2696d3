package assist

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"troupe/editor/code"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Complete lists what could be typed at the caret of a text, which as a whole is of some context.
func (v *Vocabulary) Complete(b *code.Buffer, whole Context) code.Completion {
	if b.InProse(b.Caret) || b.Language == code.YAML || b.Language == code.Plain {
		return code.Completion{}
	}
	s := readSpot(b, whole)
	if s.typed != "" && s.typed[0] >= '0' && s.typed[0] <= '9' {
		return code.Completion{}
	}
	var candidates []Entry
	done := code.Completion{Typed: s.typed}
	if b.Language == code.Script {
		candidates, done.Eager = v.wanted(s)
	} else {
		candidates = v.foreign(b.Language, s)
	}
	var ranked [4][]code.Offer
	seen := map[string]bool{}
	for i := range candidates {
		e := &candidates[i]
		// What the owner lacks would be a fault, so it is offered only when its name is being spelt out.
		if rank := fit(e.Name, s.typed); rank >= 0 && (!e.Helper || rank == 0) && (!e.Missing || rank <= 1 && s.typed != "") && !seen[e.Form()] {
			seen[e.Form()] = true
			if e.Missing {
				rank = 3
			}
			ranked[rank] = append(ranked[rank], e.offer(b.Language))
		}
	}
	done.Offers = slices.Concat(ranked[:]...)
	return done
}

// fit ranks a name for what has been typed: the same (0), its start (1), the start of a later word in it (2), or not at all (-1).
func fit(name, typed string) int {
	lower, part := strings.ToLower(name), strings.ToLower(typed)
	switch {
	case name == typed:
		return 0
	case strings.HasPrefix(lower, part), strings.HasPrefix(strings.TrimLeft(lower, "?$"), part):
		return 1
	case len(part) > 1 && (strings.Contains(lower, "_"+part) || strings.Contains(lower, " "+part)):
		return 2
	}
	return -1
}

func (e *Entry) offer(language *code.Language) code.Offer {
	o := code.Offer{Label: e.Form(), Insert: e.Name, Kind: e.Kind.String(), Help: e.about()}
	switch {
	case e.Kind == Variable || e.Kind == Keyword || e.Name == "self":
	case !e.Called():
		o.Insert = syntax.Spell(e.Name)
	case language == code.Script:
		o.Insert, o.Back = e.Name+"()", min(len(e.Params), 1)
	}
	if e.Kind == Entity {
		o.Kind = cmp.Or(e.Group, o.Kind)
	}
	return o
}

// about is the entry's help, with where it comes from.
func (e *Entry) about() string {
	switch {
	case e.Missing && e.Script != "":
		return strings.TrimSpace(fmt.Sprintf("Needs the script %s. %s", e.Script, e.Help))
	case e.Script != "" && e.Kind != Attribute:
		return strings.TrimSpace(fmt.Sprintf("%s From %s.", e.Help, e.Script))
	}
	return e.Help
}

// likelyFunctions puts those about the scene before the rest.
var likelyFunctions = slices.SortedStableFunc(slices.Values(builtinEntries[Function]), func(a, b Entry) int {
	scenic := func(e Entry) int { return count(e.Group == "Asking" || e.Group == "Placing" || e.Group == "Reckoning") }
	return scenic(b) - scenic(a)
})

// wanted lists what fits a spot, and reports whether that is a short list which the user may not know by heart.
func (v *Vocabulary) wanted(s spot) (fitting []Entry, eager bool) {
	variables := v.Of(Variable)
	for _, name := range slices.Backward(inScope(s.before)) {
		variables = append(variables, Entry{Kind: Variable, Signature: script.Signature{Name: name}})
	}
	if strings.HasPrefix(s.typed, "?") {
		return variables, false
	}
	values := func() []Entry { return slices.Concat(variables, v.Entities, likelyFunctions, words("true", "false")) }
	if s.want == wantArgument {
		var p script.Param
		if e := v.Find(s.call, s.argument+1); e != nil && len(e.Params) > 0 {
			p = e.Param(s.argument)
		}
		want, form := map[string]Context{"condition": Condition, "goal": wantGoal, "fact": Fact}[p.Name]
		switch fitting = v.FittingOn(p, s.firstArgument()); {
		case form:
			s.want = want
		case p.Type == script.Anything:
			return slices.Concat(values(), v.Of(Belief)), false
		case p.Type >= script.InteractionName || p.Type == script.Class:
			return slices.Concat(fitting, variables), true
		default:
			others := slices.DeleteFunc(slices.Clone(fitting), func(e Entry) bool { return e.Name == "self" || e.Name == "world" })
			return slices.Concat(others, variables, v.Entities[:1], likelyFunctions, v.Entities[len(v.Entities)-1:]), len(fitting) > 0
		}
	}
	clauses := words(s.clauses...)
	switch s.want {
	case Declarations:
		return slices.Concat(words(declarationWords...), words("believe", "post"), clauses), false
	case Statements:
		statements := slices.DeleteFunc(syntax.StatementWords(), func(w string) bool { return keywordHelp[w] == "" })
		return slices.Concat(v.Of(Task, Action), words(statements...), clauses, variables, v.Of(Entity)), false
	case Condition:
		return slices.Concat(v.Of(Define, Belief, Question), words("not"), values()), false
	case Value:
		return slices.Concat(clauses, values()), false
	case Fact:
		return slices.Concat(v.Of(Belief), variables), false
	case Posting:
		return words("perform", "achieve", "maintain"), false
	case wantGoal:
		return slices.Concat(v.Of(Goal, Task, Action), variables), false
	case wantAttribute:
		owner := strings.TrimSuffix(s.before, ".")
		return slices.Concat(v.attributeEntries(owner[len(strings.TrimRightFunc(owner, code.InWord)):]), v.Attributes, words("x", "y", "z")), !endsInNumber(owner)
	case wantType:
		return slices.Concat(words(slices.Sorted(maps.Keys(types))...), v.Classes), true
	case wantHandler:
		return words("success", "fail", "suspend", "resume"), true
	}
	return clauses, false
}

// endsInNumber tells the 1 of 1.5 from that of crate_1.name.
func endsInNumber(text string) bool {
	last := text[len(strings.TrimRightFunc(text, code.InWord)):]
	return last != "" && last[0] >= '0' && last[0] <= '9'
}

// foreign lists the words of another notation, whose grammar is not followed here.
func (v *Vocabulary) foreign(language *code.Language, s spot) (list []Entry) {
	for _, keyword := range language.Keywords {
		list = append(list, word(keyword, ""))
	}
	if language != code.PDDL {
		list = append(list, v.Of(Task, Goal, Belief, Action, Question, Entity, Function)...)
	}
	known := map[string]bool{}
	for i := range list {
		known[list[i].Name] = true
	}
	for _, name := range slices.Backward(s.words) {
		if e := word(name, ""); !known[name] {
			if known[name] = true; name[0] == '?' || name[0] == '$' {
				e.Kind = Variable
			}
			list = append(list, e)
		}
	}
	return list
}

// Calling describes the call whose brackets the caret is in, and the argument that it is at, or returns "".
func (v *Vocabulary) Calling(b *code.Buffer) string {
	if b.Language != code.Script {
		return ""
	}
	s := readSpot(b, Declarations)
	e := v.Find(s.call, s.argument+1)
	switch {
	case e == nil:
		return ""
	case s.argument >= len(e.Params) && !e.Repeats:
		return e.Form()
	}
	p := e.Param(s.argument)
	return fmt.Sprintf("%s  ·  %s: %s", e.Form(), p.Name, cmp.Or(p.Class, p.Type.String()))
}

// attributeEntries is AttributesOf for a word that has lost any ? before it.
func (v *Vocabulary) attributeEntries(owner string) (list []Entry) {
	if v.Names("?" + owner) {
		owner = "?" + owner
	}
	for _, a := range v.AttributesOf(owner) {
		list = append(list, Entry{Kind: Attribute, Signature: script.Signature{Name: a.Name}})
	}
	return list
}
