package link

import (
	"math"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Change asks the world to set an attribute at the end of the tick.
type Change struct {
	Entity int
	Name   string
	Value  value.Value
	Add    bool // the Value is a number to add
	Place  diag.Place
}

// To returns a table of attributes after the change. It reports false if a number cannot be added to what is there.
func (c *Change) To(attributes value.Value) (value.Value, bool) {
	v, old := c.Value, attributes.Get(c.Name)
	if c.Add {
		v = value.Number(old.Number() + v.Number())
		if (old.Kind() != value.NumberKind && old.Kind() != value.Missing) || math.IsInf(v.Number(), 0) {
			return attributes, false
		}
	}
	if v.Equal(old) {
		return attributes, true
	}
	return attributes.With(c.Name, v), true
}
