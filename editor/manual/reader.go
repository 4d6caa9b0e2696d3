package manual

import (
	"bytes"
	"cmp"
	"image"
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/image/draw"

	"troupe/editor/manual/internal/book"
	"troupe/editor/ui"
)

const (
	widestText = 820 // so that lines stay easy to follow
	pageMargin = 20
)

// reader shows one page, and paints only what is in sight.
type reader struct {
	ui.Pane
	book   *book.Book
	follow func(link string)

	page     *book.Page
	anchor   string // to scroll to at the next painting
	sheet    *sheet
	scroller ui.Scroller
	hover    *piece // a link, or a block of code
	copied   *piece
	photos   map[string]*photo
}

type photo struct {
	ui.Photo
	image image.Image
}

func newReader(b *book.Book, follow func(string)) *reader {
	r := &reader{book: b, follow: follow}
	r.Init(r, r.draw, r.handle)
	return r
}

func (r *reader) show(at book.Place, offset float32) {
	if page := r.book.Pages[at.Page]; page != r.page {
		r.page, r.sheet = page, nil
	}
	r.anchor, r.scroller.Offset, r.hover, r.copied = at.Anchor, offset, nil, nil
	r.Refresh()
}

// origin is where the sheet's top left corner is.
func (r *reader) origin() fyne.Position {
	return fyne.NewPos((r.Size().Width-r.sheet.width)/2, pageMargin-r.scroller.Offset)
}

func (r *reader) leads(link string) bool {
	return link != "" && (book.OnTheWeb(link) || r.book.Pages[book.Follow(r.page.Path, link).Page] != nil)
}

func (r *reader) pieceAt(at fyne.Position) *piece {
	at = at.Subtract(r.origin())
	for i := range r.sheet.pieces {
		if p := &r.sheet.pieces[i]; p.Has(at) && (p.kind == codeGround || r.leads(p.Link)) {
			return p
		}
	}
	return nil
}

func (r *reader) handle(e ui.Event) {
	if r.sheet == nil {
		return
	}
	under := r.pieceAt(e.At)
	switch {
	case r.scroller.Handle(e, r.Size()), e.Kind == ui.Leave:
		under = nil
	case e.Click(ui.Left) && under != nil && under.kind == codeGround:
		fyne.CurrentApp().Clipboard().SetContent(under.Text)
		r.copied = under
	case e.Click(ui.Left) && under != nil:
		r.follow(under.Link)
		return
	case under == r.hover:
		return
	}
	if r.hover, r.Pointer = under, desktop.DefaultCursor; under != nil {
		r.Pointer = desktop.PointerCursor
	}
	r.Refresh()
}

func (r *reader) key(name fyne.KeyName) {
	const far = 1e6
	screenful := r.Size().Height - 2*lineHeight
	r.scroller.Offset += map[fyne.KeyName]float32{fyne.KeyUp: -2 * lineHeight, fyne.KeyDown: 2 * lineHeight, fyne.KeyHome: -far, fyne.KeyEnd: far,
		fyne.KeyPageUp: -screenful, fyne.KeyPageDown: screenful, fyne.KeySpace: screenful}[name]
	r.Refresh()
}

func (r *reader) draw(p *ui.Painter) {
	if width := min(p.Bounds.W-2*pageMargin, widestText); r.sheet == nil || r.sheet.width != width {
		before := r.sheet
		r.sheet, r.photos, r.hover, r.copied = layOut(r.book, r.page, width), map[string]*photo{}, nil, nil
		if before != nil {
			r.scroller.Offset *= r.sheet.height / before.height
		}
	}
	if r.anchor != "" {
		r.scroller.Offset, r.anchor = r.sheet.anchors[r.anchor], ""
	}
	// The room at the end lets a late heading come near the top.
	r.scroller.Fit(r.sheet.height+2*pageMargin+p.Bounds.H/3, p.Bounds.H)
	p.Name(p.Bounds, "manual/page", r.page.Path)
	origin := r.origin()
	var note func()
	for i := range r.sheet.pieces {
		piece := &r.sheet.pieces[i]
		at := ui.Rect{X: origin.X + piece.X, Y: origin.Y + piece.Y, W: piece.W, H: piece.H}
		if at.Y > p.Bounds.H || at.Y+at.H < 0 {
			continue
		}
		switch piece.kind {
		case words:
			r.drawWords(p, at, piece)
		case codeGround:
			p.Box(at, p.Well, p.Line, 1, 5)
			if p.Name(at, "manual/code", piece.Text); piece == r.hover {
				note = func() { drawCopyNote(p, at, piece == r.copied) }
			}
		case rule:
			p.Fill(at, p.Line, 0)
		case picture:
			photo := r.photo(piece)
			photo.Draw(p, at, photo.image, ui.IconFile)
		}
	}
	if note != nil {
		note()
	}
	r.scroller.Draw(p)
}

func (r *reader) drawWords(p *ui.Painter, at ui.Rect, piece *piece) {
	pen := piece.pen()
	if r.leads(piece.Link) {
		pen.Colour = p.Blue
		p.Fill(ui.Rect{X: at.X, Y: at.Y + at.H - 3, W: at.W, H: 1}, ui.Fade(p.Blue, map[bool]uint8{false: 0x60, true: 0xff}[r.hover != nil && r.hover.Link == piece.Link]), 0)
		p.Name(at, "manual/link/"+piece.Link, piece.Text)
	}
	at.W++
	p.Text(at, piece.Text, pen)
}

func drawCopyNote(p *ui.Painter, code ui.Rect, copied bool) {
	text, pen := map[bool]string{false: "Click to copy", true: "Copied"}[copied], ui.Pen{Size: ui.SmallSize, Align: fyne.TextAlignCenter}
	at := ui.Rect{X: code.X + code.W - 92, Y: max(code.Y, 0) + 5, W: 86, H: 22}
	p.Box(at, p.Card, p.Line, 1, 4)
	p.Text(at, text, pen)
}

// photo scales a picture to its pixels once, since Fyne's quick scaling would break up the text in it.
func (r *reader) photo(of *piece) *photo {
	if r.photos[of.Text] == nil {
		r.photos[of.Text] = &photo{}
		data, _ := fs.ReadFile(r.book.Files, of.Text) // the layout has read it
		if whole, _, err := image.Decode(bytes.NewReader(data)); err == nil {
			scale := float32(1)
			if c := fyne.CurrentApp().Driver().CanvasForObject(r); c != nil {
				scale = cmp.Or(c.Scale(), 1)
			}
			scaled := image.NewRGBA(image.Rect(0, 0, int(of.W*scale+0.5), int(of.H*scale+0.5)))
			draw.BiLinear.Scale(scaled, scaled.Rect, whole, whole.Bounds(), draw.Src, nil)
			r.photos[of.Text].image = scaled
		}
	}
	return r.photos[of.Text]
}
