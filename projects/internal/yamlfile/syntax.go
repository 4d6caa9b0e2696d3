package yamlfile

import (
	"regexp"
	"sort"
	"strings"
	"unicode/utf8"

	"troupe/runtime/diag"
)

const (
	curlyQuotes = "“”„‘’«»"
	straighten  = `type straight quotes, " or ', in place of the curly ones`
	quoteIt     = "put the text in quotes"
	lineUp      = "line it up with the keys above, or put text that has : or quotes inside in quotes of its own"
)

// syntaxWords puts the parser's messages in the user's words.
var syntaxWords = []struct {
	problem, message, remedy string
	opener                   string // of something left open, which is where the fault is shown
}{
	{"expected ',' or ']'", "a list is not closed, or lacks a comma", "end it with ], and put text that has ? : [ or { in quotes", "["},
	{"expected ',' or '}'", "a { is not closed, or lacks a comma", "end it with }, and put text that has ? : [ or { in quotes", "{"},
	{"unexpected end of stream", "a quote is not closed", "add the closing quote", `"'`},
	{"expected node content", "a value is missing, or a bracket is not closed", "", ""},
	{"expected key", "this does not fit with the lines above", lineUp, ""},
	{"expected '-' indicator", "this does not fit with the list above", lineUp, ""},
	{"mapping values are not allowed", "a colon is out of place", lineUp, ""},
	{"expected ':'", "a key has no colon", "write key: value, with a space after the colon", ""},
	{"cannot start any token", "a value cannot begin with this character", quoteIt, ""},
	{"unknown escape", `a \ in double quotes is not understood`, `write \\, or use single quotes`, ""},
	{"control characters", "the file holds a control character", "delete it, or save the file again as plain text", ""},
}

var parserPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// syntaxFault places an error of the parser, which gives no column, and often the line of the enclosing block.
// The fault is at the end of the shortest beginning of the text that fails in the same way.
func (f *File) syntaxFault(source string, err error) diag.Diagnostic {
	const quick = 1 << 20 // bytes; the search parses the text some thirty times
	if len(source) > quick {
		return diag.Errorf(f.start(), "this is not YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	fails := func(length int) bool {
		_, again := documents(source[:min(length, len(source))])
		return again != nil && again.Error() == err.Error()
	}
	starts := make([]int, len(f.lines)+1)
	for i, line := range f.lines {
		starts[i+1] = starts[i] + len(line) + 1
	}
	row := sort.Search(len(f.lines)-1, func(i int) bool { return fails(starts[i+1]) })
	line := f.lines[row]
	at := sort.Search(max(len(line)-1, 0), func(i int) bool { return fails(starts[row] + i + 1) })

	problem := parserPrefix.ReplaceAllString(err.Error(), "")
	fault := diag.Errorf(diag.Place{}, "this is not YAML: %s", problem)
	for _, words := range syntaxWords {
		if strings.Contains(problem, words.problem) {
			fault.Message, fault.Suggestion = words.message, words.remedy
			if i := strings.IndexAny(line, words.opener); i >= 0 {
				at = i
			}
			break
		}
	}
	if i := bareVariable(line); i >= 0 && strings.Contains(problem, "expected ','") {
		at, fault.Message, fault.Suggestion = i, "between brackets, YAML takes a ? for its own", "put the whole line of script in quotes"
	}
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	if i := strings.IndexByte(indent, '\t'); i >= 0 {
		at, fault.Message, fault.Suggestion = i, "the line is indented with a tab", "indent with spaces"
	} else if i := strings.IndexAny(line, curlyQuotes); i >= 0 {
		at, fault.Suggestion = i, straighten
	} else if strings.HasPrefix(line, "```") {
		at, fault.Message, fault.Suggestion = 0, "this line is Markdown, not YAML", "remove the lines with ```"
	} else if i := strings.IndexRune(line, '\u00a0'); i >= 0 {
		at, fault.Suggestion = i, plainSpace
	} else if above := f.lines[max(row-1, 0)]; strings.Contains(above, ":\u00a0") { // which joins it to the next
		row, line, at, fault.Suggestion = row-1, above, strings.IndexRune(above, '\u00a0'), plainSpace
	}
	fault.Place = diag.Place{File: f.path, Line: row + 1, Column: utf8.RuneCountInString(line[:at]) + 1}
	return fault
}

const plainSpace = "type an ordinary space in place of the non-breaking one"

var quotedOrVariable = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*|\?`)

// bareVariable returns the offset of a question mark outside quotes and comments, or -1.
func bareVariable(line string) int {
	for _, found := range quotedOrVariable.FindAllStringIndex(line, -1) {
		if line[found[0]] == '?' {
			return found[0]
		}
	}
	return -1
}
