// Package assets brings models and scripts into a project, and gives its models and the gallery's as they are
// used: with their settings applied, and with every clip that fits them.
package assets

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
	"sync"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Library reads a project's models, each once for as long as its files stay the same. Any goroutine may use it.
// The zero value is ready.
type Library struct {
	mu     sync.Mutex
	models map[string]*loaded   // by path
	sounds map[string]*measured // likewise
	stages map[wearing]*stages
	edits  map[string]*builds // by their names in clips/

	// For the snapshot that was last asked about.
	now   *document.Snapshot
	sum   [sha256.Size]byte // of its models, settings and clips
	lists map[*figure]Clips
}

// wearing is a model's name and, for a built character, the colour of its clothes if that is not its own.
type wearing struct {
	name   string
	colour document.Colour
}

// turnTo makes ready for questions about a snapshot, and forgets the models and clips that it lacks.
func (l *Library) turnTo(s *document.Snapshot) {
	if l.now == s {
		return
	}
	if l.now == nil {
		l.stages, l.edits = map[wearing]*stages{}, map[string]*builds{}
	}
	all := sha256.New()
	for _, file := range s.Paths() {
		for _, kind := range []document.Kind{document.ModelFile, document.SettingsFile, document.ClipFile} {
			if strings.HasPrefix(file, kind.Folder()) {
				fmt.Fprintf(all, "%q%x", file, s.Sum(file))
			}
		}
	}
	l.now = s
	if sum := [sha256.Size]byte(all.Sum(nil)); sum != l.sum || l.lists == nil {
		l.sum, l.lists = sum, map[*figure]Clips{}
		maps.DeleteFunc(l.stages, func(who wearing, _ *stages) bool { return !Has(s, who.name) })
		maps.DeleteFunc(l.edits, func(name string, _ *builds) bool { return s.Path(document.ClipFile, name) == "" })
	}
}

func (l *Library) stagesOf(who wearing) *stages {
	if l.stages[who] == nil {
		l.stages[who] = &stages{}
	}
	return l.stages[who]
}

// loaded is one reading of a model's file.
type loaded struct {
	model    *model.Model // nil if it could not be read
	problems diag.List
	sums     map[string][sha256.Size]byte // of every file that was asked for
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
	l.models[file] = read(s, file)
	return l.models[file]
}
