package skeleton

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// brush paints the selected joint's weights. One drag is one stroke.
type brush struct {
	*shop
	kind             string
	radius, strength float64 // metres; from 0 to 1

	over     *touch
	stroke   *document.Stroke // being drawn
	earlier  int              // how many strokes there were before it
	coloured coloured
}

// touch is where the pointer meets the skin.
type touch struct {
	at, normal mgl64.Vec3 // in the world
	rest       mgl32.Vec3 // the same spot of the model at rest, in its own space
}

func (b *brush) addProperties(sh *sheet, joint string) {
	heading := sh.Heading("Brush")
	painted := func(s document.Stroke) bool { return s.Joint == joint }
	if slices.ContainsFunc(b.settings().Strokes, painted) {
		heading.Actions = []ui.Action{{Label: "Clear its strokes", Do: func() error {
			return sh.Edit("weights", func(e *rigging.Editor) { e.Strokes = slices.DeleteFunc(e.Strokes, painted) })
		}}}
	}
	sh.Add(ui.Property{ID: "brush/kind", Control: ui.Choice, Label: "Paints to", Text: b.kind, Tip: "Ctrl removes and Shift smooths, whatever is chosen",
		Options: []string{rigging.AddBrush, rigging.RemoveBrush, rigging.SmoothBrush}, SetText: func(kind string) error {
			b.kind = kind
			b.Reshow()
			return nil
		}})
	slider := func(id, label, unit string, most float64, value *float64) {
		sh.Add(ui.Property{ID: id, Control: ui.Slider, Label: label, Unit: unit, Min: 0.01, Max: most, Step: 0.01, Values: []float64{*value},
			SetValues: func(v []float64) error {
				*value = mgl64.Clamp(v[0], 0.01, most)
				b.Reshow()
				return nil
			}})
	}
	slider("brush/radius", "Radius", "m", 0.5, &b.radius)
	slider("brush/strength", "Strength", "", 1, &b.strength)
	sh.Heading("Joint")
}

func (b *brush) touch(lens viewport.Lens, p fyne.Position) (found *touch) {
	now := b.bench.Now()
	if now == nil {
		return nil
	}
	ray, triangles := lens.Through(p), now.Model.PosedTriangles(now.Pose, now.Hidden, now.ToWorld)
	nearest, index := 0.0, -1
	for i, t := range triangles {
		if distance, hit := ray.Triangle(scene.Widen(t[0]), scene.Widen(t[1]), scene.Widen(t[2])); hit && (index < 0 || distance < nearest) {
			nearest, index = distance, i
		}
	}
	if index < 0 {
		return nil
	}
	t, at := triangles[index], scene.Narrow(ray.At(nearest))
	normal, rest := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])), now.Model.Triangles(now.Hidden, now.ToWorld)[index]
	var spot mgl32.Vec3
	for k := range t { // each corner's share is the area across from it
		spot = spot.Add(rest[k].Mul(t[(k+1)%3].Sub(at).Cross(t[(k+2)%3].Sub(at)).Dot(normal) / normal.LenSqr()))
	}
	return &touch{ray.At(nearest), scene.Widen(normal), now.ToModel(scene.Widen(spot))}
}

// Handle takes a press on the skin, and the drag that follows. A click with no drag on a joint still selects it.
func (b *brush) Handle(e ui.Event, lens viewport.Lens) bool {
	if !b.weights || b.bench.Selected() < 0 || e.Kind == ui.Wheel {
		return false
	}
	switch e.Kind {
	case ui.Hover, ui.Leave:
		was := b.over
		if b.over = nil; e.Kind == ui.Hover {
			b.over = b.touch(lens, e.At)
		}
		return was != b.over
	case ui.Press:
		if b.over = b.touch(lens, e.At); b.over == nil || e.Button != ui.Left || e.Held(fyne.KeyModifierAlt) {
			return false
		}
		b.begin(e)
	case ui.Drag:
		if b.stroke == nil {
			return false
		}
		b.over = b.touch(lens, e.At)
		b.extend()
	default:
		if b.stroke == nil {
			return false
		}
		if joint := b.bench.Under(lens, e.At); e.Click(ui.Left) && joint >= 0 {
			b.pick(joint)
		} else if e.Kind == ui.Release {
			b.extend()
		}
		b.stroke = nil
		b.EndDrag(e.Kind == ui.Release)
	}
	return true
}

func (b *brush) begin(e ui.Event) {
	kind := b.kind
	if e.Held(fyne.KeyModifierShortcutDefault) {
		kind = rigging.RemoveBrush
	} else if e.Held(fyne.KeyModifierShift) {
		kind = rigging.SmoothBrush
	}
	radius := rigging.Written(mgl32.Vec3{float32(b.radius / b.bench.Asset().Scale)})[0]
	b.stroke = &document.Stroke{Joint: b.Selection().Name, Brush: kind, Radius: radius, Strength: b.strength, Points: []mgl64.Vec3{rigging.Written(b.over.rest)}}
	b.earlier = len(b.settings().Strokes)
}

func (b *brush) extend() {
	s := b.stroke
	if b.over != nil && scene.Widen(b.over.rest).Sub(s.Points[len(s.Points)-1]).Len() > s.Radius/3 {
		s.Points = append(s.Points, rigging.Written(b.over.rest))
	}
	b.BeginDrag()
	b.Try("Paint", b.edit("Paint the weights of "+s.Joint, func(e rigging.Editor) {
		drawn := *s
		drawn.Points = slices.Clone(s.Points)
		e.Strokes = append(e.Strokes[:min(b.earlier, len(e.Strokes))], drawn)
	}))
}

// Draw adds the brush's ring.
func (b *brush) Draw(into *render.Drawing, _ viewport.Lens) {
	if b.weights && b.over != nil && b.bench.Selected() >= 0 {
		into.Path(2, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, render.Circle(b.over.at, b.over.normal, b.radius)...)
	}
}

// Handles names none: the brush goes anywhere on the skin.
func (*brush) Handles(viewport.Lens) map[string]mgl64.Vec3 { return nil }

// coloured keeps a copy of a model that shows one joint's weights.
type coloured struct {
	shape *rigging.Shaped
	joint int
	model *model.Model
}

// heat runs from dark blue through green to light red, so that it can also be read by its lightness.
func heat(weight float32) mgl32.Vec4 {
	stops := [...]mgl32.Vec4{{0.02, 0.04, 0.3, 1}, {0, 0.35, 0.55, 1}, {0.1, 0.6, 0.1, 1}, {0.9, 0.7, 0.03, 1}, {1, 0.1, 0.06, 1}}
	along := weight * float32(len(stops)-1)
	i := min(int(along), len(stops)-2)
	return stops[i].Add(stops[i+1].Sub(stops[i]).Mul(along - float32(i)))
}

func (c *coloured) of(a *assets.Asset, joint int) *model.Model {
	if c.shape == a.Shape && c.joint == joint {
		return c.model
	}
	m := *a.Shape.Model
	m.Parts, m.Materials = slices.Clone(m.Parts), []model.Material{model.Matte("", mgl32.Vec3{1, 1, 1})}
	m.Materials[0].DoubleSided = true
	for i := range m.Parts {
		part := &m.Parts[i]
		part.Meshes = slices.Clone(part.Meshes)
		for k, mesh := range part.Meshes {
			shown := *mesh
			shown.Material, shown.Colours = 0, make([]mgl32.Vec4, len(mesh.Positions))
			for v := range shown.Colours {
				shown.Colours[v] = heat(a.Shape.Hold(part, mesh, v, joint))
			}
			part.Meshes[k] = &shown
		}
	}
	*c = coloured{a.Shape, joint, &m}
	return c.model
}

// dress shows the selected joint's weights, or the selected face's texture.
func (s *shop) dress(a *assets.Asset, o *render.Object) {
	if joint := s.bench.Selected(); s.weights && joint >= 0 {
		o.Model = s.brush.coloured.of(a, joint)
	} else if at := s.Selection(); at.Kind == core.Fitting && at.List == faces.key {
		o.Swaps = a.Model.Rig.Faces[a.Model.Rig.Face(at.Name)].Swaps
	}
}
