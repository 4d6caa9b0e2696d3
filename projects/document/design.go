package document

// Design is the sliders and swatches of a character that the builder makes. What it leaves out is as in its preset.
type Design struct {
	Origin Origin
	Like   string `yaml:"like"` // a preset
}
