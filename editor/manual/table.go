package manual

import (
	"slices"
	"strings"

	"troupe/editor/manual/internal/book"
	"troupe/editor/ui"
)

const (
	cellSize  = bodySize - 1
	rowMargin = 4 // above and below a row's text
	// proseWidth is the least that a column of sentences can be read in.
	proseWidth = 170
)

// stacks reports whether a table's columns would be too narrow to read, so that each row's cells go under each other.
func stacks(rows [][]book.Text, room float32) bool {
	least, _ := needs(rows, room)
	return len(least) > 2 && sum(least) > room
}

func (s *sheet) table(rows [][]book.Text, r ui.Rect) float32 {
	if stacks(rows, r.W) {
		return s.stacked(rows, r)
	}
	widths, y := columns(rows, r.W), r.Y
	for _, row := range rows {
		x, tallest := r.X, float32(0)
		for i, cell := range row {
			tallest = max(tallest, s.flow(cell, ui.Rect{X: x, Y: y + rowMargin, W: widths[i] - 2*cellRoom}, cellSize))
			x += widths[i]
		}
		y += tallest + 2*rowMargin
		s.rule(r.X, y, min(x-r.X, r.W))
	}
	return y - r.Y + rowMargin
}

func (s *sheet) rule(x, y, width float32) {
	s.pieces = append(s.pieces, piece{kind: rule, Rect: ui.Rect{X: x, Y: y, W: width, H: 1}})
}

// stacked gives each row's first cell the whole width, and puts the rest under it, each after its column's heading.
func (s *sheet) stacked(rows [][]book.Text, r ui.Rect) float32 {
	y := r.Y
	for _, row := range rows[1:] {
		y += rowMargin + s.flow(emboldened(row[0]), ui.Rect{X: r.X, Y: y + rowMargin, W: r.W}, cellSize)
		for i := 1; i < len(row); i++ {
			if row[i].String() != "" {
				y += s.flow(labelled(rows[0][i], row[i]), ui.Rect{X: r.X + 2*cellRoom, Y: y, W: r.W - 2*cellRoom}, cellSize)
			}
		}
		y += rowMargin
		s.rule(r.X, y, r.W)
	}
	return y - r.Y + rowMargin
}

func labelled(heading, cell book.Text) book.Text {
	if heading.String() == "" {
		return cell
	}
	return slices.Concat(book.Text{{Text: heading.String() + ": "}}, cell)
}

func sum(widths []float32) (all float32) {
	for _, w := range widths {
		all += w
	}
	return all
}

// needs returns each column's width with its longest word, and with its longest cell, on one line. Short phrases are kept
// whole, and a word that would take much of the room is broken.
func needs(rows [][]book.Text, room float32) (least, most []float32) {
	const slack = 2*cellRoom + 6
	least, most = make([]float32, len(rows[0])), make([]float32, len(rows[0]))
	for i := range least {
		for _, row := range rows {
			var whole float32
			for _, span := range row[i] {
				pen := penFor(span, cellSize)
				whole += pen.Width(span.Text)
				for word := range strings.FieldsSeq(span.Text) {
					least[i] = max(least[i], pen.Width(word))
				}
			}
			most[i] = max(most[i], whole)
		}
		phrase := room / float32(2*len(least))
		if most[i] > 2*proseWidth {
			phrase = max(phrase, proseWidth)
		}
		least[i], most[i] = max(min(least[i], max(0.3*room, proseWidth)), min(most[i], phrase))+slack, most[i]+slack
	}
	return least, most
}

// columns gives each what it needs if there is room, and shares the rest by how much more each could use.
func columns(rows [][]book.Text, room float32) []float32 {
	least, most := needs(rows, room)
	allLeast, allMost := sum(least), sum(most)
	for i := range least {
		switch {
		case allMost <= room:
			least[i] = most[i]
		case allLeast >= room:
			least[i] *= room / allLeast
		default:
			least[i] += (most[i] - least[i]) * (room - allLeast) / (allMost - allLeast)
		}
	}
	return least
}
