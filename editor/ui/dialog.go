package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// Answer is one button of a dialog. Choosing it closes the dialog, and then Do runs if there is one.
type Answer struct {
	Label string
	Do    func()
	Keep  bool // Do decides whether to close
}

// Dialog is a box over the window that must be answered. Enter gives its first answer, and Esc its last.
type Dialog struct {
	Pane
	Title, Message string
	Icon           Icon
	Width          float32
	Body           fyne.CanvasObject // under the message
	BodyHeight     float32

	buttons []*Button
	host    fyne.Canvas
}

// NewDialog makes a dialog, to be shown with Open.
func NewDialog(title, message string, answers ...Answer) *Dialog {
	d := &Dialog{Title: title, Message: message, Width: 460}
	for i, answer := range answers {
		look := Raised
		if i == 0 {
			look = Primary
		}
		d.buttons = append(d.buttons, NewButton("answer/"+answer.Label, answer.Label, look, func() {
			if !answer.Keep {
				d.Close()
			}
			if answer.Do != nil {
				answer.Do()
			}
		}))
	}
	d.Init(d, d.draw, func(e Event) {
		if len(d.buttons) == 0 && e.Kind == Release {
			d.Close()
		}
	})
	return d
}

// Open shows the dialog.
func (d *Dialog) Open(c fyne.Canvas) {
	d.host = c
	d.Resize(c.Size())
	c.Overlays().Add(d)
}

// Close takes the dialog away.
func (d *Dialog) Close() { d.host.Overlays().Remove(d) }

func (d *Dialog) takeKey(key fyne.KeyName) {
	switch n := len(d.buttons); {
	case key == fyne.KeyEscape && n == 0:
		d.Close()
	case key == fyne.KeyEscape:
		d.buttons[n-1].Do()
	case IsEnter(key) && n > 0:
		d.buttons[0].Do()
	}
}

func (d *Dialog) draw(p *Painter) {
	const pad, titleHeight, buttonsHeight = 18, 32, 44
	if d.host != nil && d.host.Size() != d.Size() {
		p.Bounds.W, p.Bounds.H = d.host.Size().Components()
	}
	p.Fill(p.Bounds, color.NRGBA{A: 0x80}, 0)
	width, height := min(d.Width, p.Bounds.W-24), 2*pad+titleHeight+d.BodyHeight
	if len(d.buttons) > 0 {
		height += buttonsHeight
	}
	var lines []string
	if d.Message != "" {
		lines = Pen{}.Wrap(d.Message, width-2*pad)
		if most := max(2, int((p.Bounds.H-height-40)/Pen{}.LineHeight())); len(lines) > most {
			lines = append(lines[:most-1], "…")
		}
		height += float32(len(lines))*Pen{}.LineHeight() + 8
	}
	box := p.Bounds.Middle(width, min(height, p.Bounds.H-24))
	box.Y *= 0.75
	drawCard(p, box, p.Panel)
	p.Name(box, "dialog", d.Title+"\n"+d.Message)
	r := box.Inset(pad, pad)
	title := r.CutTop(titleHeight)
	title.H -= 10
	if d.Icon != "" {
		p.Icon(title.CutLeft(16), d.Icon, map[Icon]color.NRGBA{IconError: p.Red, IconWarning: p.Accent}[d.Icon])
		title.CutLeft(8)
	}
	p.Text(title, d.Title, Pen{Bold: true, Size: 15})
	if len(lines) > 0 {
		r.CutTop(p.Lines(r, lines, Pen{}) + 8)
	}
	if len(d.buttons) > 0 {
		row := r.CutBottom(buttonsHeight)
		row.CutTop(buttonsHeight - 28)
		for _, b := range d.buttons {
			p.Place(row.CutRight(max(b.Width()+8, 80)), b)
			row.CutRight(8)
		}
	}
	if d.Body != nil {
		p.Place(r, d.Body)
	}
}

// Tell shows a message with nothing to decide.
func Tell(c fyne.Canvas, icon Icon, title, message string) {
	d := NewDialog(title, message, Answer{Label: "OK"})
	d.Icon = icon
	d.Open(c)
}

// AskText asks for one line. If accept refuses it, the dialog stays and shows why.
func AskText(c fyne.Canvas, title, message, verb, text string, accept func(string) error) {
	field := NewField("dialog/text", "")
	field.Present(text)
	var d *Dialog
	var fault string
	d = NewDialog(title, message, Answer{Label: verb, Keep: true, Do: func() {
		if err := accept(field.Text); err != nil {
			fault = err.Error()
			d.Body.Refresh()
			c.Focus(field)
			return
		}
		d.Close()
	}}, Answer{Label: "Cancel"})
	d.Width, d.BodyHeight = 400, FieldHeight+38
	d.Body = NewSurface(func(p *Painter) {
		r := p.Bounds
		p.Place(r.CutTop(FieldHeight), field)
		r.CutTop(4)
		drawFault(p, r, "dialog", fault, false)
	})
	d.Open(c)
	field.Edit()
}

// drawFault draws what is wrong with a field, and returns the height that it took.
func drawFault(p *Painter, r Rect, name, fault string, caution bool) float32 {
	if fault == "" {
		return 0
	}
	pen, icon := Pen{Colour: p.Red, Size: SmallSize}, IconError
	if caution {
		pen.Colour, icon = p.Accent, IconWarning
	}
	p.Icon(Rect{r.X, r.Y + 2, 13, 13}, icon, pen.Colour)
	r.X, r.W = r.X+18, r.W-18
	r.H = p.Lines(r, pen.Wrap(fault, r.W), pen)
	p.Name(r, "fault/"+name, fault)
	return r.H + 4
}
