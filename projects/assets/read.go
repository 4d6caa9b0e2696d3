package assets

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"path"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/diag"
)

// home is the folder that a model may read from: the one directly in assets/ that it lies under, or else assets/.
func home(file string) string {
	folder := document.ModelFile.Folder()
	if own, _, nested := strings.Cut(strings.TrimPrefix(file, folder), "/"); nested {
		return folder + own + "/"
	}
	return folder
}

func read(s *document.Snapshot, file string) *loaded {
	l := &loaded{sums: map[string][sha256.Size]byte{file: s.Sum(file)}, measured: map[int]stride{}, fits: map[string]*Asset{}}
	data, _ := s.Bytes(file)
	m, warnings, err := decode(file, data, func(named string) ([]byte, error) {
		wanted := path.Join(path.Dir(file), named)
		if path.IsAbs(named) || !strings.HasPrefix(wanted, home(file)) {
			return nil, errors.New("it lies outside the model's folder, " + home(file))
		}
		l.sums[wanted] = s.Sum(wanted)
		if data, there := s.Bytes(wanted); there {
			return data, nil
		}
		return nil, fs.ErrNotExist
	})
	l.model, l.problems = m, append(warnings, diag.From(err, file)...)
	return l
}

// Delete removes a model and its settings, and the files that it names and no other model does.
// Entities that use it are left as they are; Snapshot.Uses lists them.
func Delete(c *document.Change, name string) error {
	if c.Path(document.ModelFile, name) == "" {
		return c.Unknown(document.ModelFile, name, diag.Place{})
	}
	removeFiles(c, name)
	c.Remove(c.Path(document.SettingsFile, name))
	return nil
}

func removeFiles(c *document.Change, name string) {
	for file := c.Path(document.ModelFile, name); file != ""; file = c.Path(document.ModelFile, name) {
		own := read(c.Snapshot, file).sums
		c.Remove(file)
		delete(own, file)
		for _, other := range c.Paths() {
			if kind, _, ok := document.Identify(other); ok && kind == document.ModelFile && len(own) > 0 {
				for shared := range read(c.Snapshot, other).sums {
					delete(own, shared)
				}
			}
		}
		for companion := range own {
			c.Remove(companion)
		}
	}
}
