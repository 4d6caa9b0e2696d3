package phrase

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// stock is what can be written at one place.
type stock struct {
	*assist.Vocabulary
	former *syntax.Expr // what is being replaced, if anything
}

func (ed *Editor) stock(offset int) stock { return stock{Vocabulary: ed.Words(offset)} }

func takesEntity(p script.Param) bool {
	return p.Type == script.Entity || p.Type == script.Spot || p.Type == script.Audience
}

// usualNumbers are what a number begins as, by its parameter's name; any other begins as 1.
var usualNumbers = map[string]string{"degrees": "90", "speed": "1.5", "x": "0", "y": "0", "z": "0", "low": "0"}

// usualValues is the same for parameters that take anything.
var usualValues = map[string]string{"setting": "true", "sentence": `"Hello."`, "text": `"Hello."`, "label": `"Score"`, "heading": `"The end"`, "colour": `"#d94f4f"`}

// fresh returns a name for a variable that is not in use.
func (w stock) fresh(taken []string, names ...string) string {
	taken = append(assist.Names(w.Variables), taken...)
	for n := 1; ; n++ {
		for _, name := range names {
			if name = "?" + name; n > 1 {
				name += fmt.Sprint(n)
			}
			if !slices.Contains(taken, name) {
				return name
			}
		}
	}
}

// usual returns a likely thing for a slot, other than the arguments that come before it.
func (w stock) usual(slot Slot, before []string) string {
	p := slot.Param
	free := func(list []assist.Entry) string {
		for _, e := range list {
			if name := spelt(&e); !e.Missing && name != "world" && !w.IsSelf(e.Name) && !slices.Contains(before, name) {
				return name
			}
		}
		return ""
	}
	relation := func(otherwise string, entries []assist.Entry) string {
		for i := range entries {
			if e := &entries[i]; !e.Missing && !slices.ContainsFunc(e.Params, func(p script.Param) bool { return slotFor(p, false).Role != Computed }) {
				return w.call(e, slot.binds)
			}
		}
		return otherwise
	}
	switch {
	case slot.Role == Tested && len(before) > 0 && strings.HasPrefix(before[0], "?"):
		return "sees(" + before[0] + ")"
	case slot.Role == Tested:
		return "true"
	case slot.Role == Stated:
		return relation("ready", w.Beliefs)
	case slot.Role == Pursued:
		return relation("wander()", w.Of(assist.Goal, assist.Task))
	case slot.Role == Assigned || strings.HasPrefix(p.Name, "?"):
		return w.fresh(before, "x", "y", "z")
	}
	switch p.Type {
	case script.Number, script.Int:
		return cmp.Or(usualNumbers[p.Name], "1")
	case script.Text:
		return `"Hello."`
	case script.Vector:
		return "(0, 0, 1)"
	case script.List:
		return "[]"
	case script.Way:
		return cmp.Or(free(w.Fitting(p)), "[]")
	case script.Entity, script.Spot, script.Audience:
		if slot.binds && len(before) == 0 {
			return cmp.Or(free(w.Variables), "?who")
		} else if p.Name == "zone" {
			p.Class = p.Name
			return cmp.Or(free(w.Fitting(p)), "self")
		}
		return cmp.Or(free(w.Variables), free(w.Fitting(p)), "self")
	case script.Anything:
		if name, _, _ := strings.Cut(p.Name, " "); slot.binds && syntax.IsWord(name) {
			return w.fresh(before, name)
		}
		if usual := usualValues[p.Name]; usual != "" {
			return usual
		}
		return cmp.Or(free(w.Variables), "1")
	}
	name, _, _ := strings.Cut(p.Name, " ")
	return cmp.Or(free(w.FittingOn(p, cmp.Or(before...))), syntax.Spell(name))
}

// spelt writes an entry's name as a script must.
func spelt(e *assist.Entry) string {
	if e.Kind == assist.Variable || e.Kind == assist.Keyword || e.Name == "self" {
		return e.Name
	}
	return syntax.Spell(e.Name)
}

// call writes an entry with the arguments that it needs. One built-in that replaces another is about the same things.
func (w stock) call(e *assist.Entry, binds bool) string {
	if !e.Called() {
		return e.Name
	}
	var was *script.Signature
	if w.former != nil {
		was = builtin(w.former)
	}
	var args []string
	for i, p := range e.Params {
		switch {
		case i == 0 && e.Guided && len(w.Usable()) > 0:
			args = append(args, spelt(&w.Usable()[0]))
		case p.Optional && e.Repeats && !e.Guided:
			args = append(args, `"Hello."`)
		case p.Optional:
		case was != nil && i < len(w.former.Args) && takesEntity(p) && takesEntity(was.Param(i)) && w.former.Args[i].Kind != syntax.Vector:
			args = append(args, w.former.Args[i].String())
		default:
			args = append(args, w.usual(slotFor(p, binds), args))
		}
	}
	return e.Name + "(" + strings.Join(args, ", ") + ")"
}

// uses lists what can be done with each prop of the scene, so that a search finds it by the prop or by the deed.
func (w stock) uses() (found []Candidate) {
	guided := slices.IndexFunc(w.Actions, func(e assist.Entry) bool { return e.Guided })
	props := w.Usable()
	for _, prop := range props[:min(len(props), mostUsable)] {
		for _, deed := range w.FittingOn(script.Param{Type: script.InteractionName}, prop.Name) {
			text := fmt.Sprintf("%s(%s, %s)", w.Actions[guided].Name, spelt(&prop), spelt(&deed))
			found = append(found, Candidate{text, text, "Props", deed.Help, text})
		}
	}
	return found
}

// mostUsable bounds the props whose interactions a search finds; any other's are found through the action's chips.
const mostUsable = 200

// candidates lists what fits a slot: what a menu shows at once, and what only a search finds.
func (w stock) candidates(slot Slot) (listed, hidden []Candidate) {
	add := func(heading string, entries []assist.Entry, binds bool) {
		had, missing := w.called(heading, entries, binds)
		listed, hidden = append(listed, had...), append(hidden, missing...)
	}
	variables := plain("Variables", "A variable that has a value here.", assist.Names(w.Variables)...)
	own, others := w.attributes()
	switch slot.Role {
	case Tested:
		// The senses come before the rest of the built-in questions.
		questions := slices.Clone(w.Questions)
		slices.SortStableFunc(questions, func(a, b assist.Entry) int {
			return cmp.Compare(strings.TrimPrefix(a.Group, "Asking"), strings.TrimPrefix(b.Group, "Asking"))
		})
		add("Definitions", w.Defines, true)
		add("", questions, true)
		add("Beliefs", w.Beliefs, true)
		for _, c := range listed {
			hidden = append(hidden, Candidate{"not " + c.Key, "not " + c.Label, "Negated", c.Help, "not " + c.Text})
		}
		functions, _ := w.called("", w.Functions, false)
		listed = slices.Concat(listed, compared(own), compared(variables), plain("Lists", "Once for each item of a list.", w.fresh(nil, "item")+" in []"),
			plain("Truth", "Always, or never.", "true", "false"))
		hidden = slices.Concat(hidden, compared(others), compared(functions))
	case Stated:
		add("Beliefs", w.Beliefs, slot.binds)
		listed = append(listed, variables...)
	case Pursued:
		add("Goals", w.Goals, slot.binds)
		add("Tasks", w.Tasks, slot.binds)
		add("", w.Actions, slot.binds)
		listed = append(listed, variables...)
	case Assigned:
		listed, hidden = slices.Concat(variables, plain("New variable", "Type a name for another.", w.fresh(nil, "x", "y", "z")), own), others
	case Status:
		listed = append(plain("Statuses", "Type a word for a status of your own.", "failed", "blocked", "unreachable", "vanished", "unknown", "status()"), variables...)
	default:
		listed = slices.Concat(w.values(slot, variables), own)
		add("", w.Functions, false)
		questions, _ := w.called("", w.Of(assist.Question, assist.Define, assist.Belief), true)
		hidden = slices.Concat(hidden, others, questions)
	}
	distinct(listed, hidden)
	return listed, hidden
}

// values lists the names, variables and plain values for a parameter.
func (w stock) values(slot Slot, variables []Candidate) []Candidate {
	var names []Candidate
	first := ""
	if slot.of != nil && len(slot.of.Args) > 0 {
		first = slot.of.Args[0].Text
	}
	for _, e := range w.FittingOn(slot.Param, first) {
		heading := map[assist.Kind]string{
			assist.Class: "Classes", assist.Clip: "Clips", assist.Face: "Faces", assist.Style: "Styles", assist.Mode: "Modes",
			assist.Interaction: "Interactions", assist.Spot: "Spots", assist.Attribute: "Attributes",
		}[e.Kind]
		help := e.Help
		if e.Kind == assist.Entity && e.Group != "" {
			help = "A " + e.Group + " in the scene."
		}
		names = append(names, Candidate{e.Name, e.Name, cmp.Or(heading, "Things"), help, spelt(&e)})
	}
	if slot.binds {
		variables = slices.Concat(variables, plain("New variable", "It gets whatever fits. Type ? and a name for another.", w.fresh(nil, "who"), w.fresh(nil, "it")),
			plain("New variable", "Anything, which is not kept.", syntax.Wildcard))
	}
	numbers := plain("Numbers", "Type any other number.", "0", "0.5", "1", "2", "5", "10")
	text := []Candidate{{"a text", `"Hello."`, "Values", "A text. Type any other words.", `"Hello."`}}
	point := []Candidate{{"a point", "(0, 0, 0)", "Values", "A point or vector: x, y (up) and z, in metres.", "(0, 0, 0)"}}
	list := []Candidate{{"a list", "[]", "Values", "A list, to which items can then be added.", "[]"}}
	switch slot.Param.Type {
	case script.Number, script.Int:
		return append(numbers, variables...)
	case script.Text:
		return append(text, variables...)
	case script.Vector:
		return append(point, variables...)
	case script.List, script.Way:
		return slices.Concat(names, list, variables)
	case script.Spot:
		return slices.Concat(variables, names, point)
	case script.Entity, script.Audience:
		return append(variables, names...)
	case script.Anything:
		return slices.Concat(variables, names, numbers, text, point, list, plain("Values", "", "true", "false"))
	}
	return append(names, variables...)
}

// mostOwners bounds the entities whose attributes are listed; any other's can be typed.
const mostOwners = 40

// attributes lists each attribute as the character's own, and as others'.
func (w stock) attributes() (own, others []Candidate) {
	owners := w.Of(assist.Variable, assist.Entity)
	for _, a := range w.Attributes {
		if a.Missing || !syntax.IsWord(a.Name) {
			continue
		}
		own = append(own, plain("Attributes", "The character's own "+a.Name+".", "self."+a.Name)...)
		for _, e := range owners[:min(len(owners), mostOwners)] {
			if e.Name != "self" {
				others = append(others, plain("Attributes", "As the character last saw it.", spelt(&e)+"."+a.Name)...)
			}
		}
	}
	return own, others
}

// compared makes conditions of values.
func compared(values []Candidate) []Candidate {
	out := slices.Clone(values)
	for i := range out {
		out[i].Label, out[i].Text = out[i].Label+" > …", out[i].Text+" > 0"
	}
	return out
}

// withVariables adds to a vocabulary the variables that a piece of text mentions.
func withVariables(words *assist.Vocabulary, text string) *assist.Vocabulary {
	more := *words
	more.Variables = slices.Clone(words.Variables)
	for _, t := range syntax.Tokens(text) {
		name := text[t.Span.Start:t.Span.End]
		if t.Kind == syntax.VariableToken && name != syntax.Wildcard && !slices.Contains(assist.Names(more.Variables), name) {
			more.Variables = append(more.Variables, assist.Entry{Kind: assist.Variable, Signature: script.Signature{Name: name}})
		}
	}
	return &more
}

// Refusal says why a change whose text has problems is not made, or is nil if it has none.
func Refusal(problems diag.List) error {
	if len(problems) == 0 {
		return nil
	}
	return errors.New(problems[0].Text()) // its place is in a text that the user never sees
}
