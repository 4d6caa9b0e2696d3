// Package coretest runs a core with no window, for the tests of the core and of the workspaces.
package coretest

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/store"
)

// Core is a core, and what it has asked of its window.
type Core struct {
	*core.Core
	Failures      []error
	ProblemsShown bool
	Warnings      []string // the details of each question, all of which are answered yes
	Question      string   // the last that has several answers, with its details

	answers []core.Answer
	t       testing.TB
	posted  chan func()
}

type clipboard struct{ text string }

func (c *clipboard) Content() string        { return c.text }
func (c *clipboard) SetContent(text string) { c.text = text }

// Yard returns a core on a small project: a guard whose graph, patrol, takes him to a gate and lets him rest.
func Yard(t testing.TB) *Core {
	project := store.New()
	project.Doc = document.New(document.NewSnapshot(map[string][]byte{
		"troupe.yaml":       []byte("format: 1\ntitle: Yard\n"),
		"scripts/guard.act": []byte("task stand_easy() { wait 1 }\n"),
		"scenes/main.yaml": []byte(`floor: [10, 10]
entities:
  - {name: guard, character: human, modes: patrol, scripts: [guard], beliefs: ["calm"]}
  - {name: gate, prop: marker, position: [0, 0, 2]}
`),
		"modes/patrol.yaml": []byte(`modes:
  - {name: go, behaviours: [{do: "walk_to(gate)"}]}
  - {name: rest, behaviours: [{do: "wait 1"}]}
edges:
  - {from: go, to: rest, on: success}
`),
	}))
	c := &Core{Core: core.New(project, ""), t: t, posted: make(chan func(), 64)}
	t.Cleanup(c.Close)
	c.Window = core.Window{
		Post: func(f func()) { c.posted <- f }, Flush: func() {}, Show: func(core.Source) {},
		Fail:    func(_ string, err error) { c.Failures = append(c.Failures, err) },
		Ask:     func(_ string, why error, _ string, _ func()) { c.Failures = append(c.Failures, why) },
		Confirm: func(_, details, _ string, yes func()) { c.Warnings = append(c.Warnings, details); yes() },
		Choose: func(question, details string, answers ...core.Answer) {
			c.Question, c.answers = question+"\n"+details, answers
		},
		ShowProblems: func() { c.ProblemsShown = true },
		Middle:       func() mgl64.Vec3 { return mgl64.Vec3{} },
		EntityAt:     func(_, _ float32) string { return "" },
		Clipboard:    &clipboard{},
	}
	return c
}

// Answer gives one of the answers to Question.
func (c *Core) Answer(label string) {
	c.t.Helper()
	i := slices.IndexFunc(c.answers, func(a core.Answer) bool { return a.Label == label })
	if i < 0 {
		c.t.Fatalf("%s is no answer to %q", label, c.Question)
	}
	do := c.answers[i].Do
	if c.Question, c.answers = "", nil; do != nil {
		do()
	}
}

// Until runs what the core posts until a condition holds.
func (c *Core) Until(done func() bool) {
	for !done() {
		(<-c.posted)()
	}
}

// Drain runs what the core has posted so far.
func (c *Core) Drain() { c.Until(func() bool { return len(c.posted) == 0 }) }

// Finish waits for the work in the background, and returns every failure so far.
func (c *Core) Finish() []error {
	c.Until(func() bool { return !c.Busy() })
	return c.Failures
}

// Must fails the test if there is an error.
func (c *Core) Must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// Replace changes the first occurrence of some text in a file.
func (c *Core) Replace(file, old, new string) {
	c.Must(c.Edit("Replace", func(ch *document.Change) error { return ch.PutText(file, strings.Replace(ch.Text(file), old, new, 1)) }))
}

// Find returns the property with an ID.
func (c *Core) Find(properties []ui.Property, id string) ui.Property {
	c.t.Helper()
	i := slices.IndexFunc(properties, func(p ui.Property) bool { return p.ID == id })
	if i < 0 {
		c.t.Fatalf("%s has no property %s", c.Selection(), id)
	}
	return properties[i]
}

// Set gives a property the value that a user typed, chose or ticked: numbers have spaces between them,
// and "!Label" presses one of its buttons.
func (c *Core) Set(p ui.Property, typed string) error {
	if label, pressed := strings.CutPrefix(typed, "!"); pressed {
		return p.Actions[slices.IndexFunc(p.Actions, func(a ui.Action) bool { return a.Label == label })].Do()
	}
	switch p.Control {
	case ui.Check:
		return p.SetOn(typed == "on")
	case ui.Numbers, ui.Slider:
		var values []float64
		for word := range strings.FieldsSeq(typed) {
			v, err := ui.ParseNumber(word)
			c.Must(err)
			values = append(values, v)
		}
		return p.SetValues(values)
	}
	return p.SetText(typed)
}
