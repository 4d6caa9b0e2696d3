package behaviourmodes

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// gesture is what the left button is doing. The project changes only at its end, so that a step of a drag costs no
// writing and checking of the graph's file, and so that Esc has nothing to take back.
type gesture struct {
	from    *diagram.Diagram // as it was at the press; nil if the button is up
	grabbed diagram.Hit
	adding  bool          // Shift was down
	start   fyne.Position // on the sheet, which may be panned meanwhile
	last    ui.Event

	moving  *diagram.Move
	offset  fyne.Position
	linking []fyne.Position // the ends of the link being dragged
	target  diagram.Hit
	box     *ui.Rect // on the sheet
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
	case !m.Extent().Has(e.At):
		m.core.Say("no edge was drawn, as it was let go outside the canvas; hold it at the rim to pan")
	case g.grabbed.IsLink():
		m.core.Say("the edge is as it was; let go of its end on a mode")
	default:
		m.core.Say("no edge was drawn; let go of it on a mode, or on empty space for a new one")
	}
}

// Lengths on the canvas.
const (
	magnet  = 22 // within which a link that misses a mode still goes to it
	rim     = 24 // within which a drag pans
	panStep = 14 // the most for each beat
)

const panBeat = time.Second / 30

func (m *modeCanvas) drag(e ui.Event) {
	d, at, i := m.from, m.view.ToSheet(e.At), m.grabbed.Index
	m.fitted, m.last = false, e
	switch part := m.grabbed.Part; {
	case part == diagram.Nothing:
		m.box = new(diagram.Union(ui.Around(m.start, 0), ui.Around(at, 0)))
	case part == diagram.OnHead:
		m.linking = []fyne.Position{d.Links[i].Path[0], at}
	case part == diagram.OnTail:
		m.linking = []fyne.Position{at, d.Links[i].Path[len(d.Links[i].Path)-1]}
	case part == diagram.OnLink:
		return
	case part == diagram.OnPort || m.adding && d.Nodes[i].Kind != diagram.Note:
		m.linking = []fyne.Position{d.Nodes[i].Port(), at}
	case !m.adding:
		m.carry(at.Subtract(m.start), e.Held(fyne.KeyModifierShortcutDefault))
	}
	if m.target = (diagram.Hit{}); m.linking != nil && m.Extent().Inset(-magnet, -magnet).Has(e.At) {
		m.target = m.aimedAt(at)
	}
	m.awaitPan()
	m.Refresh()
}

// carry moves the selected modes and notes, and with snap puts the one in hand on the sheet's dots.
func (m *modeCanvas) carry(by fyne.Position, snap bool) {
	if m.moving == nil {
		nodes, _ := m.marked(m.parts())
		m.moving = m.from.Grab(nodes)
	}
	if m.offset = by; snap {
		round := func(v float32) float32 { return float32(math.Round(float64(v/diagram.Pitch))) * diagram.Pitch }
		corner := m.from.Nodes[m.grabbed.Index].Box.Pos()
		m.offset = fyne.NewPos(round(corner.X+by.X), round(corner.Y+by.Y)).Subtract(corner)
	}
	m.moving.By(m.offset)
}

// aimedAt returns the mode at which the link in hand would end. Back on the dot that it came from, it is given up.
func (m *modeCanvas) aimedAt(at fyne.Position) diagram.Hit {
	d := m.from
	if hit := d.At(at); hit == m.grabbed && hit.Part == diagram.OnPort {
		return diagram.Hit{}
	} else if hit.IsNode() && d.Nodes[hit.Index].Kind != diagram.Note {
		return hit
	}
	return d.NodeNear(at, magnet/m.view.Zoom, func(i int) bool {
		return (!m.grabbed.IsNode() || i != m.grabbed.Index) && (d.Nodes[i].Kind == diagram.Mode || m.grabbed.Part == diagram.OnTail)
	})
}

// panning is how far a beat pans the view while a drag is at the rim. That ends a little beyond the graph.
func (m *modeCanvas) panning() fyne.Position {
	if m.from == nil || !m.last.Moved {
		return fyne.Position{}
	}
	used := m.view.Rect(m.from.Bounds().Inset(-newBox.W, -newBox.H))
	along := func(at, extent, low, size float32) float32 {
		switch {
		case at < rim:
			return max(0, min(rim-at, panStep, rim-low))
		case at > extent-rim:
			return -max(0, min(at-extent+rim, panStep, low+size-extent+rim))
		}
		return 0
	}
	return fyne.NewPos(along(m.last.At.X, m.Size().Width, used.X, used.W), along(m.last.At.Y, m.Size().Height, used.Y, used.H))
}

// awaitPan goes by the clock, since a pointer that rests at the rim sends nothing.
func (m *modeCanvas) awaitPan() {
	if m.panDue || ui.Distance(m.panning(), fyne.Position{}) < 0.5 {
		return
	}
	m.panDue = true
	time.AfterFunc(panBeat, func() {
		m.core.Post(func() {
			if m.panDue = false; m.from == m.diagram() && m.last.Moved {
				m.view.Origin = m.view.Origin.Add(m.panning())
				m.drag(m.last)
			}
		})
	})
}
