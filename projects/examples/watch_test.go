package examples_test

import (
	"io/fs"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/runtime/sim"
)

// staging is a scene of an example that is being played, with all that has happened in it.
type staging struct {
	*sim.Sim
	t       *testing.T
	events  []sim.Event
	queries map[string]*sim.Query
}

// stageEdited starts a scene after replacing some of its file's text, as a user might: old, new, old, new.
func stageEdited(t *testing.T, example, scene string, seed uint64, edits ...string) *staging {
	t.Helper()
	folder, _ := examples.FS(example)
	paths, _ := fs.Glob(folder, "*/*")
	files := map[string][]byte{}
	for _, path := range append(paths, document.ProjectPath) {
		files[path], _ = fs.ReadFile(folder, path)
	}
	path := "scenes/" + scene + ".yaml"
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(string(files[path]), edits[i]) {
			t.Fatalf("%s lacks %q", path, edits[i])
		}
		files[path] = []byte(strings.Replace(string(files[path]), edits[i], edits[i+1], 1))
	}
	_, program, problems := compile.New().Program(document.NewSnapshot(files), scene)
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return &staging{Sim: sim.New(program, seed), t: t, queries: map[string]*sim.Query{}}
}

// holds tests a condition against the true world.
func (s *staging) holds(condition string) bool {
	s.t.Helper()
	if s.queries[condition] == nil {
		q, err := s.Query("world", condition)
		if err != nil {
			s.t.Fatal(err)
		}
		s.queries[condition] = q
	}
	return s.Ask(s.queries[condition]).Holds
}

// until plays to a time at the latest, by which done must be true.
func (s *staging) until(latest float64, what string, done func() bool) {
	s.t.Helper()
	for !done() {
		if s.Time() > latest {
			s.t.Fatalf("by %.0f s it is not so that %s", latest, what)
		}
		for _, e := range s.Step() {
			if s.events = append(s.events, e); e.Kind == sim.KindWarning {
				s.t.Errorf("at %.1f s: %s", e.Time, e)
			}
		}
	}
}

func (s *staging) await(latest float64, condition string) {
	s.t.Helper()
	s.until(latest, condition, func() bool { return s.holds(condition) })
}

// found returns someone's events of a kind whose text begins so, but for beliefs that are forgotten and what fails.
func (s *staging) found(who, kind, prefix string) (events []sim.Event) {
	for _, e := range s.events {
		if e.Who == who && e.Kind == kind && strings.HasPrefix(e.Text, prefix) && (e.Status == "" || e.Status == "believed" || e.Status == "completed") {
			events = append(events, e)
		}
	}
	return events
}

// inOrder checks that steps happened one after another. Each is "WHO KIND TEXT", and its text may be only the beginning.
func (s *staging) inOrder(steps ...string) {
	s.t.Helper()
	after := 0.0
next:
	for _, step := range steps {
		words := strings.SplitN(step, " ", 3)
		for _, e := range s.found(words[0], words[1], words[2]) {
			if e.Time >= after {
				after = e.Time
				continue next
			}
		}
		s.t.Errorf("after %.1f s there is no %s", after, step)
		return
	}
}
