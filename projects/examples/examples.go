// Package examples holds the plays that ship with the studio. Each is an ordinary project folder.
package examples

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed */troupe.yaml */*/*
var files embed.FS

// Names returns the examples, in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // the root of an embedded tree is always there
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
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
