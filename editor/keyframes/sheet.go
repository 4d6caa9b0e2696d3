package keyframes

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/keyframes/internal/plot"
	"troupe/editor/ui"
	"troupe/projects/keys"
)

// sheet is the dope sheet: a lane of keys for each row.
type sheet struct {
	*timeline
	marks    [][]animator.Mark // of each row in sight
	from, to float64           // of the selected keys
}

func (s *sheet) label(p *ui.Painter) {
	s.marks = s.marks[:0]
	for i, row := range s.rows {
		marks := s.a.Marks(row, s.time(labelsWidth-keyRadius), s.time(p.Bounds.W+keyRadius), keyPitch/s.perSecond)
		s.marks = append(s.marks, marks)
		for _, mark := range marks[:min(len(marks), mostNamed)] {
			text := mark.Ease.String()
			if mark.Selected {
				text = "selected " + text
			}
			p.Name(ui.Around(fyne.NewPos(s.x(mark.From), s.lane(i).Centre().Y), 2*keyRadius), fmt.Sprintf("key/%s/%.0f", row.Key, mark.From*keys.Rate), text)
		}
	}
	s.from, s.to, _ = s.a.Clip.Span(s.a.Selected)
	for end, grip := range s.stretchGrips() {
		if grip.X >= labelsWidth {
			p.Fill(grip, p.Accent, 2)
			p.Name(grip, "stretch/"+[]string{"first", "last"}[end], "")
		}
	}
}

// stretchGrips are the bars on each side of the selection in the summary row, if it lasts any time.
func (s *sheet) stretchGrips() []ui.Rect {
	if s.from == s.to {
		return nil
	}
	y := s.lane(0).Y + 3
	return []ui.Rect{{X: s.x(s.from) - 14, Y: y, W: 4, H: laneHeight - 6}, {X: s.x(s.to) + 11, Y: y, W: 4, H: laneHeight - 6}}
}

func (s *sheet) plot(on *plot.Plot, colours *ui.Palette) {
	if grips := s.stretchGrips(); grips != nil {
		on.Fill(ui.Rect{X: grips[0].X + 2, Y: grips[0].Y, W: grips[1].X - grips[0].X, H: grips[0].H}, ui.Fade(colours.Accent, 0x30))
	}
	for i, marks := range s.marks {
		row, lane := s.rows[i], s.lane(i)
		if row.Leaf() && row.Track == s.a.Focus {
			on.Fill(lane, ui.Fade(colours.Accent, 0x14))
		}
		for k, mark := range marks {
			ink, tooth, x := colours.Text, float32(7), s.x(mark.From)
			if row.Leaf() {
				ink = colours.Dim
			}
			if mark.Selected {
				ink, tooth = colours.Accent, 13
			}
			if s.combed(i, k) {
				// A capture's keys are a comb, in which the selected teeth are longer.
				if mark.To > mark.From {
					x = float32(math.Floor(mark.From*s.perSecond/keyPitch)*keyPitch) + float32(math.Round(float64(s.x(0))))
				}
				on.Fill(ui.Rect{X: x, Y: lane.Y, W: 1, H: lane.H}.Middle(2, tooth), ink)
				continue
			}
			if mark.Selected {
				on.Key(x, lane.Centre().Y, keyRadius+2.5, mark.Ease, ui.Fade(ink, 0x60))
			}
			on.Key(x, lane.Centre().Y, keyRadius, mark.Ease, ink)
		}
	}
}

func (s *sheet) grab(e ui.Event) (func(ui.Event), string) {
	for end, grip := range s.stretchGrips() {
		if time := []float64{s.from, s.to}[end]; grip.Inset(-3, -3).Has(e.At) {
			return func(e ui.Event) { s.a.DraftStretch(end == 1, time+s.dragged(e)) }, "Stretch keys"
		}
	}
	i := s.rowAt(e.At.Y)
	if i >= len(s.marks) {
		return nil, ""
	}
	nearest, reach := -1, float64(keyRadius+1)
	for k, mark := range s.marks[i] {
		if off := math.Abs(float64(s.x(mark.From) - e.At.X)); off <= reach {
			nearest, reach = k, off
		}
	}
	if nearest < 0 {
		return nil, ""
	}
	row, mark := s.rows[i], s.marks[i][nearest]
	box, combed := s.boxing(e), s.combed(i, nearest)
	if row.Leaf() {
		s.focus(row)
	}
	// Among a capture's keys there is no empty place from which to begin a box.
	if s.pick(e, row, mark); combed && !mark.Selected {
		return box, ""
	}
	return func(e ui.Event) { s.a.DraftMove(s.dragged(e)) }, "Move keys"
}

// combed reports whether a mark is amid a long run of others, too close together to be drawn as keys.
func (s *sheet) combed(row, k int) bool {
	const run = 16
	marks := s.marks[row]
	first := max(0, min(k-run/2, len(marks)-1-run))
	return k > 0 && k < len(marks)-1 && len(marks) > run && (marks[first+run].From-marks[first].From)*s.perSecond < run*1.4*keyPitch
}

func (s *sheet) boxed(kept keys.Selection, box ui.Rect) keys.Selection {
	first, end := min(s.rowAt(box.Y+laneHeight/4), len(s.rows)), min(s.rowAt(box.Y+box.H-laneHeight/4)+1, len(s.rows))
	return s.a.Marked(kept, s.rows[first:max(first, end)], s.time(box.X), s.time(box.X+box.W), true)
}
