// Package render draws a description of a frame with OpenGL 3.3 core. It knows models and light, and nothing of entities.
//
// A Frame is plain data, so one goroutine may fill it and another draw it. Widths, text sizes and offsets are in
// points; Frame.Scale says how many pixels make a point.
package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/screen"
)

// Frame is everything in one picture.
type Frame struct {
	Camera  camera.Camera
	Scale   float64    // pixels to a point; 0 means 1
	Floor   [2]float64 // metres along X and Z, centred on the origin; zero for none
	Grid    bool       // marks every fifth metre, and the axes, on the ground
	Sky     scene.Sky
	Lights  []Light
	Objects []Object
	Guides  Drawing // lie in the scene, and are hidden by what stands before them
	Overlay Drawing // is drawn over everything
	Labels  []Label
	Screen  []screen.Patch // lies over all else, balloons keep out from under it, and other labels give way
}

// Object is a model in a pose.
type Object struct {
	Model     *model.Model
	Transform mgl32.Mat4   // from the model's space to the world's
	Joints    []mgl32.Mat4 // from anim.Pose.Matrices; empty for the rest pose
	Weights   []float32    // of the morph targets; empty for those at rest
	Hidden    []bool       // for each part; nil hides none
	Tint      mgl32.Vec3   // linear; multiplies the model's colours
	Tints     []mgl32.Vec3 // for each part, in place of Tint; a strong one hides the part's own hue. May be nil
	Swaps     []rig.Swap   // of materials
	Glows     []Glow
	Outlined  bool
	Ghost     bool // it is see-through and of one colour, whatever its materials
}

// Glow lights one of a model's parts from within. At a strength of 0 one that shines by itself is dark, and any other as it is.
type Glow struct {
	Part     int
	Strength float32
}

// Drawing is unlit shapes in world space. Its triangles are drawn first, in order, and then its lines.
type Drawing struct {
	Lines     []Line
	Triangles []Triangle
}

// Line is a straight line of constant width on the screen.
type Line struct {
	From, To mgl64.Vec3
	Width    float64 // points
	Colour   color.NRGBA
}

// Triangle is a flat patch of colour, seen from both sides.
type Triangle struct {
	Corners [3]mgl64.Vec3
	Colour  color.NRGBA
}

// Anchor says what a label is fixed to.
type Anchor uint8

// A label InWorld stands centred above its point. The others keep to an edge of the picture.
const (
	InWorld Anchor = iota
	TopLeft
	TopCentre
	TopRight
	BottomLeft
	BottomCentre
	BottomRight
)

// Label is text, drawn over everything.
type Label struct {
	Text   string // may have several lines
	Anchor Anchor
	At     mgl64.Vec3 // for InWorld
	Offset [2]float64 // points, right and down
	Size   float64    // points; 0 means 12
	Colour color.NRGBA
	Plate  color.NRGBA // a rounded ground behind the text; transparent for none
	Fade   float64     // from 0, solid, to 1, unseen

	// Balloon gives a label InWorld a stem. It then keeps within the picture, and clear of other balloons.
	Balloon bool
	// Rank, if it is above 0, has a label left out where it would touch one of a higher rank, or a nearer one of the same.
	Rank int
}

// Accent is the colour of the selection's outline.
var Accent = color.NRGBA{R: 0xf5, G: 0xa6, B: 0x3c, A: 0xff}
