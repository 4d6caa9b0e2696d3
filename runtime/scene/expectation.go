package scene

// Demand is when an expectation's condition must hold.
type Demand string

// The demands, by their keys in a scene.
const (
	Eventually Demand = "eventually"
	Never      Demand = "never"
	AtEnd      Demand = "at_end"
)

// Expectation is something that a run should bear out.
type Expectation struct {
	Demand    Demand
	Condition Text
	Who       int     // the entity in whose mind the condition is tested, or -1 for the true world
	Within    float64 // seconds for which it applies; 0 for the whole run
}
