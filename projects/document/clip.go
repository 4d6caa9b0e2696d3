package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// What a clip does with the ground that its hips cover.
const (
	KeepTravel   = "keep"
	RemoveTravel = "remove"
	RootTravel   = "root"
)

// Clip is a file in clips/: an animation made from nothing, or the user's changes lying over another.
// What it leaves out is as the clip under it has it. Its times are those before trim, speed and reverse.
type Clip struct {
	Origin  Origin
	Name    string      `yaml:"name"`   // that it answers to, if that is not its file's
	On      string      `yaml:"on"`     // the model whose joints it names
	From    string      `yaml:"from"`   // the clip under it: never another in clips/
	Mirror  bool        `yaml:"mirror"` // the clip under it, left for right
	Length  float64     `yaml:"length" range:"0,3600" unit:"seconds"`
	Trim    *[2]float64 `yaml:"trim" range:"0,3600" unit:"seconds"`
	Speed   *float64    `yaml:"speed" range:"0.05,20"`
	Reverse bool        `yaml:"reverse"`
	Loop    *bool       `yaml:"loop"`
	Travel  string      `yaml:"travel" oneof:"keep,remove,root"`
	Parts   []string    `yaml:"parts"`
	Events  []ClipEvent `yaml:"events" flow:"yes"`
	Tracks  []Track     `yaml:"tracks"`
}

// ClipEvent is a sound or a footstep at a moment of a clip.
type ClipEvent struct {
	Origin Origin
	Time   float64 `yaml:"time" range:"0,3600" unit:"seconds"`
	Kind   string  `yaml:"kind" oneof:"sound,footstep"`
	Name   string  `yaml:"name"`
}

// Track takes the place of one track of the clip under it. One of its first four fields names a joint or a morph.
type Track struct {
	Origin Origin
	Turn   string  `yaml:"turn"`
	Move   string  `yaml:"move"`
	Scale  string  `yaml:"scale"`
	Morph  string  `yaml:"morph"`
	Keys   KeyText `yaml:"keys"` // with none, the joint stays at rest
}

// KeyText is keys, one a line. It stays text here, since a capture has thousands and an edit touches few tracks.
type KeyText string

// ReadYAML reads the lines.
func (k *KeyText) ReadYAML(r *yamlfile.Reader, n *yaml.Node) bool {
	if n.Kind != yaml.ScalarNode {
		r.Fault(n, "keys should be lines of text", "write keys: | and under it one key a line, such as 0.5: 0 0 45")
		return false
	}
	if !yamlfile.IsNull(n) {
		*k = KeyText(n.Value)
	}
	return true
}

// WriteYAML writes the lines as a block.
func (k *KeyText) WriteYAML() *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.LiteralStyle, Value: string(*k)}
}

// Clip returns a clip, as Scene does.
func (s *Snapshot) Clip(name string) (*Clip, diag.List) { return view[Clip](s, ClipFile, name) }

// EditClip changes a clip.
func (c *Change) EditClip(name string, change func(*Clip)) error {
	return update(c, ClipFile, name, always(change))
}

// CreateClip adds a clip that answers to a name, and returns the name of its file, which is that name if it can be.
func (c *Change) CreateClip(name string, clip Clip) (string, error) {
	file, err := c.clipFile(name, nil)
	if err != nil {
		return "", err
	}
	clip.Events, clip.Tracks = slices.Clone(clip.Events), slices.Clone(clip.Tracks)
	for i := range clip.Events {
		clip.Events[i].Origin = Origin{}
	}
	for i := range clip.Tracks {
		clip.Tracks[i].Origin = Origin{}
	}
	return file, c.EditClip(file, func(made *Clip) {
		clip.Origin, clip.Name = made.Origin, alias(file, name)
		*made = clip
	})
}

func (c *Change) clipFile(name string, data []byte) (string, error) {
	if err := checkName(name, NoClip); err != nil {
		return "", err
	}
	if CheckFileName(name) != nil {
		name = Word("clip " + name)
	}
	return c.Create(ClipFile, name, string(data))
}

func alias(file, name string) string {
	if file == name {
		return ""
	}
	return name
}

// RenameClip gives the clip in a file another name, and returns the name of its new file. It reaches every play(…)
// in the project, and the settings of the models given, which are those for which the old name meant this clip.
func (c *Change) RenameClip(file, name string, models []string) (string, error) {
	clip, problems := c.Clip(file)
	if clip == nil {
		return "", problems
	}
	old, path := cmp.Or(clip.Name, file), c.Path(ClipFile, file)
	data, _ := c.Bytes(path)
	c.Remove(path)
	file, err := c.clipFile(name, data)
	if err == nil {
		err = c.EditClip(file, func(clip *Clip) { clip.Name = alias(file, name) })
	}
	if err == nil {
		err = c.RedirectClip(old, name, models)
	}
	if err != nil {
		return "", err
	}
	return file, c.renamePlayed(old, name)
}

// RedirectClip makes some models' settings name one clip in place of another, or none.
func (c *Change) RedirectClip(old, name string, models []string) error {
	r := renaming{old, name}
	for _, model := range models {
		err := c.EditSettings(model, func(s *ModelSettings) {
			uses := []*string{&s.Idle, &s.Walk, &s.Run, &s.Start, &s.Stop, &s.TurnLeft, &s.TurnRight}
			for i := range s.Styles {
				s := &s.Styles[i]
				uses = append(uses, &s.Idle, &s.Walk, &s.Run, &s.Start, &s.Stop, &s.TurnLeft, &s.TurnRight)
			}
			for _, use := range uses {
				r.name(use)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// renamePlayed changes only what play is given, since an entity or a task may well share a clip's name.
func (c *Change) renamePlayed(old, name string) error {
	played := regexp.MustCompile(`(\bplay\(\s*)(?:` + regexp.QuoteMeta(syntax.Spell(old)) + `|"` + regexp.QuoteMeta(old) + `")(\s*[,)])`)
	return c.rewriteScript(func(file string) bool { return strings.Contains(c.Text(file), "play(") }, func(source string) string {
		return played.ReplaceAllString(source, "${1}"+strings.ReplaceAll(syntax.Spell(name), "$", "$$")+"${2}")
	})
}
