package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"runtime"
	"syscall"
)

// lacksRemoval reports whether a system has found a file within a root, but has no way to remove it there. Wine 8 has none.
func lacksRemoval(err error) bool {
	const invalidFunction = syscall.Errno(1)
	return runtime.GOOS == "windows" && errors.Is(err, invalidFunction)
}

// Remove is the root's, or else goes by the path that the root has just found to lie within it.
func (f folderSave) Remove(file string) error {
	err := f.Root.Remove(file)
	if lacksRemoval(err) {
		return os.Remove(f.path(file))
	}
	return err
}

// RemoveAll follows no link, as the root's does not.
func (f folderSave) RemoveAll(file string) error {
	if err := f.Root.RemoveAll(file); !lacksRemoval(err) {
		return err
	}
	if info, err := f.Lstat(file); err == nil && info.IsDir() {
		entries, _ := fs.ReadDir(f.FS(), file) // what is left in it makes its removal fail
		for _, entry := range entries {
			if err := f.RemoveAll(path.Join(file, entry.Name())); err != nil {
				return err
			}
		}
	}
	return f.Remove(file)
}
