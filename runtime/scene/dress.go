package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// Picture is an image that scripts can put on things. Its bytes are decoded only when it is drawn.
type Picture struct {
	Name string
	Data []byte
}

// FindPicture returns the index of the picture with a name, or -1.
func (s *Scene) FindPicture(name string) int {
	return slices.IndexFunc(s.Pictures, func(p Picture) bool { return p.Name == name })
}

// Dress is what scripts have done to an entity's look. It never changes: each change makes another.
// Each of its lists has an item for each of the model's parts, or is nil if no part has been changed in that way.
type Dress struct {
	Hidden   []bool
	Tints    []mgl32.Vec3 // linear, in place of the look's
	Pictures []int        // one more than an index into the scene's; 0 for the part's own surface
}

// FindModelPart returns the index of one of the pieces that can be hidden, tinted or textured, or -1.
func (e *Entity) FindModelPart(name string) int {
	if e.Look == nil || e.Look.Model == nil {
		return -1
	}
	parts := e.Look.Model.Parts
	return model.FindName(len(parts), func(i int) string { return parts[i].Name }, name)
}
