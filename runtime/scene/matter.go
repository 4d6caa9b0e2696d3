package scene

import "troupe/runtime/geom"

// Matter is how an entity falls, slides and bounces.
type Matter struct {
	Mass     float64   // kilograms; 0 for a thing that stays where it is put
	Friction float64   // two things that touch have the geometric mean of theirs
	Bounce   float64   // the share of its speed that is left after a blow; two things have the greater of theirs
	Form     geom.Form // what fills its bounds, when it moves or has a BoxCollider
}

// Heavy is the mass, in kilograms, from which characters walk round a thing. A lighter one is pushed aside.
const Heavy = 20

// DefaultFriction is that of the floor, and of whatever is given none.
const DefaultFriction = 0.6

// Light reports whether the thing is movable, and pushed aside by whoever walks into it.
func (m Matter) Light() bool { return m.Mass > 0 && m.Mass < Heavy }
