package compile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/formats/limit"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

type vec = mgl64.Vec3

// What a character has unless it is given its own.
const (
	DefaultSpeed      = 1.4 // m/s
	DefaultSightRange = 15  // metres
	DefaultSightAngle = 160 // degrees
)

// roster finds entities by name.
type roster map[string]int

func (b *builder) entities(written []document.Entity) []scene.Entity {
	entities, sources, names := make([]scene.Entity, len(written)), make([]document.Entity, len(written)), roster{}
	modest := b.checkInherited(written)
	for i := range written {
		if sources[i] = (document.Entity{Origin: written[i].Origin, Name: written[i].Name}); modest {
			var problems diag.List
			sources[i], problems = b.project.Resolve(written[i])
			b.problems.Add(problems...)
		}
		entities[i].Name = b.name(&sources[i], i, names, sources)
		names[entities[i].Name] = i
	}
	for i := range entities {
		b.entity(&entities[i], &sources[i], names)
	}
	b.breakRings(entities, sources)
	b.seatAll(entities, sources, names)
	b.fitSockets(entities, sources)
	return entities
}

// checkInherited reports whether entities take few enough values from templates, which each gets a copy of.
func (b *builder) checkInherited(written []document.Entity) bool {
	values := 0
	for i := range written {
		if values += b.project.Inherited(written[i].Like); values > limit.YAMLValues {
			b.fault(written[i].Origin.Key("like"), fmt.Sprintf("the entities take more than %d values from their templates", limit.YAMLValues),
				"make the templates smaller, or use fewer entities")
			return false
		}
	}
	return true
}

// entity builds all of an entity but its name.
func (b *builder) entity(e *scene.Entity, source *document.Entity, names roster) {
	e.Place, e.Attributes, e.Mind = source.Origin.Place(), source.Attributes, b.mind(source)
	e.Position, e.Facing = document.Or(source.Position, vec{}), document.Or(source.Facing, 0)
	if e.Parent = -1; source.Parent != "" {
		e.Parent = b.find(names, source.Parent, source.Origin.Key("parent"))
	}
	b.embody(e, source)
	b.smarten(e, source)
	b.matter(e, source)
	b.giveVoice(e, source)
	b.checkKeys(e.Kind, source)
	switch e.Kind {
	case scene.Viewpoint:
		e.Lens = b.lens(source, names)
	case scene.Character:
		b.character(e, source, names)
	case scene.Prop:
		enliven(e, source)
	}
}

// name returns an entity's name, or a stand-in for one that it cannot have.
func (b *builder) name(e *document.Entity, index int, names roster, all []document.Entity) string {
	first, taken := names[e.Name]
	switch err := document.CheckEntityName(e.Name); {
	case e.Name == "":
		b.lacks(e.Origin, "name", "the entity has no name", "give it one, such as name: guard")
	case err != nil:
		b.fault(e.Origin.Key("name"), err.Error(), "")
	case taken:
		b.fault(e.Origin.Key("name"), fmt.Sprintf("there is already an entity named %s, on line %d", e.Name, all[first].Origin.Place().Line), "choose another name")
	default:
		return e.Name
	}
	return fmt.Sprintf(" entity %d", index+1) // no sound name begins with a space
}

// maxSuggestions bounds the search for near names, which takes time in proportion to the scene.
const maxSuggestions = 200

func (b *builder) find(names roster, name string, at document.Origin) int {
	if i, ok := names[name]; ok {
		return i
	}
	remedy := ""
	if len(b.problems) < maxSuggestions {
		remedy = diag.DidYouMean(name, slices.Collect(maps.Keys(names)), "")
	}
	b.fault(at, fmt.Sprintf("there is no entity named %q", name), remedy)
	return -1
}

// breakRings reports each entity that is its own ancestor, and takes its parent away.
func (b *builder) breakRings(entities []scene.Entity, sources []document.Entity) {
	reachedFrom := make([]int, len(entities)) // 1 + the entity whose climb first came here
	for start := range entities {
		i := start
		for ; i >= 0 && reachedFrom[i] == 0; i = entities[i].Parent {
			reachedFrom[i] = start + 1
		}
		if i >= 0 && reachedFrom[i] == start+1 {
			b.fault(sources[i].Origin.Key("parent"), fmt.Sprintf("%s is under itself, by way of its parent %s", entities[i].Name, sources[i].Parent), "remove one parent")
			entities[i].Parent = -1
		}
	}
}

func (b *builder) character(e *scene.Entity, source *document.Entity, names roster) {
	radius, speed := 0.3, float64(DefaultSpeed)
	a := b.assets[assetKey{source.Character, source.Colour}]
	person := a != nil && a.Design != nil && cast.TwoLegged(*a.Design)
	if a != nil && a.Design != nil && !person && e.Look != nil { // an animal keeps the pace that its legs were keyed for
		speed = cmp.Or(mgl64.Round(e.Look.Styles[0].Walk().Speed*e.Look.Stride(), 1), speed)
	}
	if person && !slices.Contains(e.Classes, gallery.Human) {
		e.Classes = append(e.Classes, gallery.Human)
	}
	if size := e.Bounds.Size(); size[1] > 0 && (!person || source.Scale != nil || source.Size != nil) {
		// A slim figure needs room for its arms, and a stout one none for its sword.
		girth := max(size[1]/6, min(size[1]/4, size[0]/2, size[2]/2))
		radius = mgl64.Round(mgl64.Clamp(float64(girth), 0.1, 2), 2)
	}
	e.Speed, e.Radius = document.Or(source.Speed, speed), document.Or(source.Radius, radius)
	sight := document.Or(source.Sight, document.Sight{})
	e.Sight = scene.Sight{Range: document.Or(sight.Range, DefaultSightRange), Angle: document.Or(sight.Angle, DefaultSightAngle)}
	focus := document.Or(source.Focus, document.Focus{})
	e.Focus = scene.Focus{Angle: document.Or(focus.Angle, 0), Range: document.Or(focus.Range, 0)}
	e.Hearing, e.Coarse, e.Remote = source.Hearing, document.Or(source.Coarse, false), document.Or(source.Remote, false)
	if source.Knows.Names == nil {
		word := cmp.Or(source.Knows.Word, document.KnowsAll)
		e.Knows.All, e.Knows.Scenery = word == document.KnowsAll, word == document.KnowsScenery
	}
	for i, name := range source.Knows.Names {
		if known := b.find(names, name, source.Origin.Key("knows").Item(i)); known >= 0 {
			e.Knows.Listed = append(e.Knows.Listed, known)
		}
	}
}

// enliven gives a prop the senses and the speed that are written for it.
func enliven(e *scene.Entity, source *document.Entity) {
	if e.Speed, e.Hearing = document.Or(source.Speed, 0), source.Hearing; source.Sight != nil || e.Speed > 0 {
		sight := document.Or(source.Sight, document.Sight{})
		e.Sight = scene.Sight{Range: document.Or(sight.Range, DefaultSightRange), Angle: document.Or(sight.Angle, 360)}
	}
}

var kindWords = [...]string{
	scene.Group: "a group", scene.Character: "a character", scene.Prop: "a prop",
	scene.Marker: "a " + gallery.Marker, scene.Route: "a " + gallery.Route, scene.Zone: "a " + gallery.Zone,
	scene.Light: "a " + gallery.Light, scene.Viewpoint: "a " + gallery.Camera,
}

// checkKeys warns of keys that do nothing for a kind of entity.
func (b *builder) checkKeys(kind scene.Kind, e *document.Entity) {
	for _, key := range [...]string{"character", "prop"} {
		if kind == scene.Group && e.Origin.Has(key) {
			b.lacks(e.Origin, key, key+" is empty", "name one, or remove the key to make a group")
		}
	}
	character, sized := kind == scene.Character, kind == scene.Character || kind == scene.Prop || kind == scene.Zone
	lively := character || kind == scene.Prop
	for _, key := range [...]struct {
		name        string
		given, fits bool
	}{
		{"speed", e.Speed != nil, lively}, {"radius", e.Radius != nil, character}, {"sight", e.Sight != nil, lively},
		{"hearing", e.Hearing != nil, lively}, {"coarse", e.Coarse != nil, character}, {"remote", e.Remote != nil, character},
		{"focus", e.Focus != nil, character}, {"stance", e.Stance != "", character}, {"seat", e.Seat != "", character},
		{"size", e.Size != nil, sized}, {"scale", e.Scale != nil, sized || kind == scene.Route},
		{"collider", e.Collider != "" && e.Collider != "none", kind == scene.Prop},
		{"mass", e.Mass != nil, kind == scene.Prop}, {"friction", e.Friction != nil, kind == scene.Prop}, {"bounce", e.Bounce != nil, kind == scene.Prop},
		{"shape", e.Shape != "", kind == scene.Prop}, {"tilt", e.Tilt != nil, kind == scene.Prop},
		{"lens", e.Lens != nil, kind == scene.Viewpoint}, {"follow", e.Follow != "", kind == scene.Viewpoint},
		{"points", e.Points != nil, kind == scene.Route}, {"loop", e.Loop != nil, kind == scene.Route},
	} {
		if key.given && !key.fits {
			remedy := "remove it"
			if kind == scene.Group {
				remedy = "give the entity a character or prop"
			}
			b.warn(e.Origin.Key(key.name), key.name+" does nothing for "+kindWords[kind], remedy)
		}
	}
}
