package document

// Voice is how an entity speaks: a kind of voice, and whatever differs from it.
type Voice struct {
	Origin     Origin
	Like       string      `yaml:"like" oneof:"man,woman,child,old_man,old_woman,giant,robot,cow,sheep,dog,babble,silent"`
	Pitch      *float64    `yaml:"pitch" range:"0.5,2"` // times the kind's
	Pace       *float64    `yaml:"pace" range:"0.5,2"`
	Language   string      `yaml:"language"`
	Recordings []Recording `yaml:"recordings"`
}

// Recording gives one of a voice's lines a sound in place of synthetic speech.
type Recording struct {
	Origin Origin
	Line   string `yaml:"line"`
	Sound  string `yaml:"sound"`
}

// Ambient is a sound that goes round and round behind a scene.
type Ambient struct {
	Origin Origin
	Sound  string   `yaml:"sound"`
	Volume *float64 `yaml:"volume" range:"0,2"`
}

// Cue is a sound that an entity makes by itself. Like a Spot, it takes the place of one of the same name.
type Cue struct {
	Origin  Origin
	Name    string   `yaml:"name"`
	Sound   string   `yaml:"sound"` // its name, unless given
	By      string   `yaml:"by"`    // an attribute; with none it always plays
	When    string   `yaml:"when" oneof:"while,on,off,change"`
	Volume  *float64 `yaml:"volume" range:"0,2"`
	Deleted bool     `yaml:"deleted"`
}
