package behaviourmodes

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/why"
)

// gesture is what the left button is doing. The project changes only at its end, so that a step of a drag costs no
// writing and checking of the graph's file, and so that Esc has nothing to take back.
type gesture struct {
	from    *diagram.Diagram // as it was at the press; nil if the button is up
	grabbed diagram.Hit
	adding  bool // Shift was down

	moving  *diagram.Move
	offset  fyne.Position
	linking []fyne.Position // the ends of the link being dragged
	target  diagram.Hit
	box     *ui.Rect // on the sheet
}

// hit is what lies at a point of the sheet. The ends of the selected edge lie over the modes.
func (m *modeCanvas) hit(at fyne.Position) diagram.Hit {
	d := m.diagram()
	if m.core.Selection().Kind == core.Edge {
		if i := slices.IndexFunc(d.Links, func(l diagram.Link) bool { return l.ID == m.core.Selection().Index }); i >= 0 {
			if end := d.EndAt(i, at); end.Part != diagram.Nothing {
				return end
			}
		}
	}
	return d.At(at)
}

func (m *modeCanvas) crumbAt(at fyne.Position) int {
	return slices.IndexFunc(m.crumbs, func(r ui.Rect) bool { return r.Has(at) })
}

func (m *modeCanvas) handle(e ui.Event) {
	at := m.view.ToSheet(e.At)
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		m.hover(e, at)
	case e.Button == ui.Left && m.crumbAt(e.Start) >= 0:
		if e.Click(ui.Left) {
			m.goOut(m.crumbAt(e.Start))
		}
	case e.Kind == ui.Press && e.Button == ui.Left && !e.Held(fyne.KeyModifierAlt):
		m.press(e, at)
	case e.Click(ui.Right):
		m.menu(e, at)
	case e.Kind == ui.Wheel || m.from == nil:
		if m.view.Handle(e) {
			m.fitted = false
			m.Refresh()
		}
	// A diagram that has been made anew, as when a check ends, spoils only a gesture that has hold of a part of the old.
	case m.from != m.diagram() && m.grabbed.Part != diagram.Nothing || e.Kind == ui.Cancel:
		m.gesture = gesture{}
		m.Refresh()
	case e.Kind == ui.Drag:
		m.drag(e, at)
		m.Refresh()
	default:
		ended, picked := m.gesture, m.boxed(m.parts())
		if m.gesture = (gesture{}); e.Moved {
			m.drop(ended, picked, e, at)
		} else {
			m.click(ended, e, at)
		}
		m.Refresh()
	}
}

func (m *modeCanvas) hover(e ui.Event, at fyne.Position) {
	var hit diagram.Hit
	if e.Kind == ui.Hover {
		m.pointer, hit = e.At, m.hit(at)
	}
	switch m.Pointer = desktop.DefaultCursor; {
	case m.crumbAt(e.At) >= 0:
		m.Pointer = desktop.PointerCursor
	case hit.Part == diagram.OnPort || hit.Part == diagram.OnHead || hit.Part == diagram.OnTail:
		m.Pointer = desktop.CrosshairCursor
	}
	if hit != m.hovered {
		m.hovered = hit
		m.Refresh()
	}
}

func (m *modeCanvas) isPicked(hit diagram.Hit) bool {
	nodes, links := m.marked(m.parts())
	return hit.IsNode() && nodes[hit.Index] || hit.IsLink() && links[hit.Index]
}

// pickInPlace selects what is under the pointer without panning, even if it is an edge whose label is out of sight.
func (m *modeCanvas) pickInPlace(hit diagram.Hit) {
	view := m.view
	m.pick(m.partsAt(hit))
	m.view = view
	m.Refresh()
}

func (m *modeCanvas) press(e ui.Event, at fyne.Position) {
	m.core.Flush()
	hit, adding := m.hit(at), e.Held(fyne.KeyModifierShift)
	if hit.Part != diagram.Nothing && !adding && !m.isPicked(hit) {
		m.pickInPlace(hit)
	}
	m.hovered, m.gesture = diagram.Hit{}, gesture{from: m.diagram(), grabbed: hit, adding: adding}
}

func (m *modeCanvas) drag(e ui.Event, at fyne.Position) {
	d, start, i := m.from, m.view.ToSheet(e.Start), m.grabbed.Index
	m.fitted = false
	switch part := m.grabbed.Part; {
	case part == diagram.Nothing:
		m.box = new(diagram.Union(ui.Around(start, 0), ui.Around(at, 0)))
	case part == diagram.OnHead:
		m.linking = []fyne.Position{d.Links[i].Path[0], at}
	case part == diagram.OnTail:
		m.linking = []fyne.Position{at, d.Links[i].Path[len(d.Links[i].Path)-1]}
	case part == diagram.OnLink:
	case part == diagram.OnPort || m.adding && d.Nodes[i].Kind != diagram.Note:
		m.linking = []fyne.Position{d.Nodes[i].Port(), at}
	case !m.adding:
		if m.moving == nil {
			nodes, _ := m.marked(m.parts())
			m.moving = d.Grab(nodes)
		}
		if m.offset = at.Subtract(start); e.Held(fyne.KeyModifierShortcutDefault) {
			snap := func(v float32) float32 { return float32(math.Round(float64(v/diagram.Pitch))) * diagram.Pitch }
			corner := d.Nodes[i].Box.Pos()
			m.offset = fyne.NewPos(snap(corner.X+m.offset.X), snap(corner.Y+m.offset.Y)).Subtract(corner)
		}
		m.moving.By(m.offset)
	}
	if m.target = (diagram.Hit{}); m.linking != nil {
		// Back on the dot that it came from, a link is given up.
		if hit := d.At(at); hit.IsNode() && d.Nodes[hit.Index].Kind != diagram.Note && (hit != m.grabbed || hit.Part != diagram.OnPort) {
			m.target = hit
		}
	}
}

// boxed returns what would be selected if the box being dragged out were let go. Edges count only where no mode does.
func (m *modeCanvas) boxed(picked document.Parts) document.Parts {
	if m.box == nil {
		return picked
	}
	if !m.adding {
		picked = document.Parts{}
	}
	nodes, links := m.diagram().Touching(*m.box)
	if len(nodes) > 0 {
		links = nil
	}
	return m.with(picked, nodes, links)
}

func (m *modeCanvas) drop(g gesture, boxed document.Parts, e ui.Event, at fyne.Position) {
	d := g.from
	switch {
	case g.box != nil:
		m.pick(boxed)
	case g.moving != nil:
		m.core.Try("Move", m.move(g.offset))
	case g.linking == nil:
	case g.grabbed.IsLink() && g.target.IsNode():
		l := d.Links[g.grabbed.Index]
		if g.grabbed.Part == diagram.OnHead {
			l.To = g.target.Index
		} else {
			l.From = g.target.Index
		}
		m.core.Try("Link", m.relink(l.ID, d.Nodes[l.From].Name, d.Nodes[l.To].Name))
	case g.target.IsNode():
		m.core.Try("Link", m.link(d.Nodes[g.grabbed.Index].Name, d.Nodes[g.target.Index].Name))
	case g.grabbed.IsNode() && !d.At(at).IsNode() && m.Extent().Has(e.At):
		m.choose(e.InWindow, centredOn(at), d.Nodes[g.grabbed.Index].Name)
	}
}

func centredOn(at fyne.Position) func() fyne.Position {
	return func() fyne.Position { return ui.Around(at, 0).Middle(newBox.W, newBox.H).Pos() }
}

func (m *modeCanvas) click(g gesture, e ui.Event, at fyne.Position) {
	switch on := g.grabbed.Part != diagram.Nothing; {
	case g.adding:
		m.toggle(g.grabbed)
	case !e.Double:
		m.pick(m.partsAt(g.grabbed))
	case on && m.held() != "":
		m.goIn()
	case on:
		m.core.Run("rename")
	case m.canDraw():
		m.still("Add mode", func() error { return m.addMode(recipe{}, centredOn(at)(), "") })
	}
}

// still makes an edit and leaves the view as it is, so that what it adds stays under the pointer.
func (m *modeCanvas) still(action string, edit func() error) {
	view, empty := m.view, len(m.diagram().Nodes) == 0
	m.core.Try(action, edit())
	m.view, m.fitted = view, false
	// What has had to make room for itself may lie over the edge.
	added := m.pickedBounds()
	if empty {
		added = m.diagram().Bounds() // the first mode brings any with it
	}
	if seen, room := m.view.Rect(added), m.Extent().Inset(8, 8); seen.W > 0 && seen.W < room.W && seen.H < room.H {
		m.view.Origin = m.view.Origin.AddXY(max(room.X-seen.X, 0)+min(room.X+room.W-seen.X-seen.W, 0), max(room.Y-seen.Y, 0)+min(room.Y+room.H-seen.Y-seen.H, 0))
	}
	m.Refresh()
}

func (m *modeCanvas) menu(e ui.Event, at fyne.Position) {
	hit := m.hit(at)
	if !m.isPicked(hit) {
		m.pickInPlace(hit)
	}
	var own []string
	switch p := m.parts(); {
	case p.Count() == 0:
		m.sheetMenu(e, at)
		return
	case len(p.Modes)+len(p.Notes) > 1:
		own = append([]string{"mode.gather", ""}, tidyCommands...)
	case len(p.Modes) > 0:
		own = []string{"mode.start", "mode.in", "mode.gather"}
	case len(p.Edges) == 1:
		own = []string{"edge.earlier", "edge.later"}
	}
	if own != nil {
		own = append(own, "")
	}
	ui.ShowMenu(m, e.InWindow, append(m.whyNot(), workspace.Menu(m.core, append(own, workspace.ThingCommands...)...)...))
}

// whyNot offers to ask about the selected mode or edge.
func (m *modeCanvas) whyNot() []ui.MenuItem {
	s := m.core.Selection()
	switch _, graph := m.core.Graph(); {
	case s.Kind == core.Mode && s.Name != scene.AnyMode:
		return workspace.WhyNot(m.core, m.core.Actor(), why.Mode, s.Name)
	case s.Kind == core.Edge && graph != nil:
		return workspace.WhyNot(m.core, m.core.Actor(), why.Edge, graph.Edges[s.Index].From+">"+graph.Edges[s.Index].To)
	}
	return nil
}

func (m *modeCanvas) sheetMenu(e ui.Event, at fyne.Position) {
	items := workspace.Menu(m.core, "add.mode", "mode.add", "add.note", "paste", "", "mode.all", "mode.arrange", "mode.out", "", "mode.export")
	here := func(i int, label string, edit func() error) {
		items[i].Label, items[i].Disabled, items[i].Do = label, !m.canDraw(), func() { m.still(label, edit) }
	}
	here(0, "Add mode here", func() error { return m.addMode(recipe{}, centredOn(at)(), "") })
	items[1].Do = func() { m.choose(e.InWindow, centredOn(at), "") }
	here(2, "Add note here", func() error { return m.addNote(at) })
	here(3, "Paste here", func() error { return m.paste("Paste", m.core.Clipboard.Content(), at) })
	ui.ShowMenu(m, e.InWindow, items)
}
