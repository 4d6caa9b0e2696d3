package link

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/value"
)

// Floors returns the heights of a lift's floors above its base, and nil for anything else.
func (p *Percept) Floors() []value.Value {
	if floors := p.Attributes.Get("floors"); floors.Kind() == value.ListKind && len(floors.Items()) > 0 {
		return floors.Items()
	}
	return nil
}

// Storey returns which of a lift's floors is nearest to a point, and its height. For anything else both are 0.
func (p *Percept) Storey(at mgl64.Vec3) (floor int, height float64) {
	above := at[1] - p.Position[1]
	for i, each := range p.Floors() {
		if i == 0 || math.Abs(each.Number()-above) < math.Abs(height-above) {
			floor, height = i, each.Number()
		}
	}
	return floor, height
}
