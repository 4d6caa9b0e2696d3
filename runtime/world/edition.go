package world

import (
	"sync"

	"troupe/runtime/nav"
	"troupe/runtime/value"
)

// Edition is which solids a chart has. It can be kept without the chart's surfaces.
type Edition struct {
	Solids nav.Set

	key    uint64 // a sum over them, so that a change to one needs no look at the rest
	once   sync.Once
	digest uint64
}

// weight is what a solid adds to a key.
func weight(s *nav.Solid) uint64 {
	if s == nil {
		return 0
	}
	var d value.Digest
	d.Uint(s.Key)
	return d.Sum()
}

// Is reports whether two have the same solids. Either may be nil, for no chart.
func (e *Edition) Is(other *Edition) bool {
	return e == other || e != nil && other != nil && e.key == other.key
}

// Digest adds the solids. It is not the key, since saved replays hold hashes that were made in this way.
func (e *Edition) Digest(d *value.Digest) {
	if e == nil {
		d.Uint(0)
		return
	}
	e.once.Do(func() {
		var all value.Digest
		for s := range e.Solids.All() {
			all.Uint(s.Key)
		}
		e.digest = all.Sum()
	})
	d.Uint(e.digest)
}
