package syntax

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
)

// statementWords start statements, so no task can have one as its name.
var statementWords = []string{
	"start", "believe", "forget", "if", "while", "for", "do", "par", "try", "choose", "wait", "require", "fail",
	"return", "atomic", "perform", "achieve", "post", "drop", "ask",
}

// StatementWords returns the words that start statements.
func StatementWords() []string { return slices.Clone(statementWords) }

// IsWord reports whether a name can stand in a script with no quotes.
func IsWord(name string) bool {
	for i, r := range name {
		if !continuesWord(r) || (i == 0 && !startsWord(r)) {
			return false
		}
	}
	return !slices.Contains([]string{"", "true", "false", "self", "and", "or", "not", "in"}, name)
}

// Spell returns a name as a script must write it: bare if it can be, and otherwise in quotes.
func Spell(name string) string {
	if IsWord(name) {
		return name
	}
	return quote(name)
}

var escaping = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

func quote(text string) string { return `"` + escaping.Replace(text) + `"` }

// TaskName returns the name under which a task from another notation can be declared and called.
func TaskName(name string) string {
	if slices.Contains(statementWords, name) || slices.Contains([]string{"else", "until", "and", "or", "not"}, name) {
		return name + "_task"
	}
	return name
}

// RenameWord returns source with every mention of the entity old changed to new.
// Comments, variables, attributes, keywords and the names of relations and tasks are left alone. So is quoted text,
// unless it is exactly a name that cannot be written bare.
func RenameWord(source, old, new string) string {
	tokens, _ := scan(source, diag.Place{}, &diag.List{})
	var out strings.Builder
	type bracket struct {
		after  string // the word before it
		commas int
	}
	var open []bracket
	copied := 0
	for i, t := range tokens[:len(tokens)-1] {
		var before token
		if i > 0 {
			before = tokens[i-1]
		}
		switch {
		case t.is("(") || t.is("["):
			open = append(open, bracket{after: before.text})
		case (t.is(")") || t.is("]")) && len(open) > 0:
			open = open[:len(open)-1]
		case t.is(",") && len(open) > 0:
			open[len(open)-1].commas++
		}
		// The second argument of is() is a class, which often shares its name with an entity. Nor are those of
		// the others entities: they name a prop's interaction, attribute or spot.
		class := len(open) > 0 && slices.Contains([]bracket{{"is", 1}, {"use", 1}, {"operate", 1}, {"operate", 3}, {"stand_at", 1}, {"spot", 1}, {"go_to_scene", 0}}, open[len(open)-1])
		if t.text == old && !class && namesEntity(before, t, tokens[i+1], len(open) > 0) {
			out.WriteString(source[copied:t.start])
			out.WriteString(Spell(new))
			copied = t.end
		}
	}
	return out.String() + source[copied:]
}

// RenameArgument returns source with old changed to new wherever it is the only argument of a call.
func RenameArgument(source, call, old, new string) string {
	tokens, _ := scan(source, diag.Place{}, &diag.List{})
	for i := len(tokens) - 2; i >= 2; i-- {
		if t := tokens[i]; t.text == old && (t.kind == wordToken || t.kind == quotedToken) && tokens[i-2].is(call) && tokens[i-1].is("(") && tokens[i+1].is(")") {
			source = source[:t.start] + Spell(new) + source[t.end:]
		}
	}
	return source
}

// namesEntity judges from a token's neighbours, so that it works in text that does not parse.
func namesEntity(before, t, after token, inBrackets bool) bool {
	switch {
	case t.kind == quotedToken:
		return !IsWord(t.text)
	case t.kind != wordToken || before.is(".") || before.is(":") || (after.is("(") && !after.firstOnRow):
		return false
	case after.is("."):
		return true
	}
	// Anywhere else outside brackets, a word is a keyword or a relation unless an operator takes it as a value.
	return inBrackets || takesValue(before) || (takesValue(after) && !after.is("="))
}

func takesValue(t token) bool {
	return slices.ContainsFunc([]string{"=", "==", "!=", "+", "in"}, t.is)
}
