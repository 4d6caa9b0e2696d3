package code

import "strings"

// Offer is one way to complete what is being typed.
type Offer struct {
	Label  string // as it is listed
	Insert string
	Back   int    // bytes by which the caret then steps back, into the brackets
	Kind   string // one word
	Help   string
}

// Completion is what could stand at the caret, likeliest first.
type Completion struct {
	Typed  string // the part before the caret that an offer replaces
	Offers []Offer
	Eager  bool // worth showing though nothing has been typed
}

// Accept puts an offer in place of what was typed.
func (b *Buffer) Accept(typed string, o Offer) {
	if strings.HasPrefix(b.lines[b.Caret.Line][b.Caret.Byte:], "(") && strings.HasSuffix(o.Insert, "()") {
		o.Insert, o.Back = strings.TrimSuffix(o.Insert, "()"), 0
	}
	end := b.Replace(Range{Pos{b.Caret.Line, max(0, b.Caret.Byte-len(typed))}, b.Caret}, o.Insert)
	b.MoveTo(Pos{end.Line, end.Byte - o.Back}, false)
}
