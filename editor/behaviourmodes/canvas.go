package behaviourmodes

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/sim"
)

// modeCanvas shows the selection's graph, and turns what the pointer does there into edits.
type modeCanvas struct {
	ui.Pane
	core    *core.Core
	graph   string
	diagram *diagram.Diagram
	view    ui.View
	fitted  bool // the view follows the graph and the canvas's size, until the user pans, zooms or draws
	status  sim.ModeStatus
	ground  *canvas.Raster
	frame   *ui.Button

	grabbed diagram.Hit
	corner  fyne.Position   // of the grabbed node, as the drag began
	linking []fyne.Position // the ends of the link being dragged out
}

func newCanvas(c *core.Core) *modeCanvas {
	m := &modeCanvas{core: c, diagram: &diagram.Diagram{}, view: ui.View{Zoom: 1}}
	m.Init(m, m.draw, m.handle)
	m.ground = canvas.NewRaster(func(w, h int) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		m.diagram.Ground(picture, m.view, float32(w)/max(m.Size().Width, 1), m.marks())
		return picture
	})
	m.ground.ScaleMode = canvas.ImageScalePixels
	m.frame = ui.NewIconButton("modes/frame", ui.IconFrame, "Show the whole graph (F)", m.fit)
	m.frame.Quiet = true
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.PlayChanged, m.update)
	c.Listen(core.Ticked, func() {
		if status := c.Status(c.Actor()); status != m.status {
			m.status = status
			m.Refresh()
		}
	})
	m.update()
	return m
}

func (m *modeCanvas) update() {
	if graph, _ := m.core.Graph(); graph != m.graph {
		m.graph, m.fitted = graph, true
	}
	m.diagram, m.status = describe(m.core), m.core.Status(m.core.Actor())
	m.Refresh()
}

func (m *modeCanvas) fit() {
	m.fitted = true
	m.Refresh()
}

// freeSpot is where a mode added from the menu goes: to the right of the others.
func (m *modeCanvas) freeSpot() fyne.Position {
	m.fitted = true
	used := m.diagram.Bounds()
	return fyne.NewPos(used.X+used.W+140, used.Y)
}

func (m *modeCanvas) node(name string) int {
	return slices.IndexFunc(m.diagram.Nodes, func(n diagram.Node) bool { return n.Name == name })
}

func (m *modeCanvas) marks() diagram.Marks {
	marks := diagram.Marks{Running: -1, Behaviour: -1, Taken: -1, Linking: m.linking}
	if m.status.Name != "" {
		marks.Running, marks.Behaviour, marks.Taken = m.node(m.status.Name), m.status.Behaviour, m.status.Edge
	}
	switch s := m.core.Selection(); s.Kind {
	case core.Mode:
		marks.Selected = diagram.Hit{Part: diagram.OnNode, Index: m.node(s.Name)}
	case core.Edge:
		marks.Selected = diagram.Hit{Part: diagram.OnLink, Index: slices.IndexFunc(m.diagram.Links, func(l diagram.Link) bool { return l.ID == s.Index })}
	}
	return marks
}

func (m *modeCanvas) draw(p *ui.Painter) {
	p.Name(p.Bounds, "modes", m.graph)
	if m.fitted {
		m.view.Fit(m.diagram.Bounds(), p.Bounds.Inset(28, 18))
	}
	p.Place(p.Bounds, m.ground)
	name, graph := m.core.Graph()
	switch {
	case len(m.diagram.Nodes) > 0:
		m.diagram.Figures(p, m.view, m.marks())
		p.Place(ui.Rect{X: p.Bounds.W - 34, Y: 4, W: 30, H: 26}, m.frame)
		if len(graph.Edges) == 0 {
			p.Hint(ui.Rect{Y: p.Bounds.H - 30, W: p.Bounds.W, H: 30}, "Double-click to add a mode. Drag from a mode's dot to link it.")
		}
	case canDraw(m.core):
		p.Hint(p.Bounds, "No modes yet. Double-click here to add the first.")
	case name != "":
		p.Hint(p.Bounds, "The graph "+name+" cannot be read. Problems says why.")
	default:
		p.Hint(p.Bounds, "Select a character to draw its modes.")
	}
}

func (m *modeCanvas) selectionOf(hit diagram.Hit) core.Selection {
	switch s := m.core.Selection(); {
	case hit.Part == diagram.OnLink:
		return m.core.OfEdge(m.diagram.Links[hit.Index].ID)
	case hit.Part != diagram.Nothing:
		return m.core.OfMode(m.diagram.Nodes[hit.Index].Name)
	case s.Entity != "":
		return core.OfEntity(s.Entity)
	case m.graph != "":
		return core.Selection{Kind: core.Graph, Graph: m.graph}
	default:
		return s
	}
}

func (m *modeCanvas) handle(e ui.Event) {
	at := m.view.ToSheet(e.At)
	switch {
	case e.Kind == ui.Hover:
		m.Pointer = desktop.DefaultCursor
		if m.diagram.At(at).Part == diagram.OnPort {
			m.Pointer = desktop.CrosshairCursor
		}
	case e.Kind == ui.Press:
		m.press(e, at)
	case e.Click(ui.Right):
		m.menu(e, at)
	case e.Click(ui.Left):
		m.click(e, at)
	case m.grabbed.Part == diagram.OnPort:
		m.dragLink(e, at)
	case m.grabbed.Part == diagram.OnNode:
		m.dragNode(e)
	case m.view.Handle(e):
		m.fitted = false
		m.Refresh()
	}
	if e.Kind == ui.Release || e.Kind == ui.Cancel {
		m.grabbed = diagram.Hit{}
	}
}

func (m *modeCanvas) press(e ui.Event, at fyne.Position) {
	hit := m.diagram.At(at)
	if e.Button != ui.Left || hit.Part == diagram.Nothing {
		return
	}
	m.core.Select(m.selectionOf(hit))
	if m.grabbed = hit; hit.Part == diagram.OnNode {
		m.corner = m.diagram.Nodes[hit.Index].Box.Pos()
		if e.Held(fyne.KeyModifierShift) {
			m.grabbed.Part = diagram.OnPort
		}
	}
}

func (m *modeCanvas) click(e ui.Event, at fyne.Position) {
	switch hit := m.diagram.At(at); {
	case hit.Part != diagram.Nothing && e.Double:
		m.core.Run("rename")
	case hit.Part == diagram.Nothing && e.Double && canDraw(m.core):
		m.addAt(at)
	case hit.Part == diagram.Nothing:
		m.core.Select(m.selectionOf(hit))
	}
}

// addAt adds a mode under the pointer, and leaves the view as it is so that the mode stays there.
func (m *modeCanvas) addAt(at fyne.Position) {
	view := m.view
	m.core.Try("Add mode", addMode(m.core, at.SubtractXY(80, 28)))
	m.view, m.fitted = view, false
	m.Refresh()
}

func (m *modeCanvas) menu(e ui.Event, at fyne.Position) {
	hit := m.diagram.At(at)
	m.core.Select(m.selectionOf(hit))
	items := workspace.Menu(m.core, workspace.ThingCommands...)
	switch hit.Part {
	case diagram.Nothing:
		items = workspace.Menu(m.core, "add.mode", "paste", "", "mode.arrange")
		items[0].Label, items[0].Do = "Add mode here", func() { m.addAt(at) }
	case diagram.OnNode, diagram.OnPort:
		items = append(workspace.Menu(m.core, "mode.start", ""), items...)
	}
	ui.ShowMenu(m, e.InWindow, items)
}

func (m *modeCanvas) dragNode(e ui.Event) {
	switch e.Kind {
	case ui.Drag:
		m.fitted = false
		to := m.corner.Add(m.view.ToSheet(e.At).Subtract(m.view.ToSheet(e.Start)))
		if e.Held(fyne.KeyModifierShortcutDefault) {
			to = fyne.NewPos(float32(int(to.X/24)*24), float32(int(to.Y/24)*24))
		}
		m.core.BeginDrag()
		m.core.Try("Move mode", moveMode(m.core, m.core.Selection().Name, to, m.diagram))
	case ui.Release, ui.Cancel:
		m.core.EndDrag(e.Kind == ui.Release)
	}
}

func (m *modeCanvas) dragLink(e ui.Event, at fyne.Position) {
	from := m.node(m.core.Selection().Name)
	if from < 0 {
		return
	}
	m.linking = nil
	switch hit := m.diagram.At(at); {
	case e.Kind == ui.Drag:
		m.linking = []fyne.Position{m.diagram.Nodes[from].Port(), at}
	case e.Kind == ui.Release && (hit.Part == diagram.OnNode || hit.Part == diagram.OnPort && hit.Index != from):
		m.fitted = false
		m.core.Try("Link", link(m.core, m.diagram.Nodes[from].Name, m.diagram.Nodes[hit.Index].Name))
	}
	m.Refresh()
}
