package document

import (
	"path"
	"slices"
	"strings"

	"troupe/formats/text"
)

// Kind is a sort of file in a project.
type Kind uint8

// The kinds of file. Any other file is kept, and ignored.
const (
	ProjectFile Kind = iota
	SceneFile
	GraphFile
	TemplateFile
	ScriptFile
	SettingsFile // of a model
	ModelFile
	ClipFile
	PictureFile
	SoundFile
)

var yamlEndings = []string{".yaml", ".yml"}

var kinds = [...]struct {
	noun, folder string
	endings      []string // the first is given to new files
}{
	ProjectFile:  {"project file", "", yamlEndings},
	SceneFile:    {"scene", "scenes/", yamlEndings},
	GraphFile:    {"mode graph", "modes/", yamlEndings},
	TemplateFile: {"template", "templates/", yamlEndings},
	ScriptFile:   {"script", "scripts/", []string{".act", ".tdl", ".jam", ".rules", ".pddl"}},
	SettingsFile: {"model settings", "models/", yamlEndings},
	ModelFile:    {"model", "assets/", []string{".glb", ".gltf", ".vrm", ".vrma", ".bvh", ".obj", ".wrl", ".wrz", ".vrml", ".fbx", ".dae"}},
	ClipFile:     {"clip", "clips/", yamlEndings},
	PictureFile:  {"picture", "assets/", []string{".png", ".jpg", ".jpeg", ".webp"}},
	SoundFile:    {"sound", "assets/", []string{".wav", ".ogg", ".oga", ".mp3", ".flac"}},
}

func (k Kind) String() string { return kinds[k].noun }

// Folder is where files of the kind lie, with its closing slash.
func (k Kind) Folder() string { return kinds[k].folder }

// Matches reports whether a file's extension, in any case, is one of the kind's.
func (k Kind) Matches(file string) bool {
	return slices.Contains(kinds[k].endings, strings.ToLower(path.Ext(file)))
}

// Endings lists the kind's extensions, for a message.
func (k Kind) Endings() string { return strings.Join(kinds[k].endings, " ") }

// Importable reports whether a file is, by its extension, one that can be added to a project.
func Importable(file string) bool {
	return ModelFile.Matches(file) || PictureFile.Matches(file) || SoundFile.Matches(file) || ScriptFile.Matches(file)
}

// Converted ends the name of a GLB that was made from the model beside it, and is not a model of its own.
const Converted = ".converted.glb"

// projectName is the name of the one ProjectFile.
const projectName = "troupe"

// Identify returns the kind and name of the file at a path, such as that of a diagnostic.
// Only models may lie in folders within their own.
func Identify(file string) (kind Kind, name string, ok bool) {
	folder, base := path.Split(file)
	name = text.Compose(strings.TrimSuffix(base, path.Ext(base)))
	for kind = range Kind(len(kinds)) {
		inside := folder == kind.Folder() || kind == ModelFile && strings.HasPrefix(folder, kind.Folder())
		if inside && kind.Matches(base) && !strings.HasSuffix(base, Converted) && (kind != ProjectFile || name == projectName) {
			return kind, name, true
		}
	}
	return 0, "", false
}

// Needed reports whether play may need a file: it is of a known kind, or lies in assets/, where a model may name it.
func Needed(file string) bool {
	_, _, known := Identify(file)
	return known || strings.HasPrefix(file, ModelFile.Folder())
}

// IsAct reports whether a script is in Troupe's own language.
func IsAct(file string) bool { return strings.HasSuffix(strings.ToLower(file), ".act") }

// inOwnLanguage reports whether any script that a file holds is Troupe's, and not in another notation.
func inOwnLanguage(file string) bool { return IsAct(file) || !ScriptFile.Matches(file) }
