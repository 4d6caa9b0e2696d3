//go:build unix

package safefile

import (
	"errors"
	"os"
	"syscall"
)

func openLocked(name string) (*os.File, error) {
	for {
		// Read-only, so that another user's lock can be seen too.
		f, err := os.OpenFile(name, os.O_RDONLY|os.O_CREATE|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0o666)
		if err != nil {
			return nil, err
		}
		if err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
			_ = f.Close()
			if errors.Is(err, syscall.EWOULDBLOCK) {
				return nil, ErrHeld
			}
			return nil, err
		}
		// The last holder may have removed the file after we opened it, and then we hold a lock that nobody can see.
		held, err := f.Stat()
		if named, missing := os.Lstat(name); err == nil && missing == nil && os.SameFile(held, named) {
			return f, nil
		}
		if _ = f.Close(); err != nil {
			return nil, err
		}
	}
}

func closeLocked(f *os.File) {
	_ = os.Remove(f.Name()) // one that is left behind locks nothing
	_ = f.Close()
}
