package cast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/diag"
)

type design = document.Design

// Control is one slider, choice or swatch of a design. Exactly one of Number, Word and Colour is set.
type Control struct {
	Key, Label, Group string

	Number   func(*document.Design) **float64
	Min, Max float64
	Unit     string

	Word    func(*document.Design) *string
	Options []string

	Colour func(*document.Design) *document.Colour
}

func slider(key, label string, field func(*design) **float64) Control {
	return Control{Key: key, Label: label, Number: field, Max: 1}
}

func choice(key, label, options string, field func(*design) *string) Control {
	return Control{Key: key, Label: label, Word: field, Options: strings.Fields(options)}
}

func swatch(key, label string, field func(*design) *document.Colour) Control {
	return Control{Key: key, Label: label, Colour: field}
}

func height(least, most float64) Control {
	return Control{Key: "height", Label: "Height", Number: func(d *design) **float64 { return &d.Height }, Min: least, Max: most, Unit: "m"}
}

func group(name string, controls ...Control) []Control {
	for i := range controls {
		controls[i].Group = name
	}
	return controls
}

var (
	buildControl = slider("build", "Build", func(d *design) **float64 { return &d.Build })
	headControl  = slider("head", "Head", func(d *design) **float64 { return &d.Head })

	personControls = slices.Concat(
		group("Body", height(1, 2.2), buildControl, headControl,
			swatch("skin", "Skin", func(d *design) *document.Colour { return &d.Skin })),
		group("Hair",
			choice("hair", "Style", "none short spiky curly bob long bun ponytail balding", func(d *design) *string { return &d.Hair }),
			choice("beard", "Beard", "none moustache full", func(d *design) *string { return &d.Beard }),
			swatch("hair_colour", "Colour", func(d *design) *document.Colour { return &d.HairColour })),
		group("Clothes",
			choice("clothes", "Style", "tee shorts jumper suit waistcoat overalls dress coat", func(d *design) *string { return &d.Clothes }),
			swatch("clothes_colour", "Colour", func(d *design) *document.Colour { return &d.ClothesColour }),
			swatch("trim_colour", "Trim", func(d *design) *document.Colour { return &d.TrimColour }),
			swatch("legs_colour", "Legs", func(d *design) *document.Colour { return &d.LegsColour }),
			swatch("shoes_colour", "Shoes", func(d *design) *document.Colour { return &d.ShoesColour })),
		group("Hat and glasses",
			choice("hat", "Hat", "none cap beanie straw bowler top chef", func(d *design) *string { return &d.Hat }),
			swatch("hat_colour", "Colour", func(d *design) *document.Colour { return &d.HatColour }),
			choice("glasses", "Glasses", "none round square", func(d *design) *string { return &d.Glasses })))

	animalControls = slices.Concat(
		group("Body", height(0.25, 2), buildControl,
			slider("body", "Length", func(d *design) **float64 { return &d.Body }),
			slider("legs", "Legs", func(d *design) **float64 { return &d.Legs }),
			slider("neck", "Neck", func(d *design) **float64 { return &d.Neck }),
			choice("feet", "Feet", "hooves paws", func(d *design) *string { return &d.Feet }),
			choice("tail", "Tail", "none stub tuft brush", func(d *design) *string { return &d.Tail })),
		group("Head", headControl,
			slider("muzzle", "Muzzle", func(d *design) **float64 { return &d.Muzzle }),
			slider("horns", "Horns", func(d *design) **float64 { return &d.Horns }),
			choice("ears", "Ears", "side floppy pointed", func(d *design) *string { return &d.Ears }),
			choice("collar", "Collar", "none plain bell", func(d *design) *string { return &d.Collar })),
		group("Coat",
			swatch("coat", "Colour", func(d *design) *document.Colour { return &d.Coat }),
			slider("wool", "Wool", func(d *design) **float64 { return &d.Wool }),
			slider("patches", "Patches", func(d *design) **float64 { return &d.Patches }),
			swatch("patch_colour", "Markings", func(d *design) *document.Colour { return &d.PatchColour }),
			swatch("skin", "Muzzle", func(d *design) *document.Colour { return &d.Skin })))
)

// Controls lists what can be set on a design of this kind, in the order of the builder's panel. It is read-only.
func Controls(d document.Design) []Control {
	if TwoLegged(d) {
		return personControls
	}
	return animalControls
}

// Given reports whether a design sets the control, rather than leaving it to the preset.
func (c Control) Given(d document.Design) bool {
	switch {
	case c.Number != nil:
		return *c.Number(&d) != nil
	case c.Word != nil:
		return *c.Word(&d) != ""
	}
	return *c.Colour(&d) != ""
}

// Copy gives one design another's value of the control.
func (c Control) Copy(into *document.Design, from document.Design) {
	switch {
	case c.Number != nil:
		*c.Number(into) = *c.Number(&from)
	case c.Word != nil:
		*c.Word(into) = *c.Word(&from)
	default:
		*c.Colour(into) = *c.Colour(&from)
	}
}

// Complete returns a design with every one of its Controls set: what is left out, or is wrong, is as in its preset.
func Complete(d document.Design) (document.Design, diag.List) {
	var problems diag.List
	whole, known := preset(cmp.Or(d.Like, presets[0].Like))
	if !known {
		problems.Add(diag.Errorf(d.Origin.Key("like").Place(), "there is no preset called %s", d.Like).
			Suggest(diag.DidYouMean(d.Like, Presets(), "use one of "+strings.Join(Presets(), ", "))))
	}
	own := Controls(whole)
	for _, c := range own {
		if !c.Given(d) {
			continue
		}
		if fault, remedy := c.check(d); fault != "" {
			problems.Add(diag.Errorf(d.Origin.Key(c.Key).Place(), "%s", fault).Suggest(remedy))
		} else {
			c.Copy(&whole, d)
		}
	}
	for _, c := range slices.Concat(personControls, animalControls) {
		if known && c.Given(d) && !slices.ContainsFunc(own, func(o Control) bool { return o.Key == c.Key }) {
			problems.Add(diag.Warningf(d.Origin.Key(c.Key).Place(), "%s does nothing on a body like %s", c.Key, whole.Like).Suggest("take it out"))
		}
	}
	return whole, problems
}

func (c Control) check(d design) (fault, remedy string) {
	if c.Number != nil {
		if v := **c.Number(&d); !(v >= c.Min && v <= c.Max) {
			return fmt.Sprintf("%s cannot be %g", c.Key, v), strings.TrimSpace(fmt.Sprintf("use a number from %g to %g %s", c.Min, c.Max, c.Unit))
		}
	}
	if c.Word != nil {
		if word := *c.Word(&d); !slices.Contains(c.Options, word) {
			return fmt.Sprintf("%s cannot be %s", c.Key, word), diag.DidYouMean(word, c.Options, "use one of "+strings.Join(c.Options, ", "))
		}
	}
	return "", ""
}
