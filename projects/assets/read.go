package assets

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"troupe/formats/gltf"
	"troupe/projects/assimp"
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
	l := &loaded{sums: map[string][sha256.Size]byte{file: s.Sum(file)}}
	data, _ := s.Bytes(file)
	if form := assimp.Form(file, data); form != "" {
		l.readConverted(s, file, form, data)
		return l
	}
	paths := s.Paths()
	m, warnings, err := readerOf(file)(file, data, func(named string) ([]byte, error) {
		found, there := locate(named, func(folder string) []string { return namesUnder(paths, path.Join(path.Dir(file), folder)+"/") })
		if !there {
			found = named
		}
		wanted := path.Join(path.Dir(file), found)
		if !strings.HasPrefix(wanted, home(file)) {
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

// namesUnder lists what lies directly in a folder, given with its closing slash.
func namesUnder(paths []string, folder string) (names []string) {
	for _, file := range paths {
		if rest, inside := strings.CutPrefix(file, folder); inside {
			name, _, _ := strings.Cut(rest, "/")
			names = append(names, name)
		}
	}
	return names
}

// readConverted reads the GLB that an import made of a file that needs assimp.
func (l *loaded) readConverted(s *document.Snapshot, file, form string, original []byte) {
	converted := convertedName(file, original)
	l.sums[converted] = s.Sum(converted)
	data, there := s.Bytes(converted)
	if !there {
		l.problems.Add(diag.Errorf(diag.Place{File: file}, "%s is converted when it is imported, and this version of the file has not been", form).
			Suggest("import it, with File > Import or studio import"))
		return
	}
	m, warnings, err := gltf.Read(converted, data, nil)
	l.model, l.problems = m, append(warnings, diag.From(err, converted)...)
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

// addFolder adds the files of a model's own folder, if it has one to itself.
func addFolder(s *document.Snapshot, file string, own map[string][sha256.Size]byte) {
	inside := slices.DeleteFunc(s.Paths(), func(other string) bool { return other == file || !strings.HasPrefix(other, home(file)) })
	if home(file) == document.ModelFile.Folder() || slices.ContainsFunc(inside, func(other string) bool {
		_, _, isModel := document.Identify(other)
		return isModel
	}) {
		return
	}
	for _, other := range inside {
		own[other] = s.Sum(other)
	}
}

func removeFiles(c *document.Change, name string) {
	for file := c.Path(document.ModelFile, name); file != ""; file = c.Path(document.ModelFile, name) {
		own := filesOf(c.Snapshot, file)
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
			if kind, _, ok := document.Identify(companion); !ok || kind != document.PictureFile { // which has a name of its own
				c.Remove(companion)
			}
		}
	}
}
