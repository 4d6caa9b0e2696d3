package blocks

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/runtime/diag"
)

const (
	indentWidth = 16
	foldWidth   = 16 // of the strip, before a row's label, that holds its fold mark
	rowGap      = 2
	endHeight   = 21 // of the row that ends a list
	barWidth    = 10
)

var labelPen, faultPen = ui.Pen{Bold: true, Size: ui.SmallSize}, ui.Pen{Size: ui.SmallSize}

// sheet shows a page's rows. They differ in height, so it scrolls by a first row, and never measures those out of sight.
type sheet struct {
	ui.Pane
	view *View
	page *page

	first  int
	offset float32 // how much of the first row is above the top
	laid   map[int]*laid
	width  float32 // that they were laid out for
	faults map[int]diag.Diagnostic
	shown  []placed

	running []diag.Place
	breaks  []int      // lines
	here    diag.Place // where the user is in the text
	pointer
}

// laid is a row's layout, from the top of the row.
type laid struct {
	box   ui.Rect
	label string
	chips []ui.Chip
	rects []ui.Rect
	fault []string
}

// placed is a row that is in sight.
type placed struct {
	*laid
	index int
	y     float32
}

func newSheet(v *View) *sheet {
	s := &sheet{view: v, page: v.page, laid: map[int]*laid{}, pointer: pointer{hoverRow: -1, hoverChip: -1}}
	s.Init(s, s.draw, s.handle)
	return s
}

// forget drops all that was worked out from the rows.
func (s *sheet) forget() {
	clear(s.laid)
	s.faults, s.shown, s.hoverRow, s.hoverChip, s.carried = nil, nil, -1, -1, nil
	s.first = max(0, min(s.first, len(s.page.rows)-1))
}

// fault returns a row's worst problem.
func (s *sheet) fault(row int) (diag.Diagnostic, bool) {
	if s.faults == nil {
		s.faults = map[int]diag.Diagnostic{}
		for _, p := range slices.Backward(s.page.core.Problems()) {
			if offset, ok := s.page.offset(p.Place); ok {
				s.faults[s.page.rowAt(offset)] = p.Diagnostic
			}
		}
	}
	d, ok := s.faults[row]
	return d, ok
}

func (s *sheet) layout(i int) *laid {
	if s.width != s.Size().Width {
		s.width = s.Size().Width
		clear(s.laid)
	}
	if l := s.laid[i]; l != nil {
		return l
	}
	r := s.page.rows[i]
	x := 4 + min(float32(r.depth)*indentWidth, s.width/3)
	l := &laid{box: ui.Rect{X: x, W: s.width - x - barWidth, H: endHeight}, label: "+ step"}
	s.laid[i] = l
	if r.block == nil {
		if r.ends.owner == nil {
			l.label, l.box.Y, l.box.H = "+ task, plan, rule…", 6, ui.FieldHeight
		}
		return l
	}
	if r.block.in.owner == nil && r.part == 0 && i > 0 && s.page.rows[i-1].startsGroup() {
		l.box.Y = 8
	}
	l.label, l.chips = strings.ReplaceAll(r.block.parts[r.part].Label, "_", " "), s.page.chips(r)
	room := ui.Rect{X: x + 6, Y: l.box.Y + 1, W: l.box.W - 12}
	if l.label != "" {
		room.CutLeft(min(foldWidth+max(labelPen.Width(l.label)+8, 40), room.W*0.6))
	}
	l.rects, l.box.H = ui.PlaceChips(l.chips, room)
	l.box.H += 2
	// Chips that are seen only on a row in hand do not get a line to themselves until the row is selected.
	if last := len(l.chips) - 1; last > 0 && !s.selects(r) {
		for spareLine(l, last) {
			last--
		}
		l.chips, l.rects = l.chips[:last+1], l.rects[:last+1]
		l.box.H = l.rects[last].Y + l.rects[last].H + 3 - l.box.Y
	}
	if d, ok := s.fault(i); ok {
		l.fault = faultPen.Wrap(d.Text(), l.box.W-44)
		l.box.H += float32(len(l.fault))*faultPen.LineHeight() + 2
	}
	return l
}

// spareLine reports whether a chip is on a line, other than the first, that has only spare chips up to it.
func spareLine(l *laid, i int) bool {
	for j := i; j >= 0 && l.chips[j].Look == ui.SpareChip; j-- {
		if j > 0 && l.rects[j-1].Y < l.rects[i].Y {
			return true
		}
	}
	return false
}

// startsGroup reports whether a declaration after this row stands a little apart from it.
func (r row) startsGroup() bool { return r.block == nil || r.block.group == declaring }

func (s *sheet) selects(r row) bool {
	sel := s.page.selected
	return s.view.active && sel.in != nil && r.block != nil && r.block.in == sel.in && sel.holds(r.block)
}

func (s *sheet) height(i int) float32 { return s.layout(i).box.Y + s.layout(i).box.H + rowGap }

// scroll moves the rows up by some units, as far as there are rows.
func (s *sheet) scroll(by float32) {
	last := len(s.page.rows) - 1
	for s.offset += by; s.first < last && s.offset >= s.height(s.first); s.first++ {
		s.offset -= s.height(s.first)
	}
	room := s.Size().Height - 8 + s.offset
	for i := s.first; i <= last && room > 0; i++ {
		room -= s.height(i)
	}
	for s.offset -= max(room, 0); s.offset < 0 && s.first > 0; s.offset += s.height(s.first) {
		s.first--
	}
	s.offset = max(s.offset, 0)
}

// reveal scrolls until a row is in sight.
func (s *sheet) reveal(row int) {
	if row < 0 || row >= len(s.page.rows) || s.Size().Height <= 0 {
		return
	}
	room := s.Size().Height - 8 + s.offset
	for i := s.first; i <= row && room >= 0; i++ {
		room -= s.height(i)
	}
	if row <= s.first || room < 0 {
		s.first, s.offset = row, 0
	}
	if room < 0 {
		s.scroll(min(0, s.height(row)+ui.FieldHeight+8-s.Size().Height))
	}
	s.Refresh()
}

func (s *sheet) revealSelection() {
	if s.page.selected.in != nil {
		s.reveal(s.page.rowOf(s.page.selected))
	}
}

// underSelection is where a menu about the selection opens.
func (s *sheet) underSelection() fyne.Position {
	s.revealSelection()
	for _, at := range s.shown {
		if s.selects(s.page.rows[at.index]) {
			return s.Under(at.frame())
		}
	}
	return s.Under(ui.Rect{})
}

func (at placed) frame() ui.Rect { return at.moved(at.box) }

func (at placed) moved(r ui.Rect) ui.Rect {
	r.Y += at.y
	return r
}
