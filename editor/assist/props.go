package assist

import (
	"slices"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

// FittingOn is Fitting for a later argument of a call whose first is given: a prop's own interactions, spots or
// attributes if that names one, and else those of all.
func (v *Vocabulary) FittingOn(p script.Param, first string) []Entry {
	if p.Type != script.InteractionName && p.Type != script.SpotName && p.Type != script.AttributeName {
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

// find returns the index of the entity that a word stands for, or -1.
func (v *Vocabulary) find(word string) int {
	if word == program.It {
		word = v.prop
	}
	return v.scene.Find(word)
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

// Usable lists the entities that have interactions.
func (v *Vocabulary) Usable() []Entry {
	return slices.DeleteFunc(v.Of(Entity), func(e Entry) bool {
		i := v.scene.Find(e.Name)
		return i < 0 || len(v.scene.Entities[i].Interactions) == 0
	})
}
