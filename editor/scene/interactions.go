package scene

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/phrase"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
)

type (
	interaction      = document.Interaction
	interactionSheet = workspace.Sheet[interaction]
)

const blankInteraction = "A blank one"

func (s propSheet) interactions() {
	list := section[interaction]{s, smart.Interactions, func(in *interaction) string {
		if in.Gives != "" {
			return "gives " + in.Gives
		}
		return diag.Counted(len(in.Steps), "step")
	}, s.interaction}
	s.Heading("Interactions")
	list.rows()
	// Each yes-or-no attribute has two that are ready to play.
	starters, labels := map[string]interaction{blankInteraction: {Name: "work", Steps: []string{"stand_at(" + program.It + ")"}}}, []string{blankInteraction}
	for _, a := range s.all.Attributes {
		for _, on := range []bool{true, false} {
			label, not := fmt.Sprintf("Make %s %v", a.Name, on), map[bool]string{false: "not "}[on]
			if a.Value.Kind == scene.Bool {
				labels, starters[label] = append(labels, label), interaction{
					Name: document.Word("make " + not + a.Name), Gives: not + program.It + "." + a.Name,
					Steps: []string{fmt.Sprintf("operate(%s, %s, %v)", program.It, a.Name, on)},
				}
			}
		}
	}
	s.Add(ui.Property{ID: "interactions/", Control: ui.Choice, Placeholder: "Add an interaction", Options: labels, SetText: func(label string) error {
		fresh := starters[label]
		fresh.Name = smart.Interactions.Free(s.prop, fresh.Name)
		return list.add(fresh, "")
	}})
}

func (s propSheet) interaction(sheet *interactionSheet, id string, in interaction) {
	c := s.Core
	before := program.It + " " + strings.Join(in.With, " ") // the text in which the variables in scope stand
	code := func(kind phrase.Kind, key, label, text, empty string, set func(*interaction, string)) *ui.Property {
		p := sheet.Text(ui.Code, id+key, label, text, empty, set)
		assisted(p, c, kind, assist.Where{Prop: s.prop.Entity.Name, Before: before})
		return p
	}
	lines := func(key, caption string, of func(*interaction) *[]string) {
		sheet.Add(ui.Property{ID: id + key, Control: ui.Note, Text: caption})
		all := *of(&in)
		put := func(in *interaction, lines []string) {
			*of(in) = workspace.OrNil(slices.DeleteFunc(lines, func(line string) bool { return line == "" }))
		}
		for i, line := range with(all, "") {
			p := code(phrase.Line, fmt.Sprint(key, "/", i), "", line, "e.g. wait 1", func(in *interaction, v string) {
				put(in, slices.Replace(with(all, ""), i, i+1, v))
			})
			if before += "; " + line; i > 0 && i < len(all) {
				p.Actions = []ui.Action{{Label: "Move up", Icon: ui.IconUp, Do: func() error {
					return sheet.Edit(key, func(in *interaction) { put(in, slices.Replace(slices.Clone(all), i-1, i+1, all[i], all[i-1])) })
				}}}
			}
		}
	}
	sheet.Text(ui.Line, id+"with", "With", strings.Join(in.With, ", "), "e.g. ?seconds = 4", func(in *interaction, v string) { in.With = parameters(v) }).
		Tip = "What its user gives after the interaction's name. The prop itself is " + program.It + "."
	code(phrase.Condition, "needs", "Needs", in.Needs, "", func(in *interaction, v string) { in.Needs = v }).Tip = "It can be used only while this holds"
	before += " " + in.Needs
	given := before
	code(phrase.Condition, "gives", "Gives", in.Gives, "", func(in *interaction, v string) { in.Gives = v }).
		Tip = "What holds afterwards. With this, characters find it by themselves when they achieve a goal."
	sheet.Check(id+"shared", "", "Several can use it at once", in.Shared, func(in *interaction, v bool) { in.Shared = v })
	lines("steps", "Its user takes these steps:", func(in *interaction) *[]string { return &in.Steps })
	before = given
	lines("finally", "And then, however those end:", func(in *interaction) *[]string { return &in.Finally })
}

// parameters splits a list of them at each comma that another follows, since a vector has commas too.
func parameters(typed string) (all []string) {
	for part := range strings.SplitSeq(typed, ",") {
		if last := len(all) - 1; last >= 0 && strings.Count(all[last], "(")+strings.Count(all[last], "[") > strings.Count(all[last], ")")+strings.Count(all[last], "]") {
			all[last] += "," + part
		} else if part = strings.TrimSpace(part); part != "" {
			all = append(all, "?"+strings.TrimPrefix(part, "?"))
		}
	}
	return all
}
