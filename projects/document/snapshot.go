package document

import (
	"bytes"
	"crypto/sha256"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
)

// file is immutable, and is shared by every snapshot in which it is unchanged, with whatever has been worked out from it.
type file struct {
	data []byte
	sum  func() [sha256.Size]byte

	reading atomic.Pointer[reading] // of a YAML file, once it is asked for
}

// reading is many times the size of its file, and so is not kept for the files in the history.
type reading struct {
	parsed   *yamlfile.File // nil if it does not parse
	view     any            // the *Scene, *Graph, … of the file's kind
	problems diag.List
}

func newReading[T any](parsed *yamlfile.File, err error) *reading {
	r := &reading{parsed: parsed, view: (*T)(nil), problems: diag.From(err, "")}
	if err == nil {
		r.view, r.problems = yamlfile.Read[T](parsed)
	}
	return r
}

func read[T any](s *Snapshot, at string) *reading {
	f := s.files[at]
	r := f.reading.Load()
	if r == nil {
		r = newReading[T](yamlfile.Parse(at, f.data))
		f.reading.Store(r)
	}
	return r
}

func newFile(data []byte) *file {
	return &file{data: data, sum: sync.OnceValue(func() [sha256.Size]byte { return sha256.Sum256(data) })}
}

type named struct {
	kind Kind
	name string
}

// Snapshot is a project's files at one moment. It never changes, so any goroutine may use it.
// All that it returns is shared, and must not be written to.
type Snapshot struct {
	files map[string]*file
	index map[named][]string // paths, sorted
}

// NewSnapshot takes over the files of a folder form, by their paths with forward slashes.
func NewSnapshot(files map[string][]byte) *Snapshot {
	s := &Snapshot{files: make(map[string]*file, len(files))}
	for name, data := range files {
		s.files[name] = newFile(data)
	}
	s.reindex()
	return s
}

func (s *Snapshot) reindex() {
	s.index = map[named][]string{}
	for _, file := range s.Paths() {
		if kind, name, ok := Identify(file); ok {
			s.index[named{kind, name}] = append(s.index[named{kind, name}], file)
		}
	}
}

// Paths lists every file, sorted.
func (s *Snapshot) Paths() []string { return slices.Sorted(maps.Keys(s.files)) }

// Bytes returns a file as it is stored.
func (s *Snapshot) Bytes(file string) ([]byte, bool) {
	if f := s.files[file]; f != nil {
		return f.data, true
	}
	return nil, false
}

// Text returns a file as UTF-8 with plain line ends, or "" if there is none.
func (s *Snapshot) Text(file string) string {
	data, _ := s.Bytes(file)
	return text.Decode(data)
}

// Sum identifies a file's content, and is worked out once. It is zero if there is no such file.
func (s *Snapshot) Sum(file string) (sum [sha256.Size]byte) {
	if f := s.files[file]; f != nil {
		return f.sum()
	}
	return sum
}

// Equal reports whether two snapshots hold the same bytes.
func (s *Snapshot) Equal(other *Snapshot) bool {
	return s == other || maps.EqualFunc(s.files, other.files, func(a, b *file) bool { return a == b || bytes.Equal(a.data, b.data) })
}

// Names lists the scenes, graphs or other files of a kind, sorted.
func (s *Snapshot) Names(kind Kind) []string {
	var names []string
	for key := range s.index {
		if key.kind == kind {
			names = append(names, key.name)
		}
	}
	slices.Sort(names)
	return names
}

// Path returns the path of the file with a name, or "".
func (s *Snapshot) Path(kind Kind, name string) string {
	if paths := s.index[named{kind, name}]; paths != nil {
		return paths[0]
	}
	return ""
}

// Clash reports it if two files, such as Fox.glb and Fox.gltf, answer to one name.
func (s *Snapshot) Clash(kind Kind, name string) diag.List {
	if paths := s.index[named{kind, name}]; len(paths) > 1 {
		return diag.List{diag.Errorf(diag.Place{File: paths[1]}, "the %s %s is also in %s", kind, name, paths[0]).Suggest("rename or remove one of them")}
	}
	return nil
}

// Unknown is the error for a name that no file of a kind has. Also are other names that would have done.
func (s *Snapshot) Unknown(kind Kind, name string, at diag.Place, also ...string) diag.Diagnostic {
	known := append(s.Names(kind), also...)
	remedy := "put it in " + kind.Folder()
	if stem := strings.TrimSuffix(path.Base(name), path.Ext(name)); slices.Contains(known, stem) {
		remedy = "write just " + stem
	} else if len(known) > 0 {
		remedy = "choose from " + Listed(known) + ", or " + remedy
	}
	return diag.Errorf(at, "there is no %s named %q", kind, name).Suggest(diag.DidYouMean(name, known, remedy))
}

// view returns a file as a T, which is nil if the file is missing or does not parse.
func view[T any](s *Snapshot, kind Kind, name string) (*T, diag.List) {
	at := s.Path(kind, name)
	if at == "" {
		return nil, diag.List{s.Unknown(kind, name, diag.Place{})}
	}
	r := read[T](s, at)
	return r.view.(*T), append(s.Clash(kind, name), r.problems...)
}

// Project returns troupe.yaml, which is empty if it cannot be read.
func (s *Snapshot) Project() (*Project, diag.List) {
	if s.Path(ProjectFile, projectName) == "" {
		return &Project{}, diag.List{diag.Errorf(diag.Place{File: ProjectPath}, "the file is missing").Suggest("make it, with the line format: 1")}
	}
	p, problems := view[Project](s, ProjectFile, projectName)
	if p == nil {
		p = &Project{}
	}
	return p, problems
}

// Scene returns a scene and the faults in its form. It is nil if it is missing or does not parse.
func (s *Snapshot) Scene(name string) (*Scene, diag.List) { return view[Scene](s, SceneFile, name) }

// Graph returns a mode graph, as Scene does.
func (s *Snapshot) Graph(name string) (*Graph, diag.List) { return view[Graph](s, GraphFile, name) }

// Template returns a template, as Scene does.
func (s *Snapshot) Template(name string) (*Entity, diag.List) {
	return view[Entity](s, TemplateFile, name)
}

// Settings returns a model's settings, which are empty if it has none or they do not parse.
func (s *Snapshot) Settings(model string) (*ModelSettings, diag.List) {
	if s.Path(SettingsFile, model) == "" {
		return &ModelSettings{}, nil
	}
	settings, problems := view[ModelSettings](s, SettingsFile, model)
	if settings == nil {
		settings = &ModelSettings{}
	}
	return settings, problems
}

// Script returns a script's text, or "" if there is none.
func (s *Snapshot) Script(name string) string { return s.Text(s.Path(ScriptFile, name)) }

// StartScene names the scene that plays first: the one that troupe.yaml gives, or else main, or else the first.
func (s *Snapshot) StartScene() string {
	names := s.Names(SceneFile)
	if p, _ := s.Project(); slices.Contains(names, p.Start) {
		return p.Start
	}
	if len(names) == 0 || slices.Contains(names, mainScene) {
		return mainScene
	}
	return names[0]
}

// Inherited counts the values in a template and in those that it is like, without resolving it.
func (s *Snapshot) Inherited(template string) (values int) {
	for range limit.TemplateDepth {
		at := s.Path(TemplateFile, template)
		if at == "" {
			break
		}
		r := read[Entity](s, at)
		if r.parsed == nil {
			break
		}
		values, template = values+r.parsed.Values(), r.view.(*Entity).Like
	}
	return values
}

// Resolve returns an entity with the fields that it takes from its templates. Attributes are taken one by one.
func (s *Snapshot) Resolve(e Entity) (Entity, diag.List) { return s.resolve(e, nil) }

func (s *Snapshot) resolve(e Entity, through []string) (Entity, diag.List) {
	if e.Like == "" {
		return e, nil
	}
	at := e.Origin.Key("like").Place()
	if s.Path(TemplateFile, e.Like) == "" {
		return e, diag.List{s.Unknown(TemplateFile, e.Like, at)}
	}
	if slices.Contains(through, e.Like) {
		return e, diag.List{diag.Errorf(at, "the template %s is like itself", e.Like).Suggest("remove one like")}
	}
	if len(through) == limit.TemplateDepth {
		return e, diag.List{diag.Errorf(at, "more than %d templates are each like the next", limit.TemplateDepth).Suggest("merge some of them")}
	}
	template, problems := s.Template(e.Like)
	if template == nil {
		return e, problems
	}
	base, more := s.resolve(*template, append(through, e.Like))
	base.Name = ""
	if e.Character != "" || e.Prop != "" {
		base.Character, base.Prop = "", ""
	}
	e.Attributes = slices.Clone(e.Attributes)
	own := map[string]bool{}
	for _, a := range e.Attributes {
		own[a.Name] = true
	}
	for _, shared := range base.Attributes {
		if !own[shared.Name] {
			e.Attributes = append(e.Attributes, shared)
		}
	}
	smart := e.Smart().Over(base.Smart())
	yamlfile.Inherit(&e, &base)
	e.Spots, e.Moving, e.Interactions, e.Sounds = smart.Spots, smart.Moving, smart.Interactions, smart.Sounds
	return e, append(problems, more...)
}
