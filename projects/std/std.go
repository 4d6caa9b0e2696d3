// Package std is the standard library: scripts that any project can list by name, as in scripts: [std/emotion].
// The editor offers a task or a definition only if a comment stands straight above it; the rest are helpers.
package std

import (
	"embed"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

//go:embed *.act
var files embed.FS

const ending = ".act"

// Names lists the scripts as a project names them, in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // the folder is compiled in
	var names []string
	for _, entry := range entries {
		names = append(names, scene.LibraryFolder+strings.TrimSuffix(entry.Name(), ending))
	}
	return names
}

// Script returns the script of a name, or nil if the library has none.
func Script(name string) *scene.Script {
	stem, inside := strings.CutPrefix(name, scene.LibraryFolder)
	source, err := files.ReadFile(stem + ending)
	if !inside || err != nil {
		return nil
	}
	return &scene.Script{Name: name, Text: scene.Text{Source: string(source), Place: diag.Place{File: name + ending, Line: 1, Column: 1}}}
}

// At returns the script that a place's file is, or nil if it is none of the library's.
func At(file string) *scene.Script {
	if name, isScript := strings.CutSuffix(file, ending); isScript {
		return Script(name)
	}
	return nil
}

// Meant returns the name of the script that "emotion" or "std/emotion.act" stands for, or "".
func Meant(name string) string {
	if s := Script(scene.LibraryFolder + strings.TrimSuffix(strings.TrimPrefix(name, scene.LibraryFolder), ending)); s != nil {
		return s.Name
	}
	return ""
}

// Unknown is the error for a name that is not the library's.
func Unknown(name string, at diag.Place) diag.Diagnostic {
	remedy := diag.DidYouMean(name, Names(), "choose from "+strings.Join(Names(), ", "))
	if meant := Meant(name); meant != "" {
		remedy = "write " + meant
	}
	return diag.Errorf(at, "there is no script named %q", name).Suggest(remedy)
}
