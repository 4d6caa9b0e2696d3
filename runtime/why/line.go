// Package why explains what a character is doing, and why it is not doing something else.
//
// A run records nothing for it. It questions a copy of the mind, and replays the past to find when things changed.
package why

import (
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// Link is what a part of a sentence leads to.
type Link uint8

// The links.
const (
	NoLink   Link = iota
	ToLine        // the part's Place
	ToMoment      // its Tick
	ToThing       // the entity that its Text names
)

// Part is a run of words.
type Part struct {
	Text  string
	Link  Link
	Place diag.Place
	Tick  int
}

// Line is one sentence. A deeper one gives the reason for the one before it.
type Line struct {
	Depth int
	Parts []Part
}

func (l Line) String() string {
	var b strings.Builder
	for _, p := range l.Parts {
		b.WriteString(p.Text)
	}
	return b.String()
}

// Explanation is an answer.
type Explanation []Line

func (e Explanation) String() string {
	var b strings.Builder
	for _, l := range e {
		b.WriteString(strings.Repeat("  ", l.Depth) + l.String() + "\n")
	}
	return b.String()
}

// phrase builds a sentence. Each method returns a longer one, and leaves its own as it is.
type phrase []Part

func words(text string) phrase { return phrase{{Text: text}} }

func thing(name string) phrase { return phrase{{Text: name, Link: ToThing}} }

func source(text string, place diag.Place) phrase {
	if place.Line == 0 {
		return words(text)
	}
	return phrase{{Text: text, Link: ToLine, Place: place}}
}

func (p phrase) and(more phrase) phrase { return slices.Concat(p, more) }

func (p phrase) words(text string) phrase { return p.and(words(text)) }

func (p phrase) thing(name string) phrase { return p.and(thing(name)) }

func (p phrase) source(text string, place diag.Place) phrase { return p.and(source(text, place)) }

func (p phrase) moment(tick int) phrase {
	return p.and(phrase{{Text: fmt.Sprintf("%.1f s", float64(tick)/sim.TicksPerSecond), Link: ToMoment, Tick: tick}})
}

// because adds a cause after a colon, if there is one.
func (p phrase) because(cause phrase) phrase {
	if len(cause) == 0 {
		return p
	}
	return p.words(": ").and(cause)
}

func joined(phrases []phrase, between string) (whole phrase) {
	for _, p := range phrases {
		if len(whole) > 0 && len(p) > 0 {
			whole = whole.words(between)
		}
		whole = whole.and(p)
	}
	return whole
}

func lineOf(place diag.Place) phrase {
	return source(fmt.Sprintf("line %d of %s", place.Line, place.Base()), place)
}
