package document

import "github.com/go-gl/mathgl/mgl64"

// NoClip, as a clip in ModelSettings, turns off the one that would be found by name.
const NoClip = "none"

// NoJoint, as a joint or parent in ModelSettings, is none at all.
const NoJoint = "none"

// ModelSettings is a file in models/: the user's changes, which lie over the imported file or the gallery's
// character of the same name. With a Build it needs neither. Joints are named as they are after Joints is applied.
type ModelSettings struct {
	Origin    Origin
	Build     *Design  `yaml:"build"`
	Scale     *float64 `yaml:"scale" range:"0.000001,1000000"` // metres for each of the file's units
	ScaleLike string   `yaml:"scale_like"`                     // another model's name
	Turn      float64  `yaml:"turn" range:"-360,360" unit:"degrees"`
	Up        string   `yaml:"up" oneof:"y,z"`
	Arms      *float64 `yaml:"arms" range:"-45,90" unit:"degrees"` // further out from the body, in clips made for another
	Hidden    []string `yaml:"hidden"`                             // parts
	Idle      string   `yaml:"idle"`                               // clips, of the plain style
	Walk      string   `yaml:"walk"`
	Run       string   `yaml:"run"`
	Start     string   `yaml:"start"`
	Stop      string   `yaml:"stop"`
	TurnLeft  string   `yaml:"turn_left"`
	TurnRight string   `yaml:"turn_right"`

	Styles    []Style     `yaml:"styles" flow:"yes"`
	Joints    []JointEdit `yaml:"joints" flow:"yes"`
	Map       []Mapping   `yaml:"map" flow:"yes"`
	Limits    []Limit     `yaml:"limits" flow:"yes"`
	Chains    []Chain     `yaml:"chains" flow:"yes"`
	Sockets   []Socket    `yaml:"sockets" flow:"yes"`
	Parts     []BodyPart  `yaml:"body_parts" flow:"yes"`
	Cylinders []Cylinder  `yaml:"cylinders" flow:"yes"`
	Faces     []Face      `yaml:"faces"`
	Bind      []string    `yaml:"bind"` // parts that are given automatic weights
	Strokes   []Stroke    `yaml:"strokes" flow:"yes"`

	Attributes   Attributes    `yaml:"attributes"` // for every entity with this model
	Spots        []Spot        `yaml:"spots" flow:"yes"`
	Moving       []MovingPart  `yaml:"moving" flow:"yes"`
	Interactions []Interaction `yaml:"interactions"`
	Sounds       []Cue         `yaml:"sounds" flow:"yes"`
}

// Style is the clips with which a character stands and moves in one manner. An empty one is found by name.
type Style struct {
	Origin    Origin
	Name      string `yaml:"name"`
	Idle      string `yaml:"idle"`
	Walk      string `yaml:"walk"`
	Run       string `yaml:"run"`
	Start     string `yaml:"start"`
	Stop      string `yaml:"stop"`
	TurnLeft  string `yaml:"turn_left"`
	TurnRight string `yaml:"turn_right"`
}

// JointEdit adds a joint, or changes the model's own that Was names. No edit moves the mesh.
type JointEdit struct {
	Origin  Origin
	Name    string      `yaml:"name"`
	Was     string      `yaml:"was"`
	Parent  string      `yaml:"parent"`
	At      *mgl64.Vec3 `yaml:"at"` // at rest, in the model's own space and units
	Deleted bool        `yaml:"deleted"`
}

// Mapping says which joint stands for a bone of the standard body, in place of the one that was guessed.
type Mapping struct {
	Origin Origin
	Bone   string `yaml:"bone"`
	Joint  string `yaml:"joint"`
}

// Limit is the least and greatest turn of a joint about each of its axes.
type Limit struct {
	Origin Origin
	Joint  string      `yaml:"joint"`
	X      *[2]float64 `yaml:"x" range:"-180,180" unit:"degrees"`
	Y      *[2]float64 `yaml:"y" range:"-180,180" unit:"degrees"`
	Z      *[2]float64 `yaml:"z" range:"-180,180" unit:"degrees"`
}

// Chain is an IK chain. Like the three below, it takes the place of an automatic one of the same name.
type Chain struct {
	Origin  Origin
	Name    string `yaml:"name"`
	From    string `yaml:"from"`
	To      string `yaml:"to"`
	Deleted bool   `yaml:"deleted"`
}

// Socket is a place on a joint.
type Socket struct {
	Origin  Origin
	Name    string     `yaml:"name"`
	Joint   string     `yaml:"joint"`
	Offset  mgl64.Vec3 `yaml:"offset" range:"-1000,1000" unit:"metres"` // along the joint's axes
	Turn    mgl64.Vec3 `yaml:"turn" range:"-360,360" unit:"degrees"`
	Deleted bool       `yaml:"deleted"`
}

// BodyPart is joints that an action can claim.
type BodyPart struct {
	Origin  Origin
	Name    string   `yaml:"name"`
	Joints  []string `yaml:"joints"`
	Deleted bool     `yaml:"deleted"`
}

// Face is an expression: morphs, or a picture in assets/ shown in place of a material's own, or both.
type Face struct {
	Origin   Origin
	Name     string        `yaml:"name"`
	Morphs   []MorphWeight `yaml:"morphs" flow:"yes"`
	Material string        `yaml:"material"`
	Picture  string        `yaml:"picture"`
	Deleted  bool          `yaml:"deleted"`
}

// MorphWeight is how far a face uses a morph.
type MorphWeight struct {
	Origin Origin
	Morph  string  `yaml:"morph"`
	Weight float64 `yaml:"weight" range:"-10,10"`
}

// Cylinder changes the bounding cylinder that was fitted to a joint. A radius of 0 takes it away.
type Cylinder struct {
	Origin Origin
	Joint  string      `yaml:"joint"`
	From   *mgl64.Vec3 `yaml:"from" range:"-1000,1000" unit:"metres"` // along the joint's axes
	To     *mgl64.Vec3 `yaml:"to" range:"-1000,1000" unit:"metres"`
	Radius *float64    `yaml:"radius" range:"0,1000" unit:"metres"`
}

// Stroke is one drag of the weight brush. It is kept as places and not as vertices, so that it outlives a newer file.
type Stroke struct {
	Origin   Origin
	Joint    string       `yaml:"joint"`
	Brush    string       `yaml:"brush" oneof:"add,remove,smooth"`
	Radius   float64      `yaml:"radius" range:"0,1000000"` // in the model's own units, as are the points
	Strength float64      `yaml:"strength" range:"0,1"`
	Points   []mgl64.Vec3 `yaml:"points"`
}
