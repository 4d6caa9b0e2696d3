package behaviourmodes

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

func TestALinkThatJustMissesIsMade(t *testing.T) {
	for _, zoom := range []float32{0.5, 1} {
		c, m := open(t)
		m.view.Zoom, m.fitted = zoom, false
		to := m.boxOf("go")
		m.pull(m.diagram().Nodes[1].Port().AddXY(0, 14/zoom), to.Centre().AddXY(0, to.H/2+18/zoom), ui.Release)
		if got := outline(c, "patrol"); got != "go rest go>rest rest>go" {
			t.Errorf("at zoom %v the graph is %s", zoom, got)
		}
	}
}

func TestALinkHeldAtTheRimPansToAModeOutOfSight(t *testing.T) {
	c, m := open(t)
	c.Must(m.addMode(recipe{name: "far"}, fyne.NewPos(900, 40), ""))
	m.view.Origin, m.view.Zoom, m.fitted = fyne.Position{}, 1, false
	from := m.view.ToCanvas(m.diagram().Nodes[0].Port())
	e := ui.Event{Kind: ui.Press, Button: ui.Left, At: from, Start: from}
	m.handle(e)
	e.Kind, e.Moved, e.At = ui.Drag, true, fyne.NewPos(895, 150)
	m.handle(e)
	c.Until(func() bool { return !m.panDue })
	if e.At = m.view.ToCanvas(m.boxOf("far").Centre()); !m.Extent().Inset(rim, rim).Has(e.At) {
		t.Fatalf("the far mode has come to %v", e.At)
	}
	m.handle(e)
	e.Kind = ui.Release
	if m.handle(e); outline(c, "patrol") != "go rest far go>rest go>far" {
		t.Errorf("the graph is %s", outline(c, "patrol"))
	}
}

func TestALinkThatIsNotMadeSaysWhy(t *testing.T) {
	c, m := open(t)
	port := m.diagram().Nodes[1].Port()
	for want, to := range map[string]fyne.Position{"outside the canvas": m.view.ToSheet(fyne.NewPos(400, -80)), "on a mode": port.AddXY(4, 0)} {
		if m.pull(port, to, ui.Release); c.Dirty() || !strings.Contains(c.Notice(), want) {
			t.Errorf("let go at %v, it says %q", to, c.Notice())
		}
	}
}

func TestAModeWithNoWayOutIsMarkedAndIsNoProblem(t *testing.T) {
	const duck = "  - {name: duck, priority: 5, interrupt: true, behaviours: [{do: \"wait 1\"}]}\nedges:\n  - {from: any, to: duck, when: \"not calm\"}"
	for edges, want := range map[string]string{
		"edges:": "[rest]",
		"edges:\n  - {from: rest, to: rest, after: 1}": "[rest]",
		"edges:\n  - {from: rest, to: go, after: 1}":   "[]",
		"edges:\n  - {from: any, to: go, after: 1}":    "[]",
		duck: "[rest]",
		duck + "\n  - {from: duck, to: go, on: success}": "[]",
	} {
		c, m := open(t)
		c.Replace("modes/patrol.yaml", "edges:", edges)
		var last []string
		for _, n := range m.diagram().Nodes {
			if n.Last {
				last = append(last, n.Name)
			}
		}
		if fmt.Sprint(last) != want || len(c.Problems()) > 0 {
			t.Errorf("with %s, the last modes are %v, and the problems %v", edges, last, c.Problems())
		}
	}
}
