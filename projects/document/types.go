package document

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/yamlfile"
)

// Origin is where a value was written. Leave it as it is in a value that is changed or moved, and zero in a new one.
type Origin = yamlfile.Origin

// In the types below, a nil pointer, nil slice or empty string is a key that is not written.

// Project is troupe.yaml.
type Project struct {
	Origin Origin
	Format float64 `yaml:"format"`
	Title  string  `yaml:"title"`
	About  string  `yaml:"about"` // a line for the welcome screen
	Start  string  `yaml:"start"` // a scene's name

	Credits string  `yaml:"credits"` // written as a card is
	Player  *Player `yaml:"player"`

	Breakpoints []Breakpoint `yaml:"breakpoints" flow:"yes"`
}

// Player is how an export shows itself.
type Player struct {
	Origin     Origin
	Size       *[2]float64 `yaml:"size" range:"240,7680" unit:"points"` // of its window
	FullScreen bool        `yaml:"full_screen"`
	SkipTitle  bool        `yaml:"skip_title"`
	Minds      bool        `yaml:"minds"`   // a key shows what each character is doing
	Replays    bool        `yaml:"replays"` // a key saves a replay
}

// UsualWindow is the size of a player's window unless the project gives one.
var UsualWindow = [2]float64{1280, 720}

// Breakpoint is where play in the editor stops: at a file's line, on entering a mode, or when a condition comes to hold.
type Breakpoint struct {
	Origin Origin
	File   string  `yaml:"file"`
	Line   float64 `yaml:"line" range:"0,10000000"`
	Text   string  `yaml:"text"` // of that line, by which it is found again when lines are added above it
	Mode   string  `yaml:"mode"`
	When   string  `yaml:"when"`
	Who    string  `yaml:"who"`
	Off    bool    `yaml:"off"`
}

// Scene is a file in scenes/.
type Scene struct {
	Origin      Origin
	Title       string        `yaml:"title"`
	Floor       *[2]float64   `yaml:"floor" range:"0,10000" unit:"metres"`
	Camera      *Camera       `yaml:"camera" flow:"yes"`
	StartCamera string        `yaml:"start_camera"` // an entity's name, or one of scene.CameraWords
	Avatar      string        `yaml:"avatar"`       // a character's name
	Controls    []Control     `yaml:"controls" flow:"yes"`
	Sky         *Sky          `yaml:"sky" flow:"yes"`
	Ambient     *Ambient      `yaml:"ambient" flow:"yes"`
	Speech      string        `yaml:"speech" oneof:"bubbles,subtitles,both,none"`
	Voice       *Voice        `yaml:"voice" flow:"yes"`                  // the world's
	Clock       *float64      `yaml:"clock" range:"0,60" unit:"seconds"` // of the animation bus
	Attributes  Attributes    `yaml:"attributes"`
	Modes       string        `yaml:"modes"`
	Scripts     []string      `yaml:"scripts"`
	Beliefs     []string      `yaml:"beliefs"`
	Goals       []string      `yaml:"goals"`
	Entities    []Entity      `yaml:"entities"`
	Expect      []Expectation `yaml:"expect" flow:"yes"`
}

// Camera is a scene's opening view.
type Camera struct {
	Origin   Origin
	Position *mgl64.Vec3 `yaml:"position" range:"-100000,100000" unit:"metres"`
	Target   *mgl64.Vec3 `yaml:"target" range:"-100000,100000" unit:"metres"`
	Angle    *float64    `yaml:"angle" range:"1,170" unit:"degrees"`
}

// Expectation is something that should come true, never be true, or be true at the end of a run.
type Expectation struct {
	Origin     Origin
	Eventually string   `yaml:"eventually"`
	Never      string   `yaml:"never"`
	AtEnd      string   `yaml:"at_end"`
	Who        string   `yaml:"who"` // the entity whose beliefs and modes it is about
	Within     *float64 `yaml:"within" range:"0,1000000" unit:"seconds"`
}

// Entity is one thing in a scene, or a file in templates/. Snapshot.Resolve fills in what it takes from its template.
type Entity struct {
	Origin     Origin
	Name       string       `yaml:"name"`
	Like       string       `yaml:"like"` // a template's name
	Character  string       `yaml:"character"`
	Prop       string       `yaml:"prop"`
	Class      string       `yaml:"class"`
	Parent     string       `yaml:"parent"`
	Socket     string       `yaml:"socket"` // of its parent
	Size       *mgl64.Vec3  `yaml:"size" range:"0.001,10000" unit:"metres"`
	Position   *mgl64.Vec3  `yaml:"position" range:"-100000,100000" unit:"metres"` // in its parent's space
	Facing     *float64     `yaml:"facing" range:"-36000,36000" unit:"degrees"`
	Tilt       *[2]float64  `yaml:"tilt" range:"-180,180" unit:"degrees"` // forward, and to its right
	Scale      *float64     `yaml:"scale" range:"0.001,1000"`
	Colour     Colour       `yaml:"colour"`
	Collider   string       `yaml:"collider" oneof:"box,mesh,parts,none"`
	Mass       *float64     `yaml:"mass" range:"0,1000000" unit:"kilograms"`
	Friction   *float64     `yaml:"friction" range:"0,10"`
	Bounce     *float64     `yaml:"bounce" range:"0,1"`
	Shape      string       `yaml:"shape" oneof:"box,sphere,cylinder"`
	Points     []mgl64.Vec3 `yaml:"points" range:"-100000,100000" unit:"metres"`
	Loop       *bool        `yaml:"loop"`
	Light      *Light       `yaml:"light" flow:"yes"`
	Lens       *Lens        `yaml:"lens" flow:"yes"`
	Follow     string       `yaml:"follow"` // an entity's name
	Speed      *float64     `yaml:"speed" range:"0.01,100" unit:"m/s"`
	Radius     *float64     `yaml:"radius" range:"0.01,10" unit:"metres"`
	Sight      *Sight       `yaml:"sight" flow:"yes"`
	Focus      *Focus       `yaml:"focus" flow:"yes"`
	Hearing    *float64     `yaml:"hearing" range:"0,10000" unit:"metres"`
	Voice      *Voice       `yaml:"voice" flow:"yes"`
	Coarse     *bool        `yaml:"coarse"`
	Remote     *bool        `yaml:"remote"`
	Knows      Knows        `yaml:"knows"`
	Stance     string       `yaml:"stance" oneof:"standing,crouching,sitting,lying"`
	Seat       string       `yaml:"seat"`  // an entity's name
	Modes      string       `yaml:"modes"` // a graph's name
	Scripts    []string     `yaml:"scripts"`
	Attributes Attributes   `yaml:"attributes"`
	Beliefs    []string     `yaml:"beliefs"`
	Goals      []string     `yaml:"goals"`

	Spots        []Spot        `yaml:"spots" flow:"yes"`
	Moving       []MovingPart  `yaml:"moving" flow:"yes"`
	Sounds       []Cue         `yaml:"sounds" flow:"yes"`
	Interactions []Interaction `yaml:"interactions"`
}

// Sight is a character's cone of vision.
type Sight struct {
	Range *float64 `yaml:"range" range:"0,10000" unit:"metres"`
	Angle *float64 `yaml:"angle" range:"0,360" unit:"degrees"`
}

// Or returns a value that may be left out, or else its default.
func Or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

// Find returns the index of the entity with a name, or -1.
func (s *Scene) Find(name string) int {
	for i := range s.Entities {
		if s.Entities[i].Name == name {
			return i
		}
	}
	return -1
}
