package document

// Control is a key, a gamepad's button and a button on the screen, any of which runs a line of script.
type Control struct {
	Origin  Origin
	Key     string `yaml:"key"`
	Button  string `yaml:"button"`
	Label   string `yaml:"label"`
	Picture string `yaml:"picture"`
	Colour  Colour `yaml:"colour"`
	Do      string `yaml:"do"`
}

// Focus is the area in front of a character that it is taken to attend to.
type Focus struct {
	Angle *float64 `yaml:"angle" range:"1,360" unit:"degrees"`
	Range *float64 `yaml:"range" range:"0.1,1000" unit:"body lengths"`
}
