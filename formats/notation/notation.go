// Package notation reads a script in whichever notation its file's extension names.
package notation

import (
	"path"
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/formats/jam"
	"troupe/formats/limit"
	"troupe/formats/pddl"
	"troupe/formats/rules"
	"troupe/formats/tdl"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

// Act is the extension of Troupe's own scripts.
const Act = ".act"

var readers = map[string]func(source string, place diag.Place) (*syntax.File, diag.List){
	Act: syntax.ParseFile, ".tdl": tdl.Script, ".jam": jam.Script, ".rules": rules.Script, ".pddl": pddl.Script,
}

func ending(file string) string { return strings.ToLower(path.Ext(file)) }

// Read reads the text of a file. It carries on after errors, and returns what it could read, which is never nil.
func Read(file, source string) (*syntax.File, diag.List) {
	read := readers[ending(file)]
	if read == nil {
		return &syntax.File{}, diag.List{diag.Errorf(diag.Place{File: file}, "this is not a script").Suggest("a script ends in .act, .tdl, .jam, .rules or .pddl")}
	}
	if err := limit.Size(file, int64(len(source))); err != nil {
		return &syntax.File{}, diag.List{diag.Errorf(diag.Place{File: file}, "%v", err)}
	}
	tree, problems := read(source, diag.Place{File: file, Line: 1, Column: 1})
	if tree == nil {
		tree = &syntax.File{}
	}
	return tree, problems
}

// Script makes a file ready for the runtime. That parses Troupe script itself, and so reports its problems.
func Script(name, file, source string) (*scene.Script, diag.List) {
	script := &scene.Script{Name: name, Text: scene.Text{Source: source, Place: diag.Place{File: file, Line: 1, Column: 1}}}
	var problems diag.List
	if ending(file) != Act {
		script.Tree, problems = Read(file, source)
	}
	return script, problems
}

// Convert returns a file as Troupe script, with its comments. If there are errors, it returns only them.
func Convert(file, source string) (string, diag.List) {
	tree, problems := Read(file, source)
	if problems.HasErrors() {
		return "", problems
	}
	printed := syntax.Print(tree)
	if _, faults := syntax.ParseFile(printed, diag.Place{}); faults.HasErrors() {
		return "", append(problems, diag.Errorf(diag.Place{File: file}, "it cannot be written as Troupe script: %s", faults[0].Message).Suggest(faults[0].Suggestion))
	}
	return printed, problems
}

// Rename returns a file's text with each mention of an entity changed. Comments, logged texts and the names of relations stay.
func Rename(file, source, old, name string) string {
	if ending(file) == Act {
		return syntax.RenameWord(source, old, name)
	}
	tree, _ := Read(file, source)
	var spans []syntax.Span
	inText := map[syntax.Span]bool{}
	var logged bool
	var visit func(*syntax.Expr) bool
	visit = func(e *syntax.Expr) bool {
		switch call := e.Kind == syntax.Relation; {
		case call && e.Text == "is" && len(e.Args) == 2: // the second is a class
			e.Args[0].Walk(visit)
			return false
		case call:
			defer func(was bool) { logged = was }(logged)
			logged = e.Text == "log" || e.Text == "think"
			for _, arg := range e.Args {
				arg.Walk(visit)
			}
			return false
		case e.Text == old && e.Span.Start < e.Span.End && (e.Kind == syntax.Word || (e.Kind == syntax.Quoted && !logged)):
			spans, inText[e.Span] = append(spans, e.Span), e.Kind == syntax.Quoted
		}
		return true
	}
	tree.WalkExprs(visit)
	slices.SortFunc(spans, func(a, b syntax.Span) int { return b.Start - a.Start })
	for _, span := range slices.Compact(spans) {
		written := source[span.Start:span.End]
		spelled := lex.Respell(written, name, ending(file) == ".tdl")
		if inText[span] && written == old { // one word of a command that is given as text
			spelled = strings.ReplaceAll(spelled, `"`, `\"`)
		}
		source = source[:span.Start] + spelled + source[span.End:]
	}
	return source
}
