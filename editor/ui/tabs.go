package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Tab is one page of a panel.
type Tab struct {
	ID       string
	Title    func() string
	Content  fyne.CanvasObject
	Switches []*Button // at the end of the strip while the tab is shown
}

// NewTab makes a tab whose title never changes.
func NewTab(id, title string, content fyne.CanvasObject) Tab {
	return Tab{ID: id, Title: func() string { return title }, Content: content}
}

// TabStrip is a row of titles, the current one underlined.
type TabStrip struct {
	Area
	Tabs     []Tab
	Current  string
	OnChoose func(id string)

	name  string
	rects []Rect
}

// NewTabStrip makes a strip whose tabs can be found as name/ID.
func NewTabStrip(name string, onChoose func(id string)) *TabStrip {
	s := &TabStrip{name: name, OnChoose: onChoose}
	s.Init(s, s.draw, func(e Event) {
		if i := slices.IndexFunc(s.rects, func(r Rect) bool { return r.Has(e.At) }); i >= 0 && e.Kind == Press {
			s.OnChoose(s.Tabs[i].ID)
		}
	})
	return s
}

func (s *TabStrip) draw(p *Painter) {
	rest := p.Bounds.Inset(1, 0)
	s.rects = s.rects[:0]
	for _, tab := range s.Tabs {
		title, pen := tab.Title(), Pen{Colour: p.Dim, Align: fyne.TextAlignCenter}
		r := rest.CutLeft(min(Pen{Bold: true}.Width(title), 220) + 22)
		if tab.ID == s.Current {
			pen.Colour, pen.Bold = p.Palette.Text, true
			p.Fill(Rect{r.X + 6, r.H/2 + 12, r.W - 12, 2}, p.Accent, 0)
		}
		p.Text(r.Inset(8, 0), title, pen)
		p.Name(r, s.name+"/"+tab.ID, title)
		s.rects = append(s.rects, r)
	}
}

// Tabs is a panel: a strip of tabs over the current one's content.
type Tabs struct {
	Surface
	Strip *TabStrip
}

// NewTabs makes a panel that shows its first tab.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{}
	t.Strip = NewTabStrip("tab", t.Choose)
	t.Init(t, func(p *Painter) {
		r := p.Bounds
		top := r.CutTop(TabsHeight)
		if i := t.index(t.Strip.Current); i >= 0 {
			tab := t.Strip.Tabs[i]
			p.Place(r, tab.Content)
			for k, b := range slices.Backward(tab.Switches) {
				if k == len(tab.Switches)-1 {
					top.CutRight(Margin)
				}
				p.Place(top.CutRight(b.Width()+2).Middle(b.Width(), 24), b)
			}
		}
		p.Place(top, t.Strip)
	})
	t.SetTabs(tabs...)
	return t
}

func (t *Tabs) index(id string) int {
	return slices.IndexFunc(t.Strip.Tabs, func(tab Tab) bool { return tab.ID == id })
}

// SetTabs replaces the tabs and shows the first.
func (t *Tabs) SetTabs(tabs ...Tab) {
	t.Strip.Tabs = tabs
	if len(tabs) > 0 {
		t.Choose(tabs[0].ID)
	}
}

// Choose shows a tab, if the panel has it.
func (t *Tabs) Choose(id string) {
	if t.index(id) >= 0 {
		t.Strip.Current = id
		t.Strip.Refresh()
		t.Refresh()
	}
}
