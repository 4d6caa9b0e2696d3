package document

// Graph is a file in modes/.
type Graph struct {
	Origin     Origin
	Start      string      `yaml:"start"`      // empty means the first mode
	AnyAt      *[2]float64 `yaml:"any_at"`     // where "any" is on the canvas
	Parameters []string    `yaml:"parameters"` // attributes that whoever has the graph must set
	Modes      []Mode      `yaml:"modes"`
	Edges      []Edge      `yaml:"edges" flow:"yes"`
	Notes      []Note      `yaml:"notes" flow:"yes"`
}

// Note is a remark on a graph's canvas. Play ignores it.
type Note struct {
	Origin Origin
	Text   string      `yaml:"text"`
	At     *[2]float64 `yaml:"at"`
}

// Mode is one state of a graph.
type Mode struct {
	Origin     Origin
	Name       string      `yaml:"name"`
	Priority   float64     `yaml:"priority"`
	At         *[2]float64 `yaml:"at"` // on the canvas
	Interrupt  bool        `yaml:"interrupt"`
	Graph      string      `yaml:"graph"` // its own, by name
	Enter      string      `yaml:"enter"`
	Exit       string      `yaml:"exit"`
	Behaviours []Behaviour `yaml:"behaviours" flow:"yes"`
}

// Behaviour is a line of script that a mode may pick.
type Behaviour struct {
	Origin Origin
	Do     string   `yaml:"do"`
	When   string   `yaml:"when"`
	Weight *float64 `yaml:"weight" range:"0,1000000"` // 1 unless given
	Once   bool     `yaml:"once"`
}

// Edge leads from a mode, or from scene.AnyMode, to another.
type Edge struct {
	Origin Origin
	From   string  `yaml:"from"`
	To     string  `yaml:"to"`
	When   string  `yaml:"when"`
	For    float64 `yaml:"for" range:"0,1000000" unit:"seconds"`
	After  float64 `yaml:"after" range:"0,1000000" unit:"seconds"`
	On     string  `yaml:"on" oneof:"success,failure"`
}

// Find returns the index of the mode with a name, or -1.
func (g *Graph) Find(name string) int {
	for i := range g.Modes {
		if g.Modes[i].Name == name {
			return i
		}
	}
	return -1
}
