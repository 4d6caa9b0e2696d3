package assist

import (
	"slices"

	"troupe/runtime/script/syntax"
)

// variablesAt lists the variables that have a value, or have been declared, at a byte of a script.
func variablesAt(f *syntax.File, offset int) []string {
	if !f.Native {
		return nil
	}
	start := declarationAround(f, offset).Start
	if offset < 0 || offset > len(f.Source) {
		return nil
	}
	return inScope(f.Source[start:offset])
}

// declarationAround returns the span of the declaration that holds a byte, or an empty one there.
func declarationAround(f *syntax.File, offset int) syntax.Span {
	var spans []syntax.Span
	for _, d := range f.Tasks {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Plans {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Rules {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Defines {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Sentences {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Shares {
		spans = append(spans, d.Span)
	}
	for _, d := range f.Opening {
		spans = append(spans, d.Span)
	}
	if i := slices.IndexFunc(spans, func(s syntax.Span) bool { return s.Start <= offset && offset <= s.End }); i >= 0 {
		return spans[i]
	}
	return syntax.Span{Start: offset, End: offset}
}

// inScope lists the variables in scope at the end of the first part of a declaration, which need not parse.
func inScope(before string) []string {
	var names []string
	var outer []int // for each open block, how many names outlive it
	branch := -1    // how many names there were before an if, while or for whose block has not yet opened
	for _, t := range syntax.Tokens(before) {
		switch text := before[t.Span.Start:t.Span.End]; {
		case t.Kind == syntax.VariableToken && text != syntax.Wildcard && !slices.Contains(names, text):
			names = append(names, text)
		case len(outer) > 0 && (text == "if" || text == "while" || text == "for"):
			branch = len(names)
		case text == "{" && branch >= 0:
			outer, branch = append(outer, branch), -1
		case text == "{":
			outer = append(outer, len(names))
		case text == "}" && len(outer) > 0:
			names, outer, branch = names[:outer[len(outer)-1]], outer[:len(outer)-1], -1
		}
	}
	return names
}
