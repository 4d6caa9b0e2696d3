// Package trial plays small projects for tests.
package trial

import (
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/sim"
)

// Files is a project's texts by their paths. Scene is the path of the one that is played.
type Files map[string]string

// Scene is the start scene's path.
const Scene = "scenes/main.yaml"

// Solo is a human named actor who pursues main() in a script. More is the rest of its entity, as in "speed: 2".
func Solo(script, more string) Files {
	return Files{
		Scene:              "entities:\n- {name: actor, character: human, goals: [perform main()], scripts: [main], " + more + "}\n",
		"scripts/main.act": script,
	}
}

// compiler is shared so that each body is built once.
var compiler = compile.New()

// Run is a play so far.
type Run struct {
	*sim.Sim
	Events []sim.Event
	t      testing.TB
}

// Play compiles a project and plays it with seed 1. Any warning, before play or in it, fails the test.
func Play(t testing.TB, files Files, seconds float64) *Run {
	t.Helper()
	data := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
	for path, text := range files {
		data[path] = []byte(text)
	}
	_, program, problems := compiler.Program(document.NewSnapshot(data), "")
	if len(problems) > 0 {
		t.Fatalf("before play:\n%v", problems)
	}
	return (&Run{Sim: sim.New(program, 1), t: t}).Until(seconds)
}

// Until plays on to a time.
func (r *Run) Until(seconds float64) *Run {
	r.t.Helper()
	for r.Time() < seconds {
		for _, e := range r.Step() {
			if r.Events = append(r.Events, e); e.Kind == sim.KindWarning {
				r.t.Errorf("%s, at %.2f s: %s: %s", e.Who, e.Time, e.Place, e.Text)
			}
		}
	}
	return r
}

// Of returns the events of a kind.
func (r *Run) Of(kind string) []sim.Event {
	return slices.DeleteFunc(slices.Clone(r.Events), func(e sim.Event) bool { return e.Kind != kind })
}

// Texts joins those of the events of a kind with "|".
func (r *Run) Texts(kind string) string {
	var texts []string
	for _, e := range r.Of(kind) {
		texts = append(texts, e.Text)
	}
	return strings.Join(texts, "|")
}

// Expect checks the whole log, whose lines are joined with "|".
func (r *Run) Expect(log string) *Run {
	r.t.Helper()
	if got := r.Texts(sim.KindLog); got != log {
		r.t.Errorf("the log is\n     %s\nwant %s", got, log)
	}
	return r
}

// Promised is the log that a script's comments give, each line after an arrow.
func Promised(script string) string {
	var lines []string
	for line := range strings.Lines(script) {
		if _, logged, found := strings.Cut(line, "# → "); found {
			lines = append(lines, strings.TrimSpace(logged))
		}
	}
	return strings.Join(lines, "|")
}
