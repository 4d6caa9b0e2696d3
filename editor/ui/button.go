package ui

import "fyne.io/fyne/v2"

// ButtonLook is how much a button stands out.
type ButtonLook uint8

// A Flat button has no ground until the pointer is on it.
const (
	Flat ButtonLook = iota
	Raised
	Primary
)

// Button is an icon, a word or both, to click.
type Button struct {
	Area
	Name, Label string
	Icon        Icon
	Look        ButtonLook
	Quiet       bool // dim, as a figure that can be changed is
	Disabled    bool
	On          bool // it is a switch, and is on
	Do          func()
}

// NewButton makes a button with a word on it.
func NewButton(name, label string, look ButtonLook, do func()) *Button {
	b := &Button{Name: name, Label: label, Look: look, Do: do}
	b.Init(b, b.draw, b.handle)
	return b
}

// NewIconButton makes a flat button whose tooltip says what its icon does.
func NewIconButton(name string, icon Icon, tip string, do func()) *Button {
	b := NewButton(name, "", Flat, do)
	b.Icon, b.Tip = icon, tip
	return b
}

// Width is how wide the button would like to be.
func (b *Button) Width() float32 {
	switch {
	case b.Label == "":
		return 30
	case b.Icon != "":
		return Pen{}.Width(b.Label) + 40
	}
	return Pen{}.Width(b.Label) + 20
}

func (b *Button) handle(e Event) {
	switch {
	case e.Kind == Release && e.Button == Left && b.Extent().Has(e.At) && !b.Disabled:
		b.Do()
	case e.Kind == Hover || e.Kind == Leave:
		b.Refresh()
	}
}

func (b *Button) draw(p *Painter) {
	ink, r := p.Palette.Text, p.Bounds
	switch {
	case b.Look == Primary && !b.Disabled:
		ink = p.OnAccent
		p.Fill(r, p.Accent, 5)
	case b.On && !b.Disabled:
		ink = p.Accent
		p.Box(r, p.Selected, Fade(p.Accent, 0x80), 1, 5)
	case b.Hovered && !b.Disabled:
		p.Box(r, p.Hover, p.Line, 1, 5)
	case b.Look != Flat:
		p.Box(r, p.Card, p.Line, 1, 5)
	case b.Quiet:
		ink = p.Dim
	}
	if b.Disabled {
		ink = p.Faint
	}
	p.Name(r, b.Name, b.Label)
	if b.Label == "" {
		p.Icon(r, b.Icon, ink)
		return
	}
	if b.Icon != "" {
		r = r.Middle(min(b.Width()-18, r.W), r.H)
		p.Icon(r.CutLeft(18), b.Icon, ink)
	}
	p.Text(r, b.Label, Pen{Colour: ink, Align: fyne.TextAlignCenter})
}
