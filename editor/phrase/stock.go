package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/runtime/scene"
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

// spelt writes an entry's name as a script must.
func spelt(e *assist.Entry) string {
	if e.Kind == assist.Variable || e.Kind == assist.Keyword || e.Name == "self" {
		return e.Name
	}
	return syntax.Spell(e.Name)
}

// uses lists what can be done with each prop of the scene, so that a search finds it by the prop or by the deed.
func (w stock) uses() (found []Candidate) {
	guided := slices.IndexFunc(w.Actions, func(e assist.Entry) bool { return e.Guided })
	deeds := script.Param{Type: script.InteractionName}
	props := w.Having(deeds)
	for _, prop := range props[:min(len(props), mostUsable)] {
		for _, deed := range w.FittingOn(deeds, prop.Name) {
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
	own, others := w.attributes(slot.Role == Tested)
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
		listed = slices.Concat(listed, own, compared(variables), plain("Lists", "Once for each item of a list.", w.fresh(nil, "item")+" in []"),
			plain("Truth", "Always, or never.", "true", "false"))
		hidden = slices.Concat(hidden, others, compared(functions))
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
	fitting := w.Fitting(slot.Param)
	if slot.of != nil && len(slot.of.Args) > 0 {
		fitting = w.FittingOn(slot.Param, slot.of.Args[0].Text)
		if e := w.Find(slot.of.Text, len(slot.of.Args)); e != nil {
			names = plain("Choices", "One that the task looks for.", e.Choices[slot.index]...)
			if props := w.subjects(&e.Signature); slot.index == 0 && len(props) > 0 {
				fitting = props
			}
		}
	}
	for _, e := range fitting {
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

// called lists entries that are written as relations, with their arguments filled in.
func (w stock) called(heading string, entries []assist.Entry, binds bool) (had, missing []Candidate) {
	for i := range entries {
		e := &entries[i]
		if e.Helper {
			continue
		}
		c := Candidate{Key: e.Name, Label: e.Form(), Group: cmp.Or(heading, e.Group), Help: e.Help, Text: w.call(e, binds)}
		if e.Missing {
			c.Group, c.Help = "In "+e.Script, strings.TrimSpace("Needs the script "+e.Script+". "+e.Help)
			missing = append(missing, c)
		} else {
			had = append(had, c)
		}
	}
	return had, missing
}

// attributes lists those that the character has, and those of others, as values or else as conditions.
func (w stock) attributes(tested bool) (own, others []Candidate) {
	of := func(owner, help string) (found []Candidate) {
		for _, a := range w.AttributesOf(owner) {
			c := plain("Attributes", fmt.Sprintf(help, a.Name), owner+"."+a.Name)[0]
			switch {
			case !syntax.IsWord(a.Name):
				continue
			case !tested:
			case a.Value.Kind == scene.Bool:
				c = c.against("==", "true")
			case a.Value.Kind == scene.Word:
				c = c.against("==", syntax.Spell(cmp.Or(a.Value.Word, "something")))
			default:
				c = c.against(">", "0")
			}
			found = append(found, c)
		}
		return found
	}
	owners := w.Of(assist.Variable, assist.Entity)
	for i := range owners {
		if name := spelt(&owners[i]); name != "self" && (i < mostOwners || name == "world") {
			others = append(others, of(name, "Its %s, as the character last saw it.")...)
		}
	}
	return of("self", "The character's own %s."), others
}

// against makes a condition of a value.
func (c Candidate) against(sign, other string) Candidate {
	c.Label, c.Text = c.Label+" "+sign+" …", c.Text+" "+sign+" "+other
	return c
}

// compared makes conditions of numbers.
func compared(values []Candidate) []Candidate {
	out := make([]Candidate, len(values))
	for i, c := range values {
		out[i] = c.against(">", "0")
	}
	return out
}
