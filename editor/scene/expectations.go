package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// demands are the words for an expectation's keys, in the order of conditions.
var demands = []string{"eventually", "never", "at the end"}

func conditions(e *document.Expectation) []*string {
	return []*string{&e.Eventually, &e.Never, &e.AtEnd}
}

// addExpectations adds what a rehearsal checks, and the tests that it plays.
func addExpectations(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	s.Heading("Expectations").Actions = []ui.Action{{Label: "Add an expectation", Icon: ui.IconAdd, Do: expect(s.Core).Run}}
	if len(sc.Expect) == 0 {
		s.Note("Say what should come true, or never should. The Rehearsal tab checks it on many seeds.")
	}
	for i := range sc.Expect {
		addExpectation(s, i, sc.Expect[i])
	}
	addTests(s)
}

// expect is the command that adds one, and shows it.
func expect(c *core.Core) core.Command {
	const name = "Add an expectation"
	return core.Command{ID: "expect", Menu: "Rehearse", Group: 5, Name: name, Run: func() error {
		var count int
		err := c.Edit(name, func(ch *document.Change) error {
			return ch.EditScene(c.SceneName, func(w *document.Scene) {
				w.Expect, count = append(slices.Clone(w.Expect), firstExpectation(c.Compiled())), len(w.Expect)
			})
		})
		if err == nil {
			c.Reveal(core.Source{Field: fmt.Sprintf("expectations/%d/demand", count)})
		}
		return err
	}}
}

// firstExpectation is one that compiles, and whose chips can be changed into another.
func firstExpectation(sc *scene.Scene) document.Expectation {
	who := slices.IndexFunc(sc.Entities, func(e scene.Entity) bool { return e.Kind == scene.Character })
	for i := len(sc.Entities) - 1; i >= 0 && who >= 0; i-- {
		if a, b := sc.Entities[who].Name, sc.Entities[i].Name; i != who && sc.Entities[i].Kind != scene.Route && sc.Entities[i].Kind != scene.Group && a == document.Word(a) && b == document.Word(b) {
			return document.Expectation{Eventually: fmt.Sprintf("near(%s, %s)", a, b)}
		}
	}
	return document.Expectation{Eventually: "true"}
}

func addExpectation(s *workspace.Sheet[document.Scene], i int, e document.Expectation) {
	type world = document.Scene
	c, id := s.Core, fmt.Sprintf("expectations/%d/", i)
	own := func(w *world) *document.Expectation {
		w.Expect = slices.Clone(w.Expect)
		return &w.Expect[i]
	}
	demand := max(slices.IndexFunc(conditions(&e), func(text *string) bool { return *text != "" }), 0)
	condition := *conditions(&e)[demand]
	put := func(w *world, demand int, condition string) {
		e := own(w)
		e.Eventually, e.Never, e.AtEnd = "", "", ""
		*conditions(e)[demand] = condition
	}
	p := s.Text(ui.Choice, id+"demand", "", demands[demand], "", func(w *world, v string) { put(w, max(slices.Index(demands, v), 0), condition) })
	p.Options, p.Actions = demands, []ui.Action{s.Remove("expectations", func(w *world) { w.Expect = without(w.Expect, i) })}

	p = s.Text(ui.Code, id+"condition", "", condition, "e.g. near(guard, gate)", func(w *world, v string) { put(w, demand, v) })
	set := p.SetText
	p.SetText = func(text string) error {
		if strings.TrimSpace(text) == "" {
			return errors.New("an expectation needs a condition; to be rid of it, press its Remove button")
		}
		return set(text)
	}
	assisted(p, c, phrase.Condition, assist.Where{Entity: e.Who})

	p = s.Text(ui.Choice, id+"who", "Judged by", e.Who, "the true world", func(w *world, v string) { own(w).Who = v })
	p.Options, p.Tip = []string{""}, "Choose a character to test what it believes, sees and is doing"
	for k := range c.Compiled().Entities {
		if other := &c.Compiled().Entities[k]; other.Kind == scene.Character || !other.Mind.Empty() {
			p.Options = append(p.Options, other.Name)
		}
	}
	s.Number(id+"within", "Within", "s", 0.5, document.Or(e.Within, 0), func(w *world, v float64) {
		if own(w).Within = nil; v > 0 {
			w.Expect[i].Within = &v
		}
	}).Tip = "Only the first so many seconds count. 0 is the whole run."
}

func addTests(s *workspace.Sheet[document.Scene]) {
	c := s.Core
	for i, test := range rehearsal.Tests(c.Snapshot(), c.SceneName) {
		if i == 0 {
			s.Heading("Tests")
		}
		seconds := float64(test.Tick) / sim.TicksPerSecond
		s.Add(ui.Property{ID: "tests/" + test.Name, Control: ui.Line, Text: test.Name, Fault: test.Fault,
			Tip:     cmp.Or(test.Fault, fmt.Sprintf("A play-through of %.1f s on seed %d, which every rehearsal plays", seconds, test.Seed)),
			SetText: func(name string) error { return c.RenameTest(test.Name, strings.TrimSpace(name)) },
			Actions: []ui.Action{
				{Label: "Open it at its end", Icon: ui.IconPlay, Do: func() error { return c.OpenTake(test.Seed, test.Name, seconds) }},
				{Label: "Remove", Icon: ui.IconClose, Do: func() error { return c.DeleteTest(test.Name) }},
			}})
	}
}
