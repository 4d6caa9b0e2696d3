package blocks

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/phrase"
	"troupe/editor/ui"
)

// palette lists the blocks that can be added, by group. One is dragged to its place, or clicked to follow the selection.
type palette struct {
	ui.Pane
	view   *View
	search *ui.Field

	lines   []ui.Option // nil until they are needed; one with no key is a heading
	closed  map[string]bool
	offset  float32
	hovered int
	held    ui.Option
}

func newPalette(v *View) *palette {
	l := &palette{view: v, search: ui.NewField("blocks/search", "Search"), closed: map[string]bool{}, hovered: -1}
	l.Init(l, l.draw, l.handle)
	l.search.OnChanged = func(string) {
		l.lines, l.offset = nil, 0
		l.Refresh()
	}
	l.search.OnKey = func(key fyne.KeyName) bool {
		if ui.IsEnter(key) && l.search.Text != "" && len(l.list()) > 0 {
			l.add(l.list()[0].Key, nil)
		}
		return false
	}
	return l
}

func (l *palette) forget() { l.lines = nil }

func (l *palette) list() []ui.Option {
	if l.lines != nil || l.view.page.outline == nil {
		return l.lines
	}
	var all []ui.Option
	for _, c := range l.view.page.offered(0) {
		all = append(all, ui.Option{Key: c.Key, Label: c.Label, Group: c.Group, Help: c.Help})
	}
	if strings.TrimSpace(l.search.Text) != "" {
		l.lines = append([]ui.Option{}, ui.Matching(all, l.search.Text)...)
		return l.lines
	}
	for i, o := range all {
		if i == 0 || o.Group != all[i-1].Group {
			l.lines = append(l.lines, ui.Option{Group: o.Group})
		}
		if !l.closed[o.Group] {
			l.lines = append(l.lines, o)
		}
	}
	return l.lines
}

// text returns a new block as it would be written at a gap, where some variables have values.
func (l *palette) text(key string, gap run) string {
	offered := l.view.page.offered(gap.offset())
	if i := slices.IndexFunc(offered, func(c phrase.Candidate) bool { return c.Key == key }); i >= 0 {
		return offered[i].Text
	}
	return ""
}

// add puts a new block in a gap, or with nil after the selection.
func (l *palette) add(key string, gap *run) {
	const name = "Add block"
	switch g := l.view.page; {
	case !l.view.ready():
		g.core.Try(name, errUnchanged)
	case gap == nil:
		g.core.Try(name, l.view.followed(g.append(name, l.text(key, g.next()))))
	default:
		g.core.Try(name, l.view.followed(g.add(name, *gap, l.text(key, *gap))))
	}
}

func (l *palette) rect(i int) ui.Rect {
	return ui.Rect{Y: float32(i)*ui.RowHeight - l.offset, W: l.Size().Width - 8, H: ui.RowHeight}
}

func (l *palette) handle(e ui.Event) {
	sheet, i := l.view.sheet, int((e.At.Y+l.offset)/ui.RowHeight)
	if e.Kind == ui.Leave || !l.Extent().Has(e.At) || i >= len(l.list()) {
		i = -1
	}
	switch {
	case e.Kind == ui.Wheel:
		l.offset -= 3 * e.Delta.DY * ui.RowHeight
	case e.Kind == ui.Press:
		if l.held = (ui.Option{}); i >= 0 {
			l.held = l.list()[i]
		}
	case e.Kind == ui.Drag && l.held.Key != "" && l.view.ready():
		if sheet.carried == nil {
			sheet.carried = &cargo{label: spoken(l.held.Label)}
			sheet.carried.top, sheet.carried.inner, _ = sorts(l.text(l.held.Key, l.view.page.top.end()))
		}
		sheet.carry(e.At.Add(l.Position()).Subtract(sheet.Position()))
	case e.Click(ui.Left) && l.held.Key != "":
		l.add(l.held.Key, nil)
	case e.Click(ui.Left) && l.held.Group != "":
		l.closed[l.held.Group], l.lines = !l.closed[l.held.Group], nil
	case e.Kind == ui.Release || e.Kind == ui.Cancel:
		if gap, ok := sheet.drop(e); ok {
			l.add(l.held.Key, &gap)
		}
	case i == l.hovered:
		return
	case i >= 0 && l.list()[i].Key != "":
		l.hovered = i
		l.SetTip(strings.TrimSpace(l.list()[i].Label+"\n"+l.list()[i].Help), l.rect(i))
	default:
		l.hovered = i
		l.SetTip("", ui.Rect{})
	}
	l.Refresh()
}

// spoken is a block's name without its parameters, and with spaces.
func spoken(label string) string {
	name, _, _ := strings.Cut(label, "(")
	return strings.ReplaceAll(name, "_", " ")
}

func (l *palette) draw(p *ui.Painter) {
	lines := l.list()
	p.Name(p.Bounds, "new", "")
	if len(lines) == 0 {
		p.Hint(p.Bounds, "No block has those words.")
		return
	}
	height := float32(len(lines))*ui.RowHeight + 4
	l.offset = max(0, min(l.offset, height-p.Bounds.H))
	for i := int(l.offset / ui.RowHeight); i < len(lines) && l.rect(i).Y < p.Bounds.H; i++ {
		r, o := l.rect(i), lines[i]
		if o.Key == "" {
			p.Name(r, "group/"+o.Group, o.Group)
			p.Icon(r.CutLeft(14), map[bool]ui.Icon{true: ui.IconRight, false: ui.IconDown}[l.closed[o.Group]], p.Dim)
			ui.DrawHeading(p, r, strings.ToUpper(o.Group))
			continue
		}
		p.Name(r, "new/"+o.Key, o.Label)
		r = r.Inset(2, 1)
		fill := p.Card
		if i == l.hovered {
			fill = p.Hover
		}
		p.Fill(r, fill, 3)
		p.Fill(r.CutLeft(3), groupInk(p, o.Group), 1)
		r = r.Inset(6, 0)
		p.Text(r.CutLeft(min(labelPen.Width(spoken(o.Label))+6, r.W)), spoken(o.Label), labelPen)
		if _, params, _ := strings.Cut(strings.TrimSuffix(o.Label, ")"), "("); r.W > 30 {
			params, _, _ = strings.Cut(params, "[")
			p.Text(r, strings.TrimSuffix(params, ", "), ui.Pen{Colour: p.Dim, Size: 11})
		}
	}
	if over := height - p.Bounds.H; over > 0 {
		p.Thumb(p.Bounds, p.Bounds.H/height, l.offset/over)
	}
}
