package assist

import (
	"slices"
	"strings"

	"troupe/runtime/script/syntax"
)

// Lacking names the scripts that some text's owners must be given, for the tasks, goals and definitions that it has
// come to name since it was otherwise. Most edits name nothing new, and then the words are not gathered.
func Lacking(words func() *Vocabulary, before, text string) (scripts []string) {
	settled := map[string]bool{}
	for _, t := range syntax.Tokens(before) {
		settled[before[t.Span.Start:t.Span.End]] = true
	}
	tokens := syntax.Tokens(text)
	spelt := func(i int) string { return text[tokens[max(i, 0)].Span.Start:tokens[max(i, 0)].Span.End] }
	for i := range tokens { // what it declares, it does not lack
		if slices.Contains([]string{"task", "define", "plan", "rule"}, spelt(i-1)) || spelt(i-2) == "for" && (spelt(i-1) == "perform" || spelt(i-1) == "achieve") {
			settled[spelt(i)] = true
		}
	}
	var all []Entry
	for i, t := range tokens {
		if settled[spelt(i)] || !syntax.IsWord(spelt(i)) {
			continue
		} else if all == nil {
			all = words().Of(Action, Question, Function, Task, Goal, Define, Belief)
		}
		named := slices.DeleteFunc(slices.Clone(all), func(e Entry) bool { return e.Name != spelt(i) })
		called := strings.HasPrefix(text[t.Span.End:], "(")
		first := slices.IndexFunc(named, func(e Entry) bool { return e.Kind != Belief && e.Called() == called })
		if first >= 0 && !slices.ContainsFunc(named, func(e Entry) bool { return !e.Missing }) && !slices.Contains(scripts, named[first].Script) {
			scripts = append(scripts, named[first].Script)
		}
	}
	return scripts
}
