package assist

import (
	"fmt"
	"slices"
	"strings"

	"troupe/projects/gallery"
	"troupe/runtime/builtins"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

func word(name, help string) Entry {
	return Entry{Kind: Keyword, Signature: script.Signature{Name: name, Help: help}}
}

// Fitting lists the names that can be given for a parameter, likeliest first. Variables and functions fit any, and are left out.
func (v *Vocabulary) Fitting(p script.Param) (names []Entry) {
	switch p.Type {
	case script.Entity, script.Spot, script.Anything:
		if p.Class != "" {
			return v.ofClass(p.Class)
		}
		return v.Entities
	case script.Audience:
		return append(v.Of(Entity), word("all", "Everyone within earshot."))
	case script.Way:
		return v.ofClass(gallery.Route)
	case script.Bool:
		return words("true", "false")
	case script.Class:
		return v.Classes
	case script.Relation, script.Meaning, script.Told:
		return v.Of(Belief, Goal)
	case script.InteractionName, script.SpotName, script.AttributeName:
		return v.FittingOn(p, "")
	case script.ClipName:
		return v.Clips
	case script.FaceName:
		return v.Faces
	case script.StyleName:
		return v.Styles
	case script.ModeName:
		return v.Modes
	case script.PatternName:
		return v.patterns()
	case script.SoundName:
		for _, sound := range v.scene.Sounds {
			names = append(names, word(sound.Name, fmt.Sprintf("%s It lasts %.1f s.", sound.About, sound.Seconds)))
		}
	case script.CameraName:
		for _, name := range v.scene.Cameras() {
			names = append(names, word(name, ""))
		}
	case script.SceneName:
		for _, name := range v.scene.Scenes {
			names = append(names, word(name, ""))
		}
	case script.PictureName:
		for i := range v.scene.Pictures {
			names = append(names, word(v.scene.Pictures[i].Name, ""))
		}
		names = append(names, word(builtins.Undone, "Its own surface."))
	}
	return names
}

// entitiesThat lists the scene's entities that pass a test.
func (v *Vocabulary) entitiesThat(pass func(*scene.Entity) bool) []Entry {
	return slices.DeleteFunc(v.Of(Entity), func(e Entry) bool {
		i := v.scene.Find(e.Name)
		return i < 0 || !pass(&v.scene.Entities[i])
	})
}

func (v *Vocabulary) ofClass(class string) []Entry {
	return v.entitiesThat(func(e *scene.Entity) bool { return slices.Contains(e.Classes, class) })
}

// patterns lists what a script can make more of: the entities, and the gallery's movable props.
func (v *Vocabulary) patterns() []Entry {
	names := slices.DeleteFunc(v.Of(Entity), func(e Entry) bool { return e.Name == "world" })
	for _, design := range gallery.Designs() {
		if gallery.UsualMass(design.Name) > 0 && !slices.ContainsFunc(names, func(e Entry) bool { return e.Name == design.Name }) {
			names = append(names, word(design.Name, design.About))
		}
	}
	return names
}

// OfFirst reports whether a parameter names something that the call's first argument has.
func OfFirst(p script.Param) bool {
	return p.Type == script.InteractionName || p.Type == script.SpotName || p.Type == script.AttributeName
}

// Having lists the props that have something for such a parameter to name.
func (v *Vocabulary) Having(p script.Param) []Entry {
	return v.entitiesThat(func(e *scene.Entity) bool {
		return p.Type == script.InteractionName && len(e.Interactions) > 0 || p.Type == script.SpotName && len(e.Spots) > 0 ||
			p.Type == script.AttributeName && len(e.Attributes) > 0 && e.Kind == scene.Prop
	})
}

// FittingOn is Fitting for a later argument of a call whose first is given: a prop's own interactions, spots or
// attributes if that names one, and else those of all.
func (v *Vocabulary) FittingOn(p script.Param, first string) []Entry {
	if !OfFirst(p) {
		return v.Fitting(p)
	}
	props := v.scene.Entities
	if i := v.find(first); i >= 0 {
		props = props[i : i+1]
	}
	var found []Entry
	add := func(e Entry) {
		if !slices.ContainsFunc(found, func(other Entry) bool { return other.Name == e.Name }) {
			found = append(found, e)
		}
	}
	for i := range props {
		switch e := &props[i]; p.Type {
		case script.InteractionName:
			for _, index := range e.Interactions {
				in := &v.scene.Interactions[index]
				add(Entry{Kind: Interaction, Signature: script.Signature{Name: in.Name, Help: describeInteraction(in)}, Place: in.Place})
			}
		case script.SpotName:
			for _, spot := range e.Spots {
				add(Entry{Kind: Spot, Signature: script.Signature{Name: spot.Name, Help: "A spot to " + scene.SpotKinds[spot.Kind] + "."}})
			}
		default:
			for _, a := range e.Attributes {
				add(Entry{Kind: Attribute, Signature: script.Signature{Name: a.Name}})
			}
		}
	}
	return found
}

// find returns the index of the entity that a word stands for, in quotes or not, or -1.
func (v *Vocabulary) find(word string) int {
	if word == program.It {
		word = v.at.Prop
	}
	return v.scene.Find(strings.Trim(word, `"`))
}

func describeInteraction(in *scene.Interaction) (help string) {
	for _, with := range in.With {
		help += "It takes " + with.Source + ". "
	}
	if in.Needs.Source != "" {
		help += "It needs " + in.Needs.Source + ". "
	}
	if in.Gives.Source != "" {
		help += "It gives " + in.Gives.Source + "."
	}
	return help
}

// Names reports whether a word stands for one of the scene's entities.
func (v *Vocabulary) Names(word string) bool { return v.find(word) >= 0 }
