package phrase

import (
	"slices"
	"strings"

	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// fromTyping returns what the words typed can stand for: the readings that are surely meant, and those to fall back on.
func (w stock) fromTyping(typed string, slot Slot) (sure, possible []Candidate) {
	code := strings.TrimSpace(typed)
	if _, err := ui.ParseNumber(code); err == nil {
		code = strings.Replace(code, ",", ".", 1)
	}
	name := strings.Join(strings.Fields(code), "_")
	asText := Candidate{Key: "text", Label: quoted(typed), Group: "Text", Help: "These words, as text.", Text: quoted(typed)}
	e, problems := syntax.ParseExpr(code, diag.Place{})
	parses := len(problems) == 0 && !strings.Contains(code, "#") || len(problems) == 0 && e.Span.End == len(code)
	wantsText := slot.Role == Computed && slot.Param.Type == script.Text
	if wantsText && (!parses || !strings.ContainsAny(code[:1], `?"`) && e.Kind != syntax.Attribute && e.Kind != syntax.Relation) {
		sure = append(sure, asText)
	}
	if parses && e.Kind != syntax.Word && (slot.Role != Tested || strings.ContainsAny(code, "(<=>?")) {
		sure = append(sure, plain("As typed", "Exactly what has been typed.", code)...)
	} else if parses && e.Kind != syntax.Word {
		possible = plain("As typed", "Exactly what has been typed.", code)
	}
	if syntax.IsWord(name) {
		switch slot.Role {
		case Pursued:
			possible = append(possible, Candidate{name, name + "()", "New goal", "A goal that needs a plan or a task of this name.", name + "()"})
		case Tested, Stated:
			possible = append(possible, plain("New fact", "A fact of this name. Click it afterwards to give it arguments.", name)...)
		case Computed, Status:
			possible = append(possible, plain("Name", "A bare word.", name)...)
		}
		if slot.Role == Computed || slot.Role == Assigned {
			possible = slices.Concat(possible, plain("New variable", "A variable of this name.", "?"+name),
				plain("New attribute", "An attribute of the character's own.", "self."+name))
		}
	}
	if slot.Role == Computed && !wantsText {
		possible = append(possible, asText)
	}
	return sure, possible
}
