package assets

import (
	"encoding/json"
	"slices"
	"sync"
)

// recent remembers the last few things that were worked out, so that a drag, an undo and a redo each find theirs.
// The zero value is ready.
type recent[K comparable, V any] []remembered[K, V]

type remembered[K comparable, V any] struct {
	key   K
	value V
}

func (r *recent[K, V]) get(key K, make func() V) V {
	const most = 3
	i := slices.IndexFunc(*r, func(known remembered[K, V]) bool { return known.key == key })
	found := remembered[K, V]{key: key}
	if i >= 0 {
		found = (*r)[i]
		*r = slices.Delete(*r, i, i+1)
	} else {
		found.value = make()
	}
	*r = slices.Insert((*r)[:min(len(*r), most-1)], 0, found)
	return found.value
}

// fingerprint is the same for settings that say the same, wherever in their file they stand.
func fingerprint[T any](settings T) string {
	text, _ := json.Marshal(settings) // plain data, which cannot fail
	return string(text)
}

// memo remembers many things, for any goroutine. The zero value is ready.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	known map[K]func() V
}

func (m *memo[K, V]) get(key K, make func() V) V {
	const most = 256 // dragging a key makes a new clip at each step
	m.mu.Lock()
	once := m.known[key]
	if once == nil {
		if once = sync.OnceValue(make); m.known == nil || len(m.known) >= most {
			m.known = map[K]func() V{}
		}
		m.known[key] = once
	}
	m.mu.Unlock()
	return once()
}
