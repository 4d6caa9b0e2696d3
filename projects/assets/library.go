// Package assets brings models and scripts into a project, and reads its models at the size that they are used.
package assets

import (
	"crypto/sha256"
	"sync"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Library reads a project's models, each once for as long as its files stay the same. Any goroutine may use it.
// The zero value is ready.
type Library struct {
	mu     sync.Mutex
	models map[string]*loaded // by path
}

// loaded is one reading of a model's file.
type loaded struct {
	model    *model.Model // nil if it could not be read
	problems diag.List
	sums     map[string][sha256.Size]byte // of every file that was asked for

	gaits    [3]int // guessed
	measured map[int]stride
	fits     map[string]*Asset // by the settings that shape them
}

func (l *loaded) current(s *document.Snapshot) bool {
	for file, sum := range l.sums {
		if s.Sum(file) != sum {
			return false
		}
	}
	return true
}

func (l *Library) load(s *document.Snapshot, file string) *loaded {
	if known := l.models[file]; known != nil && known.current(s) {
		return known
	}
	if l.models == nil {
		l.models = map[string]*loaded{}
	}
	for other := range l.models {
		if _, there := s.Bytes(other); !there {
			delete(l.models, other)
		}
	}
	fresh := read(s, file)
	if fresh.model != nil {
		fresh.gaits[0], fresh.gaits[1], fresh.gaits[2] = fresh.model.GuessGaits()
	}
	l.models[file] = fresh
	return fresh
}
