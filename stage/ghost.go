package stage

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage/render"
)

var trailColour = color.NRGBA{R: 110, G: 205, B: 255, A: 230}

// Haunt adds another run to a frame that has been described: a see-through figure, with its trail, of each entity
// that is elsewhere in it. It returns those entities, as the other run counts them.
func (d *Describer) Haunt(into *render.Frame, sc *scene.Scene, frame *scene.Frame, other *scene.Scene, then *scene.Frame, trails [][]mgl64.Vec3) (shown []int) {
	const apart, turned = 0.1, 0.97 // metres; the cosine of half the angle
	for i := range min(len(other.Entities), len(then.Figures)) {
		e, figure := &other.Entities[i], &then.Figures[i]
		if figure.Unseen || !visible(e) {
			continue
		}
		same := i
		if i >= len(sc.Entities) || sc.Entities[i].Name != e.Name {
			same = sc.Find(e.Name)
		}
		if same >= 0 {
			now := &frame.Figures[same]
			if dot := now.Rotation.Dot(figure.Rotation); !now.Unseen && now.Position.Sub(figure.Position).Len() < apart && max(dot, -dot) > turned {
				continue
			}
		}
		into.Objects = slices.Grow(into.Objects, 1)[:len(into.Objects)+1]
		o := &into.Objects[len(into.Objects)-1]
		if d.place(o, e.Look, figure, false); len(e.Moving) > 0 {
			d.moveParts(o, e, figure)
		}
		o.Ghost, shown = true, append(shown, i)
		if i < len(trails) && len(trails[i]) > 0 {
			points := append(slices.Clone(trails[i]), figure.Position)
			for k := range points {
				points[k][1] += 0.03
			}
			into.Guides.Path(3, trailColour, slices.Compact(points)...)
		}
	}
	return shown
}
