package manual

import (
	"bytes"
	"image"
	_ "image/jpeg" // for the pictures
	_ "image/png"
	"io/fs"
	"slices"
	"strings"

	"troupe/editor/manual/internal/book"
	"troupe/editor/ui"
)

const (
	bodySize   = 14
	lineHeight = 21
	listIndent = 26
	cellRoom   = 8 // at each side of a cell's text, and of code
)

type pieceKind uint8

const (
	words pieceKind = iota
	codeGround
	rule
	picture
)

// piece is something to paint, at its place on the page.
type piece struct {
	ui.Rect
	kind pieceKind
	book.Span
	size float32 // of words
}

func (p *piece) pen() ui.Pen { return penFor(p.Span, p.size) }

func penFor(s book.Span, size float32) ui.Pen {
	if s.Code {
		return ui.Pen{Size: size - 1, Mono: true}
	}
	return ui.Pen{Size: size, Bold: s.Bold}
}

// sheet is a page laid out for a width.
type sheet struct {
	page          *book.Page
	width, height float32
	pieces        []piece
	anchors       map[string]float32
}

func layOut(b *book.Book, page *book.Page, width float32) *sheet {
	s := &sheet{page: page, width: width, anchors: map[string]float32{}}
	for i := range page.Blocks {
		block := &page.Blocks[i]
		x := listIndent * float32(block.Depth)
		r := ui.Rect{X: x, Y: s.height, W: width - x}
		if block.Marker != "" {
			s.flow(book.Text{{Text: block.Marker}}, ui.Rect{X: x - listIndent, Y: r.Y, W: listIndent}, bodySize)
		}
		gap := float32(12)
		switch block.Kind {
		case book.Heading:
			r.H = s.heading(block, r)
			gap = 8
		case book.Code:
			r.H = s.code(block.Text.String(), r)
		case book.Table:
			r.H = s.table(block.Rows, r)
		case book.Picture:
			r.H = s.picture(b.Files, book.Follow(page.Path, block.Target).Page, r)
		default:
			if r.H = s.flow(block.Text, r, bodySize); block.Depth > 0 && i+1 < len(page.Blocks) && page.Blocks[i+1].Marker != "" {
				gap = 5
			}
		}
		s.height += r.H + gap
	}
	return s
}

func emboldened(text book.Text) book.Text {
	bold := slices.Clone(text)
	for i := range bold {
		bold[i].Bold = true
	}
	return bold
}

func (s *sheet) heading(b *book.Block, r ui.Rect) float32 {
	above := min(r.Y, 12)
	r.Y += above
	s.anchors[b.Target] = r.Y
	return above + s.flow(emboldened(b.Text), r, []float32{24, 18, 15}[min(b.Level, 3)-1])
}

// flow breaks text into lines from the top of r, and returns their height. It breaks at spaces, or inside a word that is
// wider than r by itself.
func (s *sheet) flow(text book.Text, r ui.Rect, size float32) float32 {
	height := lineHeight * size / bodySize
	var x, y float32
	for i, span := range text {
		pen, joins := penFor(span, size), false
		for rest := span.Text; rest != ""; {
			word := rest[:strings.IndexByte(rest+" ", ' ')]
			need := pen.Width(word)
			if len(word) == len(rest) {
				need += clinging(text[i+1:], size)
			}
			if x > 0 && word != "" && x+need > r.W && (len(rest) < len(span.Text) || i == 0 || strings.HasSuffix(text[i-1].Text, " ") || x+pen.Width(word) > r.W) {
				x, y, joins = 0, y+height, false
			}
			taken := min(len(word)+1, len(rest))
			if x == 0 && pen.Width(word) > r.W {
				taken = len(pen.Wrap(word, r.W)[0])
			}
			if !joins {
				if x > 0 && (word == "" || strings.HasSuffix(text[max(i-1, 0)].Text, " ")) {
					x += 1.5 // Fyne draws a run a little wider than it measures it, which would close the space
				}
				s.pieces = append(s.pieces, piece{Rect: ui.Rect{X: r.X + x, Y: r.Y + y, H: height}, Span: span, size: size})
				s.pieces[len(s.pieces)-1].Text = ""
			}
			last := &s.pieces[len(s.pieces)-1]
			last.Text += rest[:taken]
			last.W = pen.Width(last.Text)
			x, rest, joins = last.X+last.W-r.X, rest[taken:], true
		}
	}
	return y + height
}

// clinging is the width of what follows with no space before it, as a comma follows a link.
func clinging(text book.Text, size float32) (width float32) {
	for _, span := range text {
		word, _, spaced := strings.Cut(span.Text, " ")
		if width += penFor(span, size).Width(word); spaced {
			break
		}
	}
	return width
}

func (s *sheet) code(text string, r ui.Rect) float32 {
	const size, height = bodySize - 1, lineHeight - 3
	ground := len(s.pieces)
	s.pieces = append(s.pieces, piece{kind: codeGround, Span: book.Span{Text: text}})
	span, y := book.Span{Code: true}, r.Y+cellRoom
	pen := penFor(span, size)
	for _, span.Text = range pen.Wrap(strings.ReplaceAll(text, "\t", "    "), r.W-2*cellRoom) {
		s.pieces = append(s.pieces, piece{Rect: ui.Rect{X: r.X + cellRoom, Y: y, W: pen.Width(span.Text), H: height}, Span: span, size: size})
		y += height
	}
	r.H = y + cellRoom - r.Y
	s.pieces[ground].Rect = r
	return r.H
}

func (s *sheet) picture(files fs.FS, file string, r ui.Rect) float32 {
	data, _ := fs.ReadFile(files, file) // with none, there is no size
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return 0
	}
	r.W = min(r.W, float32(size.Width))
	r.H = r.W * float32(size.Height) / float32(size.Width)
	s.pieces = append(s.pieces, piece{kind: picture, Rect: r, Span: book.Span{Text: file}})
	return r.H
}
