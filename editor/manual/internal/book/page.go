// Package book reads the manual's Markdown into blocks of styled text, and follows and searches it. It has no window.
package book

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Span is text in one style.
type Span struct {
	Text       string
	Bold, Code bool
	Link       string // as it is written; "" for none
}

// Text is a paragraph's spans, or a cell's.
type Text []Span

func (t Text) String() string {
	var all strings.Builder
	for _, s := range t {
		all.WriteString(s.Text)
	}
	return all.String()
}

// Kind is what a block is.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Code
	Table
	Picture
)

// Block is one thing down a page.
type Block struct {
	Kind   Kind
	Text   Text     // a picture's is its description
	Rows   [][]Text // a table's, with its headings first
	Level  int      // a heading's, from 1
	Target string   // a heading's anchor, or a picture's file as it is written
	Depth  int      // how many lists it is in
	Marker string   // the bullet or number of the item that it begins
}

// Texts lists all that a block says.
func (b *Block) Texts() []Text {
	all := []Text{b.Text}
	for _, row := range b.Rows {
		all = append(all, row...)
	}
	return all
}

// Page is one file of the manual.
type Page struct {
	Path, Title string
	Blocks      []Block
}

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

type reader struct {
	source  []byte
	page    *Page
	marker  string         // for the next block
	anchors map[string]int // how many headings have had each
}

func readPage(path string, source []byte) *Page {
	r := reader{source: source, page: &Page{Path: path}, anchors: map[string]int{}}
	r.blocks(markdown.Parse(text.NewReader(source)), 0)
	return r.page
}

func (r *reader) add(depth int, b Block) {
	b.Depth, b.Marker, r.marker = depth, r.marker, ""
	r.page.Blocks = append(r.page.Blocks, b)
}

func (r *reader) blocks(parent ast.Node, depth int) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			words := r.spans(nil, n, Span{})
			if r.page.Title == "" {
				r.page.Title = words.String()
			}
			r.add(depth, Block{Kind: Heading, Text: words, Level: n.Level, Target: r.anchor(words.String())})
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			r.add(depth, Block{Kind: Code, Text: Text{{Text: strings.TrimRight(string(n.Lines().Value(r.source)), "\n"), Code: true}}})
		case *ast.List:
			r.list(n, depth)
		case *tables.Table:
			r.add(depth, Block{Kind: Table, Rows: r.rows(n)})
		case *ast.Paragraph, *ast.TextBlock:
			r.paragraph(n, depth)
		default:
			r.blocks(n, depth)
		}
	}
}

func (r *reader) list(list *ast.List, depth int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item, number = item.NextSibling(), number+1 {
		if r.marker = "•"; list.IsOrdered() {
			r.marker = fmt.Sprint(number, ".")
		}
		r.blocks(item, depth+1)
	}
}

func (r *reader) rows(table ast.Node) (rows [][]Text) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.spans(nil, cell, Span{Bold: rows == nil}))
		}
		rows = append(rows, cells)
	}
	return rows
}

// paragraph puts its pictures after its words.
func (r *reader) paragraph(n ast.Node, depth int) {
	if words := r.spans(nil, n, Span{}); strings.TrimSpace(words.String()) != "" {
		r.add(depth, Block{Text: words})
	}
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		if picture, is := c.(*ast.Image); is {
			r.add(depth, Block{Kind: Picture, Text: r.spans(nil, picture, Span{}), Target: string(picture.Destination)})
		}
	}
}

func (r *reader) spans(into Text, parent ast.Node, style Span) Text {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		inner := style
		switch n := n.(type) {
		case *ast.Image:
			continue
		case *ast.Text:
			words := n.Value(r.source)
			if !style.Code {
				words = util.ResolveEntityNames(util.UnescapePunctuations(words))
			}
			if inner.Text = strings.ReplaceAll(string(words), "\n", " "); n.SoftLineBreak() || n.HardLineBreak() {
				inner.Text += " "
			}
			into = append(into, inner)
		case *ast.RawHTML: // such as <name>, which is meant to be read
			inner.Text = string(n.Segments.Value(r.source))
			into = append(into, inner)
		case *ast.AutoLink:
			inner.Text, inner.Link = string(n.Label(r.source)), string(n.URL(r.source))
			into = append(into, inner)
		case *ast.CodeSpan:
			inner.Code = true
		case *ast.Emphasis:
			inner.Bold = true
		case *ast.Link:
			inner.Link = string(n.Destination)
		}
		into = r.spans(into, n, inner)
	}
	return into
}

// anchor names a heading as GitHub does, so that one link serves in both places.
func (r *reader) anchor(heading string) string {
	name := strings.Map(func(c rune) rune {
		switch {
		case c == ' ':
			return '-'
		case unicode.IsLetter(c) || unicode.IsDigit(c) || c == '-' || c == '_':
			return unicode.ToLower(c)
		}
		return -1
	}, heading)
	if r.anchors[name]++; r.anchors[name] > 1 {
		return fmt.Sprint(name, "-", r.anchors[name]-1)
	}
	return name
}
