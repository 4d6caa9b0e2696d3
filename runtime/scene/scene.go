// Package scene describes a scene as the runtime takes it: templates applied, defaults filled in, models loaded.
// A Scene is read-only once built, and may be shared by any number of runs.
package scene

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/geom"
	"troupe/runtime/model"
)

// Scene is everything needed to play one scene.
type Scene struct {
	Title, Name string
	Scenes      []string   // the names of all the project's
	Floor       [2]float64 // metres along X and Z, centred on the origin; zero for no floor
	Camera      *Camera    // nil frames all entities
	StartCamera string     // one of Cameras that a play is seen through, in place of Camera; may be ""
	Avatar      string     // the character that is the user's; may be ""
	Controls    []Control
	Sky         Sky
	Clock       float64 // seconds between beats of the animation bus; 0 for every tick
	Attributes  []Attribute
	Expect      []Expectation
	Mind        Mind     // the world's own
	Entities    []Entity // in scene order; a parent may come after its child, but there is no cycle

	Acoustics

	Patterns     []Entity // what scripts may spawn besides copies of the entities; none has a parent
	Stock        []string // the name of all that could have been among those
	Pictures     []Picture
	Interactions []Interaction // of all the entities, each once
	Everyday     *Script       // steps that every mind can plan with, such as walking somewhere; may be nil
}

// Kind is what sort of thing an entity is.
type Kind uint8

// Only characters and props have a Look.
const (
	Group Kind = iota // holds others, and is nothing itself
	Character
	Prop
	Marker
	Route
	Zone
	Light
	Viewpoint // a camera
)

// Collider is the shape by which a prop blocks walking and sight.
type Collider uint8

// A BoxCollider is the entity's Bounds; a MeshCollider its Triangles; a PartsCollider its Solids.
const (
	NoCollider Collider = iota
	BoxCollider
	MeshCollider
	PartsCollider
)

// Entity is one thing in a scene. Its own space is in metres, with its base at the origin, Y up, facing +Z.
type Entity struct {
	Name       string // each different; never "self" or "world"
	Place      diag.Place
	Spawned    bool // it came during play
	Kind       Kind
	Classes    []string   // its class, if given, and then its character or prop
	Parent     int        // -1 for none
	Position   mgl64.Vec3 // in its parent's space
	Facing     float64    // degrees about Y, in its parent's space
	Tilt       geom.Tilt  // a prop's; its children do not share it
	Attributes []Attribute
	Mind       Mind
	Socketing

	Bounds   model.Box // in its own space; a zone's extent too
	Collider Collider
	Matter
	Triangles [][3]mgl32.Vec3 // in its own space
	Solids    []model.Box     // likewise

	Points []mgl64.Vec3 // a route's, in its own space
	Loop   bool

	Smart

	Voice *Voice // nil for the narrator's

	Shine *Shine // nil if it gives no light
	Lens  *Lens  // a Viewpoint's

	// What a body reads in every tick lies together, from Look to Coarse.
	Look          *Look   // nil if it has none, or its model could not be read
	Speed, Radius float64 // m/s and m: a character has both, and a prop that flies a speed
	Coarse        bool    // only its bounding cylinder is simulated, and its gait is added when it is shown
	Remote        bool    // its mind is in another process, if anything listens for one
	Sight         Sight
	Hearing       *float64 // metres within which it hears speech; nil for the world's earshot
	Focus         Focus
	Knows         Knowledge
	Stance        Stance // in which it starts
	Perch         Perch  // where, if that is sitting or lying
}

// Lively reports whether a prop has senses of its own, or moves by itself.
func (e *Entity) Lively() bool { return e.Kind == Prop && (e.Speed > 0 || e.Sight != Sight{}) }

// Sight is a character's cone of vision.
type Sight struct {
	Range float64 // metres
	Angle float64 // degrees, from edge to edge
}

// Knowledge is what a character knows at the start.
type Knowledge struct {
	All     bool
	Scenery bool  // everything but characters
	Listed  []int // entities
}

// Attribute is a named value of an entity or of the world.
type Attribute struct {
	Name  string
	Value Literal
}

// LiteralKind says which field of a Literal counts.
type LiteralKind uint8

// The kinds of value that a scene can give an attribute.
const (
	Bool LiteralKind = iota
	Number
	Word // any text
	List
	Table
)

// Literal is a value as written in a scene.
type Literal struct {
	Kind   LiteralKind
	Bool   bool
	Number float64
	Word   string
	Items  []Literal // of a list, or a table's values
	Keys   []string  // of a table, one for each item
}
