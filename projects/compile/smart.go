package compile

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

var gallerySmart = sync.OnceValue(func() map[string]document.Smart {
	all := map[string]document.Smart{}
	for _, prop := range gallery.Props() {
		if data := gallery.Settings(prop); data != nil {
			settings, _ := document.ReadSettings(scene.GalleryFolder+prop+".yaml", data) // a test reads each for its faults
			all[prop] = settings.Smart()
		}
	}
	return all
})

// GallerySmart is what the gallery gives a prop. It gives nothing to a project's own model of the same name.
func GallerySmart(s *document.Snapshot, prop string) document.Smart {
	if s.Path(document.ModelFile, prop) != "" {
		return document.Smart{}
	}
	return gallerySmart()[prop]
}

// SharedSmart is what all props of one model have.
func SharedSmart(s *document.Snapshot, prop string) (document.Smart, diag.List) {
	settings, problems := s.Settings(prop)
	return settings.Smart().Over(GallerySmart(s, prop)), problems
}

// smarten gives an entity its spots, moving parts and interactions, and the attributes that its model has for it.
func (b *builder) smarten(e *scene.Entity, source *document.Entity) {
	shared, problems := SharedSmart(b.project, cmp.Or(source.Character, source.Prop))
	b.problems.Add(problems...)
	all := source.Smart().Over(shared)
	e.Attributes = all.Attributes
	scale := document.Or(source.Scale, 1)
	b.movingParts(e, all.Moving, scale)
	b.cues(e, all.Sounds)
	names := map[string]bool{}
	for i := range all.Spots {
		if spot := &all.Spots[i]; !spot.Deleted && b.named(names, "spot", spot.Name, spot.Origin) {
			b.spot(e, spot, scale)
		}
	}
	clear(names)
	for i := range all.Interactions {
		if in := &all.Interactions[i]; !in.Deleted && b.named(names, "interaction", in.Name, in.Origin) {
			e.Interactions = append(e.Interactions, b.interaction(in))
		}
	}
}

// named reports whether something has a name that none of its fellows has, and notes it.
func (b *builder) named(taken map[string]bool, what, name string, at document.Origin) bool {
	switch {
	case name == "":
		b.lacks(at, "name", "the "+what+" has no name", "give it one")
	case taken[name]:
		b.fault(at.Key("name"), fmt.Sprintf("there is already a %s named %s", what, name), "choose another name")
	default:
		taken[name] = true
		return true
	}
	return false
}

// SpotBase is the point from which a spot's at is measured.
func SpotBase(e *scene.Entity, spot *document.Spot) vec {
	size, from := scene.Widen(e.Bounds.Size()), document.Or(spot.From, vec{})
	return vec{from[0] * size[0], from[1] * size[1], from[2] * size[2]}
}

func (b *builder) spot(e *scene.Entity, source *document.Spot, scale float64) {
	spot := scene.Spot{
		Name: source.Name, Kind: scene.SpotKind(max(slices.Index(scene.SpotKinds, source.Kind), 0)), Facing: source.Facing,
		At:   SpotBase(e, source).Add(document.Or(source.At, vec{}).Mul(scale)),
		Part: slices.IndexFunc(e.Moving, func(p scene.MovingPart) bool { return p.Name == source.Part }),
	}
	if source.Part != "" && spot.Part < 0 && e.Look != nil {
		b.warn(source.Origin.Key("part"), "there is no moving part named "+source.Part+", so the spot stays where it is", "add one under moving")
	}
	count, width := 1, float64(e.Bounds.Size()[0])
	if source.Every != nil {
		count = max(1, min(int(width / *source.Every), scene.MaxSpots/2))
	}
	if len(e.Spots)+count > scene.MaxSpots {
		b.fault(source.Origin, fmt.Sprintf("a prop has at most %d spots", scene.MaxSpots), "split it into several props")
		return
	}
	for i := range count {
		each := spot
		if each.At[0] += width * ((float64(i)+0.5)/float64(count) - 0.5); i > 0 {
			each.Name = fmt.Sprintf("%s_%d", spot.Name, i+1)
		}
		e.Spots = append(e.Spots, each)
	}
}

// interaction returns its index among the scene's. Props that take one from the same place share it.
func (b *builder) interaction(source *document.Interaction) int {
	at := source.Origin
	if known := slices.IndexFunc(b.interactions, func(in scene.Interaction) bool { return in.Place == at.Key("name").Place() }); known >= 0 {
		return known
	}
	b.interactions = append(b.interactions, scene.Interaction{
		Name: source.Name, Place: at.Key("name").Place(), With: lines(at, "with", source.With), Shared: source.Shared,
		Needs: at.Key("needs").Text(source.Needs), Gives: at.Key("gives").Text(source.Gives), Cost: at.Key("cost").Text(source.Cost),
		Steps: lines(at, "steps", source.Steps), Finally: lines(at, "finally", source.Finally),
	})
	return len(b.interactions) - 1
}
