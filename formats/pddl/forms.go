// Package pddl reads planning domains and problems: STRIPS with types, negative preconditions, equality and action costs.
// They become a problem for the planner, or a script.
package pddl

import (
	"strings"
	"unicode"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// maxDepth is how deep brackets may nest; maxProblems, how many are reported for one file.
const (
	maxDepth    = 100
	maxProblems = 50
)

// form is a word, or a list in brackets.
type form struct {
	place   diag.Place
	span    syntax.Span // of a list
	spelled string      // as in the file; empty for a list
	word    string      // in lower case
	items   []*form
}

func (f *form) isList() bool { return f.spelled == "" }

// head returns a list's first word, or "".
func (f *form) head() string {
	if len(f.items) == 0 {
		return ""
	}
	return f.items[0].word
}

func (f *form) String() string {
	switch {
	case !f.isList():
		return f.spelled
	case f.head() != "":
		return "(" + f.items[0].spelled + " …)"
	}
	return "a list"
}

type reader struct {
	problems diag.List
	comments []syntax.Comment
}

func (r *reader) fail(at *form, remedy, format string, args ...any) {
	if len(r.problems) < maxProblems {
		r.problems.Add(diag.Errorf(at.place, format, args...).Suggest(remedy))
	}
}

var plainDashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-")

func endsWord(c rune) bool { return c == '(' || c == ')' || c == ';' || isBlank(c) }
func isBlank(c rune) bool  { return unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Cf) }

// forms splits a text into its outermost forms. A section found inside another closes that one, so that a missing
// bracket is reported near where it belongs and the rest can still be read.
func (r *reader) forms(source string, place diag.Place) []*form {
	place.Line, place.Column = max(place.Line, 1), max(place.Column, 1)
	letters, open := []rune(source), []*form{{}}
	offsets := make([]int, 0, len(letters)+1) // of each letter, in bytes
	for offset := range source + " " {
		offsets = append(offsets, offset)
	}
	for i, tokens := 0, 0; i < len(letters); {
		start, inner := i, open[len(open)-1]
		if !isBlank(letters[i]) {
			if tokens++; tokens > syntax.MaxTokens {
				r.problems, r.comments = diag.List{syntax.TooLong(place)}, nil
				return nil
			}
		}
		switch c := letters[i]; {
		case c == ';':
			for i < len(letters) && letters[i] != '\n' {
				i++
			}
			r.comments = append(r.comments, syntax.Comment{Span: syntax.Span{Start: offsets[start], End: offsets[i]}, Text: strings.TrimLeft(string(letters[start:i]), ";")})
		case c == '\n':
			i, place.Line, place.Column = i+1, place.Line+1, 0
		case isBlank(c):
			i++
		case c == '(':
			if i++; i < len(letters) && letters[i] == ':' && len(open) > 2 {
				r.fail(open[2], "add a ) before the next section", "%s is not closed", open[2])
				open, inner = open[:2], open[1]
			} else if i < len(letters) && letters[i] == ':' && len(open) == 1 && len(inner.items) > 0 && inner.items[len(inner.items)-1].head() == "define" {
				r.fail(&form{place: place}, "remove a ) before it", "this section stands outside the (define …)")
				inner = inner.items[len(inner.items)-1]
				open = append(open, inner)
			}
			list := &form{place: place, span: syntax.Span{Start: offsets[start]}}
			if len(open) > maxDepth {
				r.fail(list, "write it flatter", "brackets nest more than %d deep", maxDepth)
				return nil
			}
			inner.items, open = append(inner.items, list), append(open, list)
		case c == ')':
			if i++; len(open) == 1 {
				r.fail(&form{place: place}, "remove it", "this ) closes nothing")
			} else {
				inner.span.End, open = offsets[i], open[:len(open)-1]
			}
		default:
			// No name starts with a dash, so "?x -block" has a type; and a question mark always starts a variable.
			dash := c == '-' && i+1 < len(letters) && unicode.IsLetter(letters[i+1])
			for i++; !dash && i < len(letters) && !endsWord(letters[i]) && letters[i] != '?'; {
				i++
			}
			spelled := string(letters[start:i])
			if strings.ContainsRune("–—−‑", c) { // which would be a name, and so turn the type after it into another
				r.fail(&form{place: place}, "type a plain hyphen, -", "%.40s has a word processor's dash", spelled)
				spelled = plainDashes.Replace(spelled)
			}
			inner.items = append(inner.items, &form{place: place, spelled: spelled, word: strings.ToLower(spelled)})
		}
		place.Column += i - start
	}
	if last := open[len(open)-1]; len(open) > 1 {
		r.fail(last, "add a )", "%s is not closed", last)
	}
	return open[0].items
}

// definition is a (define (KIND NAME) SECTION...).
type definition struct {
	kind     string // domain or problem
	name     *form
	sections []*form
}

func (r *reader) definitions(source string, place diag.Place) (found []definition) {
	const remedy = "write (define (domain NAME) …) or (define (problem NAME) …)"
	for _, f := range r.forms(source, place) {
		switch {
		case f.head() == "in-package": // older files were Lisp
		case f.head() != "define" || len(f.items) < 2:
			r.fail(f, remedy, "%s stands where a definition should", f)
			if !f.isList() {
				return found
			}
		case (f.items[1].head() != "domain" && f.items[1].head() != "problem") || len(f.items[1].items) != 2 || f.items[1].items[1].isList():
			r.fail(f.items[1], remedy, "this is neither a domain nor a problem with a name")
		default:
			found = append(found, definition{f.items[1].head(), f.items[1].items[1], f.items[2:]})
		}
	}
	if len(found) == 0 && len(r.problems) == 0 {
		r.fail(&form{place: place}, remedy, "the file defines nothing")
	}
	return found
}

// only returns a file's definition of one kind.
func (r *reader) only(kind, source string, place diag.Place) (definition, bool) {
	found := r.definitions(source, place)
	for _, d := range found {
		if d.kind == kind {
			return d, true
		}
	}
	if len(found) > 0 {
		r.fail(found[0].name, "give the domain first and the problem second", "this is a %s, where a %s is needed", found[0].kind, kind)
	}
	return definition{}, false
}
