package store

import (
	"errors"
	"os"
	"path/filepath"

	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// lock is a hidden file that the system holds for this process, and frees when the process ends, however it ends.
// It is not on the project's own file, which each save replaces.
type lock struct{ file *os.File }

var errHeld = errors.New("held by another")

// lockProject returns a nil lock where none can be made, as on a read-only disk: nothing can be saved there either.
func lockProject(where string) (*lock, error) {
	target, err := filepath.Abs(safefile.Target(where))
	if err != nil {
		return nil, safefile.Fault(where, "read", err)
	}
	name := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".lock")
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		name = filepath.Join(target, Ending+".lock")
	}
	f, err := openLocked(name)
	if errors.Is(err, errHeld) {
		return nil, diag.Errorf(diag.Place{File: where}, "the project is open in another studio").Suggest("make the change there, or close it there first")
	}
	if f == nil {
		return nil, nil
	}
	return &lock{f}, nil
}

func (l *lock) release() {
	if l != nil {
		closeLocked(l.file)
	}
}
