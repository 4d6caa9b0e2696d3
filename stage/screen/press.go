package screen

import (
	"image"
	"slices"

	"troupe/runtime/sim"
)

// Kind is what a press asks for.
type Kind uint8

// The kinds of press.
const (
	Nothing Kind = iota // it was not the screen's, and so is the scene's
	Held                // the screen has dealt with it
	Reply
	Dismiss
	Pushed  // a Button
	Offered // an item of the Menu
	Again
	Save
	Chosen // an item of a Panel
	Less   // likewise its minus
	More
	Paused // the pause button
	turn   // to the page Index
)

// Press is what the user has asked for.
type Press struct {
	Kind  Kind
	Index int    // of a reply or a button
	Words string // that stand on it
}

// Input returns what to give the run for a reply or a dismissal.
func (p Press) Input() (input sim.Input, is bool) {
	if p.Kind == Dismiss {
		return sim.Input{Kind: sim.InputDismiss}, true
	}
	return sim.Input{Kind: sim.InputReply, Text: p.Words}, p.Kind == Reply
}

// Target is a part of the screen that takes clicks.
type Target struct {
	Press
	Area image.Rectangle
}

// Targets lists those of the last Lay, the topmost last.
func (l *Layer) Targets() []Target { return l.targets }

// At returns what a click at a point would ask for.
func (l *Layer) At(point image.Point) Press {
	for _, t := range slices.Backward(l.targets) {
		if point.In(t.Area) {
			return t.Press
		}
	}
	return Press{}
}

// Point follows the pointer, and reports whether the screen looks otherwise for it.
func (l *Layer) Point(to image.Point) (changed bool) {
	was, now := l.At(l.pointer), l.At(to)
	if l.pointer = to; was != now {
		l.focus = slices.Index(l.choices, now)
	}
	return was != now
}

// Click presses what is at a point.
func (l *Layer) Click(point image.Point) Press { return l.press(l.At(point)) }

func (l *Layer) press(p Press) Press {
	switch p.Kind {
	case turn:
		if l.page, l.focus = p.Index, -1; l.shown.Card != nil {
			l.focus = 0
		}
		return Press{Kind: Held}
	case Reply, Dismiss: // until the next Lay, so that a double click does not answer what comes after
		l.targets, l.choices = l.targets[:0], l.choices[:0]
	}
	return p
}

// Asking reports whether a reply, a card or an ending waits, and so wants Move, Accept and Number.
func (l *Layer) Asking() bool { return len(l.choices) > 0 }

// Move chooses a later thing, or with a number below zero an earlier one.
func (l *Layer) Move(by int) {
	if count := len(l.choices); count > 0 {
		if l.focus < 0 && by < 0 {
			l.focus = 0
		}
		l.focus = ((l.focus+by)%count + count) % count
	}
}

// Accept presses what is chosen. If nothing is, it chooses the first.
func (l *Layer) Accept() Press {
	switch {
	case !l.Asking():
		return Press{}
	case l.focus < 0 || l.focus >= len(l.choices):
		l.focus = 0
		return Press{Kind: Held}
	}
	return l.press(l.choices[l.focus])
}

// Number presses the reply that has a digit beside it.
func (l *Layer) Number(digit int) Press {
	if at := (digit + 9) % 10; at < len(l.choices) && l.choices[at].Kind == Reply {
		return l.press(l.choices[at])
	}
	return Press{}
}

// Key takes a digit, Up, Down, Left, Right or Return, if something waits for those.
func (l *Layer) Key(name string) Press {
	switch {
	case !l.Asking():
	case name == "Up" || name == "Left":
		l.Move(-1)
		return Press{Kind: Held}
	case name == "Down" || name == "Right":
		l.Move(1)
		return Press{Kind: Held}
	case name == "Return":
		return l.Accept()
	case len(name) == 1 && name[0] >= '0' && name[0] <= '9':
		return l.Number(int(name[0] - '0'))
	}
	return Press{}
}
