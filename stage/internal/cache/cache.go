// Package cache keeps sounds that were slow to make.
package cache

import (
	"container/list"
	"sync"

	"troupe/runtime/wave"
)

// Cache holds up to a number of bytes, and gives up first what was wanted longest ago. Any goroutine may use it.
type Cache[K comparable] struct {
	mu         sync.Mutex
	most, held int
	known      map[K]*list.Element
	order      list.List // of entries, the latest first
}

type entry[K comparable] struct {
	key K
	wave.Wave
}

func size(w wave.Wave) int { return 200 + 4*len(w.Samples) }

// New returns an empty one.
func New[K comparable](bytes int) *Cache[K] {
	return &Cache[K]{most: bytes, known: map[K]*list.Element{}}
}

// Find returns a sound if it is held. Its samples must not be changed.
func (c *Cache[K]) Find(key K) (wave.Wave, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element := c.known[key]; element != nil {
		c.order.MoveToFront(element)
		return element.Value.(entry[K]).Wave, true
	}
	return wave.Wave{}, false
}

// Get makes a sound unless it is held, and reports whether it has any samples. One with none is not kept.
func (c *Cache[K]) Get(key K, create func() wave.Wave) (wave.Wave, bool) {
	if w, found := c.Find(key); found {
		return w, true
	}
	w := create()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.known[key] == nil && len(w.Samples) > 0 {
		c.known[key], c.held = c.order.PushFront(entry[K]{key, w}), c.held+size(w)
	}
	for c.held > c.most && c.order.Len() > 1 {
		oldest := c.order.Remove(c.order.Back()).(entry[K])
		delete(c.known, oldest.key)
		c.held -= size(oldest.Wave)
	}
	return w, len(w.Samples) > 0
}
