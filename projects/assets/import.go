package assets

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"troupe/formats/text"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/script/syntax"
)

// ErrOutside is in the error of an import that needs the user's leave to read outside a model's folder.
var ErrOutside = errors.New("a model names a file outside its own folder")

type outsideError struct{ diag.Diagnostic }

func (e outsideError) Unwrap() []error { return []error{e.Diagnostic, ErrOutside} }

// Batch is files that have been read and found sound, ready to be added to a project.
type Batch struct {
	Items    []Item
	Warnings diag.List
}

// Item is one model or script.
type Item struct {
	Kind   document.Kind
	Name   string
	Figure bool // a model that is likely to be a character

	files map[string][]byte // it and the files that it names, laid out as they were
}

// Gather reads models and scripts for import: all of them, or none. It touches no project, so it can run in the background.
func Gather(paths []string, allowOutside bool) (*Batch, error) {
	batch, from := &Batch{}, map[string]string{}
	for _, file := range paths {
		item, warnings, err := gather(file, allowOutside)
		if err != nil {
			return nil, err
		}
		key := item.Kind.Folder() + strings.ToLower(item.Name)
		if other, taken := from[key]; taken && safefile.Same(other, file) {
			continue
		} else if taken {
			return nil, diag.Errorf(diag.Place{File: file}, "it would have the same name, %s, as %s", item.Name, other).Suggest("rename one of them")
		}
		from[key] = file
		batch.Items, batch.Warnings = append(batch.Items, item), append(batch.Warnings, warnings...)
	}
	return batch, nil
}

func gather(file string, allowOutside bool) (Item, diag.List, error) {
	at, base := diag.Place{File: file}, filepath.Base(file)
	item := Item{Kind: document.ModelFile, Name: text.Compose(strings.TrimSuffix(base, path.Ext(base)))}
	data, err := safefile.Read(file)
	if err != nil {
		return item, nil, err
	}
	if err := document.CheckFileName(item.Name); err != nil {
		return item, nil, diag.Errorf(at, "%v", err)
	}
	switch {
	case document.IsAct(base):
		if strings.ContainsRune(text.Decode(data), 0) {
			return item, nil, diag.Errorf(at, "it is not text, so it cannot be a script").Suggest("save it as plain text")
		}
		item.Kind, item.files = document.ScriptFile, map[string][]byte{base: data}
		// A script with mistakes is still worth having: the project is where they get mended.
		_, mistakes := syntax.ParseFile(text.Decode(data), at)
		for i := range mistakes {
			mistakes[i].Severity = diag.Warning
		}
		return item, mistakes, nil
	case !document.ModelFile.Matches(base):
		return item, nil, diag.Errorf(at, "this version cannot import %s", sortOf(base)).
			Suggest("it imports glTF models (.glb, .gltf, .vrm) and scripts (.act)")
	case slices.Contains([]string{gallery.Marker, gallery.Route, gallery.Zone}, item.Name):
		return item, nil, diag.Errorf(at, "the name %s has a meaning of its own", item.Name).Suggest("rename the file")
	}
	m, companions, warnings, err := readModel(file, data, allowOutside)
	if err != nil {
		return item, nil, err
	}
	_, walk, _ := m.GuessGaits()
	item.Figure = isFigure(m, walk)
	companions[base] = data
	item.files, err = layOut(file, companions)
	return item, warnings, err
}

func sortOf(file string) string {
	if ending := strings.ToLower(path.Ext(file)); ending != "" {
		return ending + " files"
	}
	return "a file with no extension"
}

// ReadModel reads a model that is not in a project, with the files that it names.
func ReadModel(file string, allowOutside bool) (*model.Model, diag.List, error) {
	data, err := safefile.Read(file)
	if err != nil {
		return nil, nil, err
	}
	if !document.ModelFile.Matches(file) {
		return nil, nil, diag.Errorf(diag.Place{File: file}, "this version cannot read %s as a model", sortOf(filepath.Base(file))).
			Suggest("give a .glb, .gltf or .vrm file")
	}
	m, _, warnings, err := readModel(file, data, allowOutside)
	return m, warnings, err
}

func readModel(file string, data []byte, allowOutside bool) (*model.Model, map[string][]byte, diag.List, error) {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, nil, nil, safefile.Fault(file, "read", err)
	}
	folder = safefile.Target(folder)
	companions, outside := map[string][]byte{}, ""
	m, warnings, err := decode(file, data, func(named string) ([]byte, error) {
		wanted := safefile.Target(filepath.Join(folder, filepath.FromSlash(named))) // a link may lead outside too
		if within, _ := filepath.Rel(folder, wanted); !filepath.IsLocal(within) && !allowOutside {
			outside = cmp.Or(outside, named)
			return nil, os.ErrPermission
		}
		data, err := safefile.ReadFS(safefile.Disk(), wanted)
		if err == nil {
			companions[named] = data
		}
		return data, err
	})
	if outside != "" {
		err = outsideError{diag.Errorf(diag.Place{File: file}, "the model names %q, which lies outside its own folder", outside)}
	}
	return m, companions, warnings, err
}

// layOut takes files by their paths from a model's folder, and gives their paths from the lowest folder that holds
// them all, so that the model finds them again with no byte changed.
func layOut(file string, files map[string][]byte) (map[string][]byte, error) {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, safefile.Fault(file, "read", err)
	}
	folder, prefix := safefile.Target(folder), ""
	for named := range files {
		for strings.HasPrefix(path.Join(prefix, named), "../") {
			if folder == filepath.Dir(folder) {
				return nil, diag.Errorf(diag.Place{File: file}, "the model names %q, which climbs past the top of the disk", named)
			}
			folder, prefix = filepath.Dir(folder), path.Join(filepath.Base(folder), prefix)
		}
	}
	laid := map[string][]byte{}
	for named, data := range files {
		if err := document.CheckPath(path.Join(prefix, named)); err != nil {
			return nil, diag.Errorf(diag.Place{File: file}, "%v", err).Suggest("export the model as one .glb file")
		}
		laid[path.Join(prefix, named)] = data
	}
	return laid, nil
}

// AddTo puts the batch in a project. A model or script of the same name is replaced, and a model keeps its settings.
func (b *Batch) AddTo(c *document.Change) error {
	for _, item := range b.Items {
		for _, other := range c.Names(item.Kind) {
			if other != item.Name && strings.EqualFold(other, item.Name) {
				return fmt.Errorf("the project has a %s named %s, which differs from %s only by case; rename the file", item.Kind, other, item.Name)
			}
		}
		folder := item.Kind.Folder()
		if item.Kind == document.ModelFile {
			removeFiles(c, item.Name)
		} else {
			c.Remove(c.Path(item.Kind, item.Name))
		}
		if len(item.files) > 1 {
			folder = freeFolder(c, folder+item.Name)
		}
		for _, file := range slices.Sorted(maps.Keys(item.files)) {
			if err := c.Put(folder+file, item.files[file]); err != nil {
				return err
			}
		}
	}
	return nil
}

// freeFolder returns a folder of a model's own, so that its Texture.png meets no other's.
func freeFolder(c *document.Change, wanted string) string {
	paths := c.Paths()
	for folder, n := wanted+"/", 2; ; folder, n = fmt.Sprintf("%s_%d/", wanted, n), n+1 {
		if !slices.ContainsFunc(paths, func(file string) bool { return strings.HasPrefix(strings.ToLower(file+"/"), strings.ToLower(folder)) }) {
			return folder
		}
	}
}
