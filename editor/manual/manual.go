// Package manual shows the manual inside the studio: its contents, a search, and one page.
package manual

import (
	"io/fs"
	"net/url"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/manual/internal/book"
	"troupe/editor/ui"
)

// BesideWidth is how wide the manual is beside the editor.
const BesideWidth = 400

const listWidth = 270

// Actions are what its buttons ask of the window.
type Actions struct {
	Close, Move func()
	Browse      func(*url.URL)
}

// Manual is the panel. Where it is narrow, the contents take turns with the page.
type Manual struct {
	ui.Surface
	Beside bool // it stands beside the editor, and not in its place

	book    *book.Book
	actions Actions
	reader  *reader
	list    *ui.List
	search  *ui.Field
	entries []book.Entry
	listing bool // the list is shown even if the page must give way
	at      book.Place
	past    []visit

	back, contents, move, close *ui.Button
}

type visit struct {
	page   string
	offset float32
}

// New makes the panel for the Markdown files and pictures of a folder, at its README.md.
func New(files fs.FS, actions Actions) (*Manual, error) {
	b, err := book.Read(files)
	if err != nil {
		return nil, err
	}
	m := &Manual{book: b, actions: actions, entries: b.Contents, at: book.Place{Page: book.Front}}
	m.Init(m, m.draw)
	m.reader = newReader(b, m.follow)
	m.reader.show(m.at, 0)
	m.list = ui.NewList("manual/list", func() int { return len(m.entries) }, m.row)
	m.list.Empty = "No part of the manual has all of those words. Try fewer."
	m.list.OnChoose = func(i int) { m.goTo(m.entries[i].Place) }
	m.search = ui.NewField("manual/search", "Search the manual")
	m.search.OnChanged, m.search.OnKey = m.find, m.searchKey
	m.back = ui.NewButton("manual/back", "Back", ui.Flat, m.goBack)
	m.contents = ui.NewButton("manual/contents", "Contents", ui.Flat, func() {
		m.listing = !m.listing
		m.Refresh()
	})
	m.move = ui.NewButton("manual/move", "", ui.Flat, actions.Move)
	m.close = ui.NewIconButton("manual/close", ui.IconClose, "Close the manual (F1)", actions.Close)
	return m, nil
}

// Open turns to a page, given as a link on the front page would be.
func (m *Manual) Open(link string) { m.goTo(book.Follow(book.Front, link)) }

// Key scrolls the page, if the key is one that does.
func (m *Manual) Key(name fyne.KeyName) { m.reader.key(name) }

func (m *Manual) follow(link string) {
	if !book.OnTheWeb(link) {
		m.goTo(book.Follow(m.at.Page, link))
	} else if address, err := url.Parse(link); err == nil {
		m.actions.Browse(address)
	}
}

func (m *Manual) goTo(to book.Place) {
	if m.book.Pages[to.Page] != nil {
		m.past = append(m.past, visit{m.at.Page, m.reader.scroller.Offset})
		m.turn(to, 0)
	}
}

func (m *Manual) goBack() {
	last := m.past[len(m.past)-1]
	m.past = m.past[:len(m.past)-1]
	m.turn(book.Place{Page: last.page}, last.offset)
}

func (m *Manual) turn(to book.Place, offset float32) {
	m.at, m.listing = to, false
	m.reader.show(to, offset)
	m.Refresh()
	for i := range m.entries {
		if m.row(i).Selected {
			m.list.Reveal(i)
		}
	}
	m.list.Refresh()
}

func (m *Manual) find(typed string) {
	if m.entries, m.listing = m.book.Contents, strings.TrimSpace(typed) != ""; m.listing {
		m.entries = m.book.Search(typed)
	}
	m.Refresh()
	m.list.Reveal(0)
}

// searchKey has Enter go to the first thing found.
func (m *Manual) searchKey(name fyne.KeyName) bool {
	if ui.IsEnter(name) && m.listing && len(m.entries) > 0 {
		m.goTo(m.entries[0].Place)
	}
	return false
}

func (m *Manual) row(i int) ui.Row {
	e := m.entries[i]
	if e.Page == "" {
		return ui.Row{Key: strconv.Itoa(i), Text: strings.ToUpper(e.Title), Heading: true}
	}
	if (ui.Pen{}).Width(e.Title) > 0.5*m.list.Size().Width { // a long heading speaks for itself, and needs the room
		e.Note = ""
	}
	return ui.Row{Key: strings.TrimSuffix(e.Page+"#"+e.Anchor, "#"), Text: e.Title, Note: e.Note, Selected: e.Page == m.at.Page && (e.Anchor == "" || e.Anchor == m.at.Anchor)}
}

func (m *Manual) draw(p *ui.Painter) {
	r := p.Bounds
	p.Fill(r, p.Panel, 0)
	narrow := r.W < 2.5*listWidth
	m.drawBar(p, r.CutTop(38).Inset(6, 5), narrow)
	p.Fill(r.CutTop(1), p.Gap, 0)
	switch {
	case !narrow:
		p.Place(r.CutLeft(listWidth), m.list)
		p.Fill(r.CutLeft(1), p.Gap, 0)
	case m.listing:
		p.Place(r, m.list)
		return
	}
	p.Place(r, m.reader)
}

func (m *Manual) drawBar(p *ui.Painter, r ui.Rect, narrow bool) {
	m.back.Disabled, m.contents.On = len(m.past) == 0, m.listing
	if m.move.Label, m.move.Tip = "Beside the editor", "Keep the manual open while you work"; m.Beside {
		m.move.Label, m.move.Tip = "Wide", "Give the manual the whole window"
	}
	place := func(cut func(float32) ui.Rect, b *ui.Button) {
		p.Place(cut(b.Width()), b)
		b.Refresh()
	}
	place(r.CutRight, m.close)
	place(r.CutRight, m.move)
	if narrow {
		place(r.CutLeft, m.back)
		place(r.CutLeft, m.contents)
		p.Place(r.Inset(2, 0), m.search)
		return
	}
	p.Place(r.CutLeft(listWidth-12), m.search)
	r.CutLeft(12)
	place(r.CutLeft, m.back)
}
