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
	more  Rect
}

// NewTabStrip makes a strip whose tabs can be found as name/ID.
func NewTabStrip(name string, onChoose func(id string)) *TabStrip {
	s := &TabStrip{name: name, OnChoose: onChoose}
	s.Init(s, s.draw, func(e Event) {
		if i := slices.IndexFunc(s.rects, func(r Rect) bool { return r.W > 0 && r.Has(e.At) }); i >= 0 && e.Kind == Press {
			s.OnChoose(s.Tabs[i].ID)
		} else if s.more.W > 0 && s.more.Has(e.At) && e.Kind == Press {
			s.offerMore()
		}
	})
	return s
}

// The room round a tab's title, at its ease and squeezed; and the width of the arrow to those that do not fit.
const tabPadding, leastTabPadding, moreTabsWidth = 22, 12, 24

// fitTabs returns the width of each tab from those of their titles, and 0 for the last ones if there is no room for
// them. The current one always has its place.
func fitTabs(titles []float32, current int, room float32) []float32 {
	var total float32
	for _, w := range titles {
		total += w
	}
	padding := max(leastTabPadding, min(tabPadding, (room-total)/float32(len(titles))))
	widths := make([]float32, len(titles))
	if total += padding * float32(len(titles)); total > room+0.5 {
		room -= moreTabsWidth
	}
	for i, w := range slices.Backward(titles) {
		if widths[i] = w + padding; total > room+0.5 && i != current {
			total, widths[i] = total-widths[i], 0
		}
	}
	return widths
}

func (s *TabStrip) draw(p *Painter) {
	rest, titles := p.Bounds.Inset(1, 0), make([]float32, len(s.Tabs))
	for i, tab := range s.Tabs {
		titles[i] = min(Pen{Bold: true}.Width(tab.Title()), 220)
	}
	widths := fitTabs(titles, slices.IndexFunc(s.Tabs, func(tab Tab) bool { return tab.ID == s.Current }), rest.W)
	s.rects, s.more = s.rects[:0], Rect{}
	for i, tab := range s.Tabs {
		title, pen, r := tab.Title(), Pen{Colour: p.Dim, Align: fyne.TextAlignCenter}, rest.CutLeft(widths[i])
		if s.rects = append(s.rects, r); widths[i] == 0 {
			continue
		} else if tab.ID == s.Current {
			pen.Colour, pen.Bold = p.Palette.Text, true
			p.Fill(Rect{r.X + 6, r.H/2 + 12, r.W - 12, 2}, p.Accent, 0)
		}
		p.Text(r.Inset(3, 0), title, pen)
		p.Name(r, s.name+"/"+tab.ID, title)
	}
	if slices.Contains(widths, 0) {
		s.more = rest.CutLeft(moreTabsWidth)
		p.Icon(s.more.Middle(14, 14), IconDown, p.Dim)
		p.Name(s.more, s.name+"/more", "")
	}
}

// offerMore lists the tabs that have no room.
func (s *TabStrip) offerMore() {
	var items []MenuItem
	for i, tab := range s.Tabs {
		if s.rects[i].W == 0 {
			items = append(items, MenuItem{Key: tab.ID, Label: tab.Title(), Do: func() { s.OnChoose(tab.ID) }})
		}
	}
	ShowMenu(s, s.Under(s.more), items)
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
