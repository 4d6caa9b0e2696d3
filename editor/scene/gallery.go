package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/thumbnail"
	"troupe/editor/ui"
	"troupe/editor/viewport"
)

const (
	tileWidth   = 66 // the least
	tileCaption = 20
	tilePixels  = 144 // sharp at double scale
)

// galleryPanel is the things that can be added, as pictures under a search field.
type galleryPanel struct {
	core     *core.Core
	view     *viewport.Viewport
	darkroom *thumbnail.Darkroom

	search *ui.Field
	grid   ui.Pane
	scroll ui.Scroller
	tiles  map[string]*tile // by key
}

// NewGallery makes the Gallery panel.
func NewGallery(c *core.Core, view *viewport.Viewport, darkroom *thumbnail.Darkroom) fyne.CanvasObject {
	g := &galleryPanel{core: c, view: view, darkroom: darkroom, search: ui.NewField("gallery-search", "Search"), tiles: map[string]*tile{}}
	g.grid.Init(&g.grid, g.draw, func(e ui.Event) {
		if g.scroll.Handle(e, g.grid.Size()) {
			g.grid.Refresh()
		}
	})
	g.search.OnChanged = func(string) {
		g.scroll.Offset = 0
		g.grid.Refresh()
	}
	darkroom.Listen(g.grid.Refresh)
	var listed []piece
	c.Listen(core.DocumentChanged, func() {
		if g.grid.Size().IsZero() { // it has never been shown
			return
		}
		own := ownPieces(c)
		for _, p := range listed {
			if !slices.ContainsFunc(own, func(q piece) bool { return q.asset == p.asset }) {
				delete(g.tiles, p.key())
				darkroom.Forget(p.key())
			}
		}
		if !slices.EqualFunc(own, listed, func(p, q piece) bool { return p.asset == q.asset }) || len(own) == 0 && listed == nil {
			listed = append([]piece{}, own...)
			g.grid.Refresh()
		}
	})
	return ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Place(r.CutTop(ui.FieldHeight+8).Inset(8, 4), g.search)
		p.Place(r, &g.grid)
	})
}

// key tells pictures apart. A model that has changed is another asset.
func (p piece) key() string { return fmt.Sprintf("%s %p", p.entity.Name, p.asset) }

func (g *galleryPanel) draw(p *ui.Painter) {
	p.Name(p.Bounds, "gallery", "")
	found := slices.DeleteFunc(slices.Concat(ownPieces(g.core), pieces), func(p piece) bool { return !p.matches(g.search.Text) })
	if len(found) == 0 {
		p.Hint(p.Bounds, "Nothing has those words. Try others, or import a model of your own.")
		return
	}
	const margin, headingHeight = 8, 26
	columns := max(1, int((p.Bounds.W-2*margin)/tileWidth))
	side := float32(int((p.Bounds.W - 2*margin) / float32(columns)))
	places, column, y := make([]ui.Rect, len(found)), 0, float32(0)
	begins := func(i int) bool { return i == 0 || found[i].heading != found[i-1].heading }
	for i := range found {
		if begins(i) {
			column, y = 0, y+headingHeight
		}
		if column == 0 {
			y += side + tileCaption
		}
		places[i], column = ui.Rect{X: margin + float32(column)*side, Y: y - side - tileCaption, W: side, H: side + tileCaption}, (column+1)%columns
	}
	g.scroll.Fit(y+margin, p.Bounds.H)
	for i, r := range places {
		if r.Y -= g.scroll.Offset; r.Y+r.H < 0 || r.Y-headingHeight > p.Bounds.H {
			continue
		}
		if begins(i) {
			ui.DrawHeading(p, ui.Rect{X: margin + 3, Y: r.Y - headingHeight + 2, W: p.Bounds.W, H: headingHeight}, strings.ToUpper(found[i].heading))
		}
		p.Place(r, g.tile(found[i]))
	}
	g.scroll.Draw(p)
}

// tile is one piece in the grid.
type tile struct {
	ui.Area
	panel   *galleryPanel
	piece   piece
	picture image.Image
	photo   ui.Photo
	carry   carry
}

// tile returns a piece's tile, and asks for its picture.
func (g *galleryPanel) tile(p piece) *tile {
	t := g.tiles[p.key()]
	if t == nil {
		t = &tile{panel: g, piece: p, carry: carry{core: g.core, piece: p}}
		t.Init(t, t.draw, t.handle)
		t.Tip, g.tiles[p.key()] = p.title()+". "+p.about+"\nClick to add it, or drag it into the view.", t
	}
	if t.picture == nil && p.entity.Character+p.entity.Prop != "" {
		order := thumbnail.Order{Key: p.key(), Size: image.Pt(tilePixels, tilePixels), Subject: thumbnail.OfEntity(p.entity)}
		if p.asset != nil {
			order.Subject = thumbnail.OfModel(p.asset)
		}
		if t.picture = g.darkroom.Picture(order); t.picture != nil {
			t.Refresh()
		}
	}
	return t
}

func (t *tile) draw(p *ui.Painter) {
	r, name, state := p.Bounds, "gallery/"+t.piece.entity.Name, ""
	if t.piece.asset != nil {
		name = "gallery/own/" + t.piece.asset.Name
	}
	if t.picture != nil {
		state = "\tpictured"
	}
	if p.Name(r, name, t.piece.title()+state); t.Hovered {
		p.Box(r, p.Hover, p.Accent, 1, 7)
	}
	pen := ui.Pen{Size: 11, Align: fyne.TextAlignCenter}
	if pen.Width(t.piece.title()) > r.W {
		pen.Size = 10
	}
	p.Text(r.CutBottom(tileCaption).Inset(0, 2), t.piece.title(), pen)
	t.photo.Draw(p, r.Inset(3, 3), t.picture, t.piece.icon)
}

func (t *tile) handle(e ui.Event) {
	c, view := t.panel.core, t.panel.view
	action := "Add " + t.piece.entity.Name
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		t.Refresh()
	case e.Button != ui.Left:
	case e.Kind == ui.Press:
		c.Flush()
	case e.Kind == ui.Drag:
		if ray, ok := view.RayAt(e.InWindow); ok {
			c.Try(action, t.carry.along(ray))
		} else {
			t.carry.end(false)
		}
	case e.Click(ui.Left) && !e.Double: // the first click of a double click has added one already
		c.Try(action, t.piece.add(c, view.Written()))
	default:
		t.carry.end(e.Kind == ui.Release)
	}
}
