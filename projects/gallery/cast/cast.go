// Package cast builds the gallery's characters from sliders and swatches, and keys their clips to fit.
//
// A body is modelled at one standard size, as a coarse cage of rings that is smoothed and then painted, and is
// scaled to its height last. Its left is +X and it faces +Z.
package cast

import (
	"cmp"
	"slices"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Presets names the ready-made designs. The first is the plain human.
func Presets() []string {
	names := make([]string, len(presets))
	for i, p := range presets {
		names[i] = p.Like
	}
	return names
}

// TwoLegged reports whether a design is a person, and not an animal.
func TwoLegged(d document.Design) bool {
	whole, _ := preset(d.Like)
	return whole.Coat == ""
}

// Dressed gives a design a colour for its main clothes, or its coat.
func Dressed(d document.Design, c document.Colour) document.Design {
	switch {
	case c == "":
	case TwoLegged(d):
		d.ClothesColour = c
	default:
		d.Coat = c
	}
	return d
}

// Build makes a rigged body with no clips: in metres, standing on the origin and facing +Z.
// It always makes one; whatever is wrong in the design is as in its preset.
func Build(d document.Design) (*model.Model, diag.List) {
	d, problems := Complete(d)
	if TwoLegged(d) {
		return newPerson(d).model(), problems
	}
	return newAnimal(d).model(), problems
}

// Keyed is one of the gallery's clips. It is keyed the first time that it is wanted, by any goroutine.
type Keyed struct {
	Name string
	Get  func() *keys.Clip
}

// Clips keys all of a design's Repertoire.
func Clips(d document.Design) (all []*keys.Clip) {
	for _, keyed := range Repertoire(d) {
		all = append(all, keyed.Get())
	}
	return all
}

// Repertoire lists the gallery's clips for a design's body.
func Repertoire(d document.Design) []Keyed {
	d, _ = Complete(d)
	if TwoLegged(d) {
		return newPerson(d).clips()
	}
	return newAnimal(d).clips()
}

// Voice is the kind of voice that suits a design: one of scene.VoiceKinds.
func Voice(d document.Design) string {
	whole, _ := preset(d.Like)
	switch {
	case whole.Coat != "":
		return whole.Like
	case whole.Like == "elder":
		return "old_woman"
	case whole.Like == "boss":
		return "old_man"
	case cmp.Or(d.Beard, whole.Beard) == none && slices.Contains([]string{"long", "bob", "bun", "ponytail"}, cmp.Or(d.Hair, whole.Hair)):
		return "woman"
	}
	return "man"
}
