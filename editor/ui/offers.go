package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/code"
)

const (
	offerRows   = 8
	offerHeight = 21
	offersWidth = 380
	offerHelp   = 3 // lines
)

// offers is the pop-up that lists completions. It claims to be focusable, which is the only way to keep Fyne from
// taking the keyboard from the text when it is clicked.
type offers struct {
	Surface
	code.Completion
	owner        fyne.CanvasObject
	accept       func(typed string, o code.Offer)
	current, top int
	picked       bool // the user has moved through the list
}

func newOffers(owner fyne.CanvasObject, accept func(string, code.Offer)) *offers {
	o := &offers{owner: owner, accept: accept}
	o.Init(o, o.draw)
	return o
}

func (o *offers) open() bool { return len(o.Offers) > 0 }

// show lists a completion under the caret. Unless it was asked for, it must have something to go on.
func (o *offers) show(c code.Completion, caret Rect, asked bool) {
	done := len(c.Offers) == 1 && c.Offers[0].Insert == c.Typed
	if len(c.Offers) == 0 || !asked && (done || c.Typed == "" && !c.Eager) {
		o.close()
		return
	}
	o.Completion, o.current, o.top, o.picked = c, 0, 0, asked
	size := fyne.NewSize(offersWidth, float32(min(len(c.Offers), offerRows))*offerHeight+8)
	for _, offer := range c.Offers {
		if offer.Help != "" {
			size.Height += offerHelp*Pen{Size: SmallSize}.LineHeight() + 8
			break
		}
	}
	caret.X -= Pen{Mono: true}.Width(c.Typed) + 10
	float(o, o.owner, caret, size)
}

func (o *offers) close() {
	if o.open() {
		o.Offers = nil
		sink(o, o.owner)
	}
}

func (o *offers) choose(i int) {
	typed, offer := o.Typed, o.Offers[i]
	o.close()
	o.accept(typed, offer)
}

// takeKey reports whether a key was for the list. Enter is only once the user has picked, or else if completing is
// set and there is a word to finish.
func (o *offers) takeKey(key fyne.KeyName, completing bool) bool {
	if !o.open() {
		return false
	}
	n := len(o.Offers)
	switch enter := IsEnter(key); {
	case key == fyne.KeyEscape:
		o.close()
	case key == fyne.KeyTab, enter && (o.picked || completing && o.Typed != "" && strings.TrimSpace(o.Offers[0].Insert) != o.Typed):
		o.choose(o.current)
	case key == fyne.KeyDown:
		o.pick((o.current + 1) % n)
	case key == fyne.KeyUp:
		o.pick((o.current + n - 1) % n)
	case key == fyne.KeyPageDown:
		o.pick(min(o.current+offerRows, n-1))
	case key == fyne.KeyPageUp:
		o.pick(max(o.current-offerRows, 0))
	default:
		return false
	}
	return true
}

func (o *offers) pick(i int) {
	o.current, o.picked, o.top = i, true, max(min(o.top, i), i-offerRows+1)
	o.Refresh()
}

func (o *offers) rowAt(p fyne.Position) (int, bool) {
	row := int((p.Y - 4) / offerHeight)
	return o.top + row, row < offerRows && o.top+row < len(o.Offers)
}

func (o *offers) draw(p *Painter) {
	if !o.open() {
		return
	}
	drawCard(p, p.Bounds, p.Card)
	p.Name(p.Bounds, "offers", o.Offers[o.current].Label)
	rest, small := p.Bounds.Inset(4, 4), Pen{Colour: p.Dim, Size: SmallSize}
	if n := float32(len(o.Offers)); n > offerRows {
		const track = offerRows * offerHeight
		length := max(16, track*offerRows/n)
		p.Fill(Rect{p.Bounds.W - 5, 4 + (track-length)*float32(o.top)/(n-offerRows), 3, length}, p.Faint, 1.5)
	}
	for i := o.top; i < min(len(o.Offers), o.top+offerRows); i++ {
		offer, r := o.Offers[i], rest.CutTop(offerHeight)
		if p.Name(r, "offer/"+offer.Label, offer.Kind); i == o.current {
			p.Box(r.Inset(1, 0), p.Selected, Fade(p.Accent, 0x80), 1, 4)
		}
		r = r.Inset(6, 0)
		p.Text(r.CutRight(small.Width(offer.Kind)+1), offer.Kind, small)
		r.CutRight(8)
		p.Text(r, offer.Label, Pen{Mono: true})
	}
	if rest.H > offerHeight {
		rest.CutTop(3)
		p.Fill(rest.CutTop(1), p.Line, 0)
		rest = rest.Inset(6, 3)
		lines := small.Wrap(o.Offers[o.current].Help, rest.W)
		p.Lines(rest, AtMost(offerHelp, lines), small)
	}
}

// Tapped is for Fyne.
func (o *offers) Tapped(e *fyne.PointEvent) {
	if i, ok := o.rowAt(e.Position); ok {
		o.choose(i)
	}
}

// Scrolled is for Fyne.
func (o *offers) Scrolled(e *fyne.ScrollEvent) {
	switch {
	case e.Scrolled.DY < 0:
		o.takeKey(fyne.KeyDown, false)
	case e.Scrolled.DY > 0:
		o.takeKey(fyne.KeyUp, false)
	}
}

// These keep the pointer and the keyboard from what lies underneath.

func (*offers) MouseIn(*desktop.MouseEvent)    {}
func (*offers) MouseMoved(*desktop.MouseEvent) {}
func (*offers) MouseOut()                      {}
func (*offers) Dragged(*fyne.DragEvent)        {}
func (*offers) DragEnd()                       {}
func (*offers) FocusGained()                   {}
func (*offers) FocusLost()                     {}
func (*offers) TypedRune(rune)                 {}
func (*offers) TypedKey(*fyne.KeyEvent)        {}

// prompts reports whether typing a character is a reason to offer completions.
func prompts(r rune) bool { return code.InWord(r) || strings.ContainsRune("?$.( ", r) }
