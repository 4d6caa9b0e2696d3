package behaviourmodes

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
)

// portReach is how near to a dot a press takes hold of it, on the canvas and so at any zoom.
const portReach = 16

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
	if hit := d.At(at); hit.Part != diagram.Nothing {
		return hit
	}
	return d.PortNear(at, portReach/m.view.Zoom)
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
		if e.Kind != ui.Cancel && e.Moved {
			m.core.Say("the project changed during that drag, so it did nothing; drag again")
		}
		m.gesture = gesture{}
		m.Refresh()
	case e.Kind == ui.Drag:
		m.drag(e)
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
	m.hovered, m.gesture = diagram.Hit{}, gesture{from: m.diagram(), grabbed: hit, adding: adding, start: at}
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
