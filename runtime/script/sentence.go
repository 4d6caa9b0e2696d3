package script

import (
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// sentence is one way to put a meaning into words.
type sentence struct {
	slots       int
	meaning     []*node
	when, words *node
}

// Wording puts a meaning into words, by one of the sentences that fit it. With none, it reads the relation out.
func (m *Machine) Wording(meaning value.Value) string {
	var fitting float64
	var words value.Value
	m.depth += MaxQueryDepth / MaxValueDepth
	defer func() { m.depth -= MaxQueryDepth / MaxValueDepth }()
	for _, s := range m.unit.sentences[KeyOf(meaning)] {
		if m.depth >= MaxQueryDepth {
			m.raise(diag.Errorf(s.words.place, "sentences word each other more than %d deep", MaxValueDepth).Suggest("give one of them plain words"))
		}
		if !m.step(s.words.place) {
			break
		}
		vars, mark := m.push(s.slots), len(m.trail)
		if m.unifyAll(s.meaning, meaning.Items(), vars) && (s.when == nil || m.solve(s.when, vars, accept)) {
			if fitting++; fitting == 1 || m.host.Random().Float()*fitting < 1 {
				words = m.eval(s.words, vars)
			}
		}
		m.undo(mark)
		m.pop(s.slots)
	}
	if words.Bound() && words.Kind() != value.Missing {
		return words.String()
	} else if len(meaning.Items()) == 0 && strings.Contains(meaning.Text(), " ") { // it is in words already
		return meaning.Text()
	}
	return strings.NewReplacer("_", " ", "(", " ", ")", "", ",", "").Replace(meaning.String())
}
