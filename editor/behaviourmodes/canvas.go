package behaviourmodes

import (
	"image"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
)

const (
	leastZoom = 0.05 // at which hundreds of modes fit
	barHeight = 32
)

const (
	iconArrange ui.Icon = `<path d="M1.8 6H5.8V10H1.8ZM10.2 2H14.2V6H10.2ZM10.2 10H14.2V14H10.2ZM5.8 8H8M10.2 4H8V12H10.2"/>`
	iconAlign   ui.Icon = `<path d="M2.5 1.8V14.2M5 3.8H13.5V6.8H5ZM5 9.2H10.5V12.2H5Z"/>`
)

// modeCanvas shows the selection's graph, and turns what the pointer does there into edits.
type modeCanvas struct {
	ui.Pane
	board
	graph   string
	view    ui.View
	fitted  bool          // the view follows the graph and the canvas's size, until the user pans, zooms or draws
	play    diagram.Marks // as last drawn
	ground  *canvas.Raster
	picture *image.RGBA
	marks   diagram.Marks // of the painting in hand, for the ground

	add, align, layout, frame *ui.Button
	crumbs                    []ui.Rect

	pointer  fyne.Position // on the canvas
	hovered  diagram.Hit
	revealed core.Selection
	panDue   bool
	gesture
}

func newCanvas(c *core.Core) *modeCanvas {
	m := &modeCanvas{board: board{core: c}, view: ui.View{Zoom: 1, Least: leastZoom}}
	m.Init(m, m.draw, m.handle)
	m.ground = canvas.NewRaster(m.drawGround)
	m.ground.ScaleMode = canvas.ImageScalePixels
	m.add = ui.NewButton("modes/add", "Add", ui.Raised, func() { m.choose(m.add.Under(m.add.Extent()), m.freeSpot, "") })
	m.add.Icon, m.add.Tip = ui.IconAdd, "Add a mode or a note from a list (A)"
	m.align = ui.NewIconButton("modes/align", iconAlign, "Align or distribute the selected modes", func() {
		ui.ShowMenu(m, m.align.Under(m.align.Extent()), workspace.Menu(c, tidyCommands...))
	})
	m.layout = ui.NewIconButton("modes/arrange", iconArrange, "Arrange the modes automatically", func() { c.Run("mode.arrange") })
	m.frame = ui.NewIconButton("modes/frame", ui.IconFrame, "Show the whole graph (F)", m.fit)
	m.align.Quiet, m.layout.Quiet, m.frame.Quiet = true, true, true
	m.offer()
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.PlayChanged|core.Reshown, m.update)
	c.Listen(core.Ticked, func() {
		if c.Workspace() != id {
			return
		}
		now := playMarks(c, m.diagram())
		if !maps.Equal(now.Visits, m.play.Visits) || !maps.Equal(now.Taken, m.play.Taken) || !maps.Equal(now.Holds, m.play.Holds) {
			m.Refresh()
		}
	})
	m.update()
	return m
}

func (m *modeCanvas) update() {
	m.forget()
	if graph, _ := m.core.Graph(); graph != m.graph {
		m.graph, m.fitted = graph, true
	}
	if s := m.core.Selection(); s != m.revealed {
		m.revealed = s
		m.reveal(false)
	}
	m.hovered = diagram.Hit{}
	m.Refresh()
}

// reveal pans to what is selected if none of it is in sight. With near, it also comes close enough to read it.
func (m *modeCanvas) reveal(near bool) {
	if m.parts().Count() == 0 || m.fitted && !near {
		return
	}
	box := m.pickedBounds()
	if _, links := m.marked(m.parts()); box.W == 0 {
		for i := range links {
			box = m.diagram().Links[i].Tag
		}
	}
	far, seen := near && !diagram.Legible(m.view), m.view.Rect(box)
	if far || box.W > 0 && !m.Extent().Inset(-seen.W/2, -seen.H/2).Has(seen.Centre()) {
		if m.fitted = false; far {
			m.view.Zoom = 1
		}
		m.view.Origin = m.Extent().Centre().SubtractXY(box.Centre().X*m.view.Zoom, box.Centre().Y*m.view.Zoom)
	}
}

func (m *modeCanvas) fit() {
	m.fitted = true
	m.Refresh()
}

// freeSpot is where something added from a menu goes: to the right of the rest.
func (m *modeCanvas) freeSpot() fyne.Position {
	m.fitted = true
	used := m.diagram().Bounds()
	return fyne.NewPos(used.X+used.W+140, used.Y)
}

// landing is where something pasted goes: under the pointer, if that is on the canvas.
func (m *modeCanvas) landing() fyne.Position {
	if !m.Hovered {
		return m.freeSpot()
	}
	at := m.view.ToSheet(m.pointer)
	return m.diagram().Free(ui.Rect{X: at.X, Y: at.Y, W: newBox.W, H: newBox.H})
}

// shown is the diagram with whatever is being dragged where it is now.
func (m *modeCanvas) shown() *diagram.Diagram {
	if m.moving != nil && m.from == m.diagram() {
		return m.moving.Diagram
	}
	return m.diagram()
}

func (m *modeCanvas) drawGround(w, h int) image.Image {
	if size := image.Rect(0, 0, w, h); m.picture == nil || m.picture.Rect != size {
		m.picture = image.NewRGBA(size)
	}
	m.shown().Ground(m.picture, m.view, float32(w)/max(m.Size().Width, 1), m.marks)
	return m.picture
}

func (m *modeCanvas) draw(p *ui.Painter) {
	p.Name(p.Bounds, "modes", m.graph)
	d, room := m.shown(), p.Bounds
	bar := room.CutTop(barHeight)
	if m.fitted {
		m.view.Fit(d.Bounds(), room.Inset(28, 14))
	}
	m.play = playMarks(m.core, d)
	m.marks = m.play
	m.marks.Nodes, m.marks.Links = m.marked(m.boxed(m.parts()))
	m.marks.Linking, m.marks.Target = m.linking, m.target
	p.Place(p.Bounds, m.ground)
	name, graph := m.core.Graph()
	switch {
	case len(d.Nodes) > 0:
		d.Figures(p, m.view, m.marks)
		if len(graph.Edges) == 0 {
			p.Hint(room.CutBottom(30), "Double-click to add a mode. Drag from a mode's dot to link it.")
		}
	case m.canDraw():
		p.Hint(p.Bounds, "No modes yet. Double-click here to add the first, or press Add to choose what it does.")
	case name != "":
		p.Hint(p.Bounds, "The graph "+name+" cannot be read. Problems says why.")
	default:
		p.Hint(p.Bounds, "Select a character to draw its modes.")
	}
	if m.box != nil {
		p.Box(m.view.Rect(*m.box), ui.Fade(p.Accent, 0x20), p.Accent, 1, 0)
	}
	m.drawBar(p, bar.Inset(4, 3), len(d.Nodes) > 0)
	m.drawTip(p, d)
}

// drawBar draws the breadcrumb and the buttons.
func (m *modeCanvas) drawBar(p *ui.Painter, r ui.Rect, drawn bool) {
	if drawn {
		for _, b := range []*ui.Button{m.frame, m.layout, m.align} {
			at := r.CutRight(30)
			p.Fill(at, p.Canvas, 0)
			p.Place(at, b)
		}
		r.CutRight(4)
	}
	if m.canDraw() {
		p.Place(r.CutRight(m.add.Width()), m.add)
	}
	if m.crumbs = nil; m.graph == "" {
		return
	}
	trail := m.trail()
	for i, step := range trail {
		pen, label := ui.Pen{Colour: p.Blue, Size: ui.SmallSize, Align: fyne.TextAlignCenter}, step.mode
		if i == 0 {
			label = step.graph
		} else {
			arrow := r.CutLeft(14)
			p.Fill(arrow, p.Canvas, 0)
			p.Icon(arrow, ui.IconRight, p.Dim)
		}
		last := i == len(trail)-1
		if last {
			pen.Colour, pen.Bold = p.Dim, true
		}
		at := r.CutLeft(min(pen.Width(label)+12, r.W/float32(len(trail)-i)))
		p.Fill(at, p.Canvas, 4)
		p.Text(at, label, pen)
		p.Name(at, "crumb/"+step.graph, label)
		if !last {
			m.crumbs = append(m.crumbs, at)
		}
	}
}

// drawTip says what is wrong with the thing under the pointer, or else whatever of it cannot be read.
func (m *modeCanvas) drawTip(p *ui.Painter, d *diagram.Diagram) {
	const mostLines = 8
	var fault diagram.Fault
	var words string
	var of ui.Rect
	switch i := m.hovered.Index; {
	case m.hovered.IsNode() && i < len(d.Nodes):
		if fault, of = d.Nodes[i].Fault, d.Nodes[i].Box; !diagram.Legible(m.view) {
			words = d.Nodes[i].Name
		}
	case m.hovered.IsLink() && i < len(d.Links):
		if fault, of = d.Links[i].Fault, d.Links[i].Tag; !diagram.Legible(m.view) || d.Links[i].Cut() {
			words = d.Links[i].Label
		}
	}
	if words = strings.TrimSpace(words + "\n" + fault.Text); words == "" {
		return
	}
	pen, border := ui.Pen{Size: ui.SmallSize}, p.Line
	if fault.Grave {
		border = p.Red
	}
	lines := pen.Wrap(words, min(340, p.Bounds.W-30))
	if len(lines) > mostLines {
		lines = slices.Concat(lines[:mostLines-1], []string{"… Problems has the rest."})
	}
	of = m.view.Rect(of)
	box := ui.Rect{Y: of.Y + of.H + 10, H: float32(len(lines))*pen.LineHeight() + 10}
	for _, line := range lines {
		box.W = max(box.W, pen.Width(line)+17)
	}
	if box.Y+box.H > p.Bounds.H {
		box.Y = of.Y - box.H - 12
	}
	box.X, box.Y = max(4, min(of.X, p.Bounds.W-box.W-4)), max(2, min(box.Y, p.Bounds.H-box.H-2))
	p.Box(box, p.Card, border, 1, 4)
	p.Lines(box.Inset(8, 5), lines, pen)
	p.Name(box, "modes/tip", words)
}
