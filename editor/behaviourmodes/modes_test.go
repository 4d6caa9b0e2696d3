package behaviourmodes

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
)

func open(t *testing.T) (*coretest.Core, *modeCanvas) {
	test.NewTempApp(t)
	c := coretest.Yard(t)
	c.Select(core.OfEntity("guard"))
	m := newCanvas(c.Core)
	m.Resize(fyne.NewSize(900, 300))
	return c, m
}

func (m *modeCanvas) pull(from, to fyne.Position, end ui.EventKind) {
	from, to = m.view.ToCanvas(from), m.view.ToCanvas(to)
	e := ui.Event{Kind: ui.Press, Button: ui.Left, At: from, Start: from}
	m.handle(e)
	e.Kind, e.Moved = ui.Drag, true
	for _, e.At = range []fyne.Position{from.AddXY(9, 9), to} {
		m.handle(e)
	}
	e.Kind = end
	m.handle(e)
}

func TestMovingAModeIsOneStepAndLeavesTheOthers(t *testing.T) {
	c, m := open(t)
	first, second := m.diagram.Nodes[0].Box, m.diagram.Nodes[1].Box
	if m.pull(first.Centre(), first.Centre().AddXY(0, 90), ui.Cancel); c.Dirty() || m.diagram.Nodes[0].Box != first {
		t.Fatal("a cancelled drag moved the mode")
	}
	m.pull(first.Centre(), first.Centre().AddXY(300, 90), ui.Release)
	if moved, other := m.diagram.Nodes[0].Box, m.diagram.Nodes[1].Box; moved.Y != first.Y+90 || int(other.X+0.5) != int(second.X+0.5) || other.Y != second.Y {
		t.Errorf("the modes went from %v and %v to %v and %v", first, second, moved, other)
	}
	if c.Run("undo"); c.Dirty() {
		t.Error("the drag took more than one step")
	}
}

func TestLinking(t *testing.T) {
	for _, link := range []struct {
		from, to int
		want     string
	}{{1, 0, "{from: rest, to: go}"}, {2, 1, "{from: any, to: rest}"}, {0, 0, "{from: go, to: go}"}, {0, 2, ""}} {
		c, m := open(t)
		m.pull(m.diagram.Nodes[link.from].Port(), m.diagram.Nodes[link.to].Box.Centre(), ui.Release)
		text := c.Snapshot().Text("modes/patrol.yaml")
		if refused := link.want == ""; !strings.Contains(text, link.want) || refused != (c.Failures != nil) || refused == c.Dirty() {
			t.Errorf("%+v: failures %v, and the graph is\n%s", link, c.Failures, text)
		}
	}
}

func TestPropertiesReachTheGraph(t *testing.T) {
	for _, test := range []struct{ mode, id, typed, want string }{
		{"go", "name", "walk", "from: walk"},
		{"go", "priority", "2,5", "priority: 2.5"},
		{"rest", "start", "on", "start: rest"},
		{"go", "enter", "think(1)", "think(1)"},
		{"go", "behaviours/0/once", "on", "once: true"},
		{"go", "behaviours/1/do", "wander()", "wander()"},
		{"go", "behaviour 1", "!Remove", "{name: go}"},
		{"", "when", "sees(gate)", "sees(gate)"},
		{"", "after", "3", "after: 3"},
		{"", "on", "", "to: rest}"},
		{"", "from", "any", "from: any"},
	} {
		c, _ := open(t)
		if c.Select(c.OfEdge(0)); test.mode != "" {
			c.Select(c.OfMode(test.mode))
		}
		selected := c.Selection().Kind
		c.Must(c.Set(c.Find(properties(c.Core), test.id), test.typed))
		if text := c.Snapshot().Text("modes/patrol.yaml"); !strings.Contains(text, test.want) || c.Selection().Kind != selected {
			t.Errorf("%s = %s: %+v is selected, and the graph should have %q:\n%s", test.id, test.typed, c.Selection(), test.want, text)
		}
	}
}
