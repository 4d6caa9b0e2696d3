// Package tdl reads the task definition language of Vosinakis and Panayiotopoulos into the script syntax tree.
package tdl

import (
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

type reader struct {
	*lex.Cursor
	tasks      map[script.Key]*syntax.Task
	attributes map[string]bool   // those that every entity has, and names that the file sets and that are no variables
	facts      map[string]bool   // names that the file makes into relations with no arguments
	variables  map[string]string // of the task being read, with their types
}

// Script reads a file. It carries on after errors, and returns what it could read.
func Script(source string, place diag.Place) (*syntax.File, diag.List) {
	c := lex.New(source, place, lex.Dialect{Directives: []string{"variables", "body", "end"}})
	r := &reader{Cursor: c.Fork(), tasks: map[script.Key]*syntax.Task{}, facts: map[string]bool{}, attributes: map[string]bool{"name": true, "class": true}}
	r.file() // only to learn the tasks and attributes, which may be used before they appear
	r.Cursor = c
	return c.Finish(r.file())
}

// file = { task }
func (r *reader) file() *syntax.File {
	file := &syntax.File{}
	for r.More() {
		start := r.Peek()
		if !r.Accept("task") {
			r.Misplaced("TASK", "a file holds tasks: TASK name() #Variables … #Body … #end")
		} else if task := r.task(start); task.Name != "" {
			file.Tasks = append(file.Tasks, task)
		}
		r.Recover(start, r.atTask)
	}
	return file
}

func (r *reader) atTask() bool {
	return r.Peek().Is("task") && r.Peek().First && r.Ahead(1).Kind == lex.Word && r.Ahead(2).Is("(", "#variables", "#body")
}

// task = "TASK" word [ "(" [ type word { "," type word } ] ")" ] [ "#Variables" { variable } ] "#Body" block "#end"
func (r *reader) task(start lex.Token) *syntax.Task {
	name := r.Take(lex.Word, "the task's name")
	task := &syntax.Task{Head: syntax.Head{Place: name.Place, Name: syntax.TaskName(name.Text)}}
	r.variables = map[string]string{}
	if r.Accept("(") {
		for more := r.More(")"); more; more = r.Accept(",") {
			kind, param := r.declared()
			task.Params = append(task.Params, syntax.Param{Place: param.Place, Span: param.Span, Name: "?" + param.Text, Type: kind})
		}
		r.Expect(")")
	}
	r.tasks[script.Key{Name: name.Text, Arity: len(task.Params)}] = task
	if r.Accept("#variables") {
		for r.More("#body", "#end") && !r.atTask() {
			first := r.Peek()
			if s := r.variable(); !r.Lost {
				task.Body = append(task.Body, s)
			}
			r.Recover(first, func() bool { return r.Peek().First || r.Peek().Is("#body", "#end") })
		}
	}
	r.Expect("#Body")
	task.Body = append(task.Body, r.block(false)...)
	for r.More("#end") && !r.atTask() {
		stray := r.Peek()
		r.Fail(stray, `this ")" closes nothing`, "remove it, or look for a missing ( above")
		r.Recover(stray, func() bool { return true })
		task.Body = append(task.Body, r.block(false)...)
	}
	r.Expect("#end")
	task.Span = r.Since(start)
	task.Braces[0] = task.Span
	return task
}

// types maps each way to write a type, in lower case and with no underscores, to Troupe's name for it.
var types = map[string]string{
	"boolean": "bool", "bool": "bool", "integer": "int", "int": "int", "float": "number", "string": "text", "entity": "entity",
	"vector": "vector", "relation": "relation", "list": "list",
	"listofentities": "list", "listofvectors": "list", "entitylist": "list", "vectorlist": "list",
}

// declared = type word
// type     = "boolean" | "integer" | "float" | "string" | "entity" | "vector" | "relation" | "list" [ "of" ( "entities" | "vectors" ) ]
func (r *reader) declared() (kind string, name lex.Token) {
	kind = types[strings.ToLower(strings.ReplaceAll(r.Peek().Text, "_", ""))]
	if kind == "" || r.Peek().Kind != lex.Word {
		r.Misplaced("a type", r.Like([]string{"boolean", "integer", "float", "string", "entity", "vector", "relation", "list of entities", "list of vectors"}))
		return kind, name
	}
	if r.Next(); kind == "list" && r.Peek().Is("of") && r.Ahead(1).Is("entities", "vectors", "entity", "vector") {
		r.Next()
		r.Next()
	}
	name = r.Take(lex.Word, "a name")
	if r.variables[name.Text] != "" {
		r.Fail(name, "this task already has a variable named "+name.Text, "rename one of them")
	}
	r.variables[name.Text] = kind
	return kind, name
}

// variable = declared [ [ "=" ] value ] [ ";" | "," ]
func (r *reader) variable() *syntax.Stmt {
	start := r.Peek()
	kind, name := r.declared()
	initial := blank(kind, name)
	if r.Accept("=") || (r.More(";", ",", "#body", "#end") && !r.Peek().First) {
		given := r.value(true)
		// '' stands for nothing yet, whatever the type.
		if given.Kind != syntax.Quoted || given.Text != "" {
			initial = given
		}
		if !fits(kind, initial) {
			r.Fail(name, name.Text+" is declared "+start.Text+", but starts as "+initial.String(), "give it a value of its type")
		} else if kind == "entity" {
			asEntity(initial)
		}
	}
	r.Accept(";", ",")
	return start.Assign(name.Expr(syntax.Variable, "?"+name.Text), initial)
}

// blank is the value of a variable that is given none.
func blank(kind string, at lex.Token) *syntax.Expr {
	switch kind {
	case "bool":
		return at.Word("false")
	case "int", "number":
		return at.Numeral(0)
	case "vector":
		return at.Expr(syntax.Vector, "", at.Numeral(0), at.Numeral(0), at.Numeral(0))
	case "list":
		return at.Expr(syntax.List, "")
	}
	return at.Expr(syntax.Quoted, "")
}

// fits judges only literals: what a function gives is known only in play.
func fits(kind string, e *syntax.Expr) bool {
	switch e.Kind {
	case syntax.Number:
		return kind == "number" || (kind == "int" && e.Number == float64(int64(e.Number)))
	case syntax.Quoted:
		return kind == "text" || kind == "entity" || kind == "relation"
	case syntax.Vector:
		return kind == "vector"
	case syntax.List:
		return kind == "list"
	}
	return true
}
