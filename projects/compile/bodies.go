package compile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// bodyKey is all that an entity's look depends on.
type bodyKey struct {
	asset     *assets.Asset // nil for a prop of the gallery
	name      string
	character bool
	size      vec // zero for the model's own
	scale     float64
	colour    document.Colour
}

type assetKey struct {
	name   string
	colour document.Colour
}

// body is shared by the entities that look the same.
type body struct {
	assets.Fitted
	prop      gallery.Prop    // zero unless it is one of the gallery's that has parts
	collider  string          // unless the entity chooses
	triangles [][3]mgl32.Vec3 // once a mesh collider needs them
	round     int             // in which it was last used
}

// forgetBodies drops those that have long been unused: dragging a size leaves one at each step.
func (c *Compiler) forgetBodies() {
	const keepFor = 64 // rounds; a check builds every scene in turn
	c.round++
	maps.DeleteFunc(c.bodies, func(_ bodyKey, b *body) bool { return c.round-b.round > keepFor })
}

var helpers = map[string]scene.Kind{gallery.Marker: scene.Marker, gallery.Route: scene.Route, gallery.Zone: scene.Zone}

// fixtures, unlike helpers, are hidden by a project's own model of the same name.
var fixtures = map[string]scene.Kind{gallery.Light: scene.Light, gallery.Spotlight: scene.Light, gallery.Camera: scene.Viewpoint}

// embody gives an entity its kind, classes, look and collider.
func (b *builder) embody(e *scene.Entity, source *document.Entity) {
	name, scale := cmp.Or(source.Character, source.Prop), document.Or(source.Scale, 1)
	e.Classes = slices.Compact(slices.DeleteFunc([]string{source.Class, name}, func(class string) bool { return class == "" }))
	switch {
	case source.Character != "":
		if e.Kind = scene.Character; source.Prop != "" {
			b.fault(source.Origin.Key("prop"), "an entity is a character or a prop, not both", "keep one of them")
		}
	case source.Prop != "":
		e.Kind = cmp.Or(helpers[source.Prop], scene.Prop)
		if kind, ok := fixtures[source.Prop]; ok && !slices.Contains(b.models, source.Prop) {
			e.Kind = kind
		}
	}
	if e.Kind == scene.Light || source.Light != nil {
		e.Shine = shine(source, mgl32.Vec3{})
	}
	switch e.Kind {
	case scene.Route:
		for _, point := range source.Points {
			e.Points = append(e.Points, point.Mul(scale))
		}
		if e.Loop = document.Or(source.Loop, false); len(e.Points) == 0 {
			b.warn(source.Origin, "the route has no points", "give it some, such as points: [[0, 0, 0], [5, 0, 0]]")
		}
	case scene.Zone:
		e.Bounds = standing(document.Or(source.Size, gallery.DefaultSize(name)).Mul(scale))
	case scene.Character, scene.Prop:
		body := b.body(source, bodyKey{name: name, character: e.Kind == scene.Character, size: document.Or(source.Size, vec{}), scale: scale, colour: source.Colour})
		if body == nil {
			return
		}
		e.Look, e.Bounds = body.Look, body.Bounds
		if bulb := body.prop.Bulb; bulb != (mgl32.Vec3{}) {
			e.Shine = shine(source, bulb)
		} else if e.Shine != nil {
			e.Shine.From = e.Bounds.Centre()
		}
		switch collider := cmp.Or(source.Collider, body.collider); {
		case e.Kind == scene.Character || collider == "none":
		case collider == "parts" && body.prop.Solids != nil:
			e.Collider, e.Solids = scene.PartsCollider, body.prop.Solids
		case collider == "mesh":
			if body.triangles == nil {
				body.triangles = e.Look.Model.Triangles(e.Look.Hidden, e.Look.Fit)
			}
			e.Collider, e.Triangles = scene.MeshCollider, body.triangles
		default:
			e.Collider = scene.BoxCollider
		}
	}
}

// standing is a box of a size with its base on the origin.
func standing(size vec) model.Box {
	s := scene.Narrow(size)
	return model.Box{Min: mgl32.Vec3{-s[0] / 2, 0, -s[2] / 2}, Max: mgl32.Vec3{s[0] / 2, s[1], s[2] / 2}}
}

func (b *builder) asset(name string, colour document.Colour, named diag.Place) *assets.Asset {
	key := assetKey{name, colour}
	a, known := b.assets[key]
	if !known {
		asset, problems := b.library.Dressed(b.project, name, colour, named)
		a, b.assets[key], b.problems = asset, asset, append(b.problems, problems...)
	}
	return a
}

// body returns nil for a model that is unknown or cannot be read. A project's own model hides the gallery's,
// so that a larger gallery never changes an old project.
func (b *builder) body(source *document.Entity, key bodyKey) *body {
	field, other, offered, others := "prop", "character", gallery.Props(), cast.Presets()
	if key.character {
		field, other, offered, others = other, field, others, offered
	}
	at := source.Origin.Key(field)
	switch own := slices.Contains(b.models, key.name); {
	case own || key.character && slices.Contains(offered, key.name):
		if key.asset = b.asset(key.name, key.colour, at.Place()); key.asset == nil {
			return nil
		}
		if key.asset.OnlyClips() {
			b.fault(at, key.name+" holds only motion, and has nothing to show", "choose a character, and give it this as a clip")
			return nil
		}
	case slices.Contains(others, key.name):
		b.fault(at, key.name+" is a "+other+", not a "+field, "write "+other+": "+key.name)
		return nil
	case !slices.Contains(offered, key.name):
		built := slices.DeleteFunc(slices.Clone(b.models), func(name string) bool { return b.project.Path(document.ModelFile, name) != "" })
		b.problems.Add(b.project.Unknown(document.ModelFile, key.name, at.Place(), append(built, offered...)...))
		return nil
	}
	if b.bodies[key] == nil {
		b.bodies[key] = key.build()
	}
	b.bodies[key].round = b.round
	return b.bodies[key]
}

func (k bodyKey) build() *body {
	if k.asset != nil {
		return &body{Fitted: k.fit()}
	}
	design := gallery.Find(k.name)
	size, colour := cmp.Or(k.size, design.Size), cmp.Or(k.colour, document.Colour(design.Colour)).Linear()
	b := &body{Fitted: assets.Fitted{Look: &scene.Look{Fit: mgl32.Ident4(), Tint: colour}, Bounds: standing(size.Mul(k.scale))}}
	prop := design.Make(scene.Narrow(size), float32(k.scale), colour)
	if prop == nil {
		b.Look.Model = gallery.Shape(k.name, scene.Narrow(size.Mul(k.scale)))
		return b
	}
	b.prop, b.Look.Model, b.Look.Tint, b.collider = *prop, prop.Model, mgl32.Vec3{1, 1, 1}, "parts"
	if design.Slight {
		b.collider = "none"
	} else if prop.Sloped {
		b.collider = "mesh"
	}
	return b
}

func (k bodyKey) fit() assets.Fitted {
	fit := k.asset.AsProp
	if k.character {
		fit = k.asset.AsCharacter
	}
	look, bounds := *fit().Look, fit().Bounds
	if k.asset.Design == nil { // a built character wears its colour
		look.Tint = k.colour.Linear()
	}
	stretch := scene.Narrow(vec{k.scale, k.scale, k.scale})
	for axis, extent := range bounds.Size() {
		if k.size[axis] > 0 && extent > 0 {
			stretch[axis] *= float32(k.size[axis]) / extent
		}
	}
	scaling := mgl32.Scale3D(stretch.Elem())
	look.Fit = scaling.Mul4(look.Fit)
	look.Measure()
	return assets.Fitted{Look: &look, Bounds: bounds.Transformed(scaling)}
}
