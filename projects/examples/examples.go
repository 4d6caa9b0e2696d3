// Package examples holds the plays that ship with the studio. Each is an ordinary project folder.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"slices"
)

//go:embed */troupe.yaml */*/*
var files embed.FS

// Names returns the examples, in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*/troupe.yaml") // the pattern is sound
	for i := range names {
		names[i] = path.Dir(names[i])
	}
	return names
}

// FS returns an example's project folder.
func FS(name string) (fs.FS, bool) {
	if !slices.Contains(Names(), name) {
		return nil, false
	}
	folder, err := fs.Sub(files, name)
	return folder, err == nil
}
