// Package diag holds the one type in which scripts, graphs, scenes and imports report their problems.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a problem stops a scene from playing.
type Severity uint8

// An Error stops play; a Warning does not.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// Place is a spot in a file. Line and Column count from 1, the column in characters; 0 means unknown.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Base returns the file's name without its folder.
func (p Place) Base() string { return p.File[strings.LastIndexAny(p.File, `/\`)+1:] }

// Diagnostic is one problem. It is also an error, so that a reader which fails can return its place.
type Diagnostic struct {
	Severity   Severity
	Place      Place
	Message    string // what is wrong: lower case, no full stop
	Suggestion string // what would mend it, in the same style; may be empty
}

// Errorf makes an error at a place.
func Errorf(at Place, format string, args ...any) Diagnostic {
	return Diagnostic{Place: at, Message: fmt.Sprintf(format, args...)}
}

// Warningf makes a warning at a place.
func Warningf(at Place, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, Place: at, Message: fmt.Sprintf(format, args...)}
}

// Suggest returns the diagnostic with a remedy.
func (d Diagnostic) Suggest(remedy string) Diagnostic {
	d.Suggestion = remedy
	return d
}

// Text is the message with its remedy, without place or severity.
func (d Diagnostic) Text() string {
	if d.Suggestion == "" {
		return d.Message
	}
	return d.Message + "; " + d.Suggestion
}

// Error formats the diagnostic as "file:line:column: error: text".
func (d Diagnostic) Error() string {
	text := d.Severity.String() + ": " + d.Text()
	if place := d.Place.String(); place != "" {
		return place + ": " + text
	}
	return text
}

// From returns the diagnostics inside err, or else makes one from its text, placed in file.
func From(err error, file string) List {
	var list List
	var one Diagnostic
	switch {
	case err == nil:
		return nil
	case errors.As(err, &list):
		return list
	case errors.As(err, &one):
		return List{one}
	}
	return List{{Place: Place{File: file}, Message: err.Error()}}
}

// List is any number of problems.
type List []Diagnostic

// Add appends problems.
func (l *List) Add(more ...Diagnostic) { *l = append(*l, more...) }

// HasErrors reports whether any problem is worse than a warning.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error })
}

// Err returns the list as an error if it has errors, and nil otherwise.
func (l List) Err() error {
	if l.HasErrors() {
		return l
	}
	return nil
}

// Error formats the problems, one a line.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Sorted returns the problems in order of place, each once.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Place.File, b.Place.File),
			cmp.Compare(a.Place.Line, b.Place.Line),
			cmp.Compare(a.Place.Column, b.Place.Column),
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.Message, b.Message),
			cmp.Compare(a.Suggestion, b.Suggestion),
		)
	})
	return slices.Compact(sorted)
}
