package link

import (
	"troupe/runtime/geom"
	"troupe/runtime/value"
)

// Anatomy tells a mind where the joints and limbs are of the entities that it knows. Posing a skeleton is costly, so
// it is done only on being asked.
type Anatomy interface {
	// Part returns a joint, socket or spot of an entity as an entity of its own, or nil.
	Part(of *Percept, name string) *Percept
	// Shapes appends what an entity is made of: a character's limbs, the flesh of a joint, or else its one shape.
	Shapes(p *Percept, into []geom.Convex) []geom.Convex
}

// PartSeparator stands between an entity's name and its part's.
const PartSeparator = '.'

// PartName is the name by which a part is an entity.
func PartName(of value.Value, part string) value.Value {
	return value.Text(of.Text() + string(PartSeparator) + part)
}
