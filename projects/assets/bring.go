package assets

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/diag"
)

// filesOf returns a model's file and those that go with it.
func filesOf(s *document.Snapshot, file string) map[string][sha256.Size]byte {
	own := read(s, file).sums
	// What a converted model names is kept but never read, and goes with its folder.
	for _, other := range s.Paths() {
		if strings.HasPrefix(other, file+".") && strings.HasSuffix(other, document.Converted) {
			own[other] = s.Sum(other)
			addFolder(s, file, own)
		}
	}
	return own
}

// named is a file of a project, by its kind and name.
type named struct {
	kind document.Kind
	name string
}

// luggage gathers what some entities need.
type luggage struct {
	*document.Snapshot
	files []named
}

func (l *luggage) pack(kind document.Kind, name string) {
	if name != "" && l.Path(kind, name) != "" && !slices.Contains(l.files, named{kind, name}) {
		l.files = append(l.files, named{kind, name})
	}
}

func (l *luggage) model(name string) {
	l.pack(document.ModelFile, name)
	l.pack(document.SettingsFile, name)
}

func (l *luggage) entity(e document.Entity) {
	l.pack(document.TemplateFile, e.Like)
	l.pack(document.GraphFile, e.Modes)
	for _, script := range e.Scripts {
		l.pack(document.ScriptFile, script)
	}
	for _, cue := range e.Sounds {
		l.pack(document.SoundFile, cmp.Or(cue.Sound, cue.Name))
	}
	for _, recording := range document.Or(e.Voice, document.Voice{}).Recordings {
		l.pack(document.SoundFile, recording.Sound)
	}
	l.model(e.Character)
	l.model(e.Prop)
	for _, name := range l.Names(document.ClipFile) {
		if clip, _ := l.Clip(name); clip != nil && clip.On != "" && (clip.On == e.Character || clip.On == e.Prop) {
			l.pack(document.ClipFile, name)
		}
	}
}

// mentioned packs the clips, files of motion, pictures and sounds that a text names.
func (l *luggage) mentioned(text string, library *Library) {
	for _, name := range l.Names(document.ClipFile) {
		if clip, _ := l.Clip(name); Says(text, name) || clip != nil && Says(text, clip.Name) {
			l.pack(document.ClipFile, name)
		}
	}
	for _, kind := range []document.Kind{document.PictureFile, document.SoundFile} {
		for _, name := range l.Names(kind) {
			if Says(text, name) {
				l.pack(kind, name)
			}
		}
	}
	for _, name := range l.Names(document.ModelFile) {
		a, _ := library.Asset(l.Snapshot, name)
		for i := 0; a != nil && a.OnlyClips() && i < len(a.Model.Clips); i++ {
			if Says(text, name) || Says(text, a.Model.Clips[i].Name) {
				l.model(name)
			}
		}
	}
}

// gather packs what each file so far needs in its turn.
func (l *luggage) gather() {
	var library Library
	for i := 0; i < len(l.files); i++ {
		switch f := l.files[i]; f.kind {
		case document.ModelFile, document.PictureFile, document.SoundFile:
			continue
		case document.TemplateFile:
			l.entity(document.Or(first(l.Template(f.name)), document.Entity{}))
		case document.GraphFile:
			for _, mode := range document.Or(first(l.Graph(f.name)), document.Graph{}).Modes {
				l.pack(document.GraphFile, mode.Graph)
			}
		case document.SettingsFile:
			l.model(first(l.Settings(f.name)).ScaleLike)
		case document.ClipFile:
			l.model(document.Or(first(l.Clip(f.name)), document.Clip{}).On)
		}
		l.mentioned(l.Text(l.Path(l.files[i].kind, l.files[i].name)), &library)
	}
}

// first leaves out a file's problems, which are reported wherever it is used.
func first[T any](value T, _ diag.List) T { return value }

// Bring copies entities from a scene of another project, with their templates, graphs, scripts, models and clips.
// What this project has already is used, and a different graph, script or template of the same name comes under a
// new one. It returns the names of the copies at the top.
func Bring(c *document.Change, sceneName string, from *document.Snapshot, fromScene string, entities ...string) ([]string, error) {
	text, err := from.CopyEntities(fromScene, entities...)
	if err != nil {
		return nil, err
	}
	// A project of only what is coming, in which things can be renamed with all of their uses.
	const parcelScene = "scenes/main.yaml"
	files, l := map[string][]byte{parcelScene: []byte(text)}, &luggage{Snapshot: from}
	for _, e := range document.Or(first(document.NewSnapshot(files).Scene("main")), document.Scene{}).Entities {
		l.entity(e)
	}
	l.mentioned(text, new(Library))
	l.gather()
	for _, f := range l.files {
		file, here := from.Path(f.kind, f.name), c.Path(f.kind, f.name)
		switch {
		case f.kind == document.ModelFile && here == "":
			for companion := range filesOf(from, file) {
				files[companion], _ = from.Bytes(companion)
			}
		case here == "" || renamable(c, f):
		case f.kind != document.SettingsFile && c.Sum(here) != from.Sum(file):
			return nil, fmt.Errorf("this project has another %s named %s; rename or delete one of them first", f.kind, f.name)
		default: // a model keeps the settings that it has here
			continue
		}
		files[file], _ = from.Bytes(file)
	}
	parcel := document.New(document.NewSnapshot(files))
	if err := parcel.Edit("", func(p *document.Change) error { return makeWay(c, p, l.files) }); err != nil {
		return nil, err
	}
	for _, file := range parcel.Snapshot().Paths() {
		data, _ := parcel.Snapshot().Bytes(file)
		if had, there := c.Bytes(file); file == parcelScene || there && slices.Equal(had, data) {
			continue
		} else if there {
			return nil, fmt.Errorf("this project has another file at %s; rename or delete one of them first", file)
		}
		if err := c.Put(file, data); err != nil {
			return nil, err
		}
	}
	return c.PasteEntities(sceneName, parcel.Snapshot().Text(parcelScene))
}

// renamable reports whether a file can come under another name. A built character can, but not a model's settings.
func renamable(c *document.Change, f named) bool {
	if f.kind == document.SettingsFile {
		return first(c.Settings(f.name)).Build != nil && !slices.Contains(cast.Presets(), f.name)
	}
	return slices.Contains([]document.Kind{document.ScriptFile, document.GraphFile, document.TemplateFile}, f.kind)
}

// makeWay renames each file of a parcel that differs from the project's of that name. That changes those that name
// it, which may then differ in their turn.
func makeWay(c, parcel *document.Change, files []named) error {
	for again := true; again; {
		again = false
		for _, f := range files {
			here, file := c.Path(f.kind, f.name), parcel.Path(f.kind, f.name)
			if here == "" || file == "" || !renamable(c, f) || here == file && c.Sum(here) == parcel.Sum(file) {
				continue
			}
			name := f.name
			for n := 2; c.Path(f.kind, name)+parcel.Path(f.kind, name) != ""; n++ {
				name = fmt.Sprint(f.name, "_", n)
			}
			if err := parcel.RenameFile(f.kind, f.name, name); err != nil {
				return err
			}
			again = true
		}
	}
	return nil
}
