package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// LacksRemoval reports whether a system has found a file, but cannot remove it in the way that os.Root and os.RemoveAll
// ask for. Wine 8 cannot; os.Remove works there.
func LacksRemoval(err error) bool {
	const invalidFunction = syscall.Errno(1)
	return runtime.GOOS == "windows" && errors.Is(err, invalidFunction)
}

// RemoveAll is os.RemoveAll on such a system too. It follows no link.
func RemoveAll(file string) error {
	if err := os.RemoveAll(file); !LacksRemoval(err) {
		return err
	}
	if info, err := os.Lstat(file); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(file) // what is left in it makes its removal fail
		for _, entry := range entries {
			if err := RemoveAll(filepath.Join(file, entry.Name())); err != nil {
				return err
			}
		}
	}
	return os.Remove(file)
}
