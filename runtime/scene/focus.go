package scene

import "cmp"

// Focus is the area in front of a character that it is taken to attend to. A field that is 0 has its usual value.
type Focus struct {
	Angle float64 // degrees, from edge to edge
	Range float64 // body lengths
}

// The usual focus.
const (
	UsualFocusAngle = 60
	UsualFocusRange = 3
)

// Length is the metres that count as a body's length: from nose to tail, or its height if that is more.
func (e *Entity) Length() float64 {
	if size := e.Bounds.Size(); !e.Bounds.Empty() && max(size[1], size[2]) > 0 {
		return float64(max(size[1], size[2]))
	}
	return 1
}

// FocusArea returns the angle of the entity's focus, in degrees, and its range in metres.
func (e *Entity) FocusArea() (degrees, metres float64) {
	return cmp.Or(e.Focus.Angle, UsualFocusAngle), cmp.Or(e.Focus.Range, UsualFocusRange) * e.Length()
}
