package safefile

import (
	"errors"
	"os"
)

// Lock is a file that the system holds for this process, and frees when the process ends, however it ends.
type Lock struct{ file *os.File }

// ErrHeld is Hold's error for a lock that is taken.
var ErrHeld = errors.New("held by another")

// Hold makes a file if need be, and locks it. It does not wait.
func Hold(file string) (*Lock, error) {
	f, err := openLocked(file)
	if err != nil {
		return nil, err
	}
	return &Lock{f}, nil
}

// Release frees the lock, which may be nil, and removes its file.
func (l *Lock) Release() {
	if l != nil {
		closeLocked(l.file)
	}
}
