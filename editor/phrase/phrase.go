// Package phrase shows a condition, a value or a statement as chips, each changed from a menu of what fits there.
// Every change is a splice on the text that the phrase was read from, and the rest of that text is left alone.
package phrase

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"troupe/editor/assist"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Editor makes the chips of a text, in which the spans of its trees count.
type Editor struct {
	Source   string
	Words    func(offset int) *assist.Vocabulary // what can be named at a byte; asked only as a menu opens
	Put      func(source string) error           // takes the changed text, and refuses one that does not parse
	EntityAt func(x, y float32) string           // what the view shows at a place in the window; may be nil
}

// Role is how the language reads an expression where it stands.
type Role uint8

// The roles of a Slot.
const (
	Computed Role = iota // a value
	Tested               // a condition
	Stated               // a fact
	Pursued              // a goal
	Assigned             // a variable or an attribute
	Status               // the word with which something fails
)

// Slot is a place for an expression.
type Slot struct {
	Role   Role
	Param  script.Param // for a value: its name and type
	Remove func() error // nil if there must be something here

	least int          // the loosest operator that can stand here with no brackets
	binds bool         // a variable with no value yet is welcome
	of    *syntax.Expr // the relation of which it is an argument
	index int
}

// Number is a slot for a number that has a name, such as "seconds".
func Number(name string) Slot { return Slot{Param: script.Param{Name: name, Type: script.Number}} }

// Pattern is a slot for a fact or goal whose variables get their values there.
func Pattern(role Role) Slot { return Slot{Role: role, binds: true, least: operandLevel} }

// At is the empty span at a byte, where something can be put in.
func At(offset int) syntax.Span { return syntax.Span{Start: offset, End: offset} }

// Text returns a part of the source.
func (ed *Editor) Text(s syntax.Span) string { return ed.Source[s.Start:s.End] }

// Splice returns the edit that puts some text in place of a span.
func (ed *Editor) Splice(s syntax.Span, text string) func() error {
	return func() error { return ed.Put(ed.Source[:s.Start] + text + ed.Source[s.End:]) }
}

// Next returns the first byte from an offset on that is neither space nor comment.
func (ed *Editor) Next(offset int) int {
	for {
		rest := strings.TrimLeftFunc(ed.Source[offset:], func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if offset = len(ed.Source) - len(rest); !strings.HasPrefix(rest, "#") {
			return offset
		}
		comment, _, _ := strings.Cut(rest, "\n")
		offset += len(comment)
	}
}

// Word returns the span of a word or symbol that is known to come next after an offset.
func (ed *Editor) Word(offset int, word string) syntax.Span {
	start := ed.Next(offset)
	return syntax.Span{Start: start, End: min(start+len(word), len(ed.Source))}
}

// Mark is a chip that only punctuates.
func Mark(text string) ui.Chip { return ui.Chip{Text: text, Look: ui.MarkChip} }

// Listing is the menu of a few options that do not depend on what is typed.
func Listing(options ...ui.Option) func() ui.Chooser {
	return func() ui.Chooser {
		return ui.Chooser{Hint: "Search", Options: func(typed string) []ui.Option { return ui.Matching(options, typed) }}
	}
}

// Named numbers the chips that have a menu but no name, and tells apart those that have the same.
func Named(chips []ui.Chip) []ui.Chip {
	seen := map[string]int{}
	for i := range chips {
		c := &chips[i]
		if c.Menu == nil {
			continue
		}
		n := seen[c.Name]
		if seen[c.Name]++; c.Name == "" {
			c.Name = fmt.Sprint(n)
		} else if n > 0 {
			c.Name = fmt.Sprintf("%s#%d", c.Name, n+1)
		}
	}
	return chips
}

// How tightly each kind of expression holds together, from the loosest.
const (
	orLevel = iota
	andLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	signLevel
	operandLevel
)

// operator is a binary operator, and how it is said.
type operator struct {
	text, meaning string
	level         int
}

var operators = []operator{
	{"and", "both hold", andLevel}, {"or", "either holds", orLevel},
	{"==", "is the same as", compareLevel}, {"!=", "differs from", compareLevel}, {"<", "is less than", compareLevel},
	{"<=", "is at most", compareLevel}, {">", "is more than", compareLevel}, {">=", "is at least", compareLevel}, {"in", "is in the list", compareLevel},
	{"+", "plus, or joined to", sumLevel}, {"-", "minus", sumLevel},
	{"*", "times", productLevel}, {"/", "divided by", productLevel}, {"%", "remainder after dividing by", productLevel},
}

// family is the same for operators that can take each other's place.
func family(level int) int { return min(max(level, andLevel), sumLevel) }

// levelOf does not count the brackets that an expression was written in.
func levelOf(e *syntax.Expr) int {
	switch {
	case e.Kind == syntax.Binary:
		return operators[slices.IndexFunc(operators, func(o operator) bool { return o.text == e.Text })].level
	case e.Kind == syntax.Unary && e.Text == "not":
		return notLevel
	case e.Kind == syntax.Unary, e.Kind == syntax.Number && e.Number < 0:
		return signLevel
	}
	return operandLevel
}

// Refusal says why a change whose text has problems is not made, or is nil if it has none.
func Refusal(problems diag.List) error {
	if len(problems) == 0 {
		return nil
	}
	return errors.New(problems[0].Text()) // its place is in a text that the user never sees
}
