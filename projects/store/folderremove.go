package store

import (
	"os"

	"troupe/projects/safefile"
)

// Remove is the root's, or else goes by the path that the root has just found to lie within it.
func (f folderSave) Remove(file string) error {
	if err := f.Root.Remove(file); !safefile.LacksRemoval(err) {
		return err
	}
	return os.Remove(f.path(file))
}

// RemoveAll does likewise.
func (f folderSave) RemoveAll(file string) error {
	if err := f.Root.RemoveAll(file); !safefile.LacksRemoval(err) {
		return err
	}
	return safefile.RemoveAll(f.path(file))
}
