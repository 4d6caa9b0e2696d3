package assets

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"troupe/formats/audio"
	"troupe/formats/limit"
	"troupe/formats/notation"
	"troupe/formats/text"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// Batch is files that have been read and found sound, ready to be added to a project.
type Batch struct {
	Items    []Item
	Warnings diag.List
}

// Item is one model, motion, picture, sound or script.
type Item struct {
	Kind   document.Kind
	Name   string
	Figure bool // a model that is likely to be a character
	Motion bool // a model that has only clips, and nothing to show

	files map[string][]byte // it and the files that it names, laid out as they were
	read  []string          // where those that it names were
}

// Gather reads models, motions, pictures, sounds and scripts for import: all of them, or none. It touches no project, so it can run in the background.
func Gather(paths []string, allowOutside bool) (*Batch, error) {
	batch, from := &Batch{}, map[string]string{}
	// Users pick a model together with its materials and textures. Those come with it, so models are read first.
	isModel := document.ModelFile.Matches
	models := slices.DeleteFunc(slices.Clone(paths), func(file string) bool { return !isModel(file) })
	var brought []string
	for _, file := range append(models, slices.DeleteFunc(slices.Clone(paths), isModel)...) {
		if !isModel(file) && slices.ContainsFunc(brought, func(other string) bool { return safefile.Same(other, file) }) {
			continue
		}
		item, warnings, err := gather(file, allowOutside)
		if err != nil {
			return nil, err
		}
		brought = append(brought, item.read...)
		key := item.Kind.String() + strings.ToLower(item.Name)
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
	case document.ScriptFile.Matches(base):
		if strings.ContainsRune(text.Decode(data), 0) {
			return item, nil, diag.Errorf(at, "it is not text, so it cannot be a script").Suggest("save it as plain text")
		}
		item.Kind, item.files = document.ScriptFile, map[string][]byte{base: data}
		// A script with mistakes is still worth having: the project is where they get mended.
		_, mistakes := notation.Read(file, text.Decode(data))
		for i := range mistakes {
			mistakes[i].Severity = diag.Warning
		}
		return item, mistakes, nil
	case document.PictureFile.Matches(base):
		if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err != nil || !limit.Picture(size.Width, size.Height) {
			return item, nil, diag.Errorf(at, "it is not a whole picture of 8192×8192 pixels or less").Suggest("save it again as a PNG or JPEG")
		}
		item.Kind, item.files = document.PictureFile, map[string][]byte{base: data}
		return item, nil, nil
	case document.SoundFile.Matches(base):
		_, warnings, err := audio.Read(file, data)
		item.Kind, item.files = document.SoundFile, map[string][]byte{base: data}
		return item, warnings, err
	case strings.EqualFold(path.Ext(base), ".opus"):
		return item, nil, diag.Errorf(at, "Opus cannot be read").Suggest("convert it to WAV, Ogg Vorbis, MP3 or FLAC")
	case strings.EqualFold(path.Ext(base), ".mtl"):
		return item, nil, diag.Errorf(at, "it holds only the materials of a model").Suggest("import the .obj file, which brings this one with it")
	case strings.HasSuffix(base, document.Converted):
		return item, nil, diag.Errorf(at, "a name that ends in %s has a meaning of its own", document.Converted).Suggest("rename the file")
	case !document.ModelFile.Matches(base):
		return item, nil, diag.Errorf(at, "this version cannot import %s", sortOf(base)).
			Suggest(fmt.Sprintf("it imports models and motions (%s), pictures (%s), sounds (%s) and scripts (%s)",
				document.ModelFile.Endings(), document.PictureFile.Endings(), document.SoundFile.Endings(), document.ScriptFile.Endings()))
	case slices.Contains([]string{gallery.Marker, gallery.Route, gallery.Zone}, item.Name):
		return item, nil, diag.Errorf(at, "the name %s has a meaning of its own", item.Name).Suggest("rename the file")
	}
	loose, err := readLoose(file, data, allowOutside)
	if err == nil {
		err = loose.keepConverted(file, data)
	}
	if err != nil {
		return item, nil, err
	}
	_, walk, _ := loose.Model.GuessGaits()
	item.Figure, item.Motion, item.read = isFigure(loose.Model, walk), len(loose.Model.Parts) == 0, loose.Read[1:]
	item.files, err = layOut(file, loose.files)
	return item, loose.Warnings, err
}

func sortOf(file string) string {
	if ending := strings.ToLower(path.Ext(file)); ending != "" {
		return ending + " files"
	}
	return "a file with no extension"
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
