// Package assist knows what a project's scripts can name, and helps to write them: completion, help, definitions and renaming.
// It has no window, and may be used from any goroutine.
package assist

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

// Kind is a sort of thing that a script can name.
type Kind uint8

// The kinds of Entry. The first three are built in.
const (
	Action   Kind = iota // a statement
	Question             // a condition
	Function             // a value
	Task
	Goal // what some plan is for: "perform" it
	Define
	Belief
	Entity
	Class
	Clip
	Face
	Style
	Mode
	Attribute
	Variable
	Keyword
	Plan
	Rule
	Interaction
	Spot
)

var kindNames = [...]string{
	"action", "question", "function", "task", "goal", "definition", "belief", "entity", "class", "clip", "face", "style", "mode",
	"attribute", "variable", "keyword", "plan", "rule", "interaction", "spot",
}

func (k Kind) String() string { return kindNames[k] }

// Entry is one thing that a script can name. Only what is called with brackets has Params.
type Entry struct {
	script.Signature // Name (a variable's has its ?), Params, Repeats and Help; Role counts only for a built-in
	Kind             Kind
	Group            string           // a built-in's section of the reference; an entity's class; else the script that it is from
	Place            diag.Place       // where it is declared or first given; zero for a built-in
	Script           string           // that declares it, as an entity would list it: "guarding", "std/jobs"
	Missing          bool             // nobody who runs the text in hand has that script yet
	Helper           bool             // the library has it for its own use, so it is not offered
	Choices          map[int][]string // for a parameter, the words that its task compares it with
}

// InLibrary reports whether the standard library declares it.
func (e *Entry) InLibrary() bool { return strings.HasPrefix(e.Script, scene.LibraryFolder) }

// Called reports whether the entry is written with brackets after its name.
func (e *Entry) Called() bool { return e.Kind <= Goal || e.Kind <= Belief && len(e.Params) > 0 }

// Form shows how the entry is written: "walk_to(target, [speed])", or just its name.
func (e *Entry) Form() string {
	if e.Called() {
		return e.String()
	}
	return e.Name
}

// entries is a list being gathered, in which a name and number of parameters comes once.
type entries struct {
	list []Entry
	seen map[script.Key]int
}

// add keeps the first of two that are alike, unless only the second is at hand or has help.
func (l *entries) add(e Entry) {
	if l.seen == nil {
		l.seen = map[script.Key]int{}
	}
	key := script.Key{Name: e.Name, Arity: len(e.Params)}
	switch i, known := l.seen[key]; {
	case e.Name == "":
	case !known:
		l.seen[key], l.list = len(l.list), append(l.list, e)
	case l.list[i].Missing && !e.Missing, l.list[i].Missing == e.Missing && l.list[i].Help == "" && e.Help != "":
		l.list[i] = e
	}
}

func (l *entries) name(kind Kind, name string) {
	l.add(Entry{Kind: kind, Signature: script.Signature{Name: name}})
}

// sorted puts what is at hand first, and otherwise keeps the order.
func (l *entries) sorted() []Entry {
	slices.SortStableFunc(l.list, func(a, b Entry) int { return count(a.Missing) - count(b.Missing) })
	return l.list
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Names lists the entries' names.
func Names(list []Entry) []string {
	names := make([]string, len(list))
	for i := range list {
		names[i] = list[i].Name
	}
	return names
}

func bare(variable string) string { return strings.TrimPrefix(variable, "?") }
