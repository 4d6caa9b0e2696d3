package assets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"troupe/formats/gltf"
	"troupe/formats/limit"
	"troupe/projects/assimp"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// ErrOutside is in the error of an import that needs the user's leave to read outside a model's folder.
var ErrOutside = errors.New("a model names a file outside its own folder")

type outsideError struct{ diag.Diagnostic }

func (e outsideError) Unwrap() []error { return []error{e.Diagnostic, ErrOutside} }

// Loose is a model that is not in a project.
type Loose struct {
	Model    *model.Model
	Warnings diag.List
	Read     []string // its file, and those that it names

	files map[string][]byte // the same, by their paths from its folder
	held  map[string][]byte // by where they are, as a model may name one file any number of times
	bytes int
}

// ReadModel reads a model or a motion that is not in a project, with the files that it names.
func ReadModel(file string, allowOutside bool) (*Loose, error) {
	data, err := safefile.Read(file)
	if err != nil {
		return nil, err
	}
	if !document.ModelFile.Matches(file) {
		return nil, diag.Errorf(diag.Place{File: file}, "this version cannot read %s as a model", sortOf(filepath.Base(file))).
			Suggest("give one of " + document.ModelFile.Endings())
	}
	return readLoose(file, data, allowOutside)
}

func readLoose(file string, data []byte, allowOutside bool) (*Loose, error) {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, safefile.Fault(file, "read", err)
	}
	folder = safefile.Target(folder)
	loose, outside := &Loose{Read: []string{file}, files: map[string][]byte{filepath.Base(file): data}, held: map[string][]byte{}, bytes: len(data)}, ""
	open := func(named string) ([]byte, error) {
		found, there := locate(named, func(within string) []string { return namesIn(filepath.Join(folder, filepath.FromSlash(within))) })
		if !there {
			return nil, fs.ErrNotExist
		}
		wanted := safefile.Target(filepath.Join(folder, filepath.FromSlash(found))) // a link may lead outside too
		if within, _ := filepath.Rel(folder, wanted); !filepath.IsLocal(within) && !allowOutside {
			outside = cmp.Or(outside, named)
			return nil, os.ErrPermission
		}
		data, err := loose.load(wanted)
		if err == nil && found != filepath.Base(file) {
			if document.ModelFile.Matches(found) {
				found += inlined
			}
			loose.files[found], loose.Read = data, append(loose.Read, wanted)
		}
		return data, err
	}
	read := readerOf(file)
	if assimp.Form(file, data) != "" {
		read = assimp.Read
	}
	loose.Model, loose.Warnings, err = read(file, data, open)
	if outside != "" {
		err = outsideError{diag.Errorf(diag.Place{File: file}, "the model names %q, which lies outside its own folder", outside)}
	}
	return loose, err
}

func (l *Loose) load(file string) ([]byte, error) {
	if data, seen := l.held[file]; seen {
		return data, nil
	}
	if info, err := os.Stat(file); err == nil && int64(l.bytes)+info.Size() > limit.File {
		return nil, fmt.Errorf("with it, the model's files would be over %d MB", limit.File>>20)
	}
	data, err := safefile.ReadFS(safefile.Disk(), file)
	if err == nil {
		l.held[file], l.bytes = data, l.bytes+len(data)
	}
	return data, err
}

func namesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // what cannot be listed counts as missing
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// keepConverted adds a GLB to the files of a model that needs assimp, so that a project never runs it.
func (l *Loose) keepConverted(file string, data []byte) error {
	if assimp.Form(file, data) == "" {
		return nil
	}
	converted, err := gltf.Write(l.Model)
	if err != nil {
		return diag.Errorf(diag.Place{File: file}, "%v", err)
	}
	base := filepath.Base(file)
	l.files[convertedName(base, data)] = converted
	return nil
}
