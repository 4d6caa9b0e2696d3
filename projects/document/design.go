package document

// Design is the sliders and swatches of a character that the builder makes. What it leaves out is as in its preset.
// The builder checks the ranges and the words, since those depend on the preset.
type Design struct {
	Origin Origin
	Like   string `yaml:"like"` // a preset

	Height *float64 `yaml:"height" unit:"metres"` // to the top of the head, or to an animal's back
	Build  *float64 `yaml:"build"`
	Head   *float64 `yaml:"head"`
	Skin   Colour   `yaml:"skin"` // of an animal, its muzzle

	Hair          string `yaml:"hair"`
	HairColour    Colour `yaml:"hair_colour"`
	Beard         string `yaml:"beard"`
	Glasses       string `yaml:"glasses"`
	Clothes       string `yaml:"clothes"`
	ClothesColour Colour `yaml:"clothes_colour"`
	TrimColour    Colour `yaml:"trim_colour"`
	LegsColour    Colour `yaml:"legs_colour"`
	ShoesColour   Colour `yaml:"shoes_colour"`
	Hat           string `yaml:"hat"`
	HatColour     Colour `yaml:"hat_colour"`

	Body        *float64 `yaml:"body"`
	Legs        *float64 `yaml:"legs"`
	Neck        *float64 `yaml:"neck"`
	Muzzle      *float64 `yaml:"muzzle"`
	Horns       *float64 `yaml:"horns"`
	Ears        string   `yaml:"ears"`
	Tail        string   `yaml:"tail"`
	Feet        string   `yaml:"feet"`
	Collar      string   `yaml:"collar"`
	Coat        Colour   `yaml:"coat"`
	Patches     *float64 `yaml:"patches"`
	PatchColour Colour   `yaml:"patch_colour"`
	Wool        *float64 `yaml:"wool"`
}
