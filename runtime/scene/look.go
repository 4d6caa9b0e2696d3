package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// Look is how an entity appears. Entities that look the same may share one.
// Its functions work a thing out the first time that it is wanted, and give the same ever after, to any goroutine.
type Look struct {
	Model  *model.Model
	Fit    mgl32.Mat4 // from the model's units and axes to the entity's own space
	Hidden []bool     // for each part; nil hides none
	Tint   mgl32.Vec3 // multiplies the model's colours; linear; white changes nothing

	Clips  []Clip  // all that it can play
	Styles []Style // the first is PlainStyle; none for something that does not stand or walk

	measures
}

// Clip is a clip on a look's skeleton, by the name that scripts use.
type Clip struct {
	Name string
	Get  func() *anim.Clip
}

// PlainStyle is the style in which every character begins.
const PlainStyle = "plain"

// Style is a manner of standing and moving. A function returns nil where the style has no such clip.
type Style struct {
	Name                string
	Idle                func() *anim.Clip
	Walk, Run           func() Gait
	Start, Stop         func() *anim.Clip
	TurnLeft, TurnRight func() *anim.Clip
}

// Gait is a looping clip for moving.
type Gait struct {
	Clip  *anim.Clip // nil for none
	Speed float64    // at which its feet do not slide, in the model's units a second; 0 if that could not be measured
	Drift mgl32.Vec3 // how far the clip itself travels each second, likewise; taken out when drawn
}

// FindClip returns the index of a clip, by the rules of model.FindName, or -1.
func (l *Look) FindClip(name string) int {
	return model.FindName(len(l.Clips), func(i int) string { return l.Clips[i].Name }, name)
}

// FindStyle returns the index of a style, or -1.
func (l *Look) FindStyle(name string) int {
	return slices.IndexFunc(l.Styles, func(s Style) bool { return s.Name == name })
}

// Stride is how many metres one of the model's units comes to, in the direction that it faces.
func (l *Look) Stride() float64 { return float64(l.Fit.Row(2).Vec3().Len()) }
