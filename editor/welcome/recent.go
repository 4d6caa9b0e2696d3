package welcome

import (
	"os"
	"path/filepath"
	"slices"
)

// mostRecent is how many projects are remembered.
const mostRecent = 8

// Recent is a project that was opened or saved lately.
type Recent struct {
	Path    string
	Missing bool
}

// Name is the name of its file or folder.
func (r Recent) Name() string { return filepath.Base(r.Path) }

// Remember returns a list of paths, newest first, with one more at its head.
func Remember(paths []string, path string) []string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	paths = append([]string{path}, Forget(paths, path)...)
	return paths[:min(len(paths), mostRecent)]
}

// Forget returns a list of paths without one.
func Forget(paths []string, path string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(other string) bool { return other == path })
}

// Look finds out which of some projects are still there.
func Look(paths []string) []Recent {
	recent := make([]Recent, len(paths))
	for i, path := range paths {
		_, err := os.Stat(path)
		recent[i] = Recent{Path: path, Missing: err != nil}
	}
	return recent
}
