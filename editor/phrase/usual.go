package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// usualNumbers are what a number begins as, by its parameter's name; any other begins as 1.
var usualNumbers = map[string]string{"degrees": "90", "speed": "1.5", "x": "0", "y": "0", "z": "0", "low": "0", "amount": "0.5"}

// usualValues is the same for parameters that take anything.
var usualValues = map[string]string{"setting": "true", "sentence": `"Hello."`, "text": `"Hello."`, "label": `"Score"`, "heading": `"The end"`, "colour": `"#d94f4f"`, "name": "work"}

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
			if e := &entries[i]; !e.Missing && !e.InLibrary() && !slices.ContainsFunc(e.Params, func(p script.Param) bool { return slotFor(p, false).Role != Computed }) {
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
		} else if assist.TypeByName(p.Name) == script.Entity {
			return cmp.Or(free(w.Variables), free(w.Entities), "self")
		}
		return cmp.Or(free(w.Variables), "1")
	}
	name, _, _ := strings.Cut(p.Name, " ")
	return cmp.Or(free(w.FittingOn(p, cmp.Or(before...))), syntax.Spell(name))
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
	props := w.subjects(&e.Signature)
	for i, p := range e.Params {
		switch {
		case i == 0 && len(props) > 0:
			kept := slices.IndexFunc(props, func(prop assist.Entry) bool {
				return was != nil && len(w.former.Args) > 0 && w.former.Args[0].Text == prop.Name
			})
			args = append(args, spelt(&props[max(kept, 0)]))
		case len(e.Choices[i]) > 0 && !binds:
			args = append(args, e.Choices[i][0])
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

// subjects lists the props that a call can be about, if it must name something of its first argument's. Else it is empty.
func (w stock) subjects(s *script.Signature) []assist.Entry {
	if i := slices.IndexFunc(s.Params, assist.OfFirst); i > 0 && !s.Params[i].Optional {
		return w.Having(s.Params[i])
	}
	return nil
}
