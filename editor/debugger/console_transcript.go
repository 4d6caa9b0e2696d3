package debugger

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/runtime/program"
	"troupe/runtime/sim"
)

const mostEntries = 1000 // lines kept, of the transcript and of the history

// entryKind is what a line of the console's transcript is.
type entryKind uint8

const (
	typedEntry entryKind = iota
	answerEntry
	faultEntry
)

type entry struct {
	kind       entryKind
	time       float64
	text, line string // line is what was typed
}

// transcript is the console without its widgets.
type transcript struct {
	core    *core.Core
	entries []entry
	history []string // oldest first
	back    int      // how far into it the user has gone
	draft   string   // what they had typed before going there
	heard   int      // the tick from which events have not been looked at; -1 until a statement has run
}

func (t *transcript) add(kind entryKind, text, line string) {
	t.entries = append(t.entries, entry{kind, t.core.Time(), text, line})
	t.entries = t.entries[max(0, len(t.entries)-mostEntries):]
}

// enter answers a query or runs a statement, as an entity or the world. With no play, it begins one, paused.
func (t *transcript) enter(who, line string) {
	if line = strings.TrimSpace(line); line == "" {
		return
	}
	t.history, t.back = append(slices.DeleteFunc(t.history, func(old string) bool { return old == line }), line), 0
	t.history = t.history[max(0, len(t.history)-mostEntries):]
	c := t.core
	if !c.Playing() {
		c.Run("step")
	}
	if t.add(typedEntry, who+"> "+line, line); !c.Playing() {
		t.add(faultEntry, "the scene cannot play until its errors are mended", "")
		return
	}
	answers, err := sim.Inquire(c.Watched(), who, line)
	if answers == nil && err == nil {
		t.listen()
		t.heard = c.Watched().Tick()
		err = c.Meddle(sim.Input{Kind: sim.InputRun, Who: who, Text: line})
		t.listen()
	}
	if err != nil {
		t.add(faultEntry, briefly(err).Error(), "")
	}
	for _, answer := range answers {
		t.add(answerEntry, answer, "")
	}
	if len(answers) == sim.MostSolutions {
		t.add(answerEntry, fmt.Sprintf("(only the first %d are listed)", sim.MostSolutions), "")
	}
}

// listen adds what typed lines have logged since it was last called, and how they have failed. It reports whether there was any.
func (t *transcript) listen() (heard bool) {
	if t.heard < 0 || !t.core.Playing() {
		t.heard = -1
		return false
	}
	story := t.core.Story()
	from, _ := slices.BinarySearchFunc(story, t.heard, func(e sim.Event, tick int) int { return e.Tick - tick })
	for _, e := range story[from:] {
		if !program.IsTyped(e.Place) {
			continue
		}
		switch heard = true; e.Kind {
		case sim.KindLog:
			t.add(answerEntry, e.Text, "")
		case sim.KindWarning:
			t.add(faultEntry, e.Text, "")
		default:
			t.add(answerEntry, words(e), "")
		}
	}
	t.heard = t.core.Watched().Tick()
	return heard
}

// recall moves through the history, 1 being further back, and returns what the field is to hold.
func (t *transcript) recall(by int, typed string) string {
	if t.back == 0 {
		t.draft = typed
	}
	if t.back = max(0, min(t.back+by, len(t.history))); t.back == 0 {
		return t.draft
	}
	return t.history[len(t.history)-t.back]
}
