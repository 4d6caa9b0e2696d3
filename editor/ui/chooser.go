package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Option is one line of a Chooser.
type Option struct {
	Key   string // names it for whoever looks for it; typed in full, it comes first
	Label string
	Group string // the heading that it stands under
	Help  string
	Mono  bool
	Typed string // if it has no Do, choosing it puts this in the search field, to be changed there
	Do    func() error
}

// Chooser is a menu with a search field, as plain data.
type Chooser struct {
	Hint    string                      // in the empty search field
	Options func(typed string) []Option // usually by way of Matching
	// ThingAt, if set, names what lies at a place in the window, or gives "". A click on that goes to Take.
	ThingAt func(fyne.Position) string
	Take    func(thing string) error
}

// Matching returns the options whose label, key or group holds every word typed, and after them those whose help does.
func Matching(options []Option, typed string) []Option {
	fold := func(text string) string { return strings.ReplaceAll(strings.ToLower(text), "_", " ") }
	exact := strings.TrimSpace(typed)
	if typed = fold(exact); typed == "" {
		return options
	}
	words := strings.Fields(typed)
	holds := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var ranks [4][]Option
	for _, o := range options {
		switch label := fold(o.Label); {
		case o.Key == exact:
			ranks[0] = append(ranks[0], o)
		case strings.HasPrefix(label, typed):
			ranks[1] = append(ranks[1], o)
		case holds(label + " " + fold(o.Key+" "+o.Group)):
			ranks[2] = append(ranks[2], o)
		case len(typed) > 2 && holds(fold(o.Help)):
			ranks[3] = append(ranks[3], o)
		}
	}
	return slices.Concat(ranks[:]...)
}

const (
	chooserWidth = 330
	chooserRows  = 11
	chooserHelp  = 3 // lines
)

// chooser covers the window, so that a click outside its box closes it.
type chooser struct {
	Pane
	Chooser
	field   *Field
	lines   []Option // one with no label is a heading
	at      fyne.Position
	box     Rect
	list    Rect
	first   int // the top line in sight
	current int
	fault   string

	pointing bool // the box is put away while the user points at something
	pointer  fyne.Position
	thing    string
}

// ShowChooser opens a searchable menu at a place in the window of an object.
func ShowChooser(from fyne.CanvasObject, at fyne.Position, what Chooser) {
	c := canvasOf(from)
	m := &chooser{Chooser: what, at: at, field: NewField("search", what.Hint)}
	m.Init(m, m.draw, m.handle)
	m.field.OnChanged, m.field.OnKey = m.search, m.key
	m.search("")
	m.Resize(c.Size())
	c.Overlays().Add(m)
	c.Focus(m.field)
}

func (m *chooser) search(typed string) {
	options := m.Options(typed)
	if m.ThingAt != nil && typed == "" {
		options = slices.Insert(options, 0, Option{Key: "pick", Label: "Pick in the view…", Help: "Click the thing in the 3D view."})
	}
	m.lines, m.first, m.current, m.fault = nil, 0, -1, ""
	for i, o := range options {
		if typed == "" && o.Group != "" && (i == 0 || o.Group != options[i-1].Group) {
			m.lines = append(m.lines, Option{Group: o.Group})
		}
		m.lines = append(m.lines, o)
	}
	if typed != "" && len(options) > 0 {
		m.current = 0
	}
	m.Refresh()
}

func (m *chooser) close() { m.canvas().Overlays().Remove(m) }

// finish closes the menu first, since what is chosen may open another, and brings it back to show a refusal.
func (m *chooser) finish(do func() error) {
	c := m.canvas()
	m.close()
	if err := do(); err != nil {
		m.fault, m.pointing = err.Error(), false
		c.Overlays().Add(m)
		m.Refresh()
		c.Focus(m.field)
	}
}

func (m *chooser) choose(i int) {
	switch {
	case i < 0 || m.lines[i].Label == "":
		m.canvas().Focus(m.field)
	case m.lines[i].Do != nil:
		m.finish(m.lines[i].Do)
	case m.lines[i].Typed != "":
		m.field.SetText(m.lines[i].Typed)
		m.field.Edit()
	default:
		m.pointing = true
		m.canvas().Unfocus()
		m.Refresh()
	}
}

func (m *chooser) takeKey(key fyne.KeyName) { m.key(key) }

func (m *chooser) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyEscape:
		m.close()
	case fyne.KeyReturn, fyne.KeyEnter:
		m.choose(m.current)
	case fyne.KeyDown, fyne.KeyUp:
		step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
		for i := m.current + step; i >= 0 && i < len(m.lines); i += step {
			if m.lines[i].Label != "" {
				m.current, m.first = i, max(min(m.first, i-1), i-chooserRows+1, 0)
				break
			}
		}
		m.Refresh()
	default:
		return false
	}
	return true
}

func (m *chooser) lineAt(p fyne.Position) int {
	if i := m.first + int((p.Y-m.list.Y)/RowHeight); !m.pointing && m.list.Has(p) && i < len(m.lines) {
		return i
	}
	return -1
}

func (m *chooser) handle(e Event) {
	outside := m.pointing || !m.box.Has(e.At)
	thing := ""
	if outside && m.ThingAt != nil {
		thing = m.ThingAt(e.At)
	}
	switch i := m.lineAt(e.At); {
	case e.Kind == Wheel:
		m.scrollTo(m.first - int(3*e.Delta.DY))
	case (e.Kind == Press || e.Kind == Drag) && m.onBar(e.Start):
		m.scrollTo(int((e.At.Y-m.list.Y)/m.list.H*float32(len(m.lines))) - chooserRows/2)
	case e.Kind == Hover && (m.pointing || thing != "" || m.thing != "" || i >= 0 && i != m.current):
		if m.thing, m.pointer = thing, e.At; i >= 0 {
			m.current, m.fault = i, ""
		}
		m.Refresh()
	case e.Kind != Release:
	case m.onBar(e.Start):
		m.choose(-1)
	case thing != "":
		m.finish(func() error { return m.Take(thing) })
	case outside:
		m.close()
	default:
		m.choose(i)
	}
}

func (m *chooser) onBar(p fyne.Position) bool {
	return !m.pointing && len(m.lines) > chooserRows && m.list.Has(p) && p.X > m.list.X+m.list.W-10
}

func (m *chooser) scrollTo(line int) {
	m.first = max(0, min(line, len(m.lines)-chooserRows))
	m.Refresh()
}

func (m *chooser) draw(p *Painter) {
	if !m.pointing {
		m.drawBox(p)
	}
	if text := m.thing; text != "" || m.pointing {
		if text == "" {
			text = "Click a thing in the view, or press Esc"
		}
		tag := Rect{m.pointer.X + 14, m.pointer.Y + 14, Pen{}.Width(text) + 17, FieldHeight}
		tag.X = min(tag.X, p.Bounds.W-tag.W-4)
		p.Box(tag, p.Card, p.Accent, 1, 4)
		p.Text(tag.Inset(8, 0), text, Pen{})
		p.Name(tag, "pointing", m.thing)
	}
}

func (m *chooser) drawBox(p *Painter) {
	help := Pen{Colour: p.Dim, Size: SmallSize}
	m.box = Rect{W: chooserWidth, H: FieldHeight + chooserRows*RowHeight + chooserHelp*help.LineHeight() + 28}
	m.box.X, m.box.Y = max(4, min(m.at.X, p.Bounds.W-m.box.W-6)), m.at.Y
	if m.box.Y+m.box.H > p.Bounds.H-6 { // over what was clicked, so as not to hide it
		m.box.Y = max(4, m.at.Y-m.box.H-FieldHeight-2)
	}
	drawCard(p, m.box, p.Card)
	rest := m.box.Inset(6, 6)
	p.Place(rest.CutTop(FieldHeight), m.field)
	rest.CutTop(4)
	m.list = rest.CutTop(chooserRows * RowHeight)
	if len(m.lines) == 0 {
		p.Hint(m.list, "Nothing of that name fits here.")
	}
	for i, o := range m.lines[m.first:min(m.first+chooserRows, len(m.lines))] {
		r := Rect{m.list.X, m.list.Y + float32(i)*RowHeight, m.list.W - 7, RowHeight}
		if o.Label == "" {
			DrawHeading(p, r.Inset(6, 0), strings.ToUpper(o.Group))
			continue
		}
		if m.first+i == m.current {
			p.Fill(r, p.Selected, 4)
		}
		p.Name(r, "item/"+o.Key, o.Label)
		r = r.Inset(12, 0)
		pen := Pen{}
		if o.Mono {
			pen = Pen{Mono: true, Size: SmallSize}
		}
		if width := help.Width(o.Group) + 1; m.field.Text != "" && pen.Width(o.Label)+width+8 < r.W {
			p.Text(r.CutRight(width), o.Group, help)
		}
		p.Text(r, o.Label, pen)
	}
	if n := float32(len(m.lines)); n > chooserRows {
		p.Thumb(m.list.Inset(-2, 0), chooserRows/n, float32(m.first)/(n-chooserRows))
	}
	p.Fill(rest.CutTop(9).Inset(0, 4), p.Line, 0)
	rest = rest.Inset(6, 0)
	text := "Choose a line, or type to search."
	switch {
	case m.fault != "":
		text, help.Colour = "Not changed: "+m.fault, p.Red
		p.Name(rest, "fault/search", m.fault)
	case m.current >= 0 && m.lines[m.current].Label != "":
		text = m.lines[m.current].Help
	}
	p.Lines(rest, AtMost(chooserHelp, help.Wrap(text, rest.W)), help)
}
