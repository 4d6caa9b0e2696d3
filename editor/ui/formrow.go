package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/code"
)

// swatches are the colours that a colour field offers by name.
var swatches = [][2]string{
	{"Red", "#c8504a"}, {"Orange", "#e08e3c"}, {"Yellow", "#e3c457"}, {"Green", "#5c9e5f"}, {"Teal", "#3f9c9a"},
	{"Blue", "#4a7fc8"}, {"Purple", "#8a66bd"}, {"Wood", "#a67c52"}, {"Stone", "#a39e93"}, {"White", "#eeeeea"}, {"Black", "#33353a"},
}

// formRow is the widgets of one property.
type formRow struct {
	Property
	form        *Form
	refusal     string  // why the last change was not made
	top, bottom float32 // on the sheet, as it was last painted

	label   *Area
	field   *Field
	page    *Editor
	chips   *chipRow
	numbers []*NumberField
	track   *track
	toggle  *Area // a check box, a choice or a swatch
	buttons []*Button
}

func newFormRow(form *Form, property Property) *formRow {
	r := &formRow{Property: property, form: form}
	name := "field/" + property.ID
	r.label = NewArea(func(p *Painter) { p.Text(p.Bounds, r.Label, Pen{Colour: p.Dim}) }, func(Event) {})
	switch property.Control {
	case Page:
		r.page = NewEditor(name, func(steps []code.Step) {
			set := r.SetText // the first step may bring other properties
			for _, step := range steps {
				r.report(set(step.Text))
			}
		})
		r.page.Open(property.Text, code.For(cmp.Or(property.File, ".act")))
		var draft func(string, bool)
		r.page.OnDraft = func(text string, pending bool) {
			if pending {
				draft = r.Draft // handing over may bring other properties
			}
			if draft != nil {
				draft(text, pending)
			}
		}
		r.page.Patient = true // or a file that has just been mended would be taken away in mid-word
	case Line, Code, Swatch:
		r.field = NewField(name, "")
		r.field.TextStyle.Monospace = property.Control != Line
		r.field.OnCommit = func(text string) { r.report(r.SetText(text)) }
	case Numbers, Slider:
		for i := range property.Values {
			n := NewNumberField(fmt.Sprintf("%s/%d", name, i))
			n.OnError, n.OnDrag = r.report, func(kind EventKind) { form.OnDrag(kind) }
			n.OnValue = func(v float64) {
				values := slices.Clone(r.Values)
				values[i] = v
				r.report(r.SetValues(values))
			}
			r.numbers = append(r.numbers, n)
		}
	}
	if property.Control == Slider {
		r.track = newTrack(r)
	}
	r.toggle = NewArea(r.drawToggle, func(e Event) {
		if e.Click(Left) {
			r.clickToggle()
		}
	})
	return r
}

// report shows why a change was refused, and the value that still stands.
func (r *formRow) report(err error) {
	r.refusal = ""
	if err != nil {
		r.refusal = err.Error()
	}
	r.present(r.Property)
	r.form.sheet.Refresh()
}

func (r *formRow) present(property Property) {
	r.Property = property
	r.label.Tip = property.Tip
	if r.Control == Item {
		r.toggle.Tip = property.Text // which seldom fits
	}
	if r.field != nil {
		if r.field.PlaceHolder != property.Placeholder {
			r.field.SetPlaceHolder(property.Placeholder)
		}
		r.field.Complete = property.Complete
		r.field.Present(property.Text)
	}
	if r.page != nil {
		r.page.Present(property.Text)
		r.page.SetMarks(property.Marks)
	}
	if property.Chips != nil {
		if r.chips == nil {
			r.chips = newChipRow(r)
		}
		r.chips.chips = property.Chips()
	}
	for i, n := range r.numbers {
		n.Step = cmp.Or(property.Step, 0.01)
		n.Present(property.Values[i])
	}
	for i, action := range property.Actions {
		if i == len(r.buttons) {
			r.buttons = append(r.buttons, NewButton("", "", Raised, func() { r.report(r.Actions[i].Do()) }))
		}
		b := r.buttons[i]
		b.Name, b.Label, b.Icon, b.Tip, b.Look, b.Quiet = "action/"+r.ID+"/"+action.Label, action.Label, action.Icon, "", Raised, false
		if action.Icon != "" && r.Control != Buttons {
			b.Label, b.Tip, b.Look, b.Quiet = "", action.Label, Flat, true
		}
		b.Refresh()
	}
	if r.track != nil {
		r.track.Refresh()
	}
	r.label.Refresh()
	r.toggle.Refresh()
}

func (r *formRow) clickToggle() {
	var items []MenuItem
	offer := func(label, value string) {
		items = append(items, MenuItem{Key: label, Label: label, Checked: value == r.Text, Do: func() { r.report(r.SetText(value)) }})
	}
	switch r.Control {
	case Item:
		r.report(r.Actions[0].Do())
	case Check:
		r.report(r.SetOn(!r.On))
	case Choice:
		for _, option := range r.Options {
			offer(cmp.Or(option, r.Placeholder), option)
		}
	case Swatch:
		offer("Its own", "")
		palette := r.Palette
		if palette == nil {
			palette = swatches
		}
		for _, swatch := range palette {
			offer(swatch[0], swatch[1])
		}
	}
	ShowMenu(r.toggle, r.toggle.Under(r.toggle.Extent()), items)
}

func (r *formRow) drawToggle(p *Painter) {
	box := p.Bounds
	switch r.Control {
	case Item:
		p.Name(box, "field/"+r.ID, r.Text)
		pen := Pen{Size: SmallSize, Bold: true}
		if p.Fill(box.Inset(1, 1), p.Well, 4); r.On {
			pen.Colour = p.Accent
		}
		box = box.Inset(6, 0)
		p.Text(box.CutLeft(min(pen.Width(r.Label)+8, box.W)), r.Label, pen)
		p.Text(box, r.Text, Pen{Size: SmallSize, Colour: p.Dim})
	case Check:
		p.Name(box, "field/"+r.ID, fmt.Sprint(r.On))
		mark := box.CutLeft(18).Middle(16, 16)
		if r.On {
			p.Fill(mark, p.Accent, 4)
			p.Icon(mark.Inset(1, 1), IconTick, p.OnAccent)
		} else {
			p.Box(mark, p.Well, p.Faint, 1, 4)
		}
		box.CutLeft(6)
		p.Text(box, r.Text, Pen{Size: SmallSize})
	case Choice:
		p.Name(box, "field/"+r.ID, r.Text)
		p.Fill(box.Inset(1, 1), p.Well, 4)
		p.Icon(box.CutRight(22), IconDown, p.Dim)
		pen := Pen{Size: SmallSize}
		if r.Text == "" {
			pen.Colour = p.Dim
		}
		box.CutLeft(5)
		p.Text(box, cmp.Or(r.Text, r.Placeholder), pen)
	case Swatch:
		p.Name(box, "swatch/"+r.ID, r.Text)
		if colour, ok := ParseColour(r.Text); ok {
			p.Box(box.Inset(1, 1), colour, p.Line, 1, 4)
		} else {
			p.Fill(box.Inset(1, 1), p.Well, 4)
			p.Icon(box, IconDown, p.Dim)
		}
	}
}

// draw paints the row at the top of room, and returns the height that it took.
func (r *formRow) draw(p *Painter, room Rect) float32 {
	const gap = 2
	line := Rect{room.X, room.Y, room.W, FieldHeight}
	if r.Control == Heading {
		line.Y += 8
	}
	bottom := line.Y + line.H + gap
	r.drawActions(p, &line)
	switch r.Control {
	case Title:
		pen := Pen{Bold: true, Size: 15}
		p.Name(line, "title", r.Label)
		p.Text(line.CutRight(min(Pen{}.Width(r.Text)+8, line.W/2)), r.Text, Pen{Colour: p.Dim, Size: SmallSize, Align: fyne.TextAlignTrailing})
		p.Text(line, r.Label, pen)
		bottom += 4
	case Heading:
		DrawHeading(p, line, strings.ToUpper(r.Label))
		bottom -= gap
	case Note:
		pen := Pen{Colour: p.Dim, Size: SmallSize}
		lines, least := pen.Wrap(r.Text, line.W), line.Y
		if len(r.Actions) > 0 { // it is level with its buttons
			line.Y, least = line.Y+max(0, line.H-float32(len(lines))*pen.LineHeight())/2, bottom
		}
		bottom = max(least, line.Y+p.Lines(line, lines, pen)+2*gap)
	case Page:
		line.Y += drawFault(p, line, r.ID, cmp.Or(r.refusal, r.Fault), r.Caution && r.refusal == "")
		line.H = max(160, room.Y+room.H-line.Y)
		p.Place(line, r.page)
		return line.Y + line.H - room.Y
	case Item:
		p.Place(line, r.toggle)
	case Buttons:
	default:
		if r.Label != "" {
			p.Place(line.CutLeft(min(82, line.W*0.34)), r.label)
		}
		if r.Chips != nil {
			if more, shown := r.chips.place(p, line); shown {
				bottom += more
				break
			}
		}
		r.drawControl(p, line)
	}
	bottom += drawFault(p, Rect{room.X, bottom, room.W, 0}, r.ID, cmp.Or(r.refusal, r.Fault), r.Caution && r.refusal == "")
	return bottom - room.Y
}

func (r *formRow) drawActions(p *Painter, line *Rect) {
	buttons := r.buttons[:len(r.Actions)]
	if r.Control == Buttons {
		for _, b := range buttons {
			p.Place(line.CutLeft(b.Width()), b)
			line.CutLeft(6)
		}
		return
	}
	for _, b := range slices.Backward(buttons) {
		width := b.Width()
		if b.Label == "" {
			width = 24
		}
		p.Place(line.CutRight(width), b)
		line.CutRight(3)
	}
}

func (r *formRow) drawControl(p *Painter, line Rect) {
	switch r.Control {
	case Line, Code:
		p.Place(line, r.field)
	case Swatch:
		p.Place(line.CutLeft(34), r.toggle)
		line.CutLeft(3)
		p.Place(line, r.field)
	case Check, Choice:
		p.Place(line, r.toggle)
	case Slider:
		p.Place(line.CutRight(46), r.numbers[0])
		line.CutRight(4)
		p.Place(line, r.track)
	case Numbers:
		width := (line.W + 3) / float32(max(len(r.numbers), 2))
		units := append(strings.Fields(r.Unit), "")
		for i, n := range r.numbers {
			text := units[max(0, min(i, len(units)-2))]
			cell := line.CutLeft(width - 3)
			line.CutLeft(3)
			p.Place(cell, n)
			unit := Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignTrailing}
			if (Pen{Size: SmallSize}).Width(n.Field.Text)+unit.Width(text)+16 < cell.W {
				p.Text(cell.Inset(6, 0), text, unit)
			}
		}
	}
}
