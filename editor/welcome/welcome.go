// Package welcome is the screen from which a project is begun or found again.
package welcome

import (
	"cmp"
	"image"
	"path/filepath"

	"troupe/editor/thumbnail"
	"troupe/editor/ui"
	"troupe/projects/examples"
	"troupe/projects/store"
)

// Actions are what the screen can ask of the studio.
type Actions struct {
	New, Browse, Close func()
	Open, Forget       func(where string)
}

// Screen shows the examples in pictures, beside New, Open and the recent projects.
type Screen struct {
	ui.Pane
	actions       Actions
	darkroom      *thumbnail.Darkroom
	scroll        ui.Scroller
	create, open  *ui.Button
	close         *ui.Button
	cards, recent []*card
}

// card is an example or a recent project.
type card struct {
	ui.Area
	name, title, about string
	missing            bool
	subject            thumbnail.Subject // nil for a recent project
	picture            image.Image
	photo              ui.Photo
}

func newCard(name string, do func()) *card {
	c := &card{name: name}
	c.Init(c, c.draw, func(e ui.Event) {
		if e.Click(ui.Left) {
			do()
		} else if e.Kind == ui.Hover || e.Kind == ui.Leave {
			c.Refresh()
		}
	})
	return c
}

// New makes the screen. It reads nothing until Present.
func New(actions Actions, darkroom *thumbnail.Darkroom) *Screen {
	s := &Screen{actions: actions, darkroom: darkroom,
		create: ui.NewButton("welcome/new", "New project", ui.Primary, actions.New),
		open:   ui.NewButton("welcome/open", "Open…", ui.Raised, actions.Browse),
		close:  ui.NewIconButton("welcome/close", ui.IconClose, "Go to the editor (Esc)", actions.Close)}
	s.Init(s, s.draw, func(e ui.Event) {
		if s.scroll.Handle(e, s.Size()) {
			s.Refresh()
		}
	})
	darkroom.Listen(s.Refresh)
	return s
}

func (s *Screen) readExamples() {
	for _, name := range examples.Names() {
		if source, err := store.Read(store.ExamplePrefix + name); err == nil {
			project, _ := source.Project()
			c := newCard("welcome/example/"+name, func() { s.actions.Open(store.ExamplePrefix + name) })
			c.title, c.about, c.subject = cmp.Or(project.Title, name), project.About, thumbnail.OfProject(source.Snapshot)
			s.cards = append(s.cards, c)
		}
	}
}

// Present fills the screen, with some recent projects.
func (s *Screen) Present(recent []Recent) {
	if s.cards == nil {
		s.readExamples()
	}
	s.recent = nil
	for _, r := range recent {
		do := s.actions.Open
		if r.Missing {
			do = s.actions.Forget
		}
		c := newCard("welcome/recent/"+r.Name(), func() { do(r.Path) })
		if c.title, c.about, c.missing, c.Tip = r.Name(), filepath.Dir(r.Path), r.Missing, r.Path; r.Missing {
			c.about = "Missing. Click to take it off the list."
		}
		s.recent = append(s.recent, c)
	}
	s.Refresh()
}

const (
	sideWidth    = 250
	gap          = 20
	margin       = 12 // beside an example's words
	recentHeight = 46
	wordsHeight  = 72 // under an example's picture
)

// grid is how many examples stand side by side on a screen of some width, and the size of each.
func (s *Screen) grid(screenWidth float32) (columns int, cell ui.Rect) {
	width := min(screenWidth-4*gap, 1200) - sideWidth - 2*gap
	columns = max(1, min(int(width/250), len(s.cards)))
	cell.W = min((width+gap)/float32(columns)-gap, 560)
	cell.H = cell.W*9/16 + wordsHeight
	return columns, cell
}

// aboutLines wraps an example's description for a card of some width.
func (c *card) aboutLines(width float32) []string {
	return ui.Pen{Size: ui.SmallSize}.Wrap(c.about, width-2*margin)
}

func (s *Screen) draw(p *ui.Painter) {
	p.Fill(p.Bounds, p.Canvas, 0)
	p.Name(p.Bounds, "welcome", "")
	columns, cell := s.grid(p.Bounds.W)
	page := p.Bounds.Middle(sideWidth+gap+float32(columns)*(cell.W+gap), 0)
	const above = 150 // the name and the headings
	rows := (len(s.cards) + columns - 1) / columns
	page.H = above + max(float32(rows)*(cell.H+gap), 120+recentHeight*float32(len(s.recent))) + gap
	s.scroll.Fit(page.H, p.Bounds.H)
	page.Y = max(0, (p.Bounds.H-page.H)/3) - s.scroll.Offset

	page.CutTop(32)
	p.Text(page.CutTop(44), "Troupe", ui.Pen{Size: 32, Bold: true})
	p.Text(page.CutTop(24), "A studio for characters that act on their own.", ui.Pen{Size: 15, Colour: p.Dim})
	page.CutTop(gap)
	s.drawSide(p, page.CutLeft(sideWidth))
	page.CutLeft(2 * gap)
	ui.DrawHeading(p, page.CutTop(30), "EXAMPLES")
	for i, c := range s.cards {
		cell.X, cell.Y = page.X+float32(i%columns)*(cell.W+gap), page.Y+float32(i/columns)*(cell.H+gap)
		if c.picture == nil {
			c.picture = s.darkroom.Picture(thumbnail.Order{Key: c.name, Size: image.Pt(960, 540), Subject: c.subject})
			c.Refresh()
		}
		p.Place(cell, c)
	}
	p.Place(ui.Rect{X: p.Bounds.W - 46, Y: 12, W: 30, H: 30}, s.close)
	s.scroll.Draw(p)
}

func (s *Screen) drawSide(p *ui.Painter, r ui.Rect) {
	ui.DrawHeading(p, r.CutTop(30), "START")
	buttons := r.CutTop(34)
	p.Place(buttons.CutLeft(r.W/2-4), s.create)
	p.Place(buttons.CutRight(r.W/2-4), s.open)
	r.CutTop(gap)
	ui.DrawHeading(p, r.CutTop(30), "RECENT")
	if pen := (ui.Pen{Colour: p.Dim}); len(s.recent) == 0 {
		p.Lines(r, pen.Wrap("Projects that you save or open will be here. To begin, open an example and press F5.", r.W), pen)
	}
	for _, c := range s.recent {
		p.Place(r.CutTop(recentHeight).Inset(0, 2), c)
	}
}

func (c *card) draw(p *ui.Painter) {
	r, border, state := p.Bounds, p.Line, ""
	if c.Hovered {
		border = p.Accent
	}
	if c.picture != nil {
		state = "\tpictured"
	}
	p.Box(r, p.Card, border, 1, 7)
	p.Name(r, c.name, c.title+"\t"+c.about+state)
	dim := ui.Pen{Size: ui.SmallSize, Colour: p.Dim}
	if c.subject != nil {
		words := r.CutBottom(wordsHeight).Inset(margin, 4)
		c.photo.Draw(p, r.Inset(5, 5), c.picture, ui.IconPlay)
		p.Text(words.CutTop(22), c.title, ui.Pen{Size: 14, Bold: true})
		lines := c.aboutLines(r.W)
		if c.Tip = ""; len(lines) > 2 {
			c.Tip = c.about
		}
		p.Lines(words, ui.AtMost(2, lines), dim)
		return
	}
	if c.missing {
		p.Icon(r.CutLeft(32), ui.IconWarning, p.Red)
	} else {
		p.Icon(r.CutLeft(32), ui.IconFile, p.Blue)
	}
	r = r.Inset(2, 3)
	p.Text(r.CutTop(r.H/2), c.title, ui.Pen{})
	dim.Size = 11
	p.Text(r, c.about, dim)
}
