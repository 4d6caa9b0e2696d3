package store

import (
	"errors"
	"os"
	"path/filepath"

	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// aside names a hidden thing that belongs to a project: .NAME.troupe.WHAT beside a file, or .troupe.WHAT in a folder.
func aside(where, what string) string {
	target := safefile.Target(where)
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		return filepath.Join(target, Ending+"."+what)
	}
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+"."+what)
}

// lockProject returns a nil lock where none can be made, as on a read-only disk: nothing can be saved there either.
// The lock is not on the project's own file, which each save replaces.
func lockProject(where string) (*safefile.Lock, error) {
	name, err := filepath.Abs(aside(where, "lock"))
	if err != nil {
		return nil, safefile.Fault(where, "read", err)
	}
	held, err := safefile.Hold(name)
	if errors.Is(err, safefile.ErrHeld) {
		return nil, diag.Errorf(diag.Place{File: where}, "the project is open in another studio").Suggest("make the change there, or close it there first")
	}
	return held, nil
}
