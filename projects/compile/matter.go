package compile

import (
	"cmp"
	"math"
	"slices"

	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// Shapes are the words for the forms that a prop can fall as, in order.
var Shapes = []string{geom.Cuboid: "box", geom.Sphere: "sphere", geom.Cylinder: "cylinder"}

// matter gives a prop its mass, surface, form and tilt.
func (b *builder) matter(e *scene.Entity, source *document.Entity) {
	if e.Kind != scene.Prop {
		return
	}
	usual := gallery.MatterOf("")
	if !slices.Contains(b.models, source.Prop) {
		usual = gallery.MatterOf(source.Prop)
	}
	e.Matter = scene.Matter{Mass: document.Or(source.Mass, 0), Friction: document.Or(source.Friction, usual.Friction), Bounce: document.Or(source.Bounce, usual.Bounce), Form: usual.Form}
	if e.Mass > 0 {
		const lightest = 0.001 // kilograms
		e.Mass = max(e.Mass, lightest)
	}
	if source.Tilt != nil {
		e.Tilt = geom.Leaning(source.Tilt[0], source.Tilt[1])
	}
	if given := slices.Index(Shapes, source.Shape); given >= 0 {
		e.Form = geom.Form(given)
	}
	size := e.Bounds.Size()
	alike := func(a, b float32) bool { return math.Abs(float64(a-b)) <= 0.25*float64(cmp.Or(max(a, b), 1)) }
	if e.Form == geom.Cuboid || alike(size[0], size[2]) && (e.Form == geom.Cylinder || alike(size[0], size[1])) {
		return
	}
	if e.Form = geom.Cuboid; source.Shape != "" {
		b.warn(source.Origin.Key("shape"), e.Name+" is not round enough to be a "+source.Shape+", so it moves as a box", "make its width and depth alike, and a sphere's height too")
	}
}
