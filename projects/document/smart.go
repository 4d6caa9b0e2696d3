package document

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// Spot is a named place on a prop. Like the two types below, it takes the place of one of the same name in the
// prop's template, its model's settings or the gallery.
type Spot struct {
	Origin  Origin
	Name    string      `yaml:"name"`
	Kind    string      `yaml:"kind" oneof:"stand,grasp,sit,lie,put"`
	From    *mgl64.Vec3 `yaml:"from" range:"-10,10"` // shares of the prop's size, so that it suits any size
	At      *mgl64.Vec3 `yaml:"at" range:"-10000,10000" unit:"metres"`
	Facing  float64     `yaml:"facing" range:"-360,360" unit:"degrees"`
	Every   *float64    `yaml:"every" range:"0.05,1000" unit:"metres"` // it is repeated across the prop's width
	Part    string      `yaml:"part"`                                  // a moving part that it goes with
	Deleted bool        `yaml:"deleted"`
}

// MovingPart is a node of a prop's model that follows an attribute.
type MovingPart struct {
	Origin  Origin
	Name    string      `yaml:"name"`
	Node    string      `yaml:"node"` // its name, unless given
	By      string      `yaml:"by"`
	Stops   string      `yaml:"stops"`
	Motion  string      `yaml:"motion" oneof:"turn,slide,spin,scale,glow"`
	Axis    string      `yaml:"axis" oneof:"x,y,z"`
	Amount  *float64    `yaml:"amount" range:"-100000,100000"`
	Pivot   *mgl64.Vec3 `yaml:"pivot" range:"-10000,10000" unit:"metres"` // from the node's own origin
	Seconds *float64    `yaml:"seconds" range:"0,3600" unit:"seconds"`
	Carries bool        `yaml:"carries"`
	Away    bool        `yaml:"away"`
	Deleted bool        `yaml:"deleted"`
}

// Interaction is something that can be done with a prop. Its lines are script, in which ?it is the prop.
type Interaction struct {
	Origin  Origin
	Name    string   `yaml:"name"`
	With    []string `yaml:"with" flow:"yes"`
	Needs   string   `yaml:"needs"`
	Gives   string   `yaml:"gives"`
	Cost    string   `yaml:"cost"`
	Shared  bool     `yaml:"shared"`
	Steps   []string `yaml:"steps"`
	Finally []string `yaml:"finally"`
	Deleted bool     `yaml:"deleted"`
}

// Smart is what a prop carries for those who use it, as one file or entity gives it, or as several do together.
type Smart struct {
	Attributes   Attributes
	Spots        []Spot
	Moving       []MovingPart
	Interactions []Interaction
	Sounds       []Cue
}

// Smart returns the entity's part.
func (e *Entity) Smart() Smart {
	return Smart{e.Attributes, e.Spots, e.Moving, e.Interactions, e.Sounds}
}

// Smart returns the settings' part.
func (m *ModelSettings) Smart() Smart {
	return Smart{m.Attributes, m.Spots, m.Moving, m.Interactions, m.Sounds}
}

// Over lays it over another, name by name. What is marked as deleted stays in the lists, to hide what lies further down.
func (s Smart) Over(under Smart) Smart {
	return Smart{
		overlay(s.Attributes, under.Attributes, func(a scene.Attribute) string { return a.Name }),
		overlay(s.Spots, under.Spots, func(spot Spot) string { return spot.Name }),
		overlay(s.Moving, under.Moving, func(part MovingPart) string { return part.Name }),
		overlay(s.Interactions, under.Interactions, func(i Interaction) string { return i.Name }),
		overlay(s.Sounds, under.Sounds, func(c Cue) string { return c.Name }),
	}
}

func overlay[T any](own, under []T, name func(T) string) []T {
	if len(under) == 0 {
		return own
	} else if len(own) == 0 {
		return under
	}
	all, replaced := slices.Clone(under), make([]bool, len(under))
	for _, item := range own {
		if i := slices.IndexFunc(under, func(other T) bool { return name(other) == name(item) }); i >= 0 && !replaced[i] {
			all[i], replaced[i] = item, true
		} else {
			all = append(all, item)
		}
	}
	return all
}

// ReadSettings reads a model's settings from a text that is not the project's.
func ReadSettings(path string, data []byte) (*ModelSettings, diag.List) {
	parsed, err := yamlfile.Parse(path, data)
	if err != nil {
		return &ModelSettings{}, diag.From(err, path)
	}
	return yamlfile.Read[ModelSettings](parsed)
}
